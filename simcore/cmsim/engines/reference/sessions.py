"""Sessions: they take arriving requests through a handshake, and make their units ready in order."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from cmsim.engines.contract import DROPPED, SystemLimits
from cmsim.engines.reference.clock import ARRIVAL, Alarm, Clock
from cmsim.engines.reference.log import Log
from cmsim.engines.reference.messages import Request, Unit
from cmsim.engines.workload import Workload

_BATCH = 4096
_EVERY_CHAIN = -1


def _requests(workload: Workload) -> Iterator[Request]:
    for first in range(0, len(workload.requests), _BATCH):
        rows = workload.requests[first : first + _BATCH].tolist()
        for index, (arrival, session, _, units, last_type) in enumerate(rows, first):
            yield Request(index, arrival, session, last_type, units, units)


@dataclass(slots=True)
class _Session:
    cipher: int
    backlog: deque[Request] = field(default_factory=deque)  # requests with units that are not yet ready
    busy: int = 0  # a bit for each chain that has a unit under way


class Sessions:
    def __init__(self, env: Clock, workload: Workload, limits: SystemLimits, log: Log) -> None:
        self._env, self._workload, self._limits, self._log = env, workload, limits, log
        self._requests = _requests(workload)
        self._active: dict[int, _Session] = {}
        self._next_lane: dict[int, int] = {}  # of every session that has had its handshake started
        self.on_ready: Callable[[Unit], None]
        self.handshake: Callable[[Request, Callable[[], None]], None]
        self._await_next()

    def _await_next(self) -> None:
        if request := next(self._requests, None):
            self._arriving = request
            Alarm(self._env, request.arrival - self._env.time, ARRIVAL, self._arrive)

    def _arrive(self, _: Alarm) -> None:
        request, number = self._arriving, self._arriving.session
        if not (session := self._active.get(number)):
            session = self._active[number] = _Session(int(self._workload.cipher[number]))
        session.backlog.append(request)
        if self._workload.chained and number not in self._next_lane:
            self._next_lane[number], session.busy = 0, _EVERY_CHAIN
            self.handshake(request, lambda: self._open(number))
        else:
            self.issue(number)
        self._await_next()

    def _open(self, number: int) -> None:
        self._active[number].busy = 0
        self.issue(number)

    def issue(self, number: int) -> None:
        """Make units ready until the next one's chain is busy. A disk has no chains."""
        if not (session := self._active.get(number)):
            return
        lanes, hosts, chained = self._limits.interleave, self._limits.hosts, self._workload.chained
        while session.backlog and not session.busy >> (lane := self._next_lane.get(number, 0)) & 1:
            request = session.backlog[0]
            request.unsent -= 1
            if not request.unsent:
                session.backlog.popleft()
            unit_type = request.last_type & 1 if request.unsent else request.last_type
            unit = Unit(
                request,
                unit_type,
                self._env.time,
                session.cipher,
                (number if chained else request.index) % hosts,
            )
            if chained:
                unit.lane, unit.context = lane, number * lanes + lane
                session.busy |= 1 << lane
                self._next_lane[number] = (lane + 1) % lanes
            self.on_ready(unit)
        if not session.backlog and not session.busy:
            del self._active[number]

    def collect(self, unit: Unit) -> None:
        self.finish(unit)
        self.issue(unit.request.session)

    def finish(self, unit: Unit) -> None:
        """A dropped unit takes with it those of its request that are not yet ready."""
        request, session = unit.request, self._active.get(unit.request.session)
        request.unfinished -= 1
        if session:
            session.busy &= ~(1 << unit.lane)
        if unit.kind == DROPPED:
            if session and request.unsent:
                session.backlog.popleft()
            request.unfinished, request.unsent, request.lost = request.unfinished - request.unsent, 0, True
        self._log.add(unit, self._env.time)
