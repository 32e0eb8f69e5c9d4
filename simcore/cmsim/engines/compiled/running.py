"""The running units of the two plain loops.

In a plain system a unit has one event, its completion, whose time is known when it starts.
"""

from cmsim.engines.compiled.structures import at
from cmsim.support.jit import inline
from cmsim.support.records import Int32, Int64, Record, Table, table
from cmsim_traces.units import NEVER


def ring_length(capacity: int) -> int:
    """The length of a ring with a row to spare. It is a power of two, so a mask wraps a position."""
    return 1 << capacity.bit_length()


class Running(Record):
    """A unit on an element."""

    finished: Int64  # when it will finish
    element: Int32
    holder: Int32  # its session on a network, and its request on a disk


# The running units are a ring, sorted by finish and then by element, that ends with a finish of NEVER.
# Its head is at the count of units finished, and its tail at the count of units started.
# That is cheaper than a heap, because a new unit tends to finish last.


def nothing_running(processors: int) -> Table[Running]:
    return table(Running, ring_length(processors), finished=NEVER)


@inline
def running_at(running: Table[Running], position: int) -> Running:
    return running[at(position & (len(running) - 1))]


@inline
def occupy(running: Table[Running], head: int, tail: int, finished: int, element: int, holder: int) -> None:
    """Insert a unit in the ring, at its place in the order."""
    running_at(running, tail + 1).finished = NEVER
    place = tail
    while place > head:
        before = running_at(running, place - 1)
        if before.finished < finished or (before.finished == finished and before.element < element):
            break
        _fill(running_at(running, place), before.finished, before.element, before.holder)
        place -= 1
    _fill(running_at(running, place), finished, element, holder)


@inline
def _fill(entry: Running, finished: int, element: int, holder: int) -> None:
    # Field by field, since Numba would copy a whole record byte by byte.
    entry.finished = finished
    entry.element = element
    entry.holder = holder
