"""Text cells to typed columns, for every text format. A cell that cannot be read is never taken as 0."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from cmsim_traces.errors import InputError
from cmsim_traces.readers.records import Records
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import MAX_REQUEST_BYTES
from cmsim_traces.units import SECOND, TIME_UNITS, parse_size

ONE = 10**12  # numbers are read as exact multiples of 1 / ONE
_COMMENT = r"^\s*(#|//|$)"
_ERROR_CELL = r"^\s*#(N/A|[A-Z][A-Z/0]+[!?])"  # a spreadsheet's #VALUE! starts a damaged row, not a comment


@dataclass(frozen=True)
class Column:
    """`value` is computed from the text column of the same name, and is null where the text is bad."""

    name: str
    value: pl.Expr
    expected: str


def _exact(name: str, decimal_comma: bool = False) -> pl.Expr:
    text = pl.col(name).str.replace(",", ".", literal=True) if decimal_comma else pl.col(name)
    return text.cast(pl.Decimal(30, 12), strict=False).to_physical()


def number(name: str, *, decimal_comma: bool = True, negative: bool = True) -> Column:
    """In units of 1 / ONE."""
    value = _exact(name, decimal_comma)
    return (
        Column(name, value, "a number")
        if negative
        else Column(name, pl.when(value >= 0).then(value), "0 or more")
    )


def integer(name: str) -> Column:
    return Column(name, pl.col(name).cast(pl.UInt64, strict=False), "a whole number")


def size(name: str, unit: int) -> Column:
    """In bytes."""
    value = _exact(name)
    grouped = pl.col(name).str.contains(r"^\d{1,3}\.\d{3}$")  # 1.000 is one, or a thousand
    in_range = value.is_between(0, pl.lit(MAX_REQUEST_BYTES * ONE // unit, pl.Int128))
    scaled = pl.when(in_range & ~grouped).then(value) * unit
    what = "a whole number of bytes" if unit == 1 else f"a count of {unit}-byte blocks"
    return Column(
        name,
        pl.when(scaled % ONE == 0).then(scaled // ONE).cast(pl.UInt32),
        f"{what} from 0 to {MAX_REQUEST_BYTES // unit}, without thousands separators",
    )


def choice(name: str, meanings: Mapping[str, bool]) -> Column:
    value = pl.col(name).str.to_lowercase().replace_strict(meanings, default=None, return_dtype=pl.Boolean)
    return Column(name, value, f"one of {', '.join(meanings)}")


def size_unit(source: Source, default: int) -> int:
    if source.options.size_unit is None:
        return default
    unit = parse_size(source.options.size_unit)
    if not 0 < unit <= MAX_REQUEST_BYTES:
        raise InputError(f"--size-unit: {source.options.size_unit!r} must be at least 1B and under 4GiB")
    return unit


def parse(source: Source, cells: pl.DataFrame, columns: Sequence[Column]) -> pl.DataFrame:
    """Convert `cells`, whose `line` column holds line numbers, and deal with the lines that are bad."""
    values = cells.lazy().select(column.value.alias(column.name) for column in columns).collect()
    good = values.drop_nulls()
    if len(good) < len(values):
        row = values.select(pl.any_horizontal(pl.all().is_null())).to_series().arg_true()[0]
        column = next(column for column in columns if values[column.name][row] is None)
        text = cells[column.name][row]
        problem = f"is {text[:40]!r}, not {column.expected}" if text else "is empty or missing"
        source.bad_lines(
            len(values) - len(good), f"line {cells['line'][row]}: the {column.name} column {problem}"
        )
    return good


def is_comment(line: str) -> bool:
    return re.match(_COMMENT, line) is not None and re.match(_ERROR_CELL, line) is None


def titles(source: Source, count: int, separator: str = " ") -> list[int]:
    """The numbers of those of the first `count` lines that are titles. Half numbers make a row instead."""
    found = []
    for line, text in enumerate(source.head_lines[:count], 1):
        words = text.split() if separator == " " else [cell.strip('" ') for cell in text.split(separator)]
        numbers = sum(re.fullmatch(r"[-+]?[.,]?\d[\d.,e+-]*", word) is not None for word in words)
        if any(words) and not is_comment(text) and (numbers < 2 or 2 * numbers < len(words)):
            source.warn(f"line {line} was taken for a title: {text[:60]!r}")
            found.append(line)
    return found


def first_row(source: Source, pattern: re.Pattern[str]) -> int | None:
    """Where the rows of a headerless format start, allowing for a title and column names above them."""
    others = 0
    for index, line in enumerate(source.head_lines):
        if pattern.match(line):
            return index
        others += not is_comment(line)
        if others > 5:
            break
    return None


def blank_separated(source: Source, names: Sequence[str], pattern: re.Pattern[str]) -> Iterator[pl.DataFrame]:
    """The leading cells of each row. `pattern` matches a good row."""
    skipped = titles(source, first_row(source, pattern) or 0)
    comment = pl.col("text").str.contains(_COMMENT) & ~pl.col("text").str.contains(_ERROR_CELL)
    first = 1
    for lines in source.line_blocks():
        frame = pl.DataFrame({"text": lines}).with_row_index("line", first)
        first += len(lines)
        words = pl.col("text").str.extract_all(r"\S+")
        yield (
            frame.filter(~comment & ~pl.col("line").is_in(skipped))
            .select("line", words)
            .select(
                "line", *(pl.col("text").list.get(i, null_on_oob=True).alias(n) for i, n in enumerate(names))
            )
        )


class SessionKeys:
    """Turns names, such as client addresses, into integers. The names go no further."""

    def __init__(self) -> None:
        self._keys: dict[object, int] = {}

    def __call__(self, names: pl.Series) -> pl.Series:
        distinct = names.unique(maintain_order=True)
        keys = [self._keys.setdefault(name, len(self._keys)) for name in distinct.to_list()]
        return names.replace_strict(distinct, keys, return_dtype=pl.UInt32)


def records(time: pl.Series, unit: str, size: pl.Series, session: pl.Series, decrypt: pl.Series) -> Records:
    """`time` is a `number` of `unit`s."""
    picoseconds = pl.lit(time) // (ONE // TIME_UNITS[unit])
    split = pl.select(seconds=picoseconds // SECOND, fraction=picoseconds % SECOND).cast(pl.Int64)
    fraction = split["fraction"].to_numpy()
    return Records(
        seconds=split["seconds"].to_numpy(),
        picoseconds=fraction if fraction.any() else None,
        size=size.to_numpy(),
        session=session.to_numpy().astype(np.uint32),
        decrypt=decrypt.to_numpy(),
    )
