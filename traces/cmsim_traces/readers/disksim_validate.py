"""DiskSim's validation format: `R|W action block count service_us think_us`, for one device."""

import re
from collections.abc import Iterator

import polars as pl

from cmsim_traces.readers import cells
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source

_NAMES = ("operation", "action", "block", "count", "service", "think")
_ROW = re.compile(r"\s*[rw]\s+[a-z]\S*(\s+\d+){2}(\s+[\d.,e+-]+){2}(\s|$)", re.I)


def _read(source: Source) -> Iterator[Records]:
    columns = [
        cells.choice("operation", {"r": True, "w": False}),
        cells.integer("block"),
        cells.size("count", cells.size_unit(source, 512)),
        cells.number("service", negative=False),
        cells.number("think", negative=False),
    ]
    unit, elapsed = source.options.time_unit or "us", 0
    for text in cells.blank_separated(source, _NAMES, _ROW):
        rows = cells.parse(source, text, columns)
        if not len(rows):
            continue
        # The file has no timestamps: each request follows the one before by its service and think time.
        gap = rows["service"] + rows["think"]
        time = gap.cum_sum() - gap + pl.Series([elapsed], dtype=pl.Int128)
        elapsed = time[-1] + gap[-1]
        if elapsed > 10**18 * cells.ONE:
            raise source.error("the service and think times add up to more than any trace can last")
        device = pl.zeros(len(rows), pl.UInt32, eager=True)
        yield cells.records(time, unit, rows["count"], device, rows["operation"])


DISKSIM_VALIDATE = Format(
    "disksim-validate",
    "disk",
    lambda source: cells.first_row(source, _ROW) is not None,
    _read,
    has_units=True,
)
