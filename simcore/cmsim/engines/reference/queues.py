"""The InQ and the OutQ, between the hosts and the elements."""

from collections import deque
from collections.abc import Callable

from cmsim.engines.contract import SystemLimits
from cmsim.engines.reference.bus import Bus
from cmsim.engines.reference.clock import COLLECTION, Alarm, Clock
from cmsim.engines.reference.messages import Unit


class InQ:
    """A unit holds a place from when its host starts to submit it until an element takes it."""

    def __init__(self, capacity: int, bus: Bus | None, enter: Callable[[Unit], None]) -> None:
        self.room, self._bus, self._enter = capacity, bus, enter
        self._blocked: deque[tuple[Unit, Callable[[Unit], None]]] = deque()

    def reserve(self, unit: Unit, then: Callable[[Unit], None]) -> None:
        if self.room:
            self.room -= 1
            then(unit)
        else:
            self._blocked.append((unit, then))

    def send(self, unit: Unit) -> None:
        if self._bus:
            unit.bus_in = self._bus.carry(unit, self._enter)
        else:
            self._enter(unit)

    def vacate(self) -> None:
        self.room += 1
        if self._blocked:
            self.reserve(*self._blocked.popleft())


class OutQ:
    """A result holds a place from when its element lets go of it until its host collects it."""

    def __init__(self, env: Clock, limits: SystemLimits, bus: Bus | None) -> None:
        self._env, self._limits, self._bus, self._room = env, limits, bus, limits.outq
        self._stalled: deque[tuple[Unit, Callable[[], None]]] = deque()
        self._landed, self._due = deque[Unit](), 0  # the first `_due` are being collected
        self._timer: Alarm | None = None
        self._last_poll = -1
        self._passes_through = not (bus or limits.poll or limits.batch > 1)  # so it never holds a result
        self.on_collect: Callable[[Unit], None]

    def put(self, unit: Unit, release: Callable[[], None]) -> None:
        if self._passes_through:
            release()
            self.on_collect(unit)
        else:
            self._stalled.append((unit, release))
            self._settle()

    def _settle(self) -> None:
        while True:
            if self._stalled and self._room:
                unit, release = self._stalled.popleft()
                self._room, unit.stalled = self._room - 1, self._env.time - unit.done
                release()
                if self._bus:
                    unit.bus_out = self._bus.carry(unit, self._arrive)
                else:
                    self._land(unit)
            elif self._due:
                self._due, self._room = self._due - 1, self._room + 1
                self.on_collect(self._landed.popleft())
            else:
                return

    def _arrive(self, unit: Unit) -> None:
        self._land(unit)
        self._settle()

    def _land(self, unit: Unit) -> None:
        self._landed.append(unit)
        poll, now = self._limits.poll, self._env.time
        if not poll and len(self._landed) - self._due >= self._limits.batch:
            self._due, self._timer = len(self._landed), None
        elif not self._timer:
            delay = (-now % poll or poll * (now == self._last_poll)) if poll else self._limits.batch_timer
            self._timer = Alarm(self._env, delay, COLLECTION, self._ring)

    def _ring(self, alarm: Alarm) -> None:
        if alarm is self._timer:
            self._due, self._timer, self._last_poll = len(self._landed), None, self._env.time
            self._settle()
