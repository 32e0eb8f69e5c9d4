"""Merging, filters, growth, generation and export."""

from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cmsim_traces.arrivals import grow
from cmsim_traces.errors import InputError
from cmsim_traces.exporting import WRITERS
from cmsim_traces.generation import Traffic, generate
from cmsim_traces.loading import load_trace
from cmsim_traces.parquet import parquet_of
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.trace import dense
from traces.samples import SAMPLES, S, requests

HEADER = "time,session,bytes,direction\n"
POISSON = Traffic(Fraction(2000), 100 * S, "1500B", "poisson", 5, S // 10, 50, 20, 0.25, "network", 1)
ROWS = st.lists(
    st.tuples(st.integers(0, 40), st.integers(0, 4), st.sampled_from([0, 1, 700, 2**32 - 1]), st.booleans()),
    min_size=1,
    max_size=25,
)


def table(rows, digits=0):
    return HEADER + "".join(f"{t}e-{digits},s{s},{n},{'in' if d else 'out'}\n" for t, s, n, d in rows)


def test_servers_logs_merge_in_time_order_and_share_their_clients(tmp_path):
    for name, content in {
        "a.log": table([(10, 1, 1, 0), (13, 2, 4, 0)]),
        "b.log": table([(12, 1, 3, 0), (11, 3, 2, 0)]),
        "c.log": "",
    }.items():
        (tmp_path / name).write_text(content)
    trace = load_trace([tmp_path / "*.log", tmp_path / "a.log"])
    assert requests(trace) == [(0, 0, 1, 0), (S, 1, 2, 0), (2 * S, 0, 3, 0), (3 * S, 2, 4, 0)]
    assert trace.warnings == (
        "c.log: the file holds no requests",
        "a file that was named twice was read once",
    )
    for name in "ab":
        (tmp_path / f"{name}.parquet").write_bytes(parquet_of(load_trace(tmp_path / f"{name}.log")))
    assert load_trace(tmp_path / "*.parquet").size.tolist() == [1, 2, 3, 4]
    (tmp_path / "d.log").write_text(SAMPLES["spc"][1])
    with pytest.raises(
        InputError, match=r"d\.log: this is a disk trace, and the files before it are network"
    ):
        load_trace(tmp_path / "*.log")


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({"start": "1s", "duration": "6s"}, [512, 4096]),
        ({"start": "2023-11-14T23:13:21+01:00"}, [512, 4096, 1536]),
        ({"device": "0,2"}, [1024, 4096, 1536]),
        ({"direction": "READ"}, [512, 1536]),
        ({"busiest": "1s"}, [512, 4096]),
    ],
)
def test_filters(read, options, sizes):
    trace = read(SAMPLES["alibaba"][1], **options)
    assert (trace.size.tolist(), trace.time[0], trace.session[0]) == (sizes, 0, 0)
    assert "kept" in trace.assumptions[-1]


def test_a_filter_that_keeps_nothing_says_what_there_is(read):
    with pytest.raises(InputError, match="it has no '7'; it has 0, 1, 2"):
        read(SAMPLES["spc"][1], device="7")
    with pytest.raises(InputError, match="lasts 7s, and has no request in the window from 1h"):
        read(SAMPLES["spc"][1], start="1h")


@given(rows=ROWS, seconds=st.integers(1, 50))
def test_the_busiest_window_and_the_peaks_against_counting(read, rows, seconds):
    def total(start, length):
        return sum(n for t, _, n, _ in rows if start <= t < start + length)

    assert read(table(rows), busiest=f"{seconds}s").info.bytes == max(total(it, seconds) for it in range(41))
    info = read(table(rows)).info
    assert info.peak_bytes_per_s == max(total(it, 1) for it in range(41))
    assert info.peak_requests_per_s == max(Counter(row[0] for row in rows).values())


def test_percentiles_and_rates_by_hand(read):
    info = read(table([(n % 4, 0, n, 0) for n in range(101)])).info
    assert info.size_percentiles == {"min": 1, "p50": 50, "p90": 90, "p99": 99, "max": 100}
    assert (info.mean_bytes_per_s, info.resolution_s) == (5050 / 4, 1)


def test_dense_ranks_across_slices(monkeypatch):
    monkeypatch.setattr("cmsim_traces.trace._SLICE", 7)
    keys = np.random.default_rng(0).integers(0, 30, 100).astype(np.uint64) << np.uint64(50)
    assert dense(keys).tolist() == np.unique(keys, return_inverse=True)[1].tolist()


