"""The thesis's system under network traffic. A session has one unit at a time, so the InQ holds sessions."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.compiled.plain import LOOKAHEAD, counts_of, nothing_busy, occupy, ring, steps
from cmsim.engines.compiled.structures import at
from cmsim.engines.contract import Hardware
from cmsim.engines.statistics import Statistics, add_to, count_in, mix_in
from cmsim.engines.workload import Workload
from cmsim.support.jit import inline, jit_in_place
from cmsim.support.prefetch import prefetch
from cmsim.support.registers import local_copy, write_back
from cmsim_traces.units import NEVER

_NEW, _IDLE, _ACTIVE = range(3)
# A session and its current request, in one cache line. `left` units follow the current one.
_SESSION = np.dtype(
    [(name, "i8") for name in ("arrival", "entered", "opened", "chain")]
    + [("request", "i4"), ("successor", "i4"), ("left", "u4"), ("last_type", "u4")]
    + [("element", "i4"), ("phase", "i4"), ("load", "i8")]  # load: for the log; -1 is none
)
_HANDSHAKE = np.dtype([("finished", "i8"), ("session", "i8")])  # in order of start, and so of finish
_ELEMENT = np.dtype([("session", "i8"), ("older", "i4"), ("newer", "i4")])
_CURSORS = np.dtype([(name, "i8") for name in ("arrived", "head", "tail", "started", "shaken", "shaking")])


def _aligned(count: int, dtype: np.dtype[Any]) -> NDArray[Any]:
    memory = np.zeros((count + 1) * dtype.itemsize, np.uint8)
    return memory[-memory.ctypes.data % dtype.itemsize :][: count * dtype.itemsize].view(dtype)


def replay(
    workload: Workload, hardware: Hardware, totals: Statistics, logged: bool
) -> Iterator[NDArray[Any]]:
    processors, sessions = hardware.processors, _aligned(workload.sessions, _SESSION)
    sessions["opened"] = NEVER
    elements = np.zeros(processors + 1, _ELEMENT)  # the free ones form a list, whose head is the last row
    elements["session"] = -1
    elements["older"], elements["newer"] = (np.roll(np.arange(processors + 1), it) for it in (1, -1))
    handshakes = np.full(workload.sessions + 1, np.array((NEVER, 0), _HANDSHAKE))
    state = (
        sessions,
        ring(workload.sessions, np.int32),
        nothing_busy(processors),
        elements,
        handshakes,
        np.zeros(1, _CURSORS),
    )
    system = (
        hardware.public_key_processors,
        hardware.handshake[0, 0],
        hardware.context_load[0],
        hardware.service[0, 0],
    )
    yield from steps(
        partial(_advance, workload.requests, *system, *state, *counts_of(totals)), processors, logged
    )
    totals.sessions["chain"], totals.sessions["opened"] = sessions["chain"], sessions["opened"]


@inline
def _unit_type(session: Any, ahead: int = 0) -> Any:
    """Of the current unit, or one ahead. It uses a mask, since a branch would often be mispredicted."""
    return at(session.last_type & (1 | (np.int64(session.left) - ahead - 1) >> 63))


@inline
def _begin(
    it: Any, session: Any, requests: Any, number: int, service: Any, type_counts: Any, warmup: int
) -> None:
    """Make it the session's current request, and count the work of all its units."""
    request = requests[at(number)]
    session.arrival, session.request, session.successor = request.arrival, number, request.successor
    session.left, session.last_type, session.phase = request.units - 1, request.last_type, _ACTIVE
    work = session.left * service[at(request.last_type & 1)] + service[at(request.last_type)]
    type_counts[at(request.last_type & 1)] += session.left
    type_counts[at(request.last_type)] += 1
    session.chain += work
    add_to(it.busy, work)
    add_to(it.processing, work * (request.arrival >= warmup))


@inline
def _count(
    it: Any, done: Any, session: Any, service: Any, warmup: int, buckets: Any, log: Any, place: int
) -> None:
    if log is not None:
        row = log[at(place)]
        row.arrival, row.entered, row.finished = session.arrival, session.entered, done.finished
        row.started = done.finished - service[_unit_type(session)] - max(session.load, 0)
        row.request, row.session, row.element, row.unit_type = (
            session.request,
            done.holder,
            done.element,
            _unit_type(session),
        )
        row.load, row.loaded, row.last = max(session.load, 0), session.load >= 0, not session.left
    mix_in(it, session.request, done.element, done.finished)
    it.units += 1
    if session.arrival >= warmup:
        delay = done.finished - session.entered
        count_in(buckets, delay, 1)
        add_to(it.unit, delay)


@inline
def _run_on(
    it: Any, cursor: Any, sessions: Any, busy: Any, service: Any, warmup: int, buckets: Any, log: Any,
    before: int, stop: int, until: int,
) -> None:  # fmt: skip
    """The commonest event: while nothing waits, a request's next unit stays on its element."""
    mask = len(busy) - 1
    while it.units < stop:
        done = busy[at(it.units & mask)]
        if done.finished >= until:
            return
        now, session = done.finished, sessions[at(done.holder)]
        duration = service[_unit_type(session, 1)]
        if (session.left == 0) | (busy[at(it.units + 1 & mask)].finished == now) | (duration >= NEVER - now):
            return
        _count(it, done, session, service, warmup, buckets, log, it.units - before)
        session.left, session.entered, session.load = session.left - 1, now, -1
        occupy(busy, it.units, cursor.started, now + duration, done.element, done.holder)
        cursor.started += 1


