"""A table whose header names time and bytes, and optionally session and direction."""

import csv
import itertools
from collections.abc import Iterator

import polars as pl

from cmsim_traces.readers import cells
from cmsim_traces.readers.csv_header import Header, find_header, split
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source
from cmsim_traces.units import parse_size

_DECRYPTS = dict.fromkeys(("encrypt", "response", "out", "write", "w"), False) | dict.fromkeys(
    ("decrypt", "upload", "in", "read", "r"), True
)
_DISK_WORDS = r"(?i)^(r|w|read|write)$"
_BATCH_ROWS = 1 << 16
_YEAR_2100 = 4_102_444_800
_SPACED_NUMBER = r"^\d{1,3}(\s\d{3})+([.,]\d+)?$"  # unlike a point or a comma, a space can only group digits


def _lines(source: Source, header: Header) -> Iterator[str]:
    """Every line, with the header, titles and comments made blank."""
    skipped = {*cells.titles(source, header.line - 1, header.separator), header.line}
    starts_with_name = 0 not in (header.columns["time"], header.columns["bytes"])
    for line, text in enumerate(itertools.chain.from_iterable(source.line_blocks()), 1):
        if line in skipped:
            text = ""
        elif text.lstrip().startswith(("#", "/")) and cells.is_comment(text):
            row = split(text, header.separator)
            if len(row) != len(header.titles) or not any(cell[:1].isdigit() for cell in row[1:]):
                text = ""
            elif not starts_with_name or row[0][1:2] in ("", " "):  # whereas #7 can name a session
                source.warn("lines that start with # or // were taken for comments, but some look like rows")
                text = ""
        yield " ".join(text.split()) if header.separator == " " else text


def _rows(source: Source, header: Header) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything but the header again, with its line number."""
    reader = csv.reader(_lines(source, header), delimiter=header.separator, skipinitialspace=True)
    width, line = len(header.titles), 1
    try:
        for raw in reader:
            row = [cell.strip().lstrip("\ufeff") for cell in raw]  # joined files keep their byte-order marks
            if reader.line_num > line and any(cell.count(header.separator) >= width - 1 for cell in row):
                raise source.error(f"line {line}: a quotation mark is not closed on its line")
            if any(row[width:]):  # a separator is inside a value, so the other cells cannot be trusted
                source.bad_lines(1, f"line {line}: it has more cells than the header's {width}")
            elif any(row) and row != header.titles:
                if len(row) < width and any(header.titles[len(row) :]):
                    source.warn(
                        "some rows have fewer cells than the header; the last ones were taken as empty"
                    )
                yield line, row + [""] * (width - len(row))
            line = reader.line_num + 1
    except csv.Error as error:
        raise source.error(f"line {line}: {error}; is a quotation mark left open?") from None


def _cells(source: Source, header: Header) -> Iterator[pl.DataFrame]:
    rows, numbers = _rows(source, header), pl.col("time", "bytes")
    joined = pl.when(numbers.str.contains(_SPACED_NUMBER)).then(numbers.str.replace_all(r"\s", ""))
    while batch := list(itertools.islice(rows, _BATCH_ROWS)):
        text = {role: [row[at] for _, row in batch] for role, at in header.columns.items()}
        yield pl.DataFrame({"line": [line for line, _ in batch], **text}).with_columns(
            joined.otherwise(numbers)
        )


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
        if (
            not source.options.kind
            and "direction" in text
            and text["direction"].str.contains(_DISK_WORDS).any()
        ):
            source.warn(
                "it has reads or writes but was read as a network trace; for a disk, pass --kind disk"
            )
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
    time = text["time"]
    commas = time.filter(time.str.contains(","))
    if 0 < len(commas) < len(time) and commas.str.contains(r"^[1-9]\d{0,2},\d{3}$").all():
        source.warn("the commas in the time column were read as decimal marks, not thousands separators")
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
