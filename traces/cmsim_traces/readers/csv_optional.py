"""A CSV's optional columns, which say more about a request than its time, size, session and direction."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from cmsim_traces.readers import cells
from cmsim_traces.readers.csv_header import Header, plain, split
from cmsim_traces.readers.lines import is_comment
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import NO, OPTIONAL_COLUMNS, UNKNOWN, YES
from cmsim_traces.units import NEVER

_ANSWERS = dict.fromkeys(("1", "true", "yes"), YES) | dict.fromkeys(("0", "false", "no"), NO)
_NOT_KNOWN = ("", "-")
_SAMPLE_ROWS = 100
_MEANINGS = {
    "opened": "says which requests opened a connection",
    "resumed": "says which connections resumed a TLS session",
    "response_us": "gives the measured response time, and the time is the request's arrival",
}
# By heading: the column that it fills, and how many of that column's units are 1 in the file.
_HEADINGS = {
    "opened": ("opened", 1),
    "resumed": ("resumed", 1),
    **{
        f"{name} {unit}": ("response_us", scale)
        for name in ("response", "response time")
        for unit, scale in {"us": 1, "ms": 10**3, "s": 10**6}.items()
    },
    "silent before ps": ("silent_before", 1),
    "history ps": ("history", 1),  # of the whole trace, so the same in every row
}


class OptionalColumns:
    """Reads those that one file has.

    Such a heading can mean something else in a user's own table. So a column whose first cells do not fit
    is not used, and a later cell that does not fit is unknown: neither costs the file a request.
    """

    def __init__(self, source: Source, header: Header) -> None:
        self._source = source
        self._header = header
        self.columns: dict[str, int] = {}  # by name, the index
        self._values: dict[str, pl.Expr] = {}
        lines = [line for line in source.head_lines[header.line :] if not is_comment(line)]
        rows = [split(line, header.separator) for line in lines[:_SAMPLE_ROWS]]
        for index, heading in enumerate(header.headings):
            name, scale = _HEADINGS.get(plain(heading), ("", 0))
            if not name or name in self.columns or index in header.columns.values():
                continue
            value = _value(name, scale, decimal_comma=header.separator != ",")
            sample = pl.DataFrame({name: [row[index] for row in rows if index < len(row)]}, {name: pl.String})
            stated = sample.filter(~pl.col(name).is_in(_NOT_KNOWN))
            if 2 * len(stated.filter(value.is_null())) <= len(stated):
                self.columns[name] = index
                self._values[name] = value
                if name in _MEANINGS:
                    source.assume(f"column {index + 1} {_MEANINGS[name]}")

    def of(self, text: pl.DataFrame, good_lines: pl.Series) -> dict[str, NDArray[np.signedinteger]]:
        """The columns' values on the good lines of a batch of cells."""
        if not self.columns:
            return {}
        text = text.filter(pl.col("line").cast(pl.UInt64).is_in(good_lines.implode()))
        values = {name: self._read(text, name) for name in self.columns}
        if "history" in values:
            history = int(values.pop("history").max(initial=self._source.history))
            self._source.history = min(history, NEVER // 2)
        return {name: column.astype(OPTIONAL_COLUMNS[name]) for name, column in values.items()}

    def _read(self, text: pl.DataFrame, name: str) -> NDArray[np.int64]:
        values = text.select(self._values[name]).to_series()
        if (values.is_null() & ~text[name].is_in(_NOT_KNOWN)).any():
            expected = "1 or 0" if OPTIONAL_COLUMNS.get(name) is np.int8 else "a number from 0 up"
            heading = self._header.heading_of(name)
            self._source.warn(f"some cells under {heading} are not {expected}, and were taken as unknown")
        return values.fill_null(UNKNOWN).to_numpy()


def _value(name: str, scale: int, *, decimal_comma: bool) -> pl.Expr:
    """A column's cells as whole numbers, or null where they do not fit."""
    if OPTIONAL_COLUMNS.get(name) is np.int8:
        return pl.col(name).str.to_lowercase().replace_strict(_ANSWERS, default=None, return_dtype=pl.Int64)
    if name == "response_us":
        exact = cells.number(name, decimal_comma=decimal_comma, negative=False).value
        return (exact // (cells.ONE // scale)).cast(pl.Int64, strict=False)
    return cells.integer(name).value.cast(pl.Int64, strict=False)
