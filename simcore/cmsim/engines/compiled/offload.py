"""The loop for any system. Each turn takes the most urgent event, and moves one unit as far as it can go."""

from collections.abc import Iterator

import numpy as np

from cmsim.engines.compiled import elements, hosts, waiting
from cmsim.engines.compiled.hosts import (
    ADMIT,
    COMPUTE,
    ENTER,
    FINISH,
    LAND,
    LEAVE,
    NO_MOVE,
    REST,
    SEND,
    SUBMIT,
    TAKE,
    Move,
)
from cmsim.engines.compiled.state import (
    BLOCKED,
    LANDED,
    STALLED,
    Counters,
    State,
    Traffic,
    first_state,
    with_more_units,
)
from cmsim.engines.compiled.structures import NONE, append, at, least_key, pop, pop_least
from cmsim.engines.contract import COMPLETION, HANDSHAKE, Completions, Hardware
from cmsim.engines.workload import Workload
from cmsim.support.jit import inline, jit_in_place
from cmsim.support.registers import local_copy, write_back
from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER

_SLICE = 1 << 12  # the most completions that the loop writes before it returns to Python


def simulate(workload: Workload, hardware: Hardware) -> Iterator[Completions]:
    traffic = Traffic(workload.requests, workload.resumed, workload.chained)
    state = first_state(workload, hardware)
    log = np.zeros(_SLICE, COMPLETION)
    while state.counters["now"][0] != NEVER:
        logged = _advance(traffic, hardware, state, log)
        if state.counters["overflow"][0]:
            raise too_long()
        if state.counters["spare"][0] == NONE:
            state = with_more_units(state)
        yield log[:logged]


@jit_in_place
def _advance(traffic: Traffic, hardware: Hardware, state: State, log: Completions) -> int:
    """Run until the log is full, no slot is spare or the run is over. Returns how many rows it logged."""
    counters = local_copy(state.counters[0])
    logged = 0
    while logged < len(log) and counters.spare != NONE and counters.now != NEVER:
        slot, action = _next_move(traffic, hardware, state, counters)

        # Each action leads to a later one, or to REST.
        if action == TAKE:
            action = hosts.take(hardware, state, counters, slot)
        if action == ADMIT:
            action = hosts.admit(hardware, state, counters, slot)
        if action == SUBMIT:
            action = hosts.submit(hardware, state, counters, slot)
        if action == COMPUTE:
            hosts.queue_for_core(hardware, state, counters, slot)
        if action == SEND:
            action = _send(hardware, state, counters, slot)
        if action == ENTER:
            elements.enter(hardware, state, counters, slot)
        if action == LEAVE:
            action = _leave(hardware, state, counters, slot)
        if action == LAND:
            hosts.land(hardware, state, counters, slot)
        if action == FINISH:
            hosts.finish(traffic, state, counters, slot, log[at(logged)])
            logged += 1
    write_back(state.counters[0], counters)
    return logged


@inline
def _next_move(traffic: Traffic, hardware: Hardware, state: State, counters: Counters) -> Move:
    """The most urgent move. What the last event has made possible comes before the next event."""
    if counters.issuing != NONE:
        return hosts.issue(traffic, hardware, state, counters), TAKE
    if counters.unthrottling != NONE:
        return hosts.unthrottle(hardware, state, counters)
    if state.queues[STALLED].head != NONE and counters.outq_room:
        return pop(state.queues[STALLED], state.units), LEAVE
    if counters.collecting:
        counters.collecting -= 1
        counters.landed -= 1
        counters.outq_room += 1
        return pop(state.queues[LANDED], state.units), FINISH
    return _next_event(traffic, hardware, state, counters)


@inline
def _next_event(traffic: Traffic, hardware: Hardware, state: State, counters: Counters) -> Move:
    """Take the next event. The tests below are in the model's order for events at one instant."""
    element_done = least_key(state.element_events)
    core_done = least_key(state.host_events)
    handshake_done = least_key(state.handshake_events)
    soonest = min(
        element_done,
        counters.next_delivery,
        core_done,
        counters.next_collection,
        handshake_done,
        counters.next_arrival,
    )
    # The scheduler dispatches only when this instant has no event left.
    if soonest != counters.now:
        if elements.may_start_handshake(state):
            elements.start_handshake(hardware, state, counters)
            return _pass_on_place(state, counters)
        if elements.may_start(hardware, state):
            started = elements.start(hardware, state, counters)
            # A handshake that an element does held no place.
            return NO_MOVE if started.kind == HANDSHAKE else _pass_on_place(state, counters)
    if soonest == NEVER or counters.overflow:
        counters.now = NEVER
        return NO_MOVE

    counters.now = soonest
    if element_done == soonest:
        return _end_processing(hardware, state, counters)
    if counters.next_delivery == soonest:
        return hosts.deliver(state, counters)
    if core_done == soonest:
        return hosts.end_core_work(hardware, state, counters)
    if counters.next_collection == soonest:
        hosts.collect(counters)
        counters.last_collection = soonest
        return NO_MOVE
    if handshake_done == soonest:
        request = traffic.requests[at(pop_least(state.handshake_events))]
        hosts.open_session(state, counters, request.session)
        return NO_MOVE
    return hosts.arrive(traffic, hardware, state, counters)


@inline
def _pass_on_place(state: State, counters: Counters) -> Move:
    """Give the place in the InQ of a unit that has started to the first unit that waits for one."""
    if state.queues[BLOCKED].head == NONE:
        counters.inq_room += 1
        return NO_MOVE
    return waiting.leave(state.queues[BLOCKED], state, counters), SUBMIT


@inline
def _end_processing(hardware: Hardware, state: State, counters: Counters) -> Move:
    """An element finishes its work. Its result stalls there if the OutQ is full."""
    element_index = pop_least(state.element_events)
    slot = elements.slot_on(hardware, state, element_index)
    unit = state.units[at(slot)]
    unit.processed = counters.now
    if unit.kind == HANDSHAKE:
        elements.release(hardware, state, element_index)
        return slot, FINISH
    if not counters.outq_room:
        append(state.queues[STALLED], state.units, slot)
        return NO_MOVE
    return slot, LEAVE


@inline
def _send(hardware: Hardware, state: State, counters: Counters, slot: int) -> int:
    """Send a submitted unit towards the InQ, and return its next action."""
    if not hardware.limits.has_bus:
        return ENTER
    state.units[at(slot)].bus_in = hosts.carry(hardware, state, counters, slot)
    return REST


@inline
def _leave(hardware: Hardware, state: State, counters: Counters, slot: int) -> int:
    """Move a result from its element to the OutQ, and return its next action."""
    unit = state.units[at(slot)]
    counters.outq_room -= 1
    unit.stalled = counters.now - unit.processed
    elements.release(hardware, state, unit.element)
    if not hardware.limits.has_bus:
        return LAND
    unit.bus_out = hosts.carry(hardware, state, counters, slot)
    return REST
