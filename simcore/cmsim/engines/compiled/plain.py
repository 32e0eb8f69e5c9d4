"""What the two loops for the thesis's system share.

In that system a unit has one event, its completion, whose time is known when it starts. The loops count
their statistics as they go, and write completions only when they are given a log.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.compiled.structures import at
from cmsim.engines.contract import COMPLETION, ON_ELEMENT, BriefCompletion, Completions
from cmsim.engines.histogram import Histogram
from cmsim.engines.statistics import Statistics, Totals
from cmsim.support.jit import inline
from cmsim.support.records import Int32, Int64, Record, Table, table
from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER

OVERFLOW = -1  # what a loop returns if a time would pass NEVER

# How many units a loop finishes before it returns to Python.
_LOGGED_STEP = 1 << 12
_SILENT_STEP = 1 << 18
_BRIEF_STEP = 1 << 14  # its brief completions stay in the CPU's cache


class Tallies(NamedTuple):
    """The parts of a `Statistics` to which a plain loop writes."""

    warmup: int
    totals: Table[Totals]
    unit_buckets: Histogram
    request_buckets: Histogram
    type_counts: NDArray[np.int64]  # by unit type
    brief: Table[BriefCompletion]  # a step's completions, for the windows; empty if they need none


# `advance(tallies, step, log)` finishes about `step` units, and returns how many: 0 at the end, or OVERFLOW.
Advance = Callable[[Tallies, int, Completions | None], int]


def steps(advance: Advance, statistics: Statistics, processors: int, logged: bool) -> Iterator[Completions]:
    """Run a loop to its end, and yield each step's completions. Unless `logged`, the slices may be empty."""
    logged = logged or not all(quantity.is_delay for quantity in statistics.windows)
    is_brief = bool(statistics.windows) and not logged
    step = _LOGGED_STEP if logged else _BRIEF_STEP if is_brief else _SILENT_STEP
    room = step + processors  # a step ends only between instants, and at one instant every element may finish
    log = np.zeros(room if logged else 0, COMPLETION)
    tallies = Tallies(
        warmup=statistics.warmup,
        totals=statistics.totals,
        unit_buckets=statistics.unit_buckets,
        request_buckets=statistics.request_buckets,
        type_counts=statistics.type_counts[ON_ELEMENT],
        brief=table(BriefCompletion, room if is_brief else 0),
    )
    while finished := advance(tallies, step, log if logged else None):
        if finished == OVERFLOW:
            raise too_long()
        statistics.add_to_windows(log[:finished] if logged else np.asarray(tallies.brief)[:finished])
        yield log[:finished]


@inline
def write_brief(tallies: Tallies, place: int, arrival: int, entered: int, finished: int, last: bool) -> None:
    if len(tallies.brief):
        row = tallies.brief[at(place)]
        row.arrival = arrival
        row.entered = entered
        row.finished = finished
        row.last = last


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
