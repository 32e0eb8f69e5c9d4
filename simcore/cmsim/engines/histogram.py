"""The histogram from which percentiles of delay are read."""

from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from cmsim.support.jit import inline, jit_in_place

# A delay's bucket is the top of its float: the exponent, and 7 of the 52 bits of the mantissa.
# That makes 128 buckets to an octave, so each spans under 0.8%.
_MANTISSA_BITS_KEPT = 7
_BUCKET_SHIFT = 52 - _MANTISSA_BITS_KEPT
_FIRST_BUCKET = 1023 << _MANTISSA_BITS_KEPT  # that of 1.0, whose stored exponent is 1023
BUCKETS = 64 << _MANTISSA_BITS_KEPT

Histogram = NDArray[np.int64]  # a row for each bucket, with these two columns
_COUNT, _LONGEST = range(2)


def empty_histogram() -> Histogram:
    return np.zeros((BUCKETS, 2), np.int64)


class Delays:
    """A set of delays: their exact count, sum and maximum, and a histogram for percentiles."""

    def __init__(self, buckets: Histogram, total: int = 0) -> None:
        self.buckets = buckets
        self.total = total

    @property
    def count(self) -> int:
        return int(self.buckets[:, _COUNT].sum())

    def used_buckets(self) -> tuple[NDArray[np.intp], NDArray[np.int64], NDArray[np.int64]]:
        """The buckets that hold a delay, with their counts and their longest delays."""
        used = np.flatnonzero(self.buckets[:, _COUNT] > 0)
        return used, self.buckets[used, _COUNT], self.buckets[used, _LONGEST]

    def count_surely_above(self, delay: int) -> int:
        """How many delays lie in later buckets than this one."""
        return int(self.buckets[bucket_of(delay) + 1 :, _COUNT].sum())

    def mean(self) -> Fraction:
        return Fraction(self.total, self.count or 1)

    def percentile(self, percent: int | Fraction) -> int:
        """A percentile by nearest rank: a delay that occurred, and at most 0.8% above the true one."""
        rank = -(-self.count * percent // 100)  # rounded up
        bucket = np.searchsorted(self.buckets[:, _COUNT].cumsum(), rank)
        return int(self.buckets[bucket, _LONGEST])


@inline
def bucket_of(delay: int) -> int:
    float_bits = np.float64(delay + 1).view(np.int64)  # plus 1, so that a delay of 0 has a bucket
    return int((float_bits >> _BUCKET_SHIFT) - _FIRST_BUCKET)


@inline
def count_in(buckets: Histogram, delay: int, weight: int) -> None:
    """Count a delay in a histogram if `weight` is 1. A weight of 0 lets a hot loop skip it with no branch."""
    # Indexing rows would cost the hot loop a multiplication by their length, which Numba does not know.
    cells = buckets.flat
    row = np.uint64(2 * bucket_of(delay))
    longest = row + np.uint64(_LONGEST)
    cells[row + np.uint64(_COUNT)] += weight
    cells[longest] = max(cells[longest], delay * weight)


@jit_in_place
def move_counts(source: Histogram, target: Histogram) -> None:
    """Add one histogram to another, and leave the first empty."""
    for bucket in range(BUCKETS):
        if source[bucket, _COUNT]:
            target[bucket, _COUNT] += source[bucket, _COUNT]
            target[bucket, _LONGEST] = max(target[bucket, _LONGEST], source[bucket, _LONGEST])
            source[bucket, _COUNT] = 0
            source[bucket, _LONGEST] = 0
