"""`warmup: auto`: where the start-up transient ends.

MSER-5 finds where the delay settles, but to it a surge of traffic looks like a transient too. Its cut is
therefore held to what starting a replay can explain, and to before the traffic's first peak.
"""

from bisect import bisect_right
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.series import BATCH_REQUESTS, Series, means_of
from cmsim.engines.workload import Requests, Workload
from cmsim.study.run.estimation import mser
from cmsim.support.jit import jit_in_place

_RUSH_SHARE = 0.95  # the opening rush is over once this share of its handshakes has arrived
_FINEST_BIN = 50  # requests on average; peaks are looked for in such bins, and then in ever longer ones
_FEWEST_BINS = 16
_BIN_GROWTH = 4
_NOISE_WIDTHS = 5  # a peak is so many standard deviations above the usual level,
_ABOVE_LATER_PEAK = 1.15  # and either so much above any of the trace's later half
_ABOVE_NOISE = 3  # or so many times that first threshold


class Cut(NamedTuple):
    """Where the warm-up ends."""

    time: int
    settled: bool | None = None  # under `warmup: auto`, whether the delay had settled by then
    ends_at_peak: bool = False  # it would be longer, but for the traffic's own peak


def automatic_cut(series: Series, workload: Workload, steady: Workload) -> Cut:
    """`steady` is the same traffic without an opening rush. It is `workload` itself if that has none."""
    firsts, means = means_of(series)
    if len(means) < 2:
        return Cut(0, settled=False)
    arrivals = workload.requests["arrival"]
    backlog = _opening_backlog(arrivals)
    disturbed = max(backlog, _rush_length(workload, steady))
    batch = min(mser(means), _recovery(means, int(np.searchsorted(firsts, disturbed))))
    if not batch:
        return Cut(0, settled=True)
    time = int(arrivals[firsts[batch]])
    peak = first_peak(steady, backlog, before=time)
    if peak < time:
        # Cutting an empty queue's first moments short leaves nothing that a user should know of.
        return Cut(peak, settled=not disturbed, ends_at_peak=bool(disturbed))
    return Cut(time, settled=batch < len(means) // 2)


def _opening_backlog(arrivals: NDArray[np.int64]) -> int:
    """How many requests wait as the replay starts. If others arrive in bursts too, they are traffic."""
    waiting = bisect_right(arrivals, arrivals[0])
    if waiting <= BATCH_REQUESTS:
        return 0
    rest = arrivals[waiting:]
    comes_in_bursts = np.count_nonzero(rest[1:] == rest[:-1]) > len(rest) / 2
    return 0 if comes_in_bursts else waiting


def _rush_length(workload: Workload, steady: Workload) -> int:
    """How many requests the opening rush spans. Its handshakes are those that a steady start lacks."""
    if steady is workload:
        return 0
    rush = np.flatnonzero(workload.opens() & ~steady.opens())
    return int(rush[int(_RUSH_SHARE * (len(rush) - 1))]) + 1 if len(rush) else 0


def _recovery(means: NDArray[np.float64], disturbed: int) -> int:
    """The batch at which the delay first reaches its usual level.

    After a rush or a backlog, which lasts `disturbed` batches, it falls to that level. Otherwise the replay
    starts with empty queues, and it can only rise to it: a start with long delays is the traffic's own.
    """
    usual = np.median(means[len(means) // 2 :])
    reached = np.flatnonzero(means[disturbed:] <= usual if disturbed else means >= usual)
    return disturbed + int(reached[0]) if len(reached) else len(means)


def first_peak(workload: Workload, skipped: int, before: int) -> int:
    """The start of the first peak of requests, new sessions or units, or `before` if none is earlier."""
    requests = workload.requests[skipped:]
    bins = len(requests) // _FINEST_BIN
    if bins < _FEWEST_BINS:
        bins = min(_FEWEST_BINS, len(requests) // BATCH_REQUESTS)
    if bins < 2:
        return before
    first = int(requests["arrival"][0])
    width = (int(requests["arrival"][-1]) - first) // bins + 1
    loads = np.zeros((3, bins), np.int64)
    _add_up_bins(requests, workload.opens()[skipped:], width, loads)
    counts, openings, units = loads

    limit = -(-(before - first) // width)  # the bins that a cut at `before` would touch
    found = limit
    length = 1
    while length == 1 or bins // length >= _FEWEST_BINS // 2:
        for load, is_count in ((counts, True), (openings, True), (units, False)):
            found = _first_peak_of(load, length, found, is_count, is_known_peak=found < limit)
        length *= _BIN_GROWTH
    if found == limit:
        return before
    # The peak may have begun in the bin before, and been too little of that to show.
    return first + (found - 1) * width if found > 1 else 0


@jit_in_place
def _add_up_bins(requests: Requests, opens: NDArray[np.bool_], width: int, loads: NDArray[np.int64]) -> None:
    """Fill the rows of `loads` with each bin's requests, openings and units."""
    index = 0
    for place in range(loads.shape[1]):
        start = requests[0].arrival + place * width
        while index < len(requests) and requests[index].arrival - start < width:
            loads[0, place] += 1
            loads[1, place] += opens[index]
            loads[2, place] += requests[index].units
            index += 1


def _first_peak_of(
    load: NDArray[Any], length: int, limit: int, is_count: bool, *, is_known_peak: bool
) -> int:
    """The first of `length` bins that together are a peak, if that is before the bin `limit`."""
    sums = load[: len(load) // length * length].reshape(-1, length).sum(axis=1).astype(float)
    half = len(sums) // 2
    usual = min(np.median(sums[:half]), np.median(sums[half:]))
    # Differences between neighbours give the noise without any trend. For normal noise their median is
    # 0.95 standard deviations. Nothing that arrives at random is steadier than a Poisson count.
    noise = max(float(np.median(np.abs(np.diff(sums)))) / 0.95, np.sqrt(usual + 1))
    unusual = usual + _NOISE_WIDTHS * noise
    threshold = max(unusual, _ABOVE_LATER_PEAK * sums[half:].max())
    if is_count:  # one large response is many units, so units have no such second threshold
        threshold = min(threshold, _ABOVE_NOISE * unusual)
    # A stretch that holds a known peak stands out because of it, and says nothing of its other bins.
    stretches = limit // length if is_known_peak else -(-limit // length)
    peaks = np.flatnonzero(sums[:stretches] > threshold)
    return int(peaks[0]) * length if len(peaks) else limit
