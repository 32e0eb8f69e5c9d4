"""The published block traces that are tables without a header."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import polars as pl

from cmsim_traces.readers import cells
from cmsim_traces.readers.csv_header import find_header
from cmsim_traces.readers.lines import NUMBER, FirstRow, Layout, is_comment
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source
from cmsim_traces.units import SECTOR

_WHOLE = r"\d+"
_OPERATION_WORDS = {"r": True, "w": False, "read": True, "write": False}
_SAMPLE_LINES = 50


class _Table(NamedTuple):
    """What tells one of these formats from the others."""

    name: str
    layout: Layout
    time_unit: str
    size_unit: int = 1
    is_read: Mapping[str, bool] = _OPERATION_WORDS  # by the text of the operation; a read comes first
    only_numbers: bool = False  # if so, one row that fits proves little

    def format(self) -> Format:
        return Format(self.name, "disk", self._recognises, self._read, has_units=True)

    def _recognises(self, source: Source) -> bool:
        """Whether the rows fit. A header that names other columns makes the file a CSV."""
        first_row = self.layout.find(source)
        if first_row is None:
            return False
        if self.only_numbers and not self._most_rows_fit(source, first_row):
            return False
        header = find_header(source)
        names = list(self.layout.columns)
        return header is None or header.fits_disk_format(
            time_column=names.index("time"), size_column=names.index("size")
        )

    def _most_rows_fit(self, source: Source, first_row: FirstRow) -> bool:
        sample = source.head_lines[first_row.lines_above :][:_SAMPLE_LINES]
        rows = [line for line in sample if not is_comment(line)]
        fitting = [row for row in rows if self.layout.matches(row, first_row.separator)]
        return len(fitting) >= 0.75 * len(rows)

    def _columns_named(self, *names: str) -> str:
        order = list(self.layout.columns)
        return " and ".join(f"column {order.index(name) + 1} ({name})" for name in names)

    def _read(self, source: Source) -> Iterator[Records]:
        unit = cells.time_unit(source, self.time_unit)
        disk_columns = [name for name in ("host", "device") if name in self.layout.columns]
        columns = [
            cells.number("time"),
            cells.size("size", cells.size_unit(source, self.size_unit)),
            cells.choice("operation", self.is_read),
            cells.integer("offset"),
            *map(cells.name, disk_columns),
        ]
        source.assume(f"the operation {next(iter(self.is_read))} is a read, which is decrypted")
        source.took(
            time=self._columns_named("time"),
            size=self._columns_named("size"),
            session=self._columns_named(*disk_columns),
        )
        for text in self.layout.cells(source, ","):
            rows = cells.parse(source, text, columns)
            disk = rows.select(pl.concat_str(disk_columns, separator="_")).to_series()
            yield cells.records(
                source,
                time=rows["time"],
                unit=unit,
                size=rows["size"],
                session=disk,
                decrypt=rows["operation"],
                device=disk,
            )


SPC = _Table(
    "spc",
    Layout({"device": _WHOLE, "offset": _WHOLE, "size": _WHOLE, "operation": "[rw]", "time": NUMBER}),
    time_unit="s",
).format()
MSR = _Table(
    "msr",
    Layout(
        {
            "time": _WHOLE,
            "host": r"\S+",
            "device": _WHOLE,
            "operation": "read|write",
            "offset": _WHOLE,
            "size": _WHOLE,
        }
    ),
    time_unit="100ns",
).format()
ALIBABA = _Table(
    "alibaba",
    Layout({"device": _WHOLE, "operation": "[rw]", "offset": _WHOLE, "size": _WHOLE, "time": _WHOLE}),
    time_unit="us",
).format()
TENCENT = _Table(
    "tencent",
    Layout({"time": r"1\d{9}", "offset": _WHOLE, "size": _WHOLE, "operation": "[01]", "device": _WHOLE}),
    time_unit="s",
    size_unit=SECTOR,
    is_read={"0": True, "1": False},
    only_numbers=True,
).format()
