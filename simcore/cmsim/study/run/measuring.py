"""From the totals of one replay to a point."""

import numpy as np

from cmsim.engines.contract import DROPPED
from cmsim.engines.statistics import UNIT_STAGES, Delays, Statistics
from cmsim.study.results.point import STAGES, Point
from cmsim.study.run.replay import Cut, Run
from cmsim.study.run.resources import handshakes_of, overloaded
from cmsim.study.settings.statistics import STATISTICS, Delay, Statistic
from cmsim_traces.units import MICROSECOND, SECOND


def point_of(run: Run, totals: Statistics, cut: Cut) -> Point:
    task = run.task
    workload = run.workload
    elements = run.hardware.processors
    resources = overloaded(workload, run.hardware, totals)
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
        handshakes=sum(handshakes_of(workload, totals)),
        context_loads=totals.count("loads"),
        key_setups=totals.count("key_setups"),
        software_units=totals.count("in_software"),
        dropped_requests=totals.count("lost"),
        utilization=totals.busy / (elements * totals.end),
        offered_load=totals.busy / (elements * workload.span) if workload.span else None,
        overloaded=bool(resources),
        overloaded_resources=resources,
        unit_delay_us=summary_of(totals.unit_delay),
        request_delay_us=summary_of(totals.request_delay),
        stages_us=_mean_stages(totals),
        warmup_s=cut.time / SECOND,
        warmup_settled=cut.settled,
        fingerprint=totals.fingerprint,
    )


def summary_of(delays: Delays) -> Delay:
    return Delay(**{name: _value_us(delays, statistic) for name, statistic in STATISTICS.items()})


def _value_us(delays: Delays, statistic: Statistic) -> float:
    if statistic.percent is None:
        return float(delays.mean() / MICROSECOND)
    return delays.percentile(statistic.percent) / MICROSECOND


def _mean_stages(totals: Statistics) -> dict[str, float]:
    """The mean request delay by stage. What the other stages leave was spent behind the same session."""
    times = {stage: totals.time(stage) for stage in ("handshake", *UNIT_STAGES)}
    times["session"] = max(0, totals.request_delay.total - sum(times.values()))
    requests = max(totals.request_delay.count, 1)
    return {stage: times[stage] / requests / MICROSECOND for stage in STAGES}
