"""From the totals of one replay to a point."""

import numpy as np

from cmsim.engines.contract import DROPPED, Hardware
from cmsim.engines.histogram import Delays
from cmsim.engines.statistics import UNIT_STAGES, Statistics
from cmsim.study.plan.hardware import other_times
from cmsim.study.results.point import STAGES, Point
from cmsim.study.run.replay import Run, windowed
from cmsim.study.run.resources import handshakes_of, overloaded
from cmsim.study.run.warmup import Cut
from cmsim.study.run.work import offered_time, request_times, work_of
from cmsim.study.settings.goal import Goal
from cmsim.study.settings.statistics import STATISTICS, Delay, Reading, Statistic, statistic_named
from cmsim_traces.units import MICROSECOND, SECOND


def point_of(run: Run, totals: Statistics, cut: Cut) -> Point:
    task = run.task
    workload = run.workload
    elements = run.hardware.processors
    resources = overloaded(workload, run.hardware, totals)
    handshakes = handshakes_of(workload, totals)
    offered = offered_time(workload, run.hardware, totals)
    served_by_type = totals.type_counts[:DROPPED].sum(axis=0)
    return Point(
        id=task.id,
        element=task.line.element,
        cipher=task.line.cipher,
        processors=task.processors,
        settings=task.line.settings,
        cost_source=task.line.cost_source,
        synthetic=task.synthetic,
        engine=task.engine,
        requests=totals.count("requests"),
        units=totals.count("units"),
        bytes=int(served_by_type @ np.repeat(workload.unit_sizes, 2)),
        handshakes=sum(handshakes),
        resumed_handshakes=handshakes[1],
        established_sessions=int(np.count_nonzero(workload.established)),
        peak_requests_per_s=workload.peaks.requests,
        peak_handshakes_per_s=workload.peaks.handshakes,
        context_loads=totals.count("loads"),
        key_setups=totals.count("key_setups"),
        software_units=totals.count("in_software"),
        dropped_requests=totals.count("lost"),
        utilization=totals.busy / (elements * totals.end),
        offered_load=offered / (elements * workload.span) if workload.span else None,
        handshake_share=_handshake_share(run.hardware, handshakes, totals.busy),
        other_work_share=_other_work_share(run),
        overloaded=bool(resources),
        overloaded_resources=resources,
        unit_delay_us=summary_of(totals.unit_delay),
        request_delay_us=summary_of(totals.request_delay),
        stages_us=_mean_stages(totals),
        warmup_s=cut.time / SECOND,
        warmup_settled=cut.settled,
        warmup_ends_at_peak=cut.ends_at_peak,
        readings=_readings(task.goal, totals),
        fingerprint=totals.fingerprint,
    )


def _readings(goal: Goal, totals: Statistics) -> dict[str, Reading]:
    """The goal's quantities that are not among a point's usual fields."""
    readings = {}
    for quantity in goal.quantities:
        if quantity.per:
            if worst := totals.worst(windowed(quantity)):
                value = worst.value / MICROSECOND if quantity.is_delay else worst.value
                readings[str(quantity)] = Reading(value=value, start_s=worst.start / SECOND)
        elif quantity.is_delay and quantity.statistic not in STATISTICS:
            delays = totals.unit_delay if quantity.measure == "unit_delay" else totals.request_delay
            readings[str(quantity)] = Reading(value=value_us(delays, statistic_named(quantity.statistic)))
    return readings


def _handshake_share(hardware: Hardware, handshakes: tuple[int, int], busy: int) -> float:
    """The share of the elements' time that went on handshakes, at the counted design's times."""
    if hardware.public_key_processors or not busy:
        return 0
    full, resumed = handshakes
    full_time, resumed_time = hardware.handshake[0].tolist()[:2]
    return float(min(1, (full * full_time + resumed * resumed_time) / busy))


def _other_work_share(run: Run) -> float | None:
    """Of all the work of units and handshakes, at the counted design's costs."""
    system = run.task.system
    if not system.other_work or system.other_work[0] is None:
        return None
    by_type = other_times(system.other_work[0], run.workload)
    by_cipher = np.broadcast_to(by_type, run.hardware.service[0].shape)
    other = float(request_times(run.workload, by_cipher).sum() * system.cost_factor)
    work = work_of(run.workload, run.hardware)
    return other / (work.units + work.handshakes)


def summary_of(delays: Delays) -> Delay:
    return Delay(**{name: value_us(delays, statistic) for name, statistic in STATISTICS.items()})


def value_us(delays: Delays, statistic: Statistic) -> float:
    if statistic.percent is None:
        return float(delays.mean() / MICROSECOND)
    return delays.percentile(statistic.percent) / MICROSECOND


def _mean_stages(totals: Statistics) -> dict[str, float]:
    """The mean request delay by stage. What the other stages leave was spent behind the same session."""
    times = {stage: totals.time(stage) for stage in ("handshake", *UNIT_STAGES)}
    times["session"] = max(0, totals.request_delay.total - sum(times.values()))
    requests = max(totals.request_delay.count, 1)
    return {stage: times[stage] / requests / MICROSECOND for stage in STAGES}
