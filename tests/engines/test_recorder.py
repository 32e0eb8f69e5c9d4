import numpy as np
import pytest

import cmsim
from cmsim.engines.compiled.engine import simulate
from cmsim.engines.recorder import BINS, WINDOW_UNITS
from cmsim.study.plan.tasks import tasks_of
from cmsim.study.run.inspection import inspect_point
from cmsim.study.run.replay import Run
from cmsim.study.run.runner import load_and_plan
from cmsim.study.run.workloads import Workloads
from cmsim_traces.loading import load_trace
from cmsim_traces.profile import profile_of
from cmsim_traces.units import SECOND
from made_traces import csv_trace, wc98_trace


@pytest.mark.parametrize("engine", ["compiled", "simpy"])
@pytest.mark.parametrize("speedup", [1, 40], ids=["light", "overloaded"])
def test_a_recording_agrees_with_the_full_log_and_keeps_the_fingerprint(tmp_path, engine, speedup):
    trace = wc98_trace(tmp_path / "web", requests=3000)
    study = cmsim.Study(
        trace=trace, ciphers="3des", processors=3, engine=engine, arrivals={"speedup": speedup}
    )
    (point,) = cmsim.run(study).points
    plan, trace = load_and_plan(study)
    run = Run.of(Workloads(plan, lambda: trace), *tasks_of(plan))
    start = SECOND // 5
    detail = inspect_point(run, start, lambda share: None)
    log = np.concatenate([rows.copy() for rows in simulate(run.workload, run.hardware)])

    assert detail.fingerprint == point.fingerprint
    assert sum(detail.unit_delay.counts) == point.units
    assert detail.request_delay.upto_us[-1] == point.request_delay_us.max
    assert sum(detail.course.context_loads) == point.context_loads
    assert np.mean([use.utilization for use in detail.elements]) == pytest.approx(point.utilization)

    assert len(detail.course.queue_depth) <= BINS
    width = round(detail.course.bin_s * SECOND)
    for place, depth in enumerate(detail.course.queue_depth):
        low, high = place * width, (place + 1) * width
        waited = log["started"].clip(low, high) - log["entered"].clip(low, high)
        assert depth == pytest.approx(waited.sum() / width, abs=1e-6)
        delays = (log["finished"] - log["entered"])[log["entered"] // width == place] / 1e6
        assert detail.course.unit_mean_us[place] == (pytest.approx(delays.mean()) if len(delays) else None)

    end = start + round(detail.window_us * 1e6)
    inside = log[(log["finished"] > start) & (log["started"] < end)]
    assert [(it.request, it.element) for it in detail.window] == inside[["request", "element"]].tolist()
    assert WINDOW_UNITS <= len(detail.window) <= WINDOW_UNITS + 3


def test_a_profile_worked_by_hand(tmp_path):
    rows = [(0, "a", 0), (0, "a", 4), (2, "a", 7), (2, "b", 8)]
    profile = profile_of(load_trace(csv_trace(tmp_path / "t.csv", rows)))
    assert (profile.requests_per_s, profile.bytes_per_s) == ([2, 0, 2], [4, 0, 15])
    assert (profile.size_histogram, profile.session_histogram) == ([0, 0, 2, 1], [1, 1])
