"""The hosts' side of the compiled loop: sessions, submission and collection. `w` is the workload's tables."""

from typing import Any

import numpy as np

from cmsim.engines.compiled.state import BLOCKED, LANDED, ON_BUS
from cmsim.engines.compiled.structures import NONE, append, at, pop, pop_least, push
from cmsim.engines.contract import DROP, DROPPED, HANDSHAKE, HOST, IN_SOFTWARE, ON_ELEMENT, WAIT
from cmsim.engines.workload import NO_REQUEST
from cmsim.support.jit import inline
from cmsim.support.prefetch import prefetch
from cmsim_traces.units import NEVER

# Where a unit goes next within one step of the loop, in the order that it passes them.
STAYS, READY, ADMIT, SUBMIT, COMPUTE, SEND, ENTER, PUT, LAND, FINISH = range(10)
_EVERY_CHAIN = 2**32 - 1
_LOOKAHEAD = 16


@inline
def later(s: Any, time: int, delay: int) -> int:
    if delay >= NEVER - time:
        s.overflow = 1
        return NEVER - 1
    return time + delay


@inline
def _new_unit(m: Any, s: Any, request: Any, index: int, unit_type: Any, kind: int) -> int:
    number: int = s.spare
    unit = m.units[at(number)]
    s.spare = unit.next
    unit.arrival, unit.entered, unit.request, unit.session = request.arrival, s.now, index, request.session
    unit.unit_type, unit.element, unit.kind, unit.context = unit_type, HOST, kind, NONE
    unit.loaded = unit.keyed = False
    unit.load = unit.host = unit.throttled = unit.blocked = unit.bus_in = unit.bus_out = 0
    unit.stalled = unit.done = unit.cipher = unit.owner = unit.lane = 0
    return number


@inline
def _wake(m: Any, s: Any, number: int) -> None:
    session = m.sessions[at(number)]
    can_issue = (session.current != NO_REQUEST) & (session.busy >> session.lane & 1 == 0)
    s.issuing = number if can_issue else NONE


@inline
def open_session(m: Any, s: Any, number: int) -> None:
    m.sessions[at(number)].busy = 0
    s.issuing = number


@inline
def arrive(w: Any, h: Any, m: Any, s: Any) -> int:
    """Returns a handshake for the elements, or NONE."""
    index, last = s.arrived, len(w.requests) - 1
    request = w.requests[at(index)]
    prefetch(w.requests, index + 2 * _LOOKAHEAD)
    coming = w.requests[at(min(index + _LOOKAHEAD, last))].session
    prefetch(m.sessions, coming)
    prefetch(m.holders, coming * h.limits.interleave)
    s.arrived, s.next_arrival = index + 1, w.requests[at(index + 1)].arrival if index < last else NEVER
    m.unfinished[at(index)] = 2 * int(request.units)
    number = request.session if w.chained else 0
    session = m.sessions[at(number)]
    session.current = min(session.current, index)
    if w.chained and not session.known:
        session.known, resumed = True, np.int64(w.resumed[at(number)])
        duration = h.handshake[0, resumed]
        if duration:
            session.busy = _EVERY_CHAIN
            if not h.public_key_processors:
                return _new_unit(m, s, request, index, resumed, HANDSHAKE)
            finish = later(s, max(s.now, m.public_key_free[1].key), duration)
            pop_least(m.public_key_free)
            push(m.public_key_free, finish, 0)
            push(m.handshake_events, finish, index)
    _wake(m, s, number)
    return NONE


@inline
def _next_request(w: Any, s: Any, session: Any, request: Any) -> None:
    session.current = request.successor if w.chained & (request.successor < s.arrived) else NO_REQUEST
    session.sent = 0


@inline
def issue(w: Any, h: Any, m: Any, s: Any) -> int:
    session = m.sessions[at(s.issuing)]
    index, sent = session.current, session.sent + 1
    request = w.requests[at(index)]
    unit_type = request.last_type if sent == request.units else request.last_type & 1
    number = _new_unit(m, s, request, index, unit_type, ON_ELEMENT)
    unit, session.sent = m.units[at(number)], sent
    if sent == request.units:
        _next_request(w, s, session, request)
    unit.cipher = m.sessions[at(request.session)].cipher
    unit.owner = np.uint32(request.session if w.chained else index) % np.uint32(h.limits.hosts)
    if w.chained:
        lane = session.lane
        unit.lane, unit.context = lane, request.session * h.limits.interleave + lane
        session.busy |= 1 << lane
        session.lane = 0 if lane + 1 == h.limits.interleave else lane + 1
    _wake(m, s, s.issuing)
    return number


@inline
def take(h: Any, m: Any, number: int) -> int:
    unit = m.units[at(number)]
    if h.limits.has_cutoff and h.stays[at(unit.unit_type)]:
        unit.kind = IN_SOFTWARE
        return COMPUTE
    throttled = m.throttled[at(unit.owner)]
    if throttled.head != NONE or m.hosts[at(unit.owner)].in_flight == h.limits.in_flight:
        append(throttled, m.units, number)
        return STAYS
    return ADMIT


