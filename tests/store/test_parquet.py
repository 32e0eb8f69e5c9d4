import io
import json
from dataclasses import replace

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from cmsim_traces.errors import InputError, LimitError
from cmsim_traces.loading import load_trace
from cmsim_traces.parquet import parquet_of
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.readers import read_source
from cmsim_traces.readers.source import Source
from made_traces import csv_trace, wc98_trace
from store.support import TRACE_FILE, kept_trace


def read(content, limit=None):
    return read_source(Source(io.BytesIO(content), "given", ReadOptions(), limit))


def rewritten(change=lambda table: table, **metadata):
    table = pq.read_table(TRACE_FILE)
    stored = json.dumps(json.loads(table.schema.metadata[b"cmsim"]) | metadata)
    pq.write_table(change(table.replace_schema_metadata({"cmsim": stored})), file := io.BytesIO())
    return file.getvalue()


MADE = {
    "coarse": lambda path: load_trace(wc98_trace(path)),
    "one request": lambda path: load_trace(csv_trace(path, [(7.5, "a", 0)])),
    "picoseconds": lambda path: load_trace(
        csv_trace(path, [(0, "a", 2**32 - 1), ("1.000000000001", "b", 1)])
    ),
    "years": lambda path: load_trace(csv_trace(path, [(0, "a", 1), ("900000000.001", "a", 1)])),
    "fine times a second apart": lambda path: load_trace(csv_trace(path, [(0.5, "a", 1), (1.5, "a", 1)])),
    "synthetic disk": lambda _: load_trace("disk-array"),
}


@pytest.mark.parametrize("kind", MADE)
def test_a_round_trip_keeps_the_hash_and_description(tmp_path, kind):
    trace = MADE[kind](tmp_path / "trace")
    assert read(parquet_of(trace)).info == trace.info


def test_a_file_name_that_is_not_utf_8_can_be_stored():
    assert read(parquet_of(replace(kept_trace(), name="caf\udce9"))).name == "caf?"


def test_a_kept_file_of_format_1_opens():
    trace = load_trace(TRACE_FILE)
    assert (trace.name, trace.format, trace.kind, trace.coarse) == ("kept.csv", "csv", "network", False)
    assert (trace.time * trace.resolution).tolist() == [0, 250 * 10**9, 1500 * 10**9, 2001 * 10**9]
    assert trace.size.tolist() == [4000, 0, 100, 1500]
    assert trace.session.tolist() == [0, 1, 0, 2]
    assert trace.decrypt.tolist() == [False, False, True, False]


def negative_times(table):
    return table.set_column(0, table.schema.field(0), pa.array([-1] * 4))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: rewritten(format_version=3), "upgrade cmsim"),
        (lambda: rewritten(lambda table: table.replace_schema_metadata()), "not written by cmsim"),
        (lambda: rewritten(lambda table: table.drop_columns("session")), "exactly the columns"),
        (lambda: rewritten(lambda table: table.slice(0, 0)), "no requests"),
        (lambda: rewritten(negative_times), "negative"),
        (lambda: rewritten()[:-20], "cut short"),
    ],
)
def test_a_bad_file_is_explained(make, message):
    with pytest.raises(InputError, match=message):
        read(make())


def test_a_damaged_byte_never_gives_other_traffic():
    content = parquet_of(kept_trace())
    for place in range(len(content)):
        try:
            trace = read(content[:place] + bytes([content[place] ^ 1]) + content[place + 1 :])
        except InputError:
            continue
        assert trace.info.hash == kept_trace().info.hash, place


def test_the_unpacked_limit_counts_rows(tmp_path):
    content = parquet_of(load_trace(csv_trace(tmp_path / "trace", [(0, "a", 1)] * 10_000)))
    assert len(content) < 100_000
    with pytest.raises(LimitError, match="CMSIM_MAX_UNPACKED"):
        read(content, 100_000)
