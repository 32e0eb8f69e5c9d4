"""Statistics over an engine's completions, in memory that does not grow with their number."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.contract import DROP, DROPPED, HANDSHAKE, IN_SOFTWARE, Hardware
from cmsim.engines.workload import Workload
from cmsim.support.jit import inline, jit_in_place
from cmsim.support.prefetch import prefetch
from cmsim.support.registers import local_copy, write_back
from cmsim_traces.units import NEVER

# A delay's bucket is the top of its float: 128 to an octave, so each spans under 0.8%.
_BUCKET_SHIFT = 52 - 7
_FIRST_BUCKET = 1023 << 7
BUCKETS = 64 << 7
_LOOKAHEAD = 32

UNIT_STAGES = ("host", "bus", "inq", "context_load", "processing", "outq")
_SESSION = np.dtype([("chain", "i8"), ("opened", "i8")])  # its units' own time; when its first was ready
_COUNTS = ("units", "requests", "loads", "key_setups", "in_software", "dropped", "lost")
_TIMES = ("busy", "unit", "request", "handshake", *UNIT_STAGES, "stalled", "in_flight", "in_inq", "in_outq")
_SUM = np.dtype([("low", "u8"), ("high", "u8")])  # it passes 64 bits in an overloaded run
_TOTALS = np.dtype(
    [("hash", "u8"), *((it, "i8") for it in ("end", *_COUNTS)), *((it, _SUM) for it in _TIMES)]
)


class Delays:
    """An exact count, sum and maximum, and a histogram for percentiles."""

    def __init__(self, buckets: NDArray[np.int64], total: int = 0) -> None:
        self.buckets, self.total = buckets, total  # each bucket has a count, and its longest delay

    @property
    def count(self) -> int:
        return int(self.buckets[:, 0].sum())

    def mean(self) -> Fraction:
        return Fraction(self.total, self.count or 1)

    def percentile(self, percent: int | Fraction) -> int:
        """By nearest rank: a delay that occurred, never below the true one and within 0.8% of it."""
        rank = -(-self.count * percent // 100)
        return int(self.buckets[np.searchsorted(self.buckets[:, 0].cumsum(), rank), 1])


class Statistics:
    """`add` counts an engine's completions. The compiled engine's plain loops count their own as they go."""

    def __init__(self, workload: Workload, hardware: Hardware, warmup: int) -> None:
        self.unit_buckets, self.request_buckets = np.zeros((2, BUCKETS, 2), np.int64)
        self.sessions = np.full(workload.sessions, np.array((0, NEVER * workload.chained), _SESSION))
        self.type_counts = np.zeros(
            (HANDSHAKE + 1, 2 * len(workload.unit_sizes)), np.int64
        )  # by kind and unit_type
        # These matter only in a system with limits.
        self.element_busy, self.host_busy = np.zeros(hardware.processors), np.zeros(hardware.limits.hosts)
        self.loads_by_cipher = np.zeros(len(hardware.context_load), np.int64)
        self.totals, self.warmup, self._hardware = np.zeros(1, _TOTALS), warmup, hardware
        self._serial = workload.chained and hardware.limits.interleave == 1
        # A request's stages wait here if it may yet be dropped.
        may_drop = self._serial and hardware.limits.when_full == DROP
        self._pending = np.zeros((workload.sessions * may_drop, len(UNIT_STAGES)), np.int64)

    def add(self, completions: NDArray[Any]) -> None:
        if len(completions):
            buckets, submit = (self.unit_buckets, self.request_buckets), self._hardware.limits.submit
            tallies = self.sessions, self.type_counts, self.element_busy, self.host_busy, self.loads_by_cipher
            _add(
                completions, self.warmup, self._serial, submit, self.totals, *buckets, *tallies, self._pending
            )

    def counting(self, slices: Iterator[NDArray[Any]]) -> Iterator[NDArray[Any]]:
        for completions in slices:
            self.add(completions)
            yield completions

    @property
    def unit_delay(self) -> Delays:
        return Delays(self.unit_buckets, self.time("unit"))

    @property
    def request_delay(self) -> Delays:
        return Delays(self.request_buckets, self.time("request"))

    @property
    def busy(self) -> int:
        return self.time("busy")

    @property
    def end(self) -> int:
        return int(self.totals["end"][0])

    def count(self, name: str) -> int:
        """One of _COUNTS. `lost` are requests with a dropped unit."""
        return int(self.totals[name][0])

    def time(self, name: str) -> int:
        """One of _TIMES. The stages are those of the requests in `request_delay`."""
        low, high = self.totals[name].item(0)
        return int(high << 64 | low)

    @property
    def fingerprint(self) -> int:
        """48 bits, which a JSON number and a spreadsheet cell both hold exactly."""
        return int(self.totals["hash"][0]) >> 16


@inline
def count_in(buckets: Any, delay: int, weight: int) -> None:
    bucket = np.uint64((np.float64(delay + 1).view(np.int64) >> _BUCKET_SHIFT) - _FIRST_BUCKET)  # 0 too
    buckets[bucket, 0] += weight
    buckets[bucket, 1] = max(buckets[bucket, 1], delay * weight)


@inline
def add_to(total: Any, time: int) -> None:
    total.low += np.uint64(time)
    total.high += np.uint64(total.low < np.uint64(time))


@inline
def mix_in(it: Any, request: int, element: int, finished: int) -> None:
    """Add a completion to the fingerprint."""
    tag = np.uint64(request) << np.uint64(16) | np.uint64(np.uint16(element))
    state = (it.hash ^ tag * np.uint64(0x9E3779B97F4A7C15)) + np.uint64(finished)
    it.hash, it.end = (state ^ state >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93), finished


@inline
def stages_of(row: Any) -> tuple[int, int, int, int, int, int]:
    """A unit's UNIT_STAGES, which add up to its delay."""
    inq = row.started - row.entered - row.host - row.bus_in
    processing = row.finished - row.started - row.load - row.bus_out - row.outq
    return row.host, row.bus_in + row.bus_out, inq, row.load, processing, row.outq


