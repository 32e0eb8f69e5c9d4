"""Simulates one point. It is pure, so threads, workers and reruns all get the same answer."""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.compiled import engine as compiled
from cmsim.engines.contract import DROPPED, Hardware
from cmsim.engines.reference import model
from cmsim.engines.reference.policy import Policy
from cmsim.engines.statistics import UNIT_STAGES, Delays, Statistics
from cmsim.engines.workload import Workload
from cmsim.study.plan.hardware import hardware_of
from cmsim.study.plan.tasks import Task
from cmsim.study.results.point import STAGES, Delay, Point
from cmsim.study.run.estimation import BatchMeans, WarmUp, half_width
from cmsim.study.run.resources import handshakes_of, overloaded
from cmsim.study.run.workloads import Workloads
from cmsim.study.settings.goal import MEASURES
from cmsim_traces.units import MICROSECOND, SECOND, parse_time

Watch = Callable[[float], None]  # often hears what share of the work is done, and may raise to stop it
Observer = Callable[[NDArray[Any]], None]
_COUNTS = (
    "requests",
    "units",
    "bytes",
    "handshakes",
    "context_loads",
    "key_setups",
    "software_units",
    "dropped_requests",
)


class Run(NamedTuple):
    """One replication of a task, ready to replay."""

    task: Task
    workload: Workload
    hardware: Hardware
    policy: Policy | type | None = None  # a class gives each replay a policy of its own

    @classmethod
    def of(
        cls, workloads: Workloads, task: Task, replication: int = 0, policy: Policy | type | None = None
    ) -> "Run":
        workload = workloads.of(task.study, replication)
        return cls(
            task, workload, hardware_of(workload, task.study, task.line, task.costs, task.processors), policy
        )

    @property
    def engine(self) -> str:
        return "simpy" if self.policy or self.task.study.engine == "simpy" else "compiled"

    def replay(self, warmup: int, watch: Watch, observers: Sequence[Observer] = ()) -> Statistics:
        policy = self.policy() if isinstance(self.policy, type) else self.policy
        totals = Statistics(self.workload, self.hardware, warmup)
        if self.engine == "simpy":
            steps = totals.counting(model.simulate(self.workload, self.hardware, policy))
        else:
            steps = compiled.replay(self.workload, self.hardware, totals, logged=bool(observers))
        for completions in steps:
            for observe in observers:
                observe(completions)
            watch(totals.count("requests") / len(self.workload.requests))
        return totals

    def warmup(self, watch: Watch) -> tuple[int, bool | None]:
        """The cut and, if finding it took a replay, whether the delay had settled."""
        if self.task.study.warmup != "auto":
            return parse_time(self.task.study.warmup), None
        series = WarmUp(len(self.workload.requests), self.task.goal.measure)
        self.replay(0, lambda _: watch(0), [series.add])
        first, settled = series.cut()
        return int(self.workload.requests["arrival"][first]) * bool(first), settled


def run_point(workloads: Workloads, task: Task, watch: Watch, policy: Policy | type | None = None) -> Point:
    count = task.study.replications
    if count == 1 or not workloads.are_random(task.study):
        return _one_run(Run.of(workloads, task, 0, policy), watch, batched=count > 1)
    runs = (Run.of(workloads, task, number, policy) for number in range(count))
    return _combined([_one_run(run, partial(_part, watch, at, count)) for at, run in enumerate(runs)])


def _part(watch: Watch, done: int, count: int, share: float) -> None:
    watch((done + share) / count)


