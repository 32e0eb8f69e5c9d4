"""What the two loops for the thesis's system share. There a unit has one event, its completion."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.compiled.structures import at
from cmsim.engines.contract import COMPLETION, ON_ELEMENT
from cmsim.engines.statistics import Statistics
from cmsim.support.jit import inline
from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER

LOOKAHEAD = 16
_LOGGED_STEP, _SILENT_STEP = 1 << 12, 1 << 18  # units
_BUSY = np.dtype([("finished", "i8"), ("element", "i4"), ("holder", "i4")])  # holder: a session or a request


def ring(length: int, dtype: Any) -> NDArray[Any]:
    return np.zeros(1 << length.bit_length(), dtype)


def nothing_busy(processors: int) -> NDArray[Any]:
    """A sorted ring that ends in NEVER. It is cheaper than a heap, as a new unit tends to finish last."""
    busy = ring(processors, _BUSY)
    busy["finished"] = NEVER
    return busy


def counts_of(totals: Statistics) -> tuple[Any, ...]:
    """The arguments through which a loop counts."""
    return (
        totals.warmup,
        totals.totals,
        totals.unit_buckets,
        totals.request_buckets,
        totals.type_counts[ON_ELEMENT],
    )


def steps(advance: Callable[[int, Any], int], processors: int, logged: bool) -> Iterator[NDArray[Any]]:
    """`advance(step, log)` finishes about `step` units, and counts them: 0 at the end, -1 on overflow."""
    log = np.zeros((_LOGGED_STEP + processors) * logged, COMPLETION)
    while count := advance(_LOGGED_STEP, log) if logged else advance(_SILENT_STEP, None):
        if count < 0:
            raise too_long()
        yield log[:count]


@inline
def occupy(busy: Any, head: int, tail: int, finished: int, element: int, holder: int) -> None:
    mask = len(busy) - 1
    busy[at(tail + 1 & mask)].finished = NEVER
    while tail > head:
        before = busy[at(tail - 1 & mask)]
        if before.finished < finished or (before.finished == finished and before.element < element):
            break
        moved = busy[at(tail & mask)]  # Numba would copy a whole record byte by byte
        moved.finished, moved.element, moved.holder = before.finished, before.element, before.holder
        tail -= 1
    entry = busy[at(tail & mask)]
    entry.finished, entry.element, entry.holder = finished, element, holder
