"""The elements' side of the compiled loop: the scheduler, the keystore and service."""

from typing import Any

from cmsim.engines.compiled.hosts import later
from cmsim.engines.compiled.state import STARTABLE
from cmsim.engines.compiled.structures import NONE, append, at, pop, pop_least, push
from cmsim.engines.contract import HANDSHAKE, HASH, ROUND_ROBIN, SHORTEST, hashed
from cmsim.support.jit import inline

_hashed = inline(hashed)
_UNIT_BITS = 31  # an entry of the shortest-first heap is its turn, and then its unit


@inline
def _is_fixed(h: Any) -> Any:
    return h.limits.policy == ROUND_ROBIN or h.limits.policy == HASH


@inline
def _time_for(h: Any, design: int, unit: Any) -> Any:
    if unit.kind == HANDSHAKE:
        return max(1, h.handshake[at(design), at(unit.unit_type)])
    return h.service[at(design), at(unit.cipher), at(unit.unit_type)]


@inline
def enter(h: Any, m: Any, s: Any, number: int) -> None:
    unit, count = m.units[at(number)], len(h.designs)
    if h.limits.policy == SHORTEST:
        s.turn = s.turn + 1 if m.shortest[0].item else 0
        push(m.shortest, min(_time_for(h, 0, unit), 2**62), s.turn << _UNIT_BITS | number)
        return
    queue = m.lines[STARTABLE]
    if _is_fixed(h):
        unit.element = s.turn if h.limits.policy == ROUND_ROBIN else _hashed(unit.session) % count
        s.turn = 0 if s.turn + 1 == count else s.turn + 1
        if m.elements[at(unit.element)].taken:
            queue = m.behind[at(unit.element)]
        m.elements[at(unit.element)].taken = True
    append(queue, m.units, number)


@inline
def release(h: Any, m: Any, index: int) -> None:
    element, free = m.elements[at(index)], m.elements[at(len(h.designs))]
    element.taken = False
    if not _is_fixed(h):
        element.older, element.newer = free.older, len(h.designs)
        m.elements[at(free.older)].newer = index
        free.older = index
    elif m.behind[at(index)].head != NONE:
        element.taken = True
        append(m.lines[STARTABLE], m.units, pop(m.behind[at(index)], m.units))


@inline
def may_start(h: Any, m: Any) -> Any:
    waiting = (m.lines[STARTABLE].head != NONE) | (m.shortest[0].item > 0)
    return waiting & (_is_fixed(h) | (m.elements[at(len(h.designs))].newer != len(h.designs)))


@inline
def _unlink(rows: Any, row: Any) -> None:
    rows[at(row.older)].newer, rows[at(row.newer)].older = row.newer, row.older


@inline
def _load(h: Any, m: Any, s: Any, unit: Any) -> None:
    unit.loaded, unit.load = True, h.context_load[at(unit.cipher)]
    if h.limits.shared_channel:
        s.channel_free = later(s, max(s.channel_free, s.now), unit.load)
        unit.load = s.channel_free - s.now
    if h.limits.key_setup:
        head = len(m.sessions) - 1
        session, ends = m.sessions[at(unit.session)], m.sessions[at(head)]
        if session.stored:
            _unlink(m.sessions, session)
        else:
            unit.keyed, unit.load, session.stored = True, later(s, unit.load, h.limits.key_setup), True
            s.stored += 1
        session.older, session.newer = ends.older, head
        m.sessions[at(ends.older)].newer = unit.session
        ends.older = unit.session
        if s.stored > h.limits.keystore:
            oldest = m.sessions[at(ends.newer)]
            oldest.stored, s.stored = False, s.stored - 1
            _unlink(m.sessions, oldest)


@inline
def start(h: Any, m: Any, s: Any) -> Any:
    """Give one unit to an element. Returns whether that vacates a place in the InQ."""
    if h.limits.policy == SHORTEST:
        number = pop_least(m.shortest) & 2**_UNIT_BITS - 1
    else:
        number = pop(m.lines[STARTABLE], m.units)
    unit, holder = m.units[at(number)], NONE
    if unit.context != NONE and m.elements[at(m.holders[at(unit.context)])].context == unit.context:
        holder = m.holders[at(unit.context)]
    if not _is_fixed(h):
        is_free = holder != NONE and not m.elements[at(holder)].taken
        unit.element = holder if is_free else m.elements[at(len(h.designs))].newer
        _unlink(m.elements, m.elements[at(unit.element)])
    element = m.elements[at(unit.element)]
    element.unit, element.taken, unit.started = number, True, s.now
    if unit.context != NONE and unit.element != holder:
        element.context, m.holders[at(unit.context)] = unit.context, unit.element
        _load(h, m, s, unit)
    push(
        m.element_events,
        later(s, later(s, s.now, unit.load), _time_for(h, element.design, unit)),
        unit.element,
    )
    return unit.kind != HANDSHAKE