def _one_run(run: Run, watch: Watch, *, batched: bool = False) -> Point:
    (task, workload, hardware, _), (warmup, settled) = run, run.warmup(watch)
    batches = {}
    if batched:
        first = int(np.searchsorted(workload.requests["arrival"], warmup))
        batches = {measure: BatchMeans(first, len(workload.requests), measure) for measure in MEASURES}
    totals = run.replay(warmup, watch, [it.add for it in batches.values()])
    resources, stages = overloaded(workload, hardware, totals), _stages(totals)
    delays = {"unit_delay": _summary(totals.unit_delay), "request_delay": _summary(totals.request_delay)}
    samples = {measure: list(map(_summary, it.batches())) for measure, it in batches.items()}
    intervals = _intervals(delays, samples)
    return Point(
        id=task.id,
        element=task.line.element,
        cipher=task.line.cipher,
        processors=task.processors,
        settings=task.line.settings,
        cost_source=task.line.cost_source,
        synthetic=task.synthetic,
        engine=run.engine,
        requests=totals.count("requests"),
        units=totals.count("units"),
        bytes=int(totals.type_counts[:DROPPED].sum(axis=0) @ np.repeat(workload.unit_sizes, 2)),
        handshakes=sum(handshakes_of(workload, totals)),
        context_loads=totals.count("loads"),
        key_setups=totals.count("key_setups"),
        software_units=totals.count("in_software"),
        dropped_requests=totals.count("lost"),
        utilization=totals.busy / (hardware.processors * totals.end),
        offered_load=totals.busy / (hardware.processors * workload.span) if workload.span else None,
        overloaded=bool(resources),
        overloaded_resources=resources,
        unit_delay_us=delays["unit_delay"],
        request_delay_us=delays["request_delay"],
        stages_us=stages,
        bottleneck=_bottleneck(resources, totals.count("lost"), stages),
        warmup_s=warmup / SECOND,
        warmup_settled=settled,
        intervals_us=intervals,
        interval_method="batch means" if intervals else None,
        fingerprint=totals.fingerprint,
    )


def _summary(delays: Delays) -> Delay:
    p50, p95, p99, longest = (delays.percentile(percent) / MICROSECOND for percent in (50, 95, 99, 100))
    return Delay(mean=float(delays.mean() / MICROSECOND), p50=p50, p95=p95, p99=p99, max=longest)


def _stages(totals: Statistics) -> dict[str, float]:
    """What the other stages leave of a request's delay, it spent behind its own session."""
    times = {stage: totals.time(stage) for stage in ("handshake", *UNIT_STAGES)}
    times["session"] = max(0, totals.request_delay.total - sum(times.values()))
    return {stage: times[stage] / max(totals.request_delay.count, 1) / MICROSECOND for stage in STAGES}


def _bottleneck(resources: Sequence[str], dropped: int, stages: dict[str, float]) -> str:
    return resources[0] if resources else STAGES["inq" if dropped else max(stages, key=stages.__getitem__)]


def _intervals(delays: dict[str, Delay], samples: dict[str, list[Delay]]) -> dict[str, tuple[float, float]]:
    """A maximum has none."""
    intervals = {}
    for measure, parts in samples.items():
        for statistic in ("mean", "p50", "p95", "p99") if len(parts) > 1 else ():
            middle, half = (
                getattr(delays[measure], statistic),
                half_width([getattr(it, statistic) for it in parts]),
            )
            intervals[f"{measure}.{statistic}"] = max(0.0, middle - half), middle + half
    return intervals


def _combined(points: list[Point]) -> Point:
    """Counts add up, a maximum is the greatest, and the rest are means over the replications."""
    samples = {measure: [getattr(point, f"{measure}_us") for point in points] for measure in MEASURES}
    delays = {
        measure: Delay(
            **{
                name: (max if name == "max" else fmean)([getattr(it, name) for it in parts])
                for name in Delay.model_fields
            }
        )
        for measure, parts in samples.items()
    }
    counts = {name: sum(getattr(point, name) for point in points) for name in _COUNTS}
    resources = list(dict.fromkeys(resource for point in points for resource in point.overloaded_resources))
    stages = {stage: fmean(point.stages_us[stage] for point in points) for stage in STAGES}
    loads = [point.offered_load for point in points if point.offered_load is not None]
    digest = hashlib.sha256(repr([point.fingerprint for point in points]).encode()).digest()
    return points[0].model_copy(
        update=counts
        | {f"{measure}_us": delay for measure, delay in delays.items()}
        | {
            "utilization": fmean(point.utilization for point in points),
            "offered_load": fmean(loads) if loads else None,
            "overloaded": bool(resources),
            "overloaded_resources": resources,
            "stages_us": stages,
            "bottleneck": _bottleneck(resources, counts["dropped_requests"], stages),
            "warmup_s": fmean(point.warmup_s for point in points),
            "warmup_settled": points[0].warmup_settled and all(point.warmup_settled for point in points),
            "replications": len(points),
            "intervals_us": _intervals(delays, samples),
            "interval_method": "replications",
            "fingerprint": int.from_bytes(digest[:6]),
        }
    )
