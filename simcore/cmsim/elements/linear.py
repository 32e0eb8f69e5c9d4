"""Times that grow in proportion to counts, worked out exactly for many sizes at once."""

import math
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER

Counts = NDArray[np.int64]
Term = tuple[Counts, Fraction]  # how many of something each size has, and the picoseconds for one


def rounded_up(fixed: Fraction, *terms: Term) -> NDArray[np.int64]:
    """The fixed time plus the terms, rounded up to whole picoseconds once."""
    denominator = math.lcm(fixed.denominator, *(each.denominator for _, each in terms))
    longest = fixed + sum(max(1, int(counts.max())) * each for counts, each in terms)
    # Python's own integers are far slower, so they are kept for sums that would overflow.
    dtype = np.int64 if (longest + 1) * denominator < NEVER else object
    scaled = sum(counts.astype(dtype) * int(each * denominator) for counts, each in terms)
    times = np.asarray(-(-(scaled + int(fixed * denominator)) // denominator))
    if times.max() >= NEVER:
        raise too_long()
    return times.astype(np.int64)
