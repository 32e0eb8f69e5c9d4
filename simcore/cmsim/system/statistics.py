"""Statistics over an engine's completions, in memory that does not grow with their number."""

from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.jit import inline, jit_in_place
from cmsim.system.contract import DROP, DROPPED, HANDSHAKE, IN_SOFTWARE, ON_ELEMENT, Hardware
from cmsim.system.prefetch import prefetch
from cmsim.system.registers import local_copy, write_back
from cmsim.system.workload import Workload
from cmsim_traces.units import NEVER

# A delay's bucket is the top of its float: 128 to an octave, so each spans under 0.8%.
_BUCKET_SHIFT = 52 - 7
_FIRST_BUCKET = 1023 << 7
BUCKETS = 64 << 7
_LOW = 2**32 - 1
_LOOKAHEAD = 32

UNIT_STAGES = ("host", "bus", "inq", "context_load", "processing", "outq")
_SESSION = np.dtype([("chain", "i8"), ("opened", "i8")])  # its units' own time; when its first was ready
_COUNTS = ("units", "requests", "loads", "key_setups", "in_software", "dropped", "lost")
_TIMES = ("handshake", *UNIT_STAGES, "stalled", "in_flight", "in_inq", "in_outq")
# Exact sums pass 64 bits in an overloaded run, so each slice adds their high and low halves apart.
_HALVES = [f"{name}_{half}" for name in ("busy", "unit", "request") for half in ("high", "low")]
_TOTALS = np.dtype(
    [("hash", "u8"), *((it, "i8") for it in (*_COUNTS, *_HALVES)), *((it, "f8") for it in _TIMES)]
)