@inline
def pump(h: Any, m: Any, s: Any) -> int:
    """The next unit that the limit on units in flight no longer holds back, or NONE."""
    throttled = m.throttled[at(s.pumping)]
    if throttled.head == NONE or m.hosts[at(s.pumping)].in_flight == h.limits.in_flight:
        s.pumping = NONE
        return NONE
    number = pop(throttled, m.units)
    unit = m.units[at(number)]
    unit.throttled = s.now - unit.entered
    return number


@inline
def admit(h: Any, m: Any, s: Any, number: int) -> int:
    unit = m.units[at(number)]
    if s.inq_room or h.limits.when_full == WAIT:
        m.hosts[at(unit.owner)].in_flight += 1
        if s.inq_room:
            s.inq_room -= 1
            return SUBMIT
        append(m.lines[BLOCKED], m.units, number)
        return STAYS
    if h.limits.when_full == DROP:
        unit.kind, unit.started, unit.host = DROPPED, s.now, unit.throttled
        return FINISH
    unit.kind = IN_SOFTWARE
    return COMPUTE


@inline
def submit(h: Any, m: Any, s: Any, number: int) -> int:
    unit = m.units[at(number)]
    unit.host = s.now - unit.entered
    unit.blocked = unit.host - unit.throttled
    return COMPUTE if h.limits.submit else SEND


@inline
def _start_cpu(h: Any, m: Any, s: Any, unit: Any) -> None:
    duration = h.limits.submit
    if unit.kind == IN_SOFTWARE:
        unit.started, unit.host = s.now, s.now - unit.entered
        duration = h.software[at(unit.cipher), at(unit.unit_type)]
    push(m.host_events, later(s, s.now, duration), unit.owner)


@inline
def compute(h: Any, m: Any, s: Any, number: int) -> None:
    cpu = m.cpus[at(m.units[at(number)].owner)]
    if cpu.head == NONE:
        _start_cpu(h, m, s, m.units[at(number)])
    append(cpu, m.units, number)


@inline
def computed(h: Any, m: Any, s: Any) -> tuple[int, int]:
    cpu = m.cpus[at(pop_least(m.host_events))]
    number = pop(cpu, m.units)
    if cpu.head != NONE:
        _start_cpu(h, m, s, m.units[at(cpu.head)])
    unit = m.units[at(number)]
    if unit.kind == IN_SOFTWARE:
        return number, FINISH
    unit.host = s.now - unit.entered
    return number, SEND


@inline
def carry(h: Any, m: Any, s: Any, number: int) -> int:
    """Returns how long the bus takes."""
    unit = m.units[at(number)]
    s.bus_free = later(s, max(s.bus_free, s.now), h.transfer[at(unit.unit_type)])
    unit.due = later(s, s.bus_free, h.limits.bus_latency)
    s.next_delivery = min(s.next_delivery, unit.due)
    append(m.lines[ON_BUS], m.units, number)
    delay: int = unit.due - s.now
    return delay


@inline
def deliver(m: Any, s: Any) -> tuple[int, int]:
    bus = m.lines[ON_BUS]
    number = pop(bus, m.units)
    s.next_delivery = NEVER if bus.head == NONE else m.units[at(bus.head)].due
    return number, LAND if m.units[at(number)].done else ENTER


@inline
def land(h: Any, m: Any, s: Any, number: int) -> None:
    append(m.lines[LANDED], m.units, number)
    s.landed, poll = s.landed + 1, h.limits.poll
    if not poll and s.landed - s.due >= h.limits.batch:
        s.due, s.timer = s.landed, NEVER
    elif s.timer == NEVER:
        delay = h.limits.batch_timer
        if poll:
            delay = poll if s.now == s.last_poll else -s.now % poll
        s.timer = later(s, s.now, delay)


@inline
def finish(w: Any, m: Any, s: Any, number: int, row: Any) -> None:
    """Log it, and free what it held."""
    unit, left = m.units[at(number)], 2
    if unit.kind == HANDSHAKE:
        open_session(m, s, unit.session)
    else:
        own = unit.session if w.chained else 0
        session = m.sessions[at(own)]
        session.busy &= ~(1 << unit.lane)
        left = m.unfinished[at(unit.request)] - 2
        if unit.kind == DROPPED:
            left |= 1
            if session.current == unit.request:
                request = w.requests[at(unit.request)]
                left -= 2 * (int(request.units) - int(session.sent))
                _next_request(w, s, session, request)
        else:
            m.hosts[at(unit.owner)].in_flight -= unit.kind == ON_ELEMENT
            s.pumping = NONE if m.throttled[at(unit.owner)].head == NONE else unit.owner
        m.unfinished[at(unit.request)] = left
        _wake(m, s, own)
    row.arrival, row.entered, row.started, row.finished = unit.arrival, unit.entered, unit.started, s.now
    row.load, row.request, row.session, row.unit_type = unit.load, unit.request, unit.session, unit.unit_type
    row.element, row.loaded, row.last, row.kind = unit.element, unit.loaded, left < 2, unit.kind
    row.lost, row.keyed, row.cipher, row.owner = left & 1, unit.keyed, unit.cipher, unit.owner
    row.host, row.throttled, row.blocked = unit.host, unit.throttled, unit.blocked
    row.bus_in, row.bus_out, row.stalled = unit.bus_in, unit.bus_out, unit.stalled
    row.outq = s.now - unit.done - unit.bus_out if unit.kind == ON_ELEMENT else 0
    unit.next, s.spare = s.spare, number
