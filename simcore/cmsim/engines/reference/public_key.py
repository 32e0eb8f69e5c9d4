"""Handshakes: on public-key processors that share one first-come queue, or on the elements themselves."""

from collections import deque
from collections.abc import Callable

from cmsim.engines.contract import HANDSHAKE, Hardware
from cmsim.engines.reference import clock
from cmsim.engines.reference.clock import Alarm, Clock
from cmsim.engines.reference.log import Log
from cmsim.engines.reference.messages import Request, Unit
from cmsim.engines.workload import Workload


class PublicKey:
    def __init__(
        self,
        env: Clock,
        workload: Workload,
        hardware: Hardware,
        log: Log,
        to_elements: Callable[[Unit], None],
    ) -> None:
        self._env, self._resumed, self._log, self._to_elements = env, workload.resumed, log, to_elements
        self._durations: list[int] = hardware.handshake[0].tolist()
        self._idle, self._shared = hardware.public_key_processors, not hardware.public_key_processors
        self._waiting: deque[tuple[int, Callable[[], None]]] = deque()
        self._on_elements: dict[Unit, Callable[[], None]] = {}

    def handshake(self, request: Request, then: Callable[[], None]) -> None:
        resumed = int(self._resumed[request.session])
        if not self._durations[resumed]:
            then()
        elif self._shared:
            self._on_elements[unit := Unit(request, resumed, self._env.time, kind=HANDSHAKE)] = then
            self._to_elements(unit)
        elif self._idle:
            self._idle -= 1
            self._start(self._durations[resumed], then)
        else:
            self._waiting.append((self._durations[resumed], then))

    def done_on_element(self, unit: Unit) -> None:
        self._log.add(unit, self._env.time)
        self._on_elements.pop(unit)()

    def _start(self, duration: int, then: Callable[[], None]) -> None:
        def finish(_: Alarm) -> None:
            then()
            if self._waiting:
                self._start(*self._waiting.popleft())
            else:
                self._idle += 1

        Alarm(self._env, duration, clock.HANDSHAKE, finish)
