"""Goals of several conditions, and windows."""

import math
from fractions import Fraction

import numpy as np
import polars as pl
import pytest

import cmsim
from answers.traffic import tls_study, write_requests
from cmsim.study.settings.goal import Goal
from studies.small import poisson_trace, study_of, write_trace

each_engine = pytest.mark.parametrize("engine", ["simpy", "compiled"])


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("request_delay.p99.9 <= 5ms per 1min and utilization <= 60% and drops <= 0.1%", None),
        ("Request_Delay.P99.90<=5 ms PER minute", "request_delay.p99.9 <= 5ms per 1min"),
        ("utilisation <= 0.6 per 10s", "utilization <= 60% per 10s"),
        ("unit_delay.p100 <= 1s", "unit_delay.max <= 1s"),
    ],
)
def test_a_goal_is_written_back_in_one_way(typed, written):
    assert str(Goal.parse(typed)) == (written or typed)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("utilization <= 60", "write a percentage"),
        ("utilization <= 160%", "more than 100%"),
        ("request_delay.p101 <= 1ms", "not a percentile"),
        ("request_delay.p99 <= 1ms, drops <= 1%", "join them with 'and'"),
        ("request_delay.p99 <= 1ms per 0", "at least 1ms"),
        ("drops.p99 <= 1%", "takes no statistic"),
    ],
)
def test_an_unclear_goal_is_refused(typed, message):
    with pytest.raises(cmsim.InputError, match=message):
        cmsim.Study(trace="disk-array", goal=typed)


def by_nearest_rank(values, percent):
    return np.sort(values)[math.ceil(len(values) * Fraction(percent) / 100) - 1]


@each_engine
@pytest.mark.parametrize("system", [{}, {"hosts.submit": "1us"}], ids=["plain", "offload"])
@pytest.mark.parametrize("kind", ["network", "disk"])
@pytest.mark.parametrize(("erlangs", "per_ms"), [(0.7, 100), (0.7, 1), (1.3, 2)])
def test_windows_agree_with_the_requests_records(engine, system, kind, erlangs, per_ms, tmp_path):
    statistics = {"mean": np.mean, "max": np.max, "p50": 50, "p97.5": "97.5"}
    goal = " and ".join(f"request_delay.{name} <= 1ms per {per_ms}ms" for name in statistics)
    trace = poisson_trace(tmp_path, erlangs, 6000)
    study = study_of(
        trace, system, goal=goal, processors=1, engine=engine, read={"kind": kind}, warmup="30ms"
    )
    result = cmsim.run(study)
    (point,) = result.points
    records = cmsim.request_records(result, point).filter(pl.col("arrival_s") >= 0.03)
    windows = records.group_by((pl.col("arrival_s") * 1000 / per_ms).floor()).agg("delay_us")
    for name, statistic in statistics.items():
        compute = (
            statistic if callable(statistic) else lambda values, at=statistic: by_nearest_rank(values, at)
        )
        by_start = {round(place * per_ms): compute(np.array(delays)) for place, delays in windows.rows()}
        reading = point.readings[f"request_delay.{name} per {per_ms}ms"]
        assert reading.value == pytest.approx(max(by_start.values()), rel=0.008)
        assert reading.value == pytest.approx(by_start[round(reading.start_s * 1000)], rel=0.008)


@each_engine
def test_utilization_and_drops_by_window_by_hand(engine, tmp_path):
    """Each request takes 1 ms. Five come at once in the second 10 ms, and the InQ drops all but one."""
    times_ms = [0, 2, 4, *[12] * 5, 21, 23, 25, 27, 39]
    trace = write_trace(tmp_path, [(1000 * time, 1000, number) for number, time in enumerate(times_ms)])
    goal = "utilization <= 50% per 10ms and drops <= 90% per 10ms and unit_delay.max <= 1s per 10ms"
    system = {"inq.capacity": 1, "inq.when_full": "drop"}
    (point,) = cmsim.run(study_of(trace, system, goal=goal, processors=1, engine=engine)).points
    readings = {name: (reading.start_s, reading.value) for name, reading in point.readings.items()}
    assert readings["utilization per 10ms"] == (0.02, pytest.approx(0.4))
    assert readings["drops per 10ms"] == (0.01, pytest.approx(0.8))
    assert point.meets_goal


def test_every_condition_must_hold(tmp_path):
    """A load of 2.5 never waits on three elements, and keeps five half busy."""
    trace = write_trace(tmp_path, [(4 * number, 10, number) for number in range(2000)])

    def needed(goal):
        study = study_of(trace, goal=goal, processors="1-40")
        (answer,) = cmsim.run(study).answers
        assert cmsim.size(study).answers[0].processors == answer.processors
        return answer.processors

    assert needed("unit_delay.max <= 10us") == 3
    assert needed("unit_delay.max <= 10us and utilization <= 51%") == 5
    assert needed("utilization <= 10%") == 25


@pytest.fixture
def bad_minute(tmp_path):
    """Ten quiet minutes. At 200 s, 200 new clients come at once: 0.7% of all, and 6% of their minute."""
    times = np.append(np.arange(30_000) / 50, np.full(200, 200.0))
    return write_requests(
        tmp_path / "minute.csv", times, np.append(np.arange(30_000) % 99, 100 + np.arange(200))
    )


def test_an_answer_says_that_its_worst_minute_misses_the_goal(bad_minute):
    result = cmsim.run(tls_study(bad_minute, processors=1))
    (point,) = result.points
    assert point.meets_goal
    # The minute has 3,200 requests, so its p99 is the 33rd slowest: the 168th of 200 handshakes or so.
    assert (point.worst_window.start_s, point.worst_window.length_s) == (180, 60)
    assert point.worst_window.value_us == pytest.approx(200 * 500, rel=0.17)
    assert "not in the worst minute" in result.answers[0].reason
    assert result.to_polars()["meets_goal"].to_list() == [True]


def test_per_sizes_for_that_minute(bad_minute):
    """200 handshakes of 0.5 ms, in 5 ms less their own units, need over 20 cores."""
    study = tls_study(bad_minute, processors="16-32", goal="request_delay.p99 <= 5ms per 1min")
    (answer,) = cmsim.run(study).answers
    assert 20 < answer.processors < 25
    assert answer.worst_window.value_us <= 5000


def test_too_many_windows_are_refused(tmp_path):
    trace = write_trace(tmp_path, [(0, 10, 0), (3e9, 10, 0)])
    with pytest.raises(cmsim.InputError, match="3,000,001 windows"):
        cmsim.run(study_of(trace, goal="unit_delay.mean <= 1ms per 1ms"))


def test_offered_load_does_not_fall_as_requests_are_dropped(tmp_path):
    trace = write_trace(tmp_path, [(4 * number, 10, number) for number in range(2000)])
    for when_full in ("wait", "drop", "software"):
        system = {"inq.capacity": 2, "inq.when_full": when_full}
        (point,) = cmsim.run(study_of(trace, system, processors=1)).points
        assert point.offered_load == pytest.approx(2.5, rel=1e-3), when_full
