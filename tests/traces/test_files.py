"""Real traces, and the small files of known traps in inputs/."""

import json
from pathlib import Path

import pytest

from cmsim_traces.errors import InputError
from cmsim_traces.loading import load_trace
from cmsim_traces.read_options import ReadOptions

INPUTS = Path(__file__).parent / "inputs"
CASES = [json.loads(line) for line in (INPUTS / "expected.jsonl").read_text().splitlines()]


def totals(info):
    return info.format, info.requests, info.empty_requests, info.bytes, info.sessions


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("wc98/test_log.gz", ("wc98", 1000, 152, 5_410_216, 140)),
        ("wc98/wc_day50_4.head", ("wc98", 10_000, 1102, 47_458_780, 1026)),
        ("disksim/atlas10k.trace", ("disksim-validate", 10_000, 0, 32_282_624, 1)),
        ("disksim/ascii.trace", ("disksim-ascii", 100_000, 0, 520_539_136, 14)),
        ("block/mqsim_tpcc-small.trace", ("disksim-ascii", 6999, 0, 59_718_656, 16)),
        ("disksim/ajw.1week.srt", ("disksim-hpl", 44_519, 0, 263_305_216, 2)),
        ("block/viewer_sample_blkparse.txt", ("blkparse", 963, 0, 3_944_448, 1)),
        ("block/fio_v3_randrw.iolog", ("fio-iolog", 515, 0, 8_388_608, 1)),
        ("web/apache_combined.log", ("access-log", 2000, 73, 440_646_553, 409)),
    ],
)
def test_real_traces_have_their_known_totals(shared, name, expected):
    assert totals(load_trace(shared / "traces" / name).info) == expected


def test_mqsim_times_are_nanoseconds(shared):
    assert round(load_trace(shared / "traces/block/mqsim_tpcc-small.trace").info.duration_s, 3) == 0.136


def test_worldcup_text_and_binary_are_the_same_traffic(shared):
    text, binary = (
        load_trace(shared / "traces/wc98" / it) for it in ("test_log_epoch_variant.log", "test_log.gz")
    )
    assert text.info.hash == binary.info.hash


def test_servers_have_their_official_counts(shared):
    log = shared / "traces/wc98/test_log.gz"
    assert [load_trace(log, ReadOptions(device=it)).info.requests for it in ("32", "96, 97")] == [
        664,
        247 + 89,
    ]


@pytest.mark.parametrize("case", [it for it in CASES if "expect" in it], ids=lambda case: case["file"])
def test_traps_are_read_correctly(case):
    assert load_trace(INPUTS / case["file"]).info.model_dump(include=set(case["expect"])) == case["expect"]


def test_an_iolog_without_times_says_which_has_them():
    with pytest.raises(InputError, match=r"holds no arrival times; version 3"):
        load_trace(INPUTS / "no-times.iolog")


def test_integer_times_warn():
    assert "--time-unit" in load_trace(INPUTS / "nanoseconds.trace").warnings[0]


def test_hex_flags_give_one_read_and_one_write():
    assert load_trace(INPUTS / "hex-flags.trace").decrypt.tolist() == [True, False]


def test_a_bad_cell_is_never_zero():
    with pytest.raises(InputError, match="line 3: the bytes column"):
        load_trace(INPUTS / "bad-cell.csv")
    trace = load_trace(INPUTS / "bad-cell.csv", ReadOptions(skip_bad_lines=True))
    assert trace.size.tolist() == [100, 300]
    assert "skipped 1 bad line" in trace.warnings[0]


def test_a_cut_file_names_the_record():
    with pytest.raises(InputError, match="incomplete record at byte 60"):
        load_trace(INPUTS / "cut-short.wc98")
