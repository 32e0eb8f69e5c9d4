"""Random small systems. Their times are small integers, so that events often coincide."""

from collections import defaultdict
from itertools import accumulate, pairwise
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cmsim.engines.compiled import engine as compiled
from cmsim.engines.compiled import offload, plain
from cmsim.engines.contract import Hardware
from cmsim.engines.reference import model
from cmsim.engines.workload import Workload
from engines.support import each_engine, hardware_for, run, workload_of


class Case(NamedTuple):
    requests: list  # (time, size, session, decrypt), without the empty ones
    workload: Workload
    hardware: Hardware


@st.composite
def cases(draw):
    sessions = draw(st.integers(1, 9))
    request = st.tuples(
        st.sampled_from([0, 0, 0, 1, 1, 2, 3, 6, 40]),
        st.integers(0, 24),
        st.integers(0, sessions - 1),
        st.booleans(),
    )
    rows = [(0, draw(st.integers(1, 24)), 0, False), *draw(st.lists(request, min_size=3, max_size=40))]
    gaps, *columns = zip(*rows, strict=True)
    times = list(accumulate(gaps))
    kind = draw(st.sampled_from(["network", "network", "disk"]))
    workload = workload_of(kind, times, *columns, unit_bytes=draw(st.sampled_from([1, 3, 7, 8, 13, 1500])))
    fixed, block = draw(st.integers(0, 2)), draw(st.sampled_from([1, 4, 8]))
    per_block = draw(st.tuples(st.integers(1, 3), st.integers(1, 3)))
    hardware = hardware_for(
        workload,
        lambda size, decrypt: fixed + -(-size // block) * per_block[decrypt],
        processors=draw(st.integers(1, 9)),
        public_key_processors=draw(st.integers(1, sessions + 1)),
        handshake=draw(st.sampled_from([0, 1, 2, 6, 30])),
        context_load=draw(st.sampled_from([0, 1, 2])),
    )
    return Case([row for row in zip(times, *columns, strict=True) if row[1]], workload, hardware)


def assert_engines_agree(workload, hardware):
    expected, expected_statistics = run(model.simulate, workload, hardware)
    completions, statistics = run(compiled.simulate, workload, hardware)
    assert completions.tolist() == expected.tolist()
    assert statistics.fingerprint == expected_statistics.fingerprint
    assert run(offload.simulate, workload, hardware)[0].tolist() == expected.tolist()


@settings(max_examples=200)
@given(cases(), st.sampled_from([1, 2, 7, 8192]), st.sampled_from([3, 4096]))
def test_engines_agree_wherever_their_slices_end(case, units, events):
    with (
        patch.multiple(plain, _LOGGED_STEP=units, _SILENT_STEP=units),
        patch.object(model, "_EVENTS_PER_SLICE", events),
    ):
        assert_engines_agree(case.workload, case.hardware)


@pytest.mark.parametrize("kind", ["network", "disk"])
@pytest.mark.parametrize("processors", [1, 4, 33])
def test_engines_agree_on_long_runs_from_overloaded_to_idle(kind, processors):
    rng, count = np.random.default_rng(processors), 5000
    times = np.cumsum(rng.integers(0, 2, count) * rng.integers(0, 20, count))
    columns = rng.integers(1, 50, count), rng.integers(0, 255, count), rng.integers(0, 2, count)
    workload = workload_of(kind, times, *columns, unit_bytes=7)
    hardware = hardware_for(workload, lambda size, decrypt: size // 2 + 1 + decrypt, processors, 3, 25, 1)
    assert workload.requests["units"].sum() > 2 * plain._LOGGED_STEP
    assert_engines_agree(workload, hardware)


def grouped(rows, field):
    groups = defaultdict(list)
    for row in rows:
        groups[int(row[field])].append(row)
    return groups


@each_engine
@settings(max_examples=40)
@given(case=cases())
def test_every_request_and_byte_is_served_once(simulate, case):
    rows, _ = run(simulate, case.workload, case.hardware)
    by_request, sizes = grouped(rows, "request"), case.workload.unit_sizes
    assert sorted(by_request) == list(range(len(case.requests)))
    for index, (time, size, session, decrypt) in enumerate(case.requests):
        units = by_request[index]
        cut = [min(sizes[0], size - sent) for sent in range(0, size, sizes[0])]
        assert sorted(sizes[unit["unit_type"] // 2] for unit in units) == sorted(cut)
        assert {(unit["arrival"], unit["session"], unit["unit_type"] % 2) for unit in units} == {
            (time, session, decrypt)
        }
        assert [unit["last"] for unit in units] == [False] * (len(cut) - 1) + [True]


@each_engine
@settings(max_examples=60)
@given(case=cases())
def test_sessions_and_elements_take_one_unit_at_a_time(simulate, case):
    hardware = case.hardware
    rows, _ = run(simulate, case.workload, hardware)
    order = rows[["finished", "element"]].tolist()
    assert order == sorted(order)
    assert all(rows["arrival"] <= rows["entered"]) and all(rows["entered"] <= rows["started"])
    durations = hardware.service[0, 0, rows["unit_type"]] + hardware.context_load * rows["loaded"]
    assert all(rows["finished"] - rows["started"] == durations)
    for units in grouped(rows, "element").values():
        assert units[0]["loaded"] == case.workload.chained
        for before, after in pairwise(units):
            assert before["finished"] <= after["started"]
            assert after["loaded"] == (case.workload.chained and before["session"] != after["session"])
    if not case.workload.chained:
        assert all(rows["entered"] == rows["arrival"])
        return
    for units in grouped(rows, "session").values():
        assert units[0]["entered"] >= units[0]["arrival"] + hardware.handshake[0, 0]
        for before, after in pairwise(units):
            assert after["entered"] == max(before["finished"], after["arrival"])
            assert after["request"] > before["request"] or not before["last"]
            assert after["request"] == before["request"] or before["last"]
