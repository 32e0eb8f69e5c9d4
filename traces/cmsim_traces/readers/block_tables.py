"""The published block traces that are tables without a header."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import polars as pl

from cmsim_traces.readers import cells
from cmsim_traces.readers.csv_header import find_header
from cmsim_traces.readers.lines import NUMBER, Layout, is_comment
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source

_WHOLE = r"\d+"
_LETTERS = {"r": True, "w": False, "read": True, "write": False}
_SAMPLE = 50


class _Table(NamedTuple):
    columns: dict[str, str]
    time_unit: str
    size_unit: int = 1
    reads: Mapping[str, bool] = _LETTERS

    def recognises(self, source: Source) -> bool:
        """A header that names other columns makes it a CSV."""
        layout, names = Layout(self.columns), list(self.columns)
        if not (found := layout.find(source)):
            return False
        if self.reads is not _LETTERS:  # nothing but numbers, so one row proves little
            rows = [it for it in source.head_lines[found[0] :][:_SAMPLE] if not is_comment(it)]
            if 4 * sum(layout.matches(row, found[1]) for row in rows) < 3 * len(rows):
                return False
        header, places = find_header(source), (names.index("time"), names.index("size"))
        return not header or (
            header.names_a_block and (header.columns["time"], header.columns["bytes"]) == places
        )

    def read(self, source: Source) -> Iterator[Records]:
        unit = cells.time_unit(source, self.time_unit)
        columns = [
            cells.number("time"),
            cells.size("size", cells.size_unit(source, self.size_unit)),
            cells.choice("operation", self.reads),
            cells.integer("offset"),
            *(cells.name(it) for it in ("host", "device") if it in self.columns),
        ]
        source.assume(f"the operation {next(iter(self.reads))} is a read, which is decrypted")
        for text in Layout(self.columns).cells(source, ","):
            rows = cells.parse(source, text, columns)
            disk = rows.select(pl.concat_str(pl.col("^(host|device)$"), separator="_")).to_series()
            yield cells.records(source, rows["time"], unit, rows["size"], disk, rows["operation"], disk)


def _format(name: str, table: _Table) -> Format:
    return Format(name, "disk", table.recognises, table.read, has_units=True)


SPC = _format(
    "spc",
    _Table({"device": _WHOLE, "offset": _WHOLE, "size": _WHOLE, "operation": "[rw]", "time": NUMBER}, "s"),
)
MSR = _format(
    "msr",
    _Table(
        {
            "time": _WHOLE,
            "host": r"\S+",
            "device": _WHOLE,
            "operation": "read|write",
            "offset": _WHOLE,
            "size": _WHOLE,
        },
        "100ns",
    ),
)
ALIBABA = _format(
    "alibaba",
    _Table({"device": _WHOLE, "operation": "[rw]", "offset": _WHOLE, "size": _WHOLE, "time": _WHOLE}, "us"),
)
TENCENT = _format(
    "tencent",
    _Table(
        {"time": r"1\d{9}", "offset": _WHOLE, "size": _WHOLE, "operation": "[01]", "device": _WHOLE},
        "s",
        512,
        {"0": True, "1": False},
    ),
)
