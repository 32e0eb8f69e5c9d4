"""A table whose header names time and bytes, and optionally session and direction."""

import csv
import itertools
from collections.abc import Iterator

import polars as pl

from cmsim_traces.readers import cells
from cmsim_traces.readers.csv_header import Header, find_header
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source
from cmsim_traces.units import parse_size

_DECRYPTS = dict.fromkeys(("encrypt", "response", "out", "write", "w"), False) | dict.fromkeys(
    ("decrypt", "upload", "in", "read", "r"), True
)
_BATCH_ROWS = 1 << 16
_YEAR_2100 = 4_102_444_800


def _rows(source: Source, header: Header) -> Iterator[tuple[int, list[str]]]:
    """Each row below the header that is not blank or a comment, with its line number."""
    lines = itertools.islice(itertools.chain.from_iterable(source.line_blocks()), header.line, None)
    if header.separator == " ":
        lines = (" ".join(line.split()) for line in lines)
    # A name may start with #, but not a time; so a comment is known by having no time.
    is_first = header.columns["time"] == 0
    kept = (
        "" if cells.is_comment(line) and (is_first or header.separator not in line) else line
        for line in lines
    )
    reader = csv.reader(kept, delimiter=header.separator, skipinitialspace=True, strict=False)
    line = header.line
    try:
        for row in reader:
            start, line = line + 1, header.line + reader.line_num
            if line > start and any(cell.count(header.separator) >= len(header.titles) - 1 for cell in row):
                raise source.error(f"line {start}: a quotation mark is not closed on its line")
            if any(cell.strip() for cell in row) and row != header.titles:
                yield start, row
    except csv.Error as error:
        raise source.error(f"line {line + 1}: {error}; is a quotation mark left open?") from None


def _cells(source: Source, header: Header) -> Iterator[pl.DataFrame]:
    rows, width = _rows(source, header), len(header.titles)
    while batch := list(itertools.islice(rows, _BATCH_ROWS)):
        # Extra cells mean that a separator is inside a value, so the others cannot be trusted.
        long = {line for line, row in batch if len(row) > width and any(cell.strip() for cell in row[width:])}
        if long:
            source.bad_lines(len(long), f"line {min(long)}: it has more cells than the header's {width}")
            batch = [(line, row) for line, row in batch if line not in long]
        text = {
            role: pl.Series([row[at].strip() if at < len(row) else "" for _, row in batch], dtype=pl.String)
            for role, at in header.columns.items()
        }
        yield pl.DataFrame({"line": [line for line, _ in batch], **text})


def _read(source: Source) -> Iterator[Records]:
    header = find_header(source)
    if header is None:
        raise source.error("no header line names a time and a bytes column, as time,session,bytes does")
    if header.repeated:
        raise source.error(f"line {header.line}: two columns are named {header.repeated[0]!r}")
    if unused := [t for at, t in enumerate(header.titles) if t.strip() and at not in header.columns.values()]:
        source.warn(f"columns not used: {', '.join(unused)}")
    unit = source.options.time_unit or header.units["time"]
    columns = [
        cells.number("time", decimal_comma=header.separator != ","),
        cells.size("bytes", cells.size_unit(source, parse_size(header.units["bytes"] or 1))),
    ]
    if "session" in header.columns:
        columns.append(cells.Column("session", pl.col("session").replace("", None), "a name"))
    if "direction" in header.columns:
        columns.append(cells.choice("direction", _DECRYPTS))
    sessions, marks, count = cells.SessionKeys(), set[str](), 0
    for text in _cells(source, header):
        _check_decimal_mark(source, text, marks)
        rows = cells.parse(source, text, columns)
        if not len(rows):
            continue
        if "session" in rows:
            session = sessions(rows["session"])
        elif source.options.kind == "disk":
            session = pl.zeros(len(rows), pl.UInt32, eager=True)
        else:
            source.warn("there is no session column, so each request is a session with its own handshake")
            session = pl.int_range(count, count + len(rows), eager=True)
        count += len(rows)
        decrypt = rows["direction"] if "direction" in rows else pl.repeat(False, len(rows), eager=True)
        batch = cells.records(rows["time"], unit or "s", rows["bytes"], session, decrypt)
        if not unit and batch.seconds.max() > _YEAR_2100:
            source.warn(
                "the times were read as seconds but are very large; if they are not, pass --time-unit"
            )
        yield batch


def _check_decimal_mark(source: Source, text: pl.DataFrame, marks: set[str]) -> None:
    for mark in ".,":
        found = text.filter(pl.col("time").str.contains(rf"^[-+]?\d*[{mark}]\d+$"))
        if len(found):
            marks.add(mark)
            if len(marks) == 2:
                raise source.error(
                    f"line {found['line'][0]}: the time column has both decimal points and commas, so "
                    f"{found['time'][0]!r} is ambiguous; write times without thousands separators"
                )


CSV = Format("csv", "network", lambda source: find_header(source) is not None, _read, has_units=True)
