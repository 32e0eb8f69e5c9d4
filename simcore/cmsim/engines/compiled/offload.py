"""The loop for any system. Each turn takes the most urgent step, and moves one unit as far as it can go."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.compiled import elements, hosts
from cmsim.engines.compiled.hosts import ADMIT, COMPUTE, ENTER, FINISH, LAND, PUT, READY, SEND, STAYS, SUBMIT
from cmsim.engines.compiled.state import BLOCKED, LANDED, STALLED, first_state, with_more_units
from cmsim.engines.compiled.structures import NONE, append, at, pop, pop_least
from cmsim.engines.contract import COMPLETION, HANDSHAKE, Hardware
from cmsim.engines.workload import Workload
from cmsim.support.jit import jit_in_place
from cmsim.support.registers import local_copy, write_back
from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER

_SLICE = 1 << 11


class _Tables(NamedTuple):
    requests: Any
    resumed: Any
    chained: bool


def simulate(workload: Workload, hardware: Hardware) -> Iterator[NDArray[Any]]:
    tables, state = (
        _Tables(workload.requests, workload.resumed, workload.chained),
        first_state(workload, hardware),
    )
    log = np.zeros(_SLICE, COMPLETION)
    while state.scalars["now"][0] != NEVER:
        logged = _advance(tables, hardware, state, log)
        if state.scalars["overflow"][0]:
            raise too_long()
        if state.scalars["spare"][0] == NONE:
            state = with_more_units(state)
        yield log[:logged]


@jit_in_place
def _advance(w: Any, h: Any, m: Any, log: Any) -> int:
    """Returns how many rows of `log` it filled."""
    s, logged = local_copy(m.scalars[0]), 0
    while logged < len(log) and s.spare != NONE:
        number, stage = NONE, STAYS
        if s.issuing != NONE:
            number, stage = hosts.issue(w, h, m, s), READY
        elif s.pumping != NONE:
            number = hosts.pump(h, m, s)
            stage = STAYS if number == NONE else ADMIT
        elif m.lines[STALLED].head != NONE and s.outq_room:
            number, stage = pop(m.lines[STALLED], m.units), PUT
        elif s.due:
            s.due, s.landed, s.outq_room = s.due - 1, s.landed - 1, s.outq_room + 1
            number, stage = pop(m.lines[LANDED], m.units), FINISH
        else:
            on_element, on_host, shaken = (
                m.element_events[1].key,
                m.host_events[1].key,
                m.handshake_events[1].key,
            )
            soonest = min(on_element, s.next_delivery, on_host, s.timer, shaken, s.next_arrival)
            if soonest != s.now and elements.may_start(h, m):
                if elements.start(h, m, s):
                    if m.lines[BLOCKED].head == NONE:
                        s.inq_room += 1
                    else:
                        number, stage = pop(m.lines[BLOCKED], m.units), SUBMIT
            elif (soonest == NEVER) | s.overflow:
                s.now = NEVER
                break
            else:
                s.now = soonest
                if on_element == soonest:
                    index = pop_least(m.element_events)
                    number, stage = m.elements[at(index)].unit, PUT
                    m.units[at(number)].done = soonest
                    if m.units[at(number)].kind == HANDSHAKE:
                        elements.release(h, m, index)
                        stage = FINISH
                    elif not s.outq_room:
                        append(m.lines[STALLED], m.units, number)
                        stage = STAYS
                elif s.next_delivery == soonest:
                    number, stage = hosts.deliver(m, s)
                elif on_host == soonest:
                    number, stage = hosts.computed(h, m, s)
                elif s.timer == soonest:
                    s.due, s.timer, s.last_poll = s.landed, NEVER, soonest
                elif shaken == soonest:
                    hosts.open_session(m, s, w.requests[at(pop_least(m.handshake_events))].session)
                else:
                    number = hosts.arrive(w, h, m, s)
                    stage = STAYS if number == NONE else ENTER

        if stage == READY:
            stage = hosts.take(h, m, number)
        if stage == ADMIT:
            stage = hosts.admit(h, m, s, number)
        if stage == SUBMIT:
            stage = hosts.submit(h, m, s, number)
        if stage == COMPUTE:
            hosts.compute(h, m, s, number)
        if stage == SEND:
            if h.limits.has_bus:
                m.units[at(number)].bus_in = hosts.carry(h, m, s, number)
            else:
                stage = ENTER
        if stage == ENTER:
            elements.enter(h, m, s, number)
        if stage == PUT:
            unit = m.units[at(number)]
            s.outq_room, unit.stalled = s.outq_room - 1, s.now - unit.done
            elements.release(h, m, unit.element)
            if h.limits.has_bus:
                unit.bus_out = hosts.carry(h, m, s, number)
            else:
                stage = LAND
        if stage == LAND:
            hosts.land(h, m, s, number)
        if stage == FINISH:
            hosts.finish(w, m, s, number, log[at(logged)])
            logged += 1
    write_back(m.scalars[0], s)
    return logged
