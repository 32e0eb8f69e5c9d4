"""Output analysis: where the warm-up ends, and how far an estimate can be trusted."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.contract import DROPPED
from cmsim.engines.statistics import BUCKETS, Delays, count_in
from cmsim.support.jit import jit_in_place

BATCHES = 20
_MSER_BATCH = 5


def half_width(samples: Sequence[float]) -> float:
    """Of the 95% interval for their mean, by Student's t."""
    from scipy.special import stdtrit  # slow to load, and most studies ask for no interval

    return float(stdtrit(len(samples) - 1, 0.975) * np.std(samples, ddof=1) / len(samples) ** 0.5)


def delays_in(rows: NDArray[Any], measure: str) -> tuple[NDArray[Any], NDArray[Any]]:
    """The request and the delay of each row that counts toward the measure."""
    if measure == "unit_delay":
        counted, begun = rows["kind"] < DROPPED, rows["entered"]
    else:
        counted, begun = rows["last"] & ~rows["lost"], rows["arrival"]
    return rows["request"][counted], (rows["finished"] - begun)[counted]


def mser(means: NDArray[np.float64]) -> int:
    """How many to cut so that the rest's mean has the least standard error; at most half (White, 1997)."""
    centred, left = (means - means[len(means) // 2 :].mean())[::-1], np.arange(1, len(means) + 1, dtype=float)
    squares = np.cumsum(centred**2) - np.cumsum(centred) ** 2 / left
    return int(np.argmin((squares / left**2)[::-1][: len(means) // 2 + 1]))


class WarmUp:
    """MSER-5, on batches of five requests in order of arrival."""

    def __init__(self, requests: int, measure: str) -> None:
        self._measure, self._sums = measure, np.zeros((2, requests // _MSER_BATCH + 1))

    def add(self, rows: NDArray[Any]) -> None:
        requests, delays = delays_in(rows, self._measure)
        np.add.at(self._sums[0], requests // _MSER_BATCH, delays.astype(float))
        np.add.at(self._sums[1], requests // _MSER_BATCH, 1.0)

    def cut(self) -> tuple[int, bool]:
        """The first request to count, and whether the delay had settled before half of the run."""
        batches = np.flatnonzero(self._sums[1, :-1])  # the last is never whole
        if len(batches) < 2:
            return 0, False
        cut = mser(self._sums[0, batches] / self._sums[1, batches])
        return _MSER_BATCH * int(batches[cut]) * bool(cut), cut < len(batches) // 2


class BatchMeans:
    """One run's requests from `first` on, as BATCHES runs of equal length."""

    def __init__(self, first: int, requests: int, measure: str) -> None:
        self._first, self._count, self._measure = first, requests - first, measure
        self._buckets, self._totals = np.zeros((BATCHES, BUCKETS, 2), np.int64), np.zeros(BATCHES)

    def add(self, rows: NDArray[Any]) -> None:
        _tally(*delays_in(rows, self._measure), self._first, self._count, self._buckets, self._totals)

    def batches(self) -> list[Delays]:
        batches = [Delays(buckets) for buckets in self._buckets]
        for batch, total in zip(batches, self._totals, strict=True):
            batch.total = int(total)
        return [batch for batch in batches if batch.count]


@jit_in_place
def _tally(requests: Any, delays: Any, first: int, count: int, buckets: Any, totals: Any) -> None:
    for index in range(len(requests)):
        if requests[index] >= first:
            batch = (requests[index] - first) * BATCHES // count
            count_in(buckets[batch], delays[index], 1)
            totals[batch] += delays[index]
