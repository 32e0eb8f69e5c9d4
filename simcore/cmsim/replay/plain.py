"""The loop for the thesis's system, where a unit has only one event and the InQ holds whole requests."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.jit import inline, jit_in_place
from cmsim.replay.structures import at
from cmsim.system.contract import COMPLETION, Hardware
from cmsim.system.prefetch import prefetch
from cmsim.system.workload import Workload
from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER

_SLICE = 1 << 12
_NEW, _IDLE, _ACTIVE = 0, 1, 2
_LOOKAHEAD = 16

_WAITING = np.dtype([("entered", "i8"), ("request", "i4"), ("sent", "u4")])  # sent: its units gone before
_BUSY = np.dtype([("finished", "i8"), ("element", "i8")])
_HANDSHAKE = np.dtype([("finished", "i8"), ("request", "i8")])
_SESSION = np.dtype([("phase", "i2"), ("element", "i2")])  # element: the last that it used
_ELEMENT = np.dtype(
    [(name, "i8") for name in ("arrival", "entered", "started", "request", "session", "job", "loaded")]
    + [(name, "i8") for name in ("sent", "units", "successor", "older", "newer")]
)


class _State(NamedTuple):
    inq: Any  # a ring of _WAITING
    busy: (
        Any  # a sorted ring of _BUSY that ends in NEVER; cheaper than a heap, as a new unit tends to go last
    )
    handshakes: Any  # _HANDSHAKE, in order of start and so of finish
    sessions: Any
    elements: Any  # free ones form a list through `older` and `newer`; the extra last row is its head
    finished_units: Any  # by request, for a disk
    cursors: Any


def _ring(length: int, dtype: Any) -> NDArray[Any]:
    return np.zeros(1 << length.bit_length(), dtype)


def simulate(workload: Workload, hardware: Hardware) -> Iterator[NDArray[Any]]:
    count, processors = len(workload.requests), hardware.processors
    state = _State(
        inq=_ring(workload.sessions if workload.chained else count, _WAITING),
        busy=_ring(processors, _BUSY),
        handshakes=np.full(workload.sessions + 1, np.array((NEVER, 0), _HANDSHAKE)),
        sessions=np.zeros(workload.sessions, _SESSION),
        elements=np.zeros(processors + 1, _ELEMENT),
        finished_units=np.zeros(0 if workload.chained else count, np.uint32),
        cursors=np.zeros(7, np.int64),
    )
    state.busy["finished"] = NEVER
    state.elements["session"] = -1
    state.elements["older"] = np.roll(np.arange(processors + 1), 1)
    state.elements["newer"] = np.roll(np.arange(processors + 1), -1)
    log = np.zeros(_SLICE + processors, COMPLETION)
    times = hardware.handshake[0, 0], hardware.context_load[0], hardware.service[0, 0]
    system = processors, hardware.public_key_processors, *times
    while logged := _advance(workload.requests, workload.chained, *system, *state, log):
        if logged < 0:
            raise too_long()
        yield log[:logged]


@inline
def _enqueue(inq: Any, tail: int, now: int, request: int, sent: int) -> int:
    entry = inq[at(tail & len(inq) - 1)]
    entry.entered, entry.request, entry.sent = now, request, sent
    return tail + 1


@inline
def _occupy(busy: Any, head: int, tail: int, finished: int, element: int) -> None:
    mask = len(busy) - 1
    busy[at(tail + 1 & mask)].finished = NEVER
    while tail > head:
        before = busy[at(tail - 1 & mask)]
        if before.finished < finished or (before.finished == finished and before.element < element):
            break
        moved = busy[at(tail & mask)]  # Numba would copy a whole record byte by byte
        moved.finished, moved.element = before.finished, before.element
        tail -= 1
    entry = busy[at(tail & mask)]
    entry.finished, entry.element = finished, element


@jit_in_place
def _advance(
    requests: Any, chained: bool,
    processors: int, public_key_processors: int, handshake: int, context_load: int, service: Any,
    inq: Any, busy: Any, handshakes: Any, sessions: Any, elements: Any, finished_units: Any, cursors: Any,
    log: Any,
) -> int:  # fmt: skip
    """Fill `log`. Returns how many units it holds: 0 at the end, and -1 if time would overflow."""
    arrived, inq_head, inq_tail, busy_head, busy_tail, shaken, shaking = cursors
    inq_mask, busy_mask, free = len(inq) - 1, len(busy) - 1, elements[processors]
    next_arrival = requests[arrived].arrival if arrived < len(requests) else NEVER
    next_handshake = handshakes[shaken].finished
    logged = 0
    while logged + processors < len(log):
        next_finish = busy[at(busy_head & busy_mask)].finished
        now = min(next_finish, next_handshake, next_arrival)
        if now == NEVER:
            break

        while next_finish == now:
            index = busy[at(busy_head & busy_mask)].element
            busy_head += 1
            next_finish = busy[at(busy_head & busy_mask)].finished
            unit, row = elements[at(index)], log[at(logged)]
            logged += 1
            unit.older, unit.newer = free.older, processors
            elements[at(free.older)].newer = index
            free.older = index
            row.arrival, row.entered = unit.arrival, unit.entered
            row.started, row.finished = unit.started, now
            row.request, row.session, row.job = unit.request, unit.session, unit.job
            row.element, row.loaded, row.load = index, unit.loaded, context_load * unit.loaded
            if chained:
                last = unit.sent == unit.units
                following = unit.successor if last else unit.request
                # Written either way and kept only if wanted: this branch would be the least predictable.
                _enqueue(inq, inq_tail, now, following, 0 if last else unit.sent)
                inq_tail += following < arrived
                sessions[at(unit.session)].phase = _ACTIVE if following < arrived else _IDLE
            else:
                finished_units[at(unit.request)] += 1
                last = finished_units[at(unit.request)] == unit.units
            row.last = last

        while next_handshake == now:
            inq_tail = _enqueue(inq, inq_tail, now, handshakes[shaken].request, 0)
            shaken += 1
            next_handshake = handshakes[shaken].finished

        while next_arrival == now:
            prefetch(requests, arrived + 2 * _LOOKAHEAD)
            prefetch(sessions, requests[at(min(arrived + _LOOKAHEAD, len(requests) - 1))].session)
            session = sessions[at(requests[at(arrived)].session)]
            if chained and session.phase == _NEW and handshake:
                # Handshakes take equal time, so this one waits for the one a full set of processors earlier.
                earlier = shaking - public_key_processors
                start = max(now, handshakes[earlier].finished) if earlier >= 0 else now
                if handshake >= NEVER - start:
                    return -1
                handshakes[shaking].finished, handshakes[shaking].request = start + handshake, arrived
                shaking += 1
                next_handshake = handshakes[shaken].finished
            else:
                _enqueue(inq, inq_tail, now, arrived, 0)
                inq_tail += not chained or session.phase != _ACTIVE
            session.phase = _ACTIVE
            arrived += 1
            next_arrival = requests[at(arrived)].arrival if arrived < len(requests) else NEVER

        while inq_head < inq_tail and busy_tail - busy_head < processors:
            if inq_tail - inq_head > 2 * _LOOKAHEAD:  # a long queue outgrows the cache
                prefetch(requests, inq[at(inq_head + 2 * _LOOKAHEAD & inq_mask)].request)
                prefetch(sessions, requests[at(inq[at(inq_head + _LOOKAHEAD & inq_mask)].request)].session)
            waiting = inq[at(inq_head & inq_mask)]
            request, sent = requests[at(waiting.request)], waiting.sent + 1
            session = sessions[at(request.session)]
            # A session runs one unit at a time, so an element that still holds its context is free.
            held = chained & (elements[at(session.element)].session == request.session)
            index = session.element if held else free.newer
            session.element, unit = index, elements[at(index)]
            elements[at(unit.older)].newer, elements[at(unit.newer)].older = unit.newer, unit.older
            unit.arrival, unit.entered, unit.started = request.arrival, waiting.entered, now
            unit.request, unit.session, unit.successor = waiting.request, request.session, request.successor
            unit.sent, unit.units, unit.loaded = sent, request.units, chained & (not held)
            unit.job = request.last_job if sent == request.units else request.last_job & 1
            duration = service[at(unit.job)] + context_load * unit.loaded
            if duration >= NEVER - now:
                return -1
            _occupy(busy, busy_head, busy_tail, now + duration, index)
            busy_tail += 1
            waiting.sent = sent
            inq_head += chained | (sent == request.units)

        if inq_head == inq_tail:  # go back to memory that is in the cache
            inq_head = inq_tail = 0
    for place, cursor in enumerate((arrived, inq_head, inq_tail, busy_head, busy_tail, shaken, shaking)):
        cursors[place] = cursor
    return logged
