"""Simulates a point again with a recorder, which a study's own runs do not pay for."""

from collections.abc import Callable

import numpy as np

from cmsim.study.detail import Course, Detail, Distribution, ElementUse, Service
from cmsim.study.plan import Task
from cmsim.study.simulation import hardware_of, replay
from cmsim.study.spec import Study
from cmsim.system.recorder import Recorder
from cmsim.system.statistics import Delays
from cmsim.system.workload import Workload
from cmsim_traces.units import MICROSECOND, SECOND

_MOST_STEPS = 400


def inspect_point(
    workload: Workload, study: Study, task: Task, window_start: int | None, watch: Callable[[float], None]
) -> Detail:
    """By default the timeline's window starts at the middle request."""
    arrivals, hardware = workload.requests["arrival"], hardware_of(workload, study, task)
    start = int(arrivals[len(arrivals) // 2]) if window_start is None else window_start
    recorder = Recorder(int(arrivals[-1]), task.processors, start)
    totals = replay(workload, study, hardware, watch, recorder.add)
    window = recorder.window.tolist()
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
                element=element,
                session=session,
                request=request,
                bytes=workload.unit_sizes[job // 2],
                waited_us=(started - entered) / MICROSECOND,
                start_us=(started - start) / MICROSECOND,
                end_us=(finished - start) / MICROSECOND,
                load_us=loaded * hardware.context_load / MICROSECOND,
            )
            for _, entered, started, finished, request, session, job, element, loaded, _ in window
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