@inline
def _add_stages(it: Any, stages: Any, weight: int) -> None:
    add_to(it.host, stages[0] * weight)
    add_to(it.bus, stages[1] * weight)
    add_to(it.inq, stages[2] * weight)
    add_to(it.context_load, stages[3] * weight)
    add_to(it.processing, stages[4] * weight)
    add_to(it.outq, stages[5] * weight)


@jit_in_place
def _add(
    completions: Any, warmup: int, serial: bool, submit: int, totals: Any, unit: Any, request: Any,
    sessions: Any, type_counts: Any, element_busy: Any, host_busy: Any, loads_by_cipher: Any, pending: Any,
) -> None:  # fmt: skip
    it = local_copy(totals[0])
    for index in range(len(completions)):
        row = completions[index]
        prefetch(sessions, completions[min(index + _LOOKAHEAD, len(completions) - 1)].session)
        mix_in(it, row.request, row.element, row.finished)
        stages = stages_of(row)
        session, busy, delay = (
            sessions[np.uint32(row.session)],
            stages[3] + stages[4],
            row.finished - row.entered,
        )
        type_counts[row.kind, row.unit_type] += 1
        if row.element >= 0:
            add_to(it.busy, busy)
            element_busy[np.uint32(row.element)] += busy
        if row.kind == HANDSHAKE:
            continue
        last, counted = int(row.last), int(row.arrival >= warmup)
        it.requests, it.lost = it.requests + last, it.lost + (last & row.lost)
        session.opened = min(session.opened, row.entered)
        if row.kind == DROPPED:
            it.dropped += 1
            if len(pending):
                pending[np.uint32(row.session)] = 0
            continue
        it.units += 1
        if row.kind == IN_SOFTWARE:
            it.in_software += 1
            host_busy[np.uint32(row.owner)] += busy
            session.chain += busy
        else:
            host_busy[np.uint32(row.owner)] += submit
            session.chain += delay - stages[0] - stages[2] + submit
            it.loads, it.key_setups = it.loads + row.loaded, it.key_setups + row.keyed
            loads_by_cipher[row.cipher] += row.loaded
            add_to(it.stalled, row.stalled)
            add_to(it.in_outq, row.bus_out + row.outq - row.stalled)
            add_to(it.in_flight, delay - row.throttled)
            add_to(it.in_inq, row.started - row.entered - row.throttled - row.blocked)
        if counted:
            whole, last = row.finished - row.arrival, last & ~int(row.lost)
            count_in(unit, delay, 1)
            count_in(request, whole, last)
            add_to(it.unit, delay)
            add_to(it.request, whole * last)
            add_to(it.handshake, max(session.opened - row.arrival, 0) * last)
            if len(pending):
                own = pending[np.uint32(row.session)]
                for stage in range(len(stages)):
                    own[stage] += stages[stage]
                if last:
                    _add_stages(it, own, 1)
                    own[:] = 0
            else:
                _add_stages(it, stages, last | serial)
    write_back(totals[0], it)