@given(rows=ROWS, digits=st.sampled_from([0, 1, 3, 12]), kind=st.sampled_from(["network", "disk"]))
def test_csv_and_parquet_lose_nothing(read, rows, digits, kind):
    trace = read(table(rows, digits), kind=kind)
    losses, blocks = WRITERS["csv"](trace)
    assert (losses, read(b"".join(blocks)).info.hash) == ([], trace.info.hash)
    assert read(parquet_of(trace)).info == trace.info


@given(
    rows=ROWS,
    digits=st.sampled_from([0, 2]),
    kind=st.sampled_from(["network", "disk"]),
    scale=st.sampled_from([1, 512]),
)
@pytest.mark.parametrize("format", ["wc98", "disksim-ascii"])
def test_a_format_warns_exactly_when_it_changes_the_trace(read, format, rows, digits, kind, scale):
    trace = read(table([(t, s, n % 1000 * scale, d) for t, s, n, d in rows], digits), kind=kind)
    losses, blocks = WRITERS[format](trace)
    back = read(b"".join(blocks))
    assert (back.format, back.info.requests) == (format, len(rows))
    assert (back.info.hash == trace.info.hash) == (not losses)


def test_copies_keep_each_client_and_its_pace():
    base = generate(POISSON._replace(rate=Fraction(20), sizes="uniform:1B-1GB"))
    tripled = grow(base, 3, None, seed=0)
    assert (tripled.info.requests, tripled.info.sessions, tripled.info.bytes) == tuple(
        3 * it for it in (base.info.requests, base.info.sessions, base.info.bytes)
    )
    assert tripled.span <= base.span

    def gaps(trace, client):
        times = trace.time[trace.session == client] * trace.resolution
        return sorted(np.diff(times, append=times[0] + base.span))

    twins = tripled.session[tripled.size == base.size[9]]
    assert len(set(twins)) == len(set(tripled.time[tripled.size == base.size[9]])) == 3
    assert all(gaps(tripled, twin) == gaps(base, base.session[9]) for twin in twins)
    assert grow(base, 3, None, 0).info.hash == tripled.info.hash != grow(base, 3, None, 1).info.hash


@pytest.mark.parametrize("rate", [1, 2500])
def test_a_rate_is_met_exactly(read, rate):
    trace = grow(read(table([(t // 3, t % 7, 5, 0) for t in range(30)])), 1, Fraction(rate), seed=0)
    assert (trace.info.requests, trace.coarse, trace.synthetic) == (10 * rate, True, True)


def counts(trace, seconds):
    return np.bincount(trace.time // int(seconds * S / trace.resolution))[:-1]


def test_poisson_traffic_agrees_with_theory():
    trace = generate(POISSON)
    assert len(trace.time) == pytest.approx(200_000, abs=4 * 200_000**0.5)
    assert counts(trace, 0.01).var() == pytest.approx(20, rel=0.06)
    assert trace.info.sessions == pytest.approx(50 + 200_000 / 20, rel=0.04)
    assert trace.decrypt.mean() == pytest.approx(0.25, abs=0.005)
    assert trace.info.hash == generate(POISSON).info.hash != generate(POISSON._replace(seed=2)).info.hash


def test_bursty_traffic_has_the_dispersion_of_an_interrupted_poisson_process():
    trace = generate(POISSON._replace(rate=Fraction(100), duration=5000 * S, arrivals="bursty"))
    # 1 + 2 * peak * off / (on + off)^2 over long windows; it goes off at 10/s and comes on at 2.5/s.
    assert counts(trace, 5).var() / counts(trace, 5).mean() == pytest.approx(
        1 + 2 * 500 * 10 / 12.5**2, rel=0.15
    )
    assert trace.info.mean_requests_per_s == pytest.approx(100, rel=0.05)


@pytest.mark.parametrize(
    ("sizes", "median", "p99"),
    [
        ("uniform:100B-1100B", 600, 1090),
        ("exponential:1kB", 693, 4605),
        ("lognormal:1kB,50kB", 1000, 50_000),
        ("512B:3,9kB:1", 512, 9000),
    ],
)
def test_size_distributions(sizes, median, p99):
    found = generate(POISSON._replace(sizes=sizes)).info.size_percentiles
    assert (found["p50"], found["p99"]) == pytest.approx((median, p99), rel=0.05)


def test_filters_apply_to_a_built_in_workload():
    assert load_trace("disk-array", ReadOptions(direction="write", duration="1s")).decrypt.sum() == 0
