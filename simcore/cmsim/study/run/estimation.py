"""Output analysis: where a series settles, and how far an estimate can be trusted."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.contract import DROPPED
from cmsim.engines.histogram import BUCKETS, Delays, count_in
from cmsim.study.results.point import Point, value_of
from cmsim.study.settings.goal import Goal, Quantity
from cmsim.study.settings.statistics import MEASURES, STATISTICS, statistic_named
from cmsim.support.jit import jit_in_place

BATCHES = 20


def half_width(samples: Sequence[float]) -> float:
    """Half the width of the 95% interval for the samples' mean, by Student's t."""
    from scipy.special import stdtrit  # slow to load, and most studies ask for no interval

    return float(stdtrit(len(samples) - 1, 0.975) * np.std(samples, ddof=1) / len(samples) ** 0.5)


def with_intervals(goal: Goal) -> list[Quantity]:
    """The quantities that get an interval: the delays' means and percentiles, but no maximum or window."""
    usual = [Quantity(measure, name) for measure in MEASURES for name in STATISTICS]
    asked = [quantity for quantity in goal.quantities if quantity.is_delay and not quantity.per]
    return [it for it in dict.fromkeys(usual + asked) if statistic_named(it.statistic).has_interval]


def intervals_of(point: Point, samples: dict[Quantity, list[float]]) -> dict[str, tuple[float, float]]:
    """A 95% interval around the point's value, for each quantity that has several samples."""
    intervals = {}
    for quantity, values in samples.items():
        middle = value_of(point, quantity)
        if middle is not None and len(values) > 1:
            half = half_width(values)
            intervals[str(quantity)] = max(0.0, middle - half), middle + half
    return intervals


def delays_in(rows: NDArray[Any], measure: str) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """The request and the delay of each completion that counts toward the measure."""
    if measure == "unit_delay":
        counted = rows["kind"] < DROPPED
        begun = rows["entered"]
    else:
        counted = rows["last"] & ~rows["lost"]
        begun = rows["arrival"]
    return rows["request"][counted], (rows["finished"] - begun)[counted]


def mser(means: NDArray[np.float64]) -> int:
    """How many means to cut, at most half, so that the rest have the least standard error (White, 1997)."""
    # Centring keeps the sums of squares accurate.
    return _least_error_cut(means, float(means[len(means) // 2 :].mean()))


@jit_in_place
def _least_error_cut(means: NDArray[np.float64], centre: float) -> int:
    total = 0.0
    squares = 0.0
    least_error = np.inf
    best = 0
    for cut in range(len(means) - 1, -1, -1):
        deviation = means[cut] - centre
        total += deviation
        squares += deviation**2
        if cut <= len(means) // 2:
            kept = float(len(means) - cut)
            error = (squares - total**2 / kept) / kept**2
            if error <= least_error:
                least_error = error
                best = cut
    return best


class BatchMeans:
    """One run's requests from `first` on, as BATCHES runs of equal length."""

    def __init__(self, first: int, requests: int, measure: str) -> None:
        self._first = first
        self._count = requests - first
        self._measure = measure
        self._buckets = np.zeros((BATCHES, BUCKETS, 2), np.int64)
        self._totals = np.zeros(BATCHES)

    def add(self, rows: NDArray[Any]) -> None:
        requests, delays = delays_in(rows, self._measure)
        _tally(requests, delays, self._first, self._count, self._buckets, self._totals)

    def batches(self) -> list[Delays]:
        """The delays of each batch that has any."""
        sums = zip(self._buckets, self._totals, strict=True)
        batches = [Delays(buckets, int(total)) for buckets, total in sums]
        return [batch for batch in batches if batch.count]


@jit_in_place
def _tally(
    requests: NDArray[np.int32],
    delays: NDArray[np.int64],
    first: int,
    count: int,
    buckets: NDArray[np.int64],
    totals: NDArray[np.float64],
) -> None:
    for index in range(len(requests)):
        if requests[index] >= first:
            batch = (requests[index] - first) * BATCHES // count
            count_in(buckets[batch], delays[index], 1)
            totals[batch] += delays[index]
