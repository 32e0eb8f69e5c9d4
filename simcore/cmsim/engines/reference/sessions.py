"""The sessions, which cut their requests into units and say when each unit is ready.

A session is not a process, because it must answer within its host's step. Whether a unit is dropped decides
if the next one exists, and a collected unit's successor goes ahead of all else at that instant.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from cmsim.engines.contract import DROPPED, HANDSHAKE, SystemLimits
from cmsim.engines.reference.clock import Clock
from cmsim.engines.reference.log import Log
from cmsim.engines.reference.messages import Request, Unit
from cmsim.engines.workload import Workload


@dataclass(slots=True)
class _Session:
    cipher: int
    is_open: bool  # its handshake is over, or it needs none
    backlog: deque[Request] = field(default_factory=deque)  # requests with units that are not yet ready
    busy_chains: set[int] = field(default_factory=set)  # those with a unit under way; a disk has no chains


class Sessions:
    """Sessions are named by number."""

    def __init__(self, env: Clock, workload: Workload, limits: SystemLimits, log: Log) -> None:
        self._env = env
        self._log = log
        self._ciphers = workload.cipher
        self._chained = workload.chained
        self._chains_per_session = limits.interleave
        self._independent = limits.independent
        self._active: dict[int, _Session] = {}  # only those with work, which keeps memory small
        # Of every session whose handshake is over, which for an established one was before the replay.
        self._next_chain: dict[int, int] = dict.fromkeys(workload.established.nonzero()[0].tolist(), 0)

    def needs_handshake(self, number: int) -> bool:
        """Whether this is a network session that is not established, and has had no request yet."""
        return self._chained and number not in self._next_chain and number not in self._active

    def add(self, request: Request) -> None:
        """Put a request at the end of its session's backlog."""
        number = request.session
        if number not in self._active:
            is_open = not self.needs_handshake(number)
            self._active[number] = _Session(int(self._ciphers[number]), is_open)
        self._active[number].backlog.append(request)

    def open(self, number: int) -> None:
        """Note that the session's handshake is over."""
        self._active[number].is_open = True
        self._next_chain[number] = 0

    def ready_units(self, number: int) -> Iterator[Unit]:
        """Cut units from the session's backlog, one at a time, until the next one's chain is busy."""
        session = self._active.get(number)
        if session is None or not session.is_open:
            return
        while session.backlog and self._next_chain.get(number) not in session.busy_chains:
            unit = self._cut_unit(session)
            if self._chained:
                self._put_on_chain(unit, session)
            yield unit
        if not session.backlog and not session.busy_chains:
            del self._active[number]

    def finish(self, unit: Unit) -> None:
        """Log a unit that was collected or dropped, and free its chain. A handshake opens its session."""
        request = unit.request
        if unit.kind >= HANDSHAKE:
            self._log.add(unit)
            self.open(request.session)
            return
        request.unfinished -= 1
        if self._chained and not self._independent:
            self._active[request.session].busy_chains.remove(unit.chain)
        if unit.kind == DROPPED:
            self._abandon(request)
        self._log.add(unit)

    def _cut_unit(self, session: _Session) -> Unit:
        request = session.backlog[0]
        request.unready -= 1
        if request.unready:
            unit_type = request.last_type & 1  # a full unit in the same direction; see Workload
        else:
            unit_type = request.last_type
            session.backlog.popleft()
        return Unit(request, unit_type, self._env.time, session.cipher, request.owner)

    def _put_on_chain(self, unit: Unit, session: _Session) -> None:
        number = unit.request.session
        unit.chain = self._next_chain[number]
        unit.context = number * self._chains_per_session + unit.chain
        if not self._independent:
            session.busy_chains.add(unit.chain)
        self._next_chain[number] = (unit.chain + 1) % self._chains_per_session

    def _abandon(self, request: Request) -> None:
        """A request that has lost a unit also loses those that are not yet ready."""
        request.lost = True
        if request.unready:
            self._active[request.session].backlog.popleft()
            request.unfinished -= request.unready
            request.unready = 0
