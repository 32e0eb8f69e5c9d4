"""A table whose header names time and bytes, and optionally session and direction."""

import csv
import itertools
import uuid
from collections.abc import Iterator

import polars as pl

from cmsim_traces.read_options import DECRYPTS
from cmsim_traces.readers import cells
from cmsim_traces.readers.csv_header import Header, find_header, split, starts_with_digit
from cmsim_traces.readers.lines import is_comment, leading, titles
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source
from cmsim_traces.readers.times import Times
from cmsim_traces.units import parse_size

_KINDS = ("network", "disk", "synthetic network", "synthetic disk")  # in the `kind` column of an export
_ADDRESS = r"^\d+(\.\d+){3}$|^[\da-fA-F]*:[\da-fA-F]*:"
_DISK_WORDS = r"(?i)^(r|w|read|write)$"
_BATCH_ROWS = 1 << 16
_SPACED_NUMBER = r"^\d{1,3}(\s\d{3})+([.,]\d+)?$"  # unlike a point or a comma, a space can only group digits


def _read(source: Source) -> Iterator[Records]:
    header = _checked_header(source)
    if not source.options.device:
        header.columns.pop("device", None)
    _warn_of_unused_columns(source, header, kind_column=_read_kind(source, header))
    times = Times(source, header.units["time"], decimal_comma=header.separator != ",")
    columns = _columns_besides_time(source, header)
    decimal_marks: set[str] = set()
    file_key = uuid.uuid4().hex
    for text in _cells(source, header):
        _check_decimal_marks(source, text, decimal_marks)
        rows = cells.parse(source, text, [times.column(text["time"]), *columns, cells.integer("line")])
        if not source.kind and "direction" in text and text["direction"].str.contains(_DISK_WORDS).any():
            source.warn(
                "it has reads or writes but was read as a network trace; for a disk, pass --kind disk"
            )
        batch = cells.records(
            source,
            time=rows["time"],
            unit=times.unit,
            size=rows["bytes"],
            session=_sessions(source, rows, file_key),
            decrypt=rows.get_column("direction", default=False),
            device=rows.get_column("device", default=None),
        )
        times.warn_if_doubtful(batch)
        yield batch


def _checked_header(source: Source) -> Header:
    header = find_header(source)
    if header is None and source.options.columns:
        first = next((f"; line {index + 1} is {line[:80]!r}" for index, line in leading(source)), "")
        raise source.error(
            f"--columns {source.options.columns} does not find a time and a bytes column{first}"
        )
    if header is None:
        raise source.error(
            "no header line names a time and a bytes column, as time,session,bytes does; try --columns"
        )
    if header.repeated:
        raise source.error(f"line {header.line}: two columns are named {header.repeated[0]!r}")
    return header


def _read_kind(source: Source, header: Header) -> int | None:
    """Tell `source` what an export's `kind` column says, and return that column's index if there is one."""
    headings = [heading.lower() for heading in header.headings]
    lines_below = (line for line in source.head_lines[header.line :] if not is_comment(line))
    first_row = dict(zip(headings, split(next(lines_below, ""), header.separator), strict=False))
    kind = first_row.get("kind", "").lower()
    if kind not in _KINDS:
        return None
    if source.kind is None:
        source.kind = "disk" if kind.endswith("disk") else "network"
    source.synthetic = kind.startswith("synthetic")
    return headings.index("kind")


def _warn_of_unused_columns(source: Source, header: Header, kind_column: int | None) -> None:
    used = {*header.columns.values(), kind_column}
    unused = [
        heading for index, heading in enumerate(header.headings) if heading.strip() and index not in used
    ]
    if unused:
        source.warn(f"columns not used: {', '.join(unused)}")


def _columns_besides_time(source: Source, header: Header) -> list[cells.Column]:
    """How to read those columns. What is assumed about them, and about missing ones, is recorded."""
    size_unit = cells.size_unit(source, parse_size(header.units["bytes"] or 1))
    columns = [cells.size("bytes", size_unit)]
    columns += [cells.name(role) for role in ("session", "device") if role in header.columns]
    if "direction" in header.columns:
        columns.append(cells.choice("direction", DECRYPTS))
    else:
        source.assume("every request is encrypted")
    if "session" in header.columns:
        source.assume(f"column {header.columns['session'] + 1} gives the session")
    if not source.kind:
        source.assume("it is network traffic")
    return columns


def _sessions(source: Source, rows: pl.DataFrame, file_key: str) -> pl.Series:
    """The name of each row's session. `file_key` keeps made-up names apart from another file's."""
    if "session" in rows:
        if source.kind != "disk" and rows["session"].head(5).str.contains(_ADDRESS).any():
            source.sessions_are_addresses = True
        return rows["session"]
    if source.kind == "disk":
        return pl.zeros(len(rows), pl.UInt32, eager=True)
    source.warn("there is no session column, so each request is a session with its own handshake")
    return file_key + rows["line"].cast(pl.String)