class Delays:
    """An exact count, sum and maximum, and a histogram for percentiles."""

    def __init__(self, buckets: NDArray[np.int64] | None = None) -> None:
        self.buckets = np.zeros((BUCKETS, 2), np.int64) if buckets is None else buckets  # count, longest
        self.total = 0

    @property
    def count(self) -> int:
        return int(self.buckets[:, 0].sum())

    def mean(self) -> Fraction:
        return Fraction(self.total, self.count or 1)

    def percentile(self, percent: int) -> int:
        """By nearest rank: a delay that occurred, never below the true one and within 0.8% of it."""
        rank = -(-self.count * percent // 100)
        return int(self.buckets[np.searchsorted(self.buckets[:, 0].cumsum(), rank), 1])


class Statistics:
    def __init__(self, workload: Workload, hardware: Hardware, warmup: int) -> None:
        self.unit_delay, self.request_delay = Delays(), Delays()
        self.sessions = np.full(workload.sessions, np.array((0, NEVER * workload.chained), _SESSION))
        self.jobs = np.zeros((HANDSHAKE + 1, 2 * len(workload.unit_sizes)), np.int64)  # by kind and job
        self.busy = self.end = 0
        # These are kept only for a system with limits.
        self.element_busy, self.host_busy = np.zeros(hardware.processors), np.zeros(hardware.limits.hosts)
        self.loads_by_cipher = np.zeros(len(hardware.context_load), np.int64)
        self._totals, self._warmup, self._hardware = np.zeros(1, _TOTALS), warmup, hardware
        self._serial = workload.chained and hardware.limits.interleave == 1
        # A request's stages wait here if it may yet be dropped.
        may_drop = self._serial and hardware.limits.when_full == DROP
        self._pending = np.zeros((workload.sessions * may_drop, len(UNIT_STAGES)))

    def add(self, completions: NDArray[Any]) -> None:
        if not len(completions):
            return
        totals = self._totals
        common = (
            completions,
            self._warmup,
            self._serial,
            totals,
            self.unit_delay.buckets,
            self.request_delay.buckets,
        )
        if self._hardware.is_plain:
            _add_plain(*common, self.sessions, self.jobs[ON_ELEMENT])
        else:
            tallies = self.element_busy, self.host_busy, self.loads_by_cipher, self._pending
            _add(*common, self.sessions, self.jobs, self._hardware.limits.submit, *tallies)
        halves = totals.item(0)[1 + len(_COUNTS) :][: len(_HALVES)]
        self.busy += (halves[0] << 32) + halves[1]
        self.unit_delay.total += (halves[2] << 32) + halves[3]
        self.request_delay.total += (halves[4] << 32) + halves[5]
        self.end = int(completions["finished"][-1])

    def count(self, name: str) -> int:
        """One of _COUNTS. `lost` are requests with a dropped unit."""
        return int(self._totals[name][0])

    def time(self, name: str) -> float:
        """One of _TIMES. The stages are those of the requests in `request_delay`."""
        return float(self._totals[name][0])

    @property
    def fingerprint(self) -> int:
        """48 bits, which a JSON number and a spreadsheet cell both hold exactly."""
        return int(self._totals["hash"][0]) >> 16


@inline
def count_in(buckets: Any, delay: int, weight: int) -> None:
    bucket = np.uint64((np.float64(delay + 1).view(np.int64) >> _BUCKET_SHIFT) - _FIRST_BUCKET)  # 0 too
    buckets[bucket, 0] += weight
    buckets[bucket, 1] = max(buckets[bucket, 1], delay * weight)


@inline
def _mixed(state: Any, row: Any) -> Any:
    tag = np.uint64(row.request) << np.uint64(16) | np.uint64(np.uint16(row.element))
    state = (state ^ tag * np.uint64(0x9E3779B97F4A7C15)) + np.uint64(row.finished)
    return (state ^ state >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93)


@inline
def stages_of(row: Any) -> tuple[int, int, int, int, int, int]:
    """A unit's UNIT_STAGES, which add up to its delay."""
    inq = row.started - row.entered - row.host - row.bus_in
    processing = row.finished - row.started - row.load - row.bus_out - row.outq
    return row.host, row.bus_in + row.bus_out, inq, row.load, processing, row.outq


@jit_in_place
def _add_plain(
    completions: Any,
    warmup: int,
    serial: bool,
    totals: Any,
    unit: Any,
    request: Any,
    sessions: Any,
    jobs: Any,
) -> None:
    """`_add` for the thesis's system, with its sums in registers."""
    it = totals[0]
    state, handshake, inq, load, processing = it.hash, it.handshake, it.inq, it.context_load, it.processing
    requests = loads = busy_high = busy_low = unit_high = unit_low = request_high = request_low = 0
    for index in range(len(completions)):
        row = completions[index]
        prefetch(sessions, completions[min(index + _LOOKAHEAD, len(completions) - 1)].session)
        state, busy, session = (
            _mixed(state, row),
            row.finished - row.started,
            sessions[np.uint32(row.session)],
        )
        busy_high, busy_low = busy_high + (busy >> 32), busy_low + (busy & _LOW)
        session.chain, session.opened = session.chain + busy, min(session.opened, row.entered)
        jobs[row.job] += 1
        last = int(row.last)  # a weight, since a branch on it would often be mispredicted
        requests += last
        loads += int(row.loaded)
        if row.arrival >= warmup:
            delay, whole, weight = row.finished - row.entered, row.finished - row.arrival, last | serial
            count_in(unit, delay, 1)
            count_in(request, whole, last)
            unit_high, unit_low = unit_high + (delay >> 32), unit_low + (delay & _LOW)
            request_high += (whole >> 32) * last
            request_low += (whole & _LOW) * last
            handshake += max(session.opened - row.arrival, 0) * last
            inq += (delay - busy) * weight
            load += row.load * weight
            processing += (busy - row.load) * weight
    it.hash, it.handshake, it.inq, it.context_load, it.processing = state, handshake, inq, load, processing
    it.units, it.requests, it.loads = it.units + len(completions), it.requests + requests, it.loads + loads
    it.busy_high, it.busy_low, it.unit_high, it.unit_low = busy_high, busy_low, unit_high, unit_low
    it.request_high, it.request_low = request_high, request_low


@inline
def _add_stages(it: Any, stages: Any, weight: int) -> None:
    it.host, it.bus, it.inq = (
        it.host + stages[0] * weight,
        it.bus + stages[1] * weight,
        it.inq + stages[2] * weight,
    )
    it.context_load, it.processing = it.context_load + stages[3] * weight, it.processing + stages[4] * weight
    it.outq += stages[5] * weight


@jit_in_place
def _add(
    completions: Any, warmup: int, serial: bool, totals: Any, unit: Any, request: Any, sessions: Any,
    jobs: Any, submit: int, element_busy: Any, host_busy: Any, loads_by_cipher: Any, pending: Any,
) -> None:  # fmt: skip
    it = local_copy(totals[0])
    it.busy_high = it.busy_low = it.unit_high = it.unit_low = it.request_high = it.request_low = 0
    for index in range(len(completions)):
        row = completions[index]
        prefetch(sessions, completions[min(index + _LOOKAHEAD, len(completions) - 1)].session)
        it.hash, stages = _mixed(it.hash, row), stages_of(row)
        session, busy, delay = (
            sessions[np.uint32(row.session)],
            stages[3] + stages[4],
            row.finished - row.entered,
        )
        jobs[row.kind, row.job] += 1
        if row.element >= 0:
            it.busy_high, it.busy_low = it.busy_high + (busy >> 32), it.busy_low + (busy & _LOW)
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
            it.stalled, it.in_outq = (
                it.stalled + row.stalled,
                it.in_outq + (row.bus_out + row.outq - row.stalled),
            )
            it.in_flight += delay - row.throttled
            it.in_inq += row.started - row.entered - row.throttled - row.blocked
        if counted:
            whole, last = row.finished - row.arrival, last & ~int(row.lost)
            count_in(unit, delay, 1)
            count_in(request, whole, last)
            it.unit_high, it.unit_low = it.unit_high + (delay >> 32), it.unit_low + (delay & _LOW)
            it.request_high += (whole >> 32) * last
            it.request_low += (whole & _LOW) * last
            it.handshake += max(session.opened - row.arrival, 0) * last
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
