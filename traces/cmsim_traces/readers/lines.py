"""The lines of a text trace: which are comments or titles, and how the others split into cells."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import polars as pl

from cmsim_traces.readers.source import Source

NUMBER = r"[-+]?[.,]?\d[\d.,]*(e[-+]?\d+)?"
SEPARATORS = " ,;|"  # a space stands for any run of blanks
_COMMENT = r"""^(?:\s*(?:#|//)|[\s,;|"]*$)"""
_ERROR_CELL = r"^\s*#(N/A|[A-Z][A-Z/0]+[!?])"  # a spreadsheet's #VALUE! starts a damaged row, not a comment
_MOST_TITLES = 5


def is_comment(line: str) -> bool:
    """Blank lines and rows of empty cells count too."""
    return re.match(_COMMENT, line) is not None and re.match(_ERROR_CELL, line) is None


def _cells(line: str, separator: str) -> list[str]:
    return [cell.strip('" \t') for cell in line.split(None if separator == " " else separator)]


def titles(source: Source, count: int, separator: str = " ") -> list[int]:
    """The numbers of those of the first `count` lines that are titles. Half numbers make a row instead."""
    found = []
    for line, text in enumerate(source.head_lines[:count], 1):
        words = _cells(text, separator)
        numbers = sum(re.fullmatch(r"[-+]?[.,]?\d[\d.,e+-]*", word) is not None for word in words)
        if any(words) and not is_comment(text) and (numbers < 2 or 2 * numbers < len(words)):
            source.warn(f"line {line} was taken for a title: {text[:60]!r}")
            found.append(line)
    return found


def leading(source: Source) -> list[tuple[int, str]]:
    """The lines among which the first row must be, by index: a title and column names may come before it."""
    lines = [(index, line) for index, line in enumerate(source.head_lines) if not is_comment(line)]
    return lines[: _MOST_TITLES + 1]


def frames(source: Source, skipped: Sequence[int] = ()) -> Iterator[pl.DataFrame]:
    """The `text` of each line that is no comment, with its `line` number."""
    text, first = pl.col("text"), 1
    for block in source.text_blocks():
        lines = pl.Series("text", block.replace("\ufeff", "").split("\n"))  # joined files keep their marks
        frame = lines.to_frame().with_row_index("line", first)
        comment = lines.str.contains(_COMMENT)
        if comment.any() or first <= max(skipped, default=0):
            frame = frame.filter((~comment | text.str.contains(_ERROR_CELL)) & ~pl.col("line").is_in(skipped))
        first += len(lines)
        yield frame


class Layout(NamedTuple):
    """A format without a header: its leading columns, each with a pattern that a good cell matches."""

    columns: dict[str, str]

    def matches(self, line: str, separator: str) -> bool:
        # Otherwise the groups of digits in one long number could pass for columns.
        if set(line) & set(";|") - {separator} or any(it.count('"') % 2 for it in line.split(separator)):
            return False
        cells, patterns = _cells(line, separator), self.columns.values()
        pairs = zip(patterns, cells, strict=False)
        return len(cells) >= len(patterns) and all(re.fullmatch(*pair, re.I) for pair in pairs)

    def find(self, source: Source) -> tuple[int, str] | None:
        """The index of the first good row, and its separator."""
        found = (
            (index, it) for index, line in leading(source) for it in SEPARATORS if self.matches(line, it)
        )
        return next(found, None)

    def cells(self, source: Source, usual_separator: str) -> Iterator[pl.DataFrame]:
        start, separator = self.find(source) or (0, usual_separator)
        for frame in frames(source, titles(source, start, separator)):
            yield split(frame, list(self.columns), separator)


def split(frame: pl.DataFrame, names: Sequence[str], separator: str) -> pl.DataFrame:
    text = pl.col("text")
    words = text.str.extract_all(r"\S+") if separator == " " else text.str.split(separator)
    cells = (
        text.list.get(at, null_on_oob=True).str.strip_chars('" \t').alias(it) for at, it in enumerate(names)
    )
    return frame.select("line", words).select("line", *cells)
