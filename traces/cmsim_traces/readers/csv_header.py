"""Finds a CSV's header: its line, its separator, and which column is which.

A column's *heading* is its text in the header, and its *role* is what cmsim uses it for, such as `time`.
"""

import csv
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from cmsim_traces.errors import InputError, suggestion
from cmsim_traces.readers.lines import is_comment, leading
from cmsim_traces.readers.source import Source
from cmsim_traces.units import SIZE_UNITS

# The headings of each role, in order of preference, for files that have several of them.
_HEADINGS = {
    "time": ("time", "timestamp", "ts", "arrival time", "arrival", "seconds", "datetime", "date"),
    "bytes": ("bytes", "size", "length", "bytes sent", "body bytes sent", "response size", "len"),
    "session": (
        "session", "session id", "connection", "connection id", "conn", "conn id", "client", "client id",
        "client ip", "remote addr", "ip", "address", "device", "disk",
    ),
    "direction": ("direction",),
    "device": ("device", "disk", "server", "host"),
}  # fmt: skip
# The words that --columns takes for each role.
_ROLES = {"size": "bytes", "client": "session", "server": "device"} | {role: role for role in _HEADINGS}
# By role, the words that may end a heading, and the unit that each means.
_UNITS = {
    "time": {unit: unit for unit in ("s", "ms", "us", "ns", "ps")}
    | {"sec": "s", "seconds": "s", "msec": "ms", "usec": "us", "\u03bcs": "us"}
    | {"milliseconds": "ms", "microseconds": "us", "nanoseconds": "ns"},
    "bytes": {"bytes": "1B"} | {unit.casefold(): f"1{unit}" for unit in SIZE_UNITS},
}
_SEPARATORS = ",;\t| "
_LINES_SEARCHED = 100


def _spellings(role: str) -> dict[str, str]:
    """Every heading of a role, alone and followed by each unit, with the unit that it gives."""
    spellings = {}
    for heading in _HEADINGS[role]:
        spellings[heading] = ""
        for word, unit in _UNITS.get(role, {}).items():
            spellings[f"{heading} {word}"] = unit
    return spellings


_SPELLINGS = {role: _spellings(role) for role in _HEADINGS}


@dataclass(frozen=True)
class Header:
    """What a CSV's header says, or what --columns says in its place."""

    line: int  # from 1; 0 if the file has none
    separator: str  # a space stands for any run of blanks
    headings: list[str]
    columns: dict[str, int]  # by role, the column's index
    units: dict[str, str]  # by role, the unit that its heading gives, as `time_ms` does
    repeated: list[str]  # the headings in use that stand over several columns

    def heading_of(self, *roles: str) -> str:
        """The headings of those of the roles that the file has, for a user to read."""
        return " and ".join(self.headings[self.columns[role]] for role in roles if role in self.columns)

    def fits_disk_format(self, *, time_column: int, size_column: int) -> bool:
        """Whether this could head a disk format that has a block's address, and those two columns there."""
        has_address = any(re.search("(?i)offset|block|blk|lba|sector", heading) for heading in self.headings)
        return has_address and self.columns["time"] == time_column and self.columns["bytes"] == size_column


def named_columns(text: str | None) -> dict[str, str]:
    """What --columns says: by role, a column's heading or its number from 1."""
    if not text:
        return {}
    columns = {}
    for number, item in enumerate(text.split(","), 1):
        word, equals, column = item.strip().partition("=")
        role = _ROLES.get(word.strip().lower())
        if role in columns:
            raise InputError(f"--columns: cannot use {word!r:.40}; it is given twice")
        if role:
            columns[role] = column.strip() if equals else str(number)
        elif equals:
            raise InputError(f"--columns: cannot use {word!r:.40}; {suggestion(word, _HEADINGS)}")
    if not columns:
        raise InputError(
            "--columns: write it like time=ts,bytes=len, or give each column's role, as in time,-,bytes"
        )
    return columns


def are_numbered(columns: str | None) -> bool:
    """Whether --columns counts the cells of a line, which makes a table of any file."""
    return any(column.isdigit() for column in named_columns(columns).values())


def find_header(source: Source) -> Header | None:
    """The file's header, if a line near its start names a time and a bytes column.

    A title or a comment can name them too. So a line that is no comment wins, then one that is not
    separated by blanks, and then the first.
    """
    lines = source.head_lines
    named = named_columns(source.options.columns)
    if {"time", "bytes"} <= named.keys() and all(column.isdecimal() for column in named.values()):
        return _by_number(source, {role: int(column) - 1 for role, column in named.items()})
    candidates = []
    for line, text in enumerate(lines[:_LINES_SEARCHED], 1):
        uncommented = text.lstrip("# ") if is_comment(text) else text
        for separator in _SEPARATORS:
            header = _header(line, separator, uncommented, named)
            if header and _heads(header, lines[line : line + _LINES_SEARCHED]):
                candidates.append(header)
    return min(candidates, key=lambda it: (is_comment(lines[it.line - 1]), it.separator == " "), default=None)


