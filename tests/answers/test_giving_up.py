"""A search ends a hopeless replay early, and that changes no answer."""

import itertools
from unittest.mock import patch

import pytest

import cmsim
from answers.test_size_equals_study import POOLS, random_study
from cmsim.engines.compiled import counting, offload
from cmsim.sizing import trials
from cmsim.study.plan.tasks import tasks_of
from cmsim.study.run.runner import load_and_plan
from cmsim.study.run.simulation import simulate, simulate_unless_hopeless
from cmsim.study.run.workloads import Workloads
from studies.small import study_of, write_trace

GOALS = [
    "unit_delay.mean <= 140us",
    "request_delay.p95 <= 600us",
    "request_delay.max <= 1ms",
    "request_delay.p90 <= 400us per 2ms",
    "unit_delay.mean <= 250us per 5ms and drops <= 5%",
]


@pytest.fixture(autouse=True)
def short_steps():
    with patch.object(counting, "_SILENT_STEP", 10), patch.object(offload, "_SLICE", 10):
        yield


def tasks(study):
    plan, trace = load_and_plan(study)
    return Workloads(plan, lambda: trace), list(tasks_of(plan))


@pytest.mark.parametrize("goal", GOALS)
def test_only_points_that_miss_are_given_up(goal, tmp_path):
    outcomes = set()
    for seed in range(8):
        settings = random_study(seed, "thesis", POOLS[0], tmp_path).model_dump(mode="json")
        workloads, each_count = tasks(cmsim.Study(**settings | {"goal": goal, "processors": "1-4,8"}))
        for task in each_count:
            whole = simulate(workloads, task, lambda _: None)
            early = simulate_unless_hopeless(workloads, task, lambda _: None)
            assert early == whole or (early is None and not whole.meets_goal)
            outcomes.add("given up" if early is None else whole.meets_goal)
    assert {"given up", True} <= outcomes


@pytest.mark.parametrize(("slow", "meets"), [(10, True), (11, False)])
def test_a_replay_ends_once_it_has_more_slow_requests_than_its_percentile_allows(slow, meets, tmp_path):
    """Of 1,000 requests p99 allows 10 slow ones. They come first, and nothing ever waits."""
    sizes = itertools.chain([500] * slow, itertools.repeat(10))
    rows = [(1000 * number, size, number) for number, size in zip(range(1000), sizes, strict=False)]
    study = study_of(write_trace(tmp_path, rows), goal="request_delay.p99 <= 100us", processors=1)
    workloads, (task,) = tasks(study)
    shares = []
    point = simulate_unless_hopeless(workloads, task, shares.append)
    assert bool(point and point.meets_goal) == meets
    assert shares[-1] == 1 if meets else shares[-1] < 0.05


@pytest.mark.parametrize("seed", range(6))
def test_a_sizing_is_the_same_as_with_whole_replays(seed, tmp_path):
    study = random_study(seed, "thesis", POOLS[0], tmp_path)
    with patch.object(trials, "simulate_unless_hopeless", simulate):
        expected = cmsim.size(study, highest_load=True)
    assert cmsim.size(study, highest_load=True) == expected
