"""Splits the lines below a CSV's header into cells."""

import csv
import itertools
import re
from collections.abc import Iterator

import polars as pl

from cmsim_traces.readers.csv_header import Header, split, starts_with_digit
from cmsim_traces.readers.lines import is_comment, leading, titles
from cmsim_traces.readers.source import Source

_BATCH_ROWS = 1 << 16
_SPACED_NUMBER = r"^\d{1,3}(\s\d{3})+([.,]\d+)?$"  # unlike a point or a comma, a space can only group digits


def cells_by_role(source: Source, header: Header, row_pattern: str = "") -> Iterator[pl.DataFrame]:
    """The file's rows in batches, as a `line` number and a text for each role.

    Every row matches `row_pattern`, which tells a long quoted text from rows that an open quote swallowed.
    """
    numbers = pl.col("time", "bytes")
    is_spaced = numbers.str.contains(_SPACED_NUMBER)
    without_spaces = pl.when(is_spaced).then(numbers.str.replace_all(r"\s", "")).otherwise(numbers)
    is_time_of_day = pl.col("time").str.contains(r"^\d\d?:")
    with_date = pl.when(is_time_of_day).then(pl.col("date") + " " + pl.col("time")).otherwise("time")
    rows = _rows(source, header, row_pattern)
    while batch := list(itertools.islice(rows, _BATCH_ROWS)):
        texts = {role: [row[index] for _, row in batch] for role, index in header.columns.items()}
        frame = pl.DataFrame({"line": [line for line, _ in batch], **texts})
        if "date" in frame:
            frame = frame.with_columns(time=with_date)
        yield frame.with_columns(without_spaces)


def _rows(source: Source, header: Header, row_pattern: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything but the header again, with its line number."""
    reader = csv.reader(_lines(source, header), delimiter=header.separator, skipinitialspace=True)
    width = len(header.headings)
    line = 1
    try:
        for raw in reader:
            row = [cell.strip().lstrip("\ufeff") for cell in raw]  # joined files keep their byte-order marks
            # A quoted cell may span lines, but one that holds a whole row's separators has swallowed rows.
            if reader.line_num > line and any(
                cell.count(header.separator) >= width - 1 and re.search(row_pattern, cell) for cell in row
            ):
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
