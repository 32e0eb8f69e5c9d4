"""Handshakes: on public-key processors that share one queue, on the elements, or through a host."""

from cmsim.engines.contract import HANDSHAKE, Hardware
from cmsim.engines.reference import ranks
from cmsim.engines.reference.clock import Clock, Delay, Steps
from cmsim.engines.reference.log import Log
from cmsim.engines.reference.messages import Request, SharedHandshake, Unit
from cmsim.engines.reference.places import Places
from cmsim.engines.reference.scheduler import RequestScheduler
from cmsim.engines.workload import Workload


class PublicKey:
    def __init__(
        self, env: Clock, workload: Workload, hardware: Hardware, scheduler: RequestScheduler[Unit], log: Log
    ) -> None:
        self._env = env
        self._scheduler = scheduler
        self._log = log
        self._resumed = workload.resumed
        self._durations: list[int] = hardware.handshake[0].tolist()  # full, and then resumed
        self._kinds = hardware.limits.handshake_kinds
        self._shared = hardware.public_key_processors == 0
        self._processors = Places(env, hardware.public_key_processors)

    def for_host(self, request: Request) -> Unit | None:
        """The handshake that `request` needs, if its host is to do it or to offload it."""
        resumed = int(self._resumed[request.session])
        kind = self._kinds[resumed]
        if kind == HANDSHAKE or not self._durations[resumed]:
            return None
        return Unit(request, unit_type=resumed, entered=self._env.time, owner=request.owner, kind=kind)

    def handshake(self, request: Request) -> Steps:
        """Do the handshake of the session that `request` opens. One of length 0 waits for nothing."""
        resumed = int(self._resumed[request.session])
        duration = self._durations[resumed]
        if duration == 0:
            return
        if self._shared:
            yield from self._on_an_element(request, resumed)
        else:
            yield from self._on_a_public_key_processor(duration)

    def _on_a_public_key_processor(self, duration: int) -> Steps:
        yield self._processors.claim()
        yield Delay(self._env, duration, ranks.HANDSHAKE)
        self._processors.release()

    def _on_an_element(self, request: Request, resumed: int) -> Steps:
        handshake = SharedHandshake(
            request, unit_type=resumed, entered=self._env.time, kind=HANDSHAKE, over=self._env.event()
        )
        self._scheduler.put(handshake)
        yield handshake.over
        self._log.add(handshake)
