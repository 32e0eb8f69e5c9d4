"""Simulates one point. It is pure, so threads, workers and reruns all get the same answer."""

from functools import partial

import numpy as np

from cmsim.engines.reference.policy import Policy
from cmsim.study.plan.tasks import Task
from cmsim.study.results.combining import combined
from cmsim.study.results.judging import judged
from cmsim.study.results.point import Point, bottleneck_of, value_of
from cmsim.study.run.estimation import BatchMeans, intervals_of, with_intervals
from cmsim.study.run.giving_up import SureToMissError
from cmsim.study.run.measuring import point_of, value_us
from cmsim.study.run.replay import Run, Watch
from cmsim.study.run.workloads import Workloads
from cmsim.study.settings.statistics import MEASURES, statistic_named


def run_point(workloads: Workloads, task: Task, watch: Watch, policy: Policy | type | None = None) -> Point:
    return with_rush_judged(workloads, task, simulate(workloads, task, watch, policy), watch, policy)


def with_rush_judged(
    workloads: Workloads, task: Task, point: Point, watch: Watch, policy: Policy | type | None = None
) -> Point:
    """The task's point, saying whether the opening rush of handshakes is why it misses the goal."""
    if point.meets_goal or not _rush_may_decide(task, point):
        return point
    # Only a replay without the opening rush can tell whether the rush is to blame.
    steady_task = task._replace(system=task.system.with_steady_start())
    steady = simulate(workloads, steady_task, lambda _: watch(1), policy)
    is_relieved = set(steady.overloaded_resources) < set(point.overloaded_resources)
    decides = is_relieved or (task.goal_feels_rush and bool(steady.meets_goal))
    return point.model_copy(update={"opening_rush_decides": decides})


def _rush_may_decide(task: Task, point: Point) -> bool:
    if not task.system.has_opening_rush or not point.handshakes:
        return False
    return task.goal_feels_rush or "public-key processors" in point.overloaded_resources


def simulate(workloads: Workloads, task: Task, watch: Watch, policy: Policy | type | None = None) -> Point:
    """The task's point, without asking whether an opening rush decides it."""
    if task.system.replications == 1:
        point = _single(Run.of(workloads, task, 0, policy), watch)
    elif workloads.are_random(task.system):
        point = _replicated(workloads, task, watch, policy)
    else:  # every replication would be the same run
        point = _batched(Run.of(workloads, task, 0, policy), watch)
    return _concluded(point, task)


def simulate_unless_hopeless(workloads: Workloads, task: Task, watch: Watch) -> Point | None:
    """As `simulate`, but None as soon as the point is sure to miss its goal."""
    if task.system.replications > 1:  # one bad replication does not decide their mean
        return simulate(workloads, task, watch)
    run = Run.of(workloads, task)
    try:
        cut, totals = run.measured(watch, may_give_up=True)
    except SureToMissError:
        return None
    return _concluded(point_of(run, totals, cut), task)


def _concluded(point: Point, task: Task) -> Point:
    return judged(point.model_copy(update={"bottleneck": bottleneck_of(point)}), task.goal)


def _single(run: Run, watch: Watch) -> Point:
    cut, totals = run.measured(watch)
    return point_of(run, totals, cut)


def _replicated(workloads: Workloads, task: Task, watch: Watch, policy: Policy | type | None) -> Point:
    count = task.system.replications

    def watch_one(finished: int, share: float) -> None:
        watch((finished + share) / count)

    points = []
    for number in range(count):
        points.append(_single(Run.of(workloads, task, number, policy), partial(watch_one, number)))
    point = combined(points)
    samples = {
        quantity: [value_of(replication, quantity) or 0 for replication in points]
        for quantity in with_intervals(task.goal)
    }
    intervals = intervals_of(point, samples)
    return point.model_copy(update={"intervals_us": intervals, "interval_method": "replications"})


def _batched(run: Run, watch: Watch) -> Point:
    goal = run.task.goal
    cut = run.warmup(watch)
    arrivals = run.workload.requests["arrival"]
    first = int(np.searchsorted(arrivals, cut.time))
    tallies = {measure: BatchMeans(first, len(arrivals), measure) for measure in MEASURES}
    totals = run.replay(cut.time, watch, [tally.add for tally in tallies.values()], goal.quantities)
    point = point_of(run, totals, cut)
    samples = {}
    for quantity in with_intervals(goal):
        statistic = statistic_named(quantity.statistic)
        samples[quantity] = [value_us(batch, statistic) for batch in tallies[quantity.measure].batches()]
    intervals = intervals_of(point, samples)
    method = "batch means" if intervals else None
    return point.model_copy(update={"intervals_us": intervals, "interval_method": method})
