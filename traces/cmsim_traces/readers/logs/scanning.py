"""Tells a log's rows from its titles, its damaged lines and the other messages of its server."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import polars as pl

from cmsim_traces.readers import lines
from cmsim_traces.readers.containers import ContainerLog
from cmsim_traces.readers.source import Source, ahead

ADDRESS = r"(?:[0-9]{1,3}(?:\.[0-9]{1,3}){3}|\[?[0-9A-Fa-f]{0,4}(?::[0-9A-Fa-f.]{0,15}){2,7}\]?)"
SYSLOG_PREFIX = r"(?:<[0-9]+>)?(?:[A-Za-z]{3} +[0-9]+ [0-9:.]+|[0-9]{4}-[^ ]+) (?:[^ ]+ )?[^ ]+: "
_PIECE_OF_ROW = r'\[\d|\] "|" \d{3} '


class Line(NamedTuple):
    number: int
    text: str


def first_match(source: Source, pattern: str) -> Line | None:
    """The first line near the file's start that has the pattern."""
    found = lines.head(source).filter(pl.col("text").str.contains(pattern))
    return Line(*found.row(0)) if len(found) else None


class Scanner(NamedTuple):
    """How to find the rows of one kind of log."""

    split: Callable[[pl.DataFrame], pl.DataFrame]  # lines to cells; `bytes` is null in a line that is no row
    problem: str  # what to say of a line that is no row
    messages: str | None = None  # the pattern of what else the server writes to the same log
    piece_of_row: str = _PIECE_OF_ROW  # makes a line above the first row a damaged row, not a title
    sign_of_row: str | None = None  # makes any line a damaged row, not a message

    def rows(self, source: Source, first_row: Line | None) -> Iterator[pl.DataFrame]:
        """The cells of the log's rows, in batches."""
        titles = self._titles(source, first_row.number if first_row else 1)
        rows = 0
        messages = 0
        first_message = 0
        # Reading, splitting and the caller's work each get a thread.
        frames = ahead(lines.frames(source, titles))
        for frame, cells in ahead((frame, self.split(frame)) for frame in frames):
            if cells["bytes"].has_nulls():
                numbers = self._message_lines(source, frame.filter(cells["bytes"].is_null()))
                messages += len(numbers)
                first_message = first_message or next(iter(numbers), 0)
                cells = cells.drop_nulls("bytes")
            rows += len(cells)
            yield cells
        if messages:
            source.warn(
                f"left out {messages:,} line(s) that hold the server's other output, beside {rows:,} that "
                f"hold requests; the first is line {first_message}"
            )

    def _titles(self, source: Source, first_row: int) -> list[int]:
        if isinstance(source, ContainerLog):
            return []
        above = [Line(index + 1, text) for index, text in lines.leading(source) if index + 1 < first_row]
        is_message = self._is_message(pl.Series([line.text for line in above], dtype=pl.String))
        titles = []
        for line, message in zip(above, is_message, strict=True):
            if not message and not re.search(self.piece_of_row, line.text):
                source.warn(f"line {line.number} was taken for a title")
                titles.append(line.number)
        return titles

    def _is_message(self, texts: pl.Series) -> pl.Series:
        if self.messages is None:
            return pl.repeat(False, len(texts), eager=True)
        return texts.str.contains(self.messages)

    def _message_lines(self, source: Source, others: pl.DataFrame) -> pl.Series:
        """The numbers of the messages among lines that are no rows. The rest are reported as bad."""
        # Anything in a container may write to its log.
        is_message = self._is_message(others["text"]) | isinstance(source, ContainerLog)
        if self.sign_of_row:
            is_message &= ~others["text"].str.contains(self.sign_of_row)
        bad = others["line"].filter(~is_message)
        if len(bad):
            source.bad_lines(len(bad), f"line {bad[0]}: {self.problem}")
        return others["line"].filter(is_message)