def _cells(source: Source, header: Header) -> Iterator[pl.DataFrame]:
    """The file's rows in batches, as a `line` number and a text for each role."""
    numbers = pl.col("time", "bytes")
    is_spaced = numbers.str.contains(_SPACED_NUMBER)
    without_spaces = pl.when(is_spaced).then(numbers.str.replace_all(r"\s", "")).otherwise(numbers)
    is_time_of_day = pl.col("time").str.contains(r"^\d\d?:")
    with_date = pl.when(is_time_of_day).then(pl.col("date") + " " + pl.col("time")).otherwise("time")
    rows = _rows(source, header)
    while batch := list(itertools.islice(rows, _BATCH_ROWS)):
        texts = {role: [row[index] for _, row in batch] for role, index in header.columns.items()}
        frame = pl.DataFrame({"line": [line for line, _ in batch], **texts})
        if "date" in frame:
            frame = frame.with_columns(time=with_date)
        yield frame.with_columns(without_spaces)


def _rows(source: Source, header: Header) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything but the header again, with its line number."""
    reader = csv.reader(_lines(source, header), delimiter=header.separator, skipinitialspace=True)
    width = len(header.headings)
    line = 1
    try:
        for raw in reader:
            row = [cell.strip().lstrip("\ufeff") for cell in raw]  # joined files keep their byte-order marks
            # A quoted cell may span lines, but one that holds a whole row's separators has swallowed rows.
            if reader.line_num > line and any(cell.count(header.separator) >= width - 1 for cell in row):
                raise source.error(f"line {line}: a quotation mark is not closed on its line")
            if any(row[width:]):  # a separator is inside a value, so the other cells cannot be trusted
                source.bad_lines(1, f"line {line}: it has more cells than the header's {width}")
            elif any(row) and row != header.headings:
                if len(row) < width and any(header.headings[len(row) :]):
                    source.warn(
                        "some rows have fewer cells than the header; the last ones were taken as empty"
                    )
                yield line, row + [""] * (width - len(row))
            line = reader.line_num + 1
    except csv.Error as error:
        raise source.error(f"line {line}: {error}; is a quotation mark left open?") from None


def _lines(source: Source, header: Header) -> Iterator[str]:
    """Every line. The header, titles and comments are made blank, so that the others keep their numbers."""
    skipped = {header.line, *titles(source, _lines_above(source, header), header.separator)}
    for line, text in enumerate(itertools.chain.from_iterable(source.line_blocks()), 1):
        # startswith() spares nearly every row the slower test.
        if line in skipped or (text.lstrip().startswith(("#", "/")) and _is_comment(source, header, text)):
            yield ""
        elif header.separator == " ":
            yield " ".join(text.split())
        else:
            yield text


def _lines_above(source: Source, header: Header) -> int:
    """How many lines come before the header, or before the first row if there is no header."""
    if header.line:
        return header.line - 1
    width = len(header.headings)
    return next(index for index, text in leading(source) if len(split(text, header.separator)) == width)


def _is_comment(source: Source, header: Header, text: str) -> bool:
    """Whether a line is a comment, and not a row whose first cell is a name like `#7`."""
    if not is_comment(text):
        return False
    row = split(text, header.separator)
    looks_like_row = len(row) == len(header.headings) and any(map(starts_with_digit, row[1:]))
    if not looks_like_row:
        return True
    first_column_has_names = 0 not in (header.columns["time"], header.columns["bytes"])
    mark_stands_alone = row[0][1:2] in ("", " ")
    if first_column_has_names and not mark_stands_alone:
        return False
    source.warn("lines that start with # or // were taken for comments, but some look like rows")
    return True


def _check_decimal_marks(source: Source, text: pl.DataFrame, marks_seen: set[str]) -> None:
    """Refuse times that mix decimal points and commas. `marks_seen` is carried from batch to batch."""
    time = text["time"]
    with_commas = time.filter(time.str.contains(","))
    if 0 < len(with_commas) < len(time) and with_commas.str.contains(r"^[1-9]\d{0,2},\d{3}$").all():
        source.warn("the commas in the time column were read as decimal marks, not thousands separators")
    for mark in ".,":
        found = text.filter(pl.col("time").str.contains(rf"^[-+]?\d*[{mark}]\d+$"))
        if found.is_empty():
            continue
        marks_seen.add(mark)
        if len(marks_seen) == 2:
            raise source.error(
                f"line {found['line'][0]}: the time column has both decimal points and commas, so "
                f"{found['time'][0]!r} is ambiguous; write times without thousands separators"
            )


def _recognises(source: Source) -> bool:
    return bool(source.options.columns and source.is_text) or find_header(source) is not None


FORMAT = Format("csv", "network", _recognises, _read, has_units=True, has_names=True)
