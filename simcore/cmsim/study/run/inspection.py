"""Simulates a point again with a recorder, which a study's own runs do not pay for."""

import numpy as np

from cmsim.engines.contract import COMPLETION, HANDSHAKE
from cmsim.engines.recorder import Recorder
from cmsim.engines.statistics import Delays
from cmsim.study.results.detail import Course, Detail, Distribution, ElementUse, Service
from cmsim.study.run.simulation import Run, Watch
from cmsim_traces.units import MICROSECOND, SECOND

_MOST_STEPS = 400


def inspect_point(run: Run, window_start: int | None, watch: Watch) -> Detail:
    """By default the timeline's window starts at the middle request."""
    workload, arrivals = run.workload, run.workload.requests["arrival"]
    start = int(arrivals[len(arrivals) // 2]) if window_start is None else window_start
    recorder = Recorder(int(arrivals[-1]), run.hardware.processors, start)
    totals = run.replay(run.warmup(watch)[0], watch, [recorder.add])
    window = [dict(zip(COMPLETION.names or (), row, strict=True)) for row in recorder.window.tolist()]
    return Detail(
        fingerprint=totals.fingerprint,
        unit_delay=_distribution(totals.unit_delay),
        request_delay=_distribution(totals.request_delay),
        course=_course(recorder, totals.end // recorder.width + 1),
        elements=[
            ElementUse(utilization=busy / totals.end, units=units, context_loads=loads)
            for busy, units, loads in zip(recorder.busy, recorder.units, recorder.loading, strict=True)
        ],
        window_start_s=start / SECOND,
        window_us=(recorder.window_end - start) / MICROSECOND,
        window=[
            Service(
                element=it["element"],
                session=it["session"],
                request=it["request"],
                bytes=0 if it["kind"] == HANDSHAKE else workload.unit_sizes[it["unit_type"] // 2],
                waited_us=(it["started"] - it["entered"]) / MICROSECOND,
                start_us=(it["started"] - start) / MICROSECOND,
                end_us=(it["finished"] - it["outq"] - it["bus_out"] - start) / MICROSECOND,
                load_us=it["load"] / MICROSECOND,
            )
            for it in window
        ],
    )


def _distribution(delays: Delays) -> Distribution:
    counts, longest = delays.buckets.T
    while np.count_nonzero(counts) > _MOST_STEPS:
        counts, longest = counts.reshape(-1, 2).sum(axis=1), longest.reshape(-1, 2).max(axis=1)
    return Distribution(
        upto_us=(longest[counts > 0] / MICROSECOND).tolist(), counts=counts[counts > 0].tolist()
    )


def _course(recorder: Recorder, used: int) -> Course:
    bins = {name: values[:used].tolist() for name, values in recorder.bins.items()}

    def means(what: str) -> list[float | None]:
        pairs = zip(bins[f"{what}_total"], bins[f"{what}s"], strict=True)
        return [total / count / MICROSECOND if count else None for total, count in pairs]

    def peaks(what: str) -> list[float | None]:
        return [peak / MICROSECOND or None for peak in bins[f"{what}_max"]]

    return Course(
        bin_s=recorder.width / SECOND,
        unit_mean_us=means("unit"),
        unit_max_us=peaks("unit"),
        request_mean_us=means("request"),
        request_max_us=peaks("request"),
        queue_depth=recorder.queue_depth()[:used].tolist(),
        context_loads=bins["loads"],
    )
