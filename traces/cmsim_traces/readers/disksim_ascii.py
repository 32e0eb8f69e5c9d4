"""DiskSim's default format: `time device block count flags`."""

import re
from collections.abc import Iterator
from typing import cast

import polars as pl

from cmsim_traces.readers import cells
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source

_NAMES = ("time", "device", "block", "count", "flags")
_ROW = re.compile(r"\s*[-+]?[.,]?\d[\d.,]*(e[-+]?\d+)?(\s+\d+){3}\s+(0x)?[\da-f]+(\s|$)", re.I)
_SECTOR = 512
_ABSURD_GAP_NS = 100  # over ten million requests a second


def _read(source: Source) -> Iterator[Records]:
    flags = pl.col("flags").str.replace(r"^0[xX]", "").str.to_integer(base=16, strict=False)
    columns = [
        cells.number("time"),
        cells.integer("device"),
        cells.integer("block"),
        cells.size("count", cells.size_unit(source, _SECTOR)),
        cells.Column("flags", flags % 2 == 1, "hexadecimal"),
    ]
    batches, decimals = [], False
    for text in cells.blank_separated(source, _NAMES, _ROW):
        decimals = decimals or text["time"].str.contains(r"^[-+]?\d*[.,]\d").any()
        if len(rows := cells.parse(source, text, columns)):
            batches.append(rows.drop("block"))
    if not batches:
        return
    unit = source.options.time_unit or ("ms" if decimals else _guess_unit(source, batches))
    if not source.options.size_unit and all((rows["count"] % _SECTOR**2 == 0).all() for rows in batches):
        source.warn("every count is a multiple of 512; if they are bytes, not blocks, pass --size-unit 1B")
    devices = cells.SessionKeys()
    while batches:
        rows = batches.pop(0)
        yield cells.records(rows["time"], unit, rows["count"], devices(rows["device"]), rows["flags"])


def _guess_unit(source: Source, batches: list[pl.DataFrame]) -> str:
    """MQSim and SSDsim write DiskSim's columns with integer nanoseconds."""
    times = pl.concat(rows["time"] for rows in batches)
    span = (cast(int, times.max()) - cast(int, times.min())) // cells.ONE
    unit, other = ("ns", "ms") if span >= _ABSURD_GAP_NS * (len(times) - 1) else ("ms", "ns")
    source.warn(
        f"the times are all integers and were read as {unit}; if they are {other}, pass --time-unit {other}"
    )
    return unit


DISKSIM_ASCII = Format(
    "disksim-ascii", "disk", lambda source: cells.first_row(source, _ROW) is not None, _read, has_units=True
)
