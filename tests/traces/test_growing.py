"""`grow` multiplies the clients, and keeps the peaks where they are."""

from fractions import Fraction

import numpy as np
import pytest

from cmsim_traces.arrivals import Shaping, with_copies
from cmsim_traces.loading import load_trace
from cmsim_traces.parquet import parquet_of
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.units import SECOND
from made_traces import csv_trace


def bursty_trace(folder, seed, whole_seconds):
    rng = np.random.default_rng(seed)
    times = np.sort(np.append([0, *rng.uniform(0, 100, 300)], rng.uniform(40, 41, 60)))
    stamps = times.astype(int) if whole_seconds else times.round(6)
    rows = zip(stamps, rng.integers(0, 30, len(times)), 1 + np.arange(len(times)), strict=True)
    return load_trace(csv_trace(folder / "bursty.csv", rows))


def by_second(trace, weights=None):
    return np.bincount(trace.time // (SECOND // trace.resolution), weights, 100)


@pytest.mark.parametrize("whole_seconds", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_every_second_is_multiplied(seed, whole_seconds, tmp_path):
    trace = bursty_trace(tmp_path, seed, whole_seconds)
    grown = with_copies(trace, Shaping(grow=Fraction(20), seed=seed))
    assert (by_second(grown) == 20 * by_second(trace)).all()
    assert (by_second(grown, grown.size) == 20 * by_second(trace, trace.size)).all()
    assert grown.info.sessions == 20 * trace.info.sessions
    assert grown.coarse == whole_seconds
    # Sizes rise through the trace, so they show the order of each client's requests.
    for client in range(grown.info.sessions):
        assert (np.diff(grown.size[grown.session == client].astype(int)) > 0).all()


def test_copies_do_not_arrive_together(tmp_path):
    grown = with_copies(bursty_trace(tmp_path, 0, False), Shaping(grow=Fraction(20)))
    assert len(np.unique(grown.time)) > 0.99 * len(grown.time)


def test_a_larger_factor_keeps_the_requests_of_a_smaller_one(tmp_path):
    trace = bursty_trace(tmp_path, 0, False)
    before = set()
    for factor in map(Fraction, ("0.3", "0.8", "1", "1.25", "2", "2.9")):
        grown = with_copies(trace, Shaping(grow=factor))
        requests = set(zip(grown.time.tolist(), grown.size.tolist(), strict=True))
        assert len(grown.time) == round(factor * len(trace.time))
        assert before < requests
        before = requests


@pytest.mark.parametrize(("by", "start"), [("bytes", 0), ("requests", 10), ("sessions", 20)])
def test_the_busiest_window_by_each_measure(by, start, tmp_path):
    large = [(0, "a", 10_000)]
    many = [(10, "a", 1)] * 9
    new = [(20, client, 2) for client in "bcde"]
    seen_before = [(30, client, 3) for client in "abcde"]
    path = csv_trace(tmp_path / "three.csv", [*large, *many, *new, *seen_before])
    assert load_trace(path, ReadOptions(busiest="1s", busiest_by=by)).origin == start * SECOND


def test_clients_that_were_already_connected_do_not_make_the_start_the_busiest(tmp_path):
    """300 regulars show up within seconds, and 40 new clients come at 150 s."""
    rng = np.random.default_rng(0)
    regulars = zip(rng.uniform(0, 200, 20_000).round(3), rng.integers(0, 300, 20_000), strict=True)
    new = [(150 + number / 100, 1000 + number) for number in range(40)]
    path = csv_trace(tmp_path / "late.csv", [(*row, 1) for row in sorted([*regulars, *new])])
    window = load_trace(path, ReadOptions(busiest="1s", busiest_by="sessions"))
    assert 149 < window.origin / SECOND <= 150


def test_a_stored_window_remembers_who_was_connected(tmp_path):
    path = csv_trace(
        tmp_path / "cut.csv", [(0, "a", 1), (7, "b", 1), (10, "b", 1), (11, "c", 1), (12, "a", 1)]
    )
    window = load_trace(path, ReadOptions(start="10s"))
    (stored := tmp_path / "cut.parquet").write_bytes(parquet_of(window))
    for trace in (window, load_trace(stored)):
        assert (trace.history, trace.silent_before.tolist()) == (10 * SECOND, [3 * SECOND, -1, 10 * SECOND])
        assert trace.info.identity == window.info.full_hash != trace.info.hash
