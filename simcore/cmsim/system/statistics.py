"""Statistics over an engine's completions, in memory that does not grow with their number."""

from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.jit import inline, jit_in_place
from cmsim.system.prefetch import prefetch
from cmsim.system.workload import Workload

# A delay's bucket is the top of its float: 128 to an octave, so each spans under 0.8%.
_BUCKET_SHIFT = 52 - 7
_FIRST_BUCKET = 1023 << 7
_BUCKETS = 64 << 7
_LOW = 2**32 - 1
_LOOKAHEAD = 32


class Delays:
    """An exact count, sum and maximum, and a histogram for percentiles."""

    def __init__(self) -> None:
        self.buckets = np.zeros((_BUCKETS, 2), np.int64)  # each one's count and longest delay
        self.total = 0

    @property
    def count(self) -> int:
        return int(self.buckets[:, 0].sum())

    def mean(self) -> Fraction:
        return Fraction(self.total, self.count)

    def percentile(self, percent: int) -> int:
        """By nearest rank: a delay that occurred, never below the true one and within 0.8% of it."""
        rank = -(-self.count * percent // 100)
        return int(self.buckets[np.searchsorted(self.buckets[:, 0].cumsum(), rank), 1])


class Statistics:
    def __init__(self, workload: Workload, warmup: int) -> None:
        self.unit_delay, self.request_delay = Delays(), Delays()
        self.session_busy = np.zeros(workload.sessions, np.int64)
        self.jobs = np.zeros(2 * len(workload.unit_sizes), np.int64)  # units finished, by job
        self.units = self.requests = self.context_loads = self.busy = self.end = 0
        self._warmup, self._hash = warmup, 0

    def add(self, completions: NDArray[Any]) -> None:
        if not len(completions):
            return
        tallies = self.unit_delay.buckets, self.request_delay.buckets, self.session_busy, self.jobs
        self._hash, requests, loads, *halves = _add(completions, self._warmup, self._hash, *tallies)
        busy, units, whole = ((high << 32) + low for high, low in halves)
        self.busy += busy
        self.unit_delay.total += units
        self.request_delay.total += whole
        self.units += len(completions)
        self.requests += requests
        self.context_loads += loads
        self.end = int(completions[-1]["finished"])

    @property
    def fingerprint(self) -> int:
        """48 bits, which a JSON number and a spreadsheet cell both hold exactly."""
        return (self._hash % 2**64) >> 16


@inline
def _count(buckets: Any, delay: int, weight: int) -> None:
    bucket = np.uint64((np.float64(delay + 1).view(np.int64) >> _BUCKET_SHIFT) - _FIRST_BUCKET)  # 0 too
    buckets[bucket, 0] += weight
    buckets[bucket, 1] = max(buckets[bucket, 1], delay * weight)


@jit_in_place
def _add(
    completions: Any, warmup: int, hash: int, unit: Any, request: Any, session_busy: Any, jobs: Any
) -> Any:
    """Sums pass 64 bits in an overloaded run, so their high and low halves are added apart."""
    state = np.uint64(hash)
    requests = loads = busy_high = busy_low = unit_high = unit_low = request_high = request_low = 0
    for index in range(len(completions)):
        row, ahead = completions[index], completions[min(index + _LOOKAHEAD, len(completions) - 1)]
        prefetch(session_busy, ahead.session)
        tag = np.uint64(row.request) << np.uint64(16) | np.uint64(row.element)
        state = (state ^ tag * np.uint64(0x9E3779B97F4A7C15)) + np.uint64(row.finished)
        state = (state ^ state >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93)
        busy = row.finished - row.started
        busy_high, busy_low = busy_high + (busy >> 32), busy_low + (busy & _LOW)
        session_busy[np.uint32(row.session)] += busy
        jobs[row.job] += 1
        last = int(row.last)  # a weight, since a branch on it would often be mispredicted
        requests += last
        loads += int(row.loaded)
        if row.arrival >= warmup:
            delay, whole = row.finished - row.entered, row.finished - row.arrival
            _count(unit, delay, 1)
            _count(request, whole, last)
            unit_high, unit_low = unit_high + (delay >> 32), unit_low + (delay & _LOW)
            request_high += (whole >> 32) * last
            request_low += (whole & _LOW) * last
    return (
        np.int64(state),
        requests,
        loads,
        (busy_high, busy_low),
        (unit_high, unit_low),
        (request_high, request_low),
    )