@jit_in_place
def _advance(
    requests: Any, public_key_processors: int, handshake: int, context_load: int, service: Any,
    sessions: Any, inq: Any, busy: Any, elements: Any, handshakes: Any, cursors: Any,
    warmup: int, totals: Any, unit_buckets: Any, request_buckets: Any, type_counts: Any, step: int, log: Any,
) -> int:  # fmt: skip
    it, cursor = local_copy(totals[0]), local_copy(cursors[0])
    inq_mask, mask, processors = len(inq) - 1, len(busy) - 1, len(elements) - 1
    free, before, stop = elements[processors], it.units, it.units + step
    next_arrival = requests[cursor.arrived].arrival if cursor.arrived < len(requests) else NEVER
    next_handshake = handshakes[cursor.shaken].finished
    while it.units < stop:
        next_other = min(next_handshake, next_arrival)
        if cursor.head == cursor.tail:
            _run_on(it, cursor, sessions, busy, service, warmup, unit_buckets, log, before, stop, next_other)
        done = busy[at(it.units & mask)]
        now = min(done.finished, next_other)
        if now == NEVER:
            break

        while done.finished == now:
            session, element = sessions[at(done.holder)], elements[at(done.element)]
            element.older, element.newer = free.older, processors
            elements[at(free.older)].newer = free.older = done.element
            _count(it, done, session, service, warmup, unit_buckets, log, it.units - before)
            session.entered, inq[at(cursor.tail & inq_mask)] = now, done.holder
            if session.left:
                session.left -= 1
                cursor.tail += 1
            else:
                it.requests += 1
                if session.arrival >= warmup:
                    count_in(request_buckets, now - session.arrival, 1)
                    add_to(it.request, now - session.arrival)
                    add_to(it.handshake, max(session.opened - session.arrival, 0))
                session.phase = _IDLE
                if session.successor < cursor.arrived:
                    _begin(it, session, requests, session.successor, service, type_counts, warmup)
                    cursor.tail += 1
            done = busy[at(it.units & mask)]

        while next_handshake == now:
            inq[at(cursor.tail & inq_mask)] = handshakes[cursor.shaken].session
            cursor.tail += 1
            cursor.shaken += 1
            next_handshake = handshakes[cursor.shaken].finished

        while next_arrival == now:
            prefetch(requests, cursor.arrived + 2 * LOOKAHEAD)
            prefetch(sessions, requests[at(min(cursor.arrived + LOOKAHEAD, len(requests) - 1))].session)
            number = requests[at(cursor.arrived)].session
            session = sessions[at(number)]
            if session.phase == _NEW and handshake:
                # Handshakes take equal time, so this one waits for the one a full set of processors earlier.
                earlier = cursor.shaking - public_key_processors
                start = max(now, handshakes[earlier].finished) if earlier >= 0 else now
                if handshake >= NEVER - start:
                    return -1
                _begin(it, session, requests, cursor.arrived, service, type_counts, warmup)
                session.entered = session.opened = handshakes[cursor.shaking].finished = start + handshake
                handshakes[cursor.shaking].session = number
                cursor.shaking += 1
                next_handshake = handshakes[cursor.shaken].finished
            elif session.phase != _ACTIVE:
                _begin(it, session, requests, cursor.arrived, service, type_counts, warmup)
                session.entered, session.opened = now, min(session.opened, now)
                inq[at(cursor.tail & inq_mask)] = number
                cursor.tail += 1
            cursor.arrived += 1
            next_arrival = requests[at(cursor.arrived)].arrival if cursor.arrived < len(requests) else NEVER

        while cursor.head < cursor.tail and cursor.started - it.units < processors:
            if cursor.tail - cursor.head > 2 * LOOKAHEAD:  # a long queue outgrows the cache
                prefetch(sessions, inq[at(cursor.head + 2 * LOOKAHEAD & inq_mask)])
                soon = sessions[at(inq[at(cursor.head + LOOKAHEAD & inq_mask)])]
                prefetch(requests, 0 if soon.left else soon.successor)
            number = inq[at(cursor.head & inq_mask)]
            session = sessions[at(number)]
            # A session runs one unit at a time, so an element that still holds its context is free.
            loads = elements[at(session.element)].session != number
            session.element = free.newer if loads else session.element
            element, load = elements[at(session.element)], context_load * loads
            elements[at(element.older)].newer, elements[at(element.newer)].older = (
                element.newer,
                element.older,
            )
            element.session, session.load = number, load if loads else -1
            it.loads += loads
            session.chain += load
            add_to(it.busy, load)
            if session.arrival >= warmup:
                add_to(it.inq, now - session.entered)
                add_to(it.context_load, load)
            duration = service[_unit_type(session)] + load
            if duration >= NEVER - now:
                return -1
            occupy(busy, it.units, cursor.started, now + duration, session.element, number)
            cursor.started += 1
            cursor.head += 1

        if cursor.head == cursor.tail:  # go back to memory that is in the cache
            cursor.head = cursor.tail = 0
    write_back(totals[0], it)
    write_back(cursors[0], cursor)
    return int(it.units - before)
