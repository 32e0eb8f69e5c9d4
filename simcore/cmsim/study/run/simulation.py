"""Simulates one point. It is pure, so threads, workers and reruns all get the same answer."""

from functools import partial

import numpy as np

from cmsim.engines.reference.policy import Policy
from cmsim.study.plan.tasks import Task
from cmsim.study.results.combining import combined
from cmsim.study.results.point import Point, bottleneck_of
from cmsim.study.run.estimation import BatchMeans, intervals_of
from cmsim.study.run.measuring import point_of, summary_of
from cmsim.study.run.replay import Run, Watch
from cmsim.study.run.workloads import Workloads
from cmsim.study.settings.statistics import MEASURES


def run_point(workloads: Workloads, task: Task, watch: Watch, policy: Policy | type | None = None) -> Point:
    if task.system.replications == 1:
        point = _single(Run.of(workloads, task, 0, policy), watch)
    elif workloads.are_random(task.system):
        point = _replicated(workloads, task, watch, policy)
    else:  # every replication would be the same run
        point = _batched(Run.of(workloads, task, 0, policy), watch)
    return point.model_copy(update={"bottleneck": bottleneck_of(point)})


def _single(run: Run, watch: Watch) -> Point:
    cut = run.warmup(watch)
    return point_of(run, run.replay(cut.time, watch), cut)


def _replicated(workloads: Workloads, task: Task, watch: Watch, policy: Policy | type | None) -> Point:
    count = task.system.replications

    def watch_one(finished: int, share: float) -> None:
        watch((finished + share) / count)

    points = []
    for number in range(count):
        points.append(_single(Run.of(workloads, task, number, policy), partial(watch_one, number)))
    point = combined(points)
    samples = {measure: [getattr(it, f"{measure}_us") for it in points] for measure in MEASURES}
    intervals = intervals_of(point, samples)
    return point.model_copy(update={"intervals_us": intervals, "interval_method": "replications"})


def _batched(run: Run, watch: Watch) -> Point:
    cut = run.warmup(watch)
    arrivals = run.workload.requests["arrival"]
    first = int(np.searchsorted(arrivals, cut.time))
    batches = {measure: BatchMeans(first, len(arrivals), measure) for measure in MEASURES}
    totals = run.replay(cut.time, watch, [batch.add for batch in batches.values()])
    point = point_of(run, totals, cut)
    samples = {measure: list(map(summary_of, batch.batches())) for measure, batch in batches.items()}
    intervals = intervals_of(point, samples)
    method = "batch means" if intervals else None
    return point.model_copy(update={"intervals_us": intervals, "interval_method": method})
