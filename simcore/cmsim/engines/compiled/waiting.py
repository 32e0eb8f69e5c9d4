"""The queues in which units wait on a host.

A disk's request may have millions of units, which are all ready at once. Those that wait one behind the
other are alike, so they share a slot, and each gets its own only as it leaves the queue.
"""

from cmsim.engines.compiled.state import Counters, State, Unit
from cmsim.engines.compiled.structures import NONE, Queue, append, at, pop
from cmsim.support.jit import inline


@inline
def join(queue: Queue, state: State, counters: Counters, slot: int) -> None:
    unit = state.units[at(slot)]
    if queue.head == NONE or not _are_alike(state.units[at(queue.tail)], unit):
        append(queue, state.units, slot)
        return
    state.units[at(queue.tail)].repeats += 1
    unit.next = counters.spare
    counters.spare = slot


@inline
def leave(queue: Queue, state: State, counters: Counters) -> int:
    """Take the queue's first unit, and return its slot. This may use the one spare slot that a turn has."""
    first = state.units[at(queue.head)]
    if not first.repeats:
        return pop(queue, state.units)
    first.repeats -= 1
    slot = counters.spare
    counters.spare = state.units[at(slot)].next
    state.units[at(slot)] = first
    state.units[at(slot)].repeats = 0
    return slot


@inline
def _are_alike(one: Unit, other: Unit) -> bool:
    """Whether they differ in nothing. Their other fields follow from these, or are set later."""
    return (
        one.request == other.request
        and one.context == other.context
        and one.unit_type == other.unit_type
        and one.kind == other.kind
        and one.entered == other.entered
        and one.throttled == other.throttled
        and one.blocked == other.blocked
    )