def find_tool_header(
    source: Source, headings_by_role: Mapping[str, Sequence[str]], suffices: Callable[[Collection[str]], bool]
) -> Header | None:
    """The header of a table that a known tool wrote: the first line whose roles suffice.

    A role's headings are in order of preference, and are written as `plain` gives them.
    """
    for line, text in enumerate(source.head_lines[:_LINES_SEARCHED], 1):
        for separator in _SEPARATORS.strip():
            if separator not in text:
                continue
            headings = split(text.lstrip("# "), separator)
            found = [plain(heading) for heading in headings]
            columns = {
                role: found.index(heading)
                for role, known in headings_by_role.items()
                for heading in reversed(known)
                if heading in found
            }
            if suffices(columns):
                return Header(line, separator, headings, columns, units={}, repeated=[])
    return None


def split(text: str, separator: str) -> list[str]:
    """The cells of one line, or none if it is malformed."""
    if separator == " ":
        return text.split()
    try:
        row = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return []
    return [cell.strip() for cell in row]


def _by_number(source: Source, columns: dict[str, int]) -> Header | None:
    """The header of a file whose columns are given by index.

    The first line with a number for its size is a row, and the line above it may hold the headings.
    """
    if min(columns.values()) < 0:
        return None
    line_above = 0
    text_above = ""
    for index, text in leading(source):
        for separator in ";\t|, ":  # commas come late, since they may be decimal
            row = split(text, separator)
            if len(row) <= max(columns.values()) or not starts_with_digit(row[columns["bytes"]]):
                continue
            line = line_above
            headings = split(text_above, separator)
            if len(headings) != len(row) or any(map(starts_with_digit, headings)):
                line = 0
                headings = [f"column {number}" for number in range(1, len(row) + 1)]
            return Header(line, separator, headings, columns, units=dict.fromkeys(columns, ""), repeated=[])
        line_above = index + 1
        text_above = text
    return None


def starts_with_digit(cell: str) -> bool:
    return cell[:1].isdigit()


def plain(heading: str) -> str:
    """A heading's words, in lower case and without punctuation: `Time_(ms)` gives `time ms`."""
    return " ".join(re.findall(r"[^\W_]+", heading.casefold()))


def _heads(header: Header, lines_below: list[str]) -> bool:
    """Whether a candidate heads the lines below it.

    It is prose instead if a different header follows it, or if no line has a cell for each of its words.
    """
    rows = [text for text in lines_below if not is_comment(text)]
    if not rows:
        return True
    if header.separator == " " and all(len(text.split()) != len(header.headings) for text in rows):
        return False
    readings = (_header(0, separator, rows[0], {}) for separator in _SEPARATORS)
    next_headings = [reading.headings for reading in readings if reading]
    return not next_headings or header.headings in next_headings


def _header(line: int, separator: str, text: str, named: Mapping[str, str]) -> Header | None:
    """One line read as a header, or None if it lacks a time, a size, or a column that is `named`."""
    headings = split(text, separator)
    plain_headings = [plain(heading) for heading in headings]
    columns = {}
    units = {}
    repeated = []
    for role, spellings in _SPELLINGS.items():
        if role in named:
            index = _index_of(named[role], plain_headings)
            if index is None:
                return None
            last_word = plain_headings[index].rpartition(" ")[2]
            columns[role] = index
            units[role] = _UNITS.get(role, {}).get(last_word, "")
        elif found := next((spelling for spelling in spellings if spelling in plain_headings), None):
            columns[role] = plain_headings.index(found)
            units[role] = spellings[found]
            if plain_headings.count(found) > 1:
                repeated.append(found)
    if "time" not in columns or "bytes" not in columns:
        return None
    if "date" in plain_headings and plain_headings[columns["time"]] == "time":
        columns["date"] = plain_headings.index("date")  # a spreadsheet often has the day apart from the clock
    return Header(line, separator, headings, columns, units, repeated)


def _index_of(column: str, plain_headings: list[str]) -> int | None:
    """The index of the column that the user gave by its number or its heading."""
    if column.isdecimal():
        return int(column) - 1 if 1 <= int(column) <= len(plain_headings) else None
    return plain_headings.index(plain(column)) if plain(column) in plain_headings else None
