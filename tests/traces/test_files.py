"""Real traces, and the small files of known traps in inputs/."""

from pathlib import Path

import pytest

from cmsim_traces.errors import InputError
from cmsim_traces.loading import load_trace
from cmsim_traces.read_options import ReadOptions

INPUTS = Path(__file__).parent / "inputs"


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
    ],
)
def test_real_traces_have_their_known_totals(shared, name, expected):
    assert totals(load_trace(shared / "traces" / name).info) == expected


def test_mqsim_times_are_nanoseconds(shared):
    assert round(load_trace(shared / "traces/block/mqsim_tpcc-small.trace").info.duration_s, 3) == 0.136


@pytest.mark.parametrize(
    ("name", "expected", "duration"),
    [
        ("nanoseconds.trace", ("disksim-ascii", 3, 0, 16384, 2), 2),
        ("hex-flags.trace", ("disksim-ascii", 2, 0, 8192, 1), 0.01),
        ("spreadsheet.csv", ("csv", 3, 0, 2000, 2), 2),
        ("no-extension", ("wc98", 3, 1, 2000, 2), 2),
    ],
)
def test_traps_are_read_correctly(name, expected, duration):
    info = load_trace(INPUTS / name).info
    assert (totals(info), info.duration_s) == (expected, duration)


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
