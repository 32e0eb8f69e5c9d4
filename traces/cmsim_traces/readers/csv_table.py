"""A table whose header names time and bytes, and optionally session and direction."""

import csv
import itertools
import uuid
from collections.abc import Iterator

import polars as pl

from cmsim_traces.read_options import DECRYPTS
from cmsim_traces.readers import cells
from cmsim_traces.readers.csv_header import Header, find_header, split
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


def _lines(source: Source, header: Header) -> Iterator[str]:
    """Every line, with the header, titles and comments made blank."""
    above = (
        header.line - 1
        if header.line
        else next(at for at, it in leading(source) if len(split(it, header.separator)) == len(header.titles))
    )
    skipped = {*titles(source, above, header.separator), header.line}
    starts_with_name = 0 not in (header.columns["time"], header.columns["bytes"])
    for line, text in enumerate(itertools.chain.from_iterable(source.line_blocks()), 1):
        if line in skipped:
            text = ""
        elif text.lstrip().startswith(("#", "/")) and is_comment(text):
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
        frame = pl.DataFrame({"line": [line for line, _ in batch], **text})
        if "date" in frame:
            clock = pl.col("time").str.contains(r"^\d\d?:")
            frame = frame.with_columns(
                time=pl.when(clock).then(pl.col("date") + " " + pl.col("time")).otherwise("time")
            )
        yield frame.with_columns(joined.otherwise(numbers))


def _checked_header(source: Source) -> Header:
    header = find_header(source)
    if header is None and source.options.columns:
        first = next((f"; line {at + 1} is {line[:80]!r}" for at, line in leading(source)), "")
        raise source.error(
            f"--columns {source.options.columns} does not find a time and a bytes column{first}"
        )
    if header is None:
        raise source.error(
            "no header line names a time and a bytes column, as time,session,bytes does; try --columns"
        )
    if header.repeated:
        raise source.error(f"line {header.line}: two columns are named {header.repeated[0]!r}")
    if not source.options.device:
        header.columns.pop("device", None)
    used = set(header.columns.values())
    below = (
        split(line, header.separator) for line in source.head_lines[header.line :] if not is_comment(line)
    )
    first_row = dict(zip(map(str.lower, header.titles), map(str.lower, next(below, [])), strict=False))
    if (kind := first_row.get("kind", "")) in _KINDS:
        source.kind = source.kind or ("disk" if kind.endswith("disk") else "network")
        source.synthetic = kind.startswith("synthetic")
        used.add(list(map(str.lower, header.titles)).index("kind"))
    if unused := [title for at, title in enumerate(header.titles) if title.strip() and at not in used]:
        source.warn(f"columns not used: {', '.join(unused)}")
    return header


def _read(source: Source) -> Iterator[Records]:
    header = _checked_header(source)
    times = Times(source, header.units["time"], decimal_comma=header.separator != ",")
    columns = [cells.size("bytes", cells.size_unit(source, parse_size(header.units["bytes"] or 1)))]
    columns += [cells.name(role) for role in ("session", "device") if role in header.columns]
    if "direction" in header.columns:
        columns.append(cells.choice("direction", DECRYPTS))
    else:
        source.assume("every request is encrypted")
    if "session" in header.columns:
        source.assume(f"column {header.columns['session'] + 1} gives the session")
    if not source.kind:
        source.assume("it is network traffic")
    marks, own_name = set[str](), uuid.uuid4().hex  # so that no other file has these sessions
    for text in _cells(source, header):
        _check_decimal_mark(source, text, marks)
        rows = cells.parse(source, text, [times.column(text["time"]), *columns, cells.integer("line")])
        if not source.kind and "direction" in text and text["direction"].str.contains(_DISK_WORDS).any():
            source.warn(
                "it has reads or writes but was read as a network trace; for a disk, pass --kind disk"
            )
        if "session" in rows:
            session = rows["session"]
            source.sessions_are_addresses |= (
                source.kind != "disk" and session.head(5).str.contains(_ADDRESS).any()
            )
        elif source.kind == "disk":
            session = pl.zeros(len(rows), pl.UInt32, eager=True)
        else:
            source.warn("there is no session column, so each request is a session with its own handshake")
            session = own_name + rows["line"].cast(pl.String)
        decrypt, device = rows.get_column("direction", default=False), rows.get_column("device", default=None)
        yield times.checked(
            cells.records(source, rows["time"], times.unit, rows["bytes"], session, decrypt, device)
        )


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


def _recognises(source: Source) -> bool:
    return bool(source.options.columns and source.is_text) or find_header(source) is not None


FORMAT = Format("csv", "network", _recognises, _read, has_units=True, has_names=True)
