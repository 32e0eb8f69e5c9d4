"""DiskSim's default format: `time device block count flags`."""

from collections.abc import Iterator
from typing import cast

import polars as pl

from cmsim_traces.readers import cells
from cmsim_traces.readers.csv_header import find_header
from cmsim_traces.readers.lines import NUMBER, Layout
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source

_LAYOUT = Layout(
    {"time": NUMBER, "device": r"\d+", "block": r"\d+", "count": r"\d+", "flags": r"(0x)?[\da-f]+"}
)
SECTOR = 512
_ABSURD_GAP_NS = 100  # over ten million requests a second


def _recognises(source: Source) -> bool:
    """Five numbers can be any table, so a header that says otherwise wins."""
    if not _LAYOUT.find(source):
        return False
    header = find_header(source)
    return not header or (header.columns["time"], header.columns["bytes"], header.names_a_block) == (
        0,
        3,
        True,
    )


def _read(source: Source) -> Iterator[Records]:
    flags = pl.col("flags").str.replace(r"^0[xX]", "").str.to_integer(base=16, strict=False)
    columns = [
        cells.number("time"),
        cells.integer("device"),
        cells.integer("block"),
        cells.size("count", cells.size_unit(source, SECTOR)),
        cells.Column("flags", flags % 2 == 1, "hexadecimal"),
    ]
    batches, decimals = [], False
    for text in _LAYOUT.cells(source, " "):
        decimals = decimals or text["time"].str.contains(r"^[-+]?\d*[.,]\d").any()
        if len(rows := cells.parse(source, text, columns)):
            batches.append(rows.drop("block"))
    if not batches:
        return
    unit = cells.time_unit(
        source, "ms" if decimals or source.options.time_unit else _guess_unit(source, batches)
    )
    if not source.options.size_unit and all((rows["count"] % SECTOR**2 == 0).all() for rows in batches):
        source.warn("every count is a multiple of 512; if they are bytes, not blocks, pass --size-unit 1B")
    source.assume("bit 0 of the hexadecimal flags marks a read, which is decrypted")
    while batches:
        rows = batches.pop(0)
        yield cells.records(
            source, rows["time"], unit, rows["count"], rows["device"], rows["flags"], rows["device"]
        )


def _guess_unit(source: Source, batches: list[pl.DataFrame]) -> str:
    """MQSim and SSDsim write DiskSim's columns with integer nanoseconds."""
    times = pl.concat((rows["time"] for rows in batches), rechunk=False)
    span = (cast(int, times.max()) - cast(int, times.min())) // cells.ONE
    unit, other = ("ns", "ms") if span >= _ABSURD_GAP_NS * (len(times) - 1) else ("ms", "ns")
    source.warn(
        f"the times are all integers and were read as {unit}; if they are {other}, pass --time-unit {other}"
    )
    return unit


FORMAT = Format("disksim-ascii", "disk", _recognises, _read, has_units=True)
