"""Finds a CSV's header: its line, its separator, and which column is which."""

import csv
import re
from collections.abc import Mapping
from dataclasses import dataclass

from cmsim_traces.errors import InputError, suggestion
from cmsim_traces.readers.lines import is_comment, leading
from cmsim_traces.readers.source import Source
from cmsim_traces.units import SIZE_UNITS

# In order of preference, for files that have several of them.
_NAMES = {
    "time": ("time", "timestamp", "ts", "arrival time", "arrival", "seconds", "datetime", "date"),
    "bytes": ("bytes", "size", "length", "bytes sent", "body bytes sent", "response size", "len"),
    "session": (
        "session", "session id", "connection", "connection id", "conn", "conn id", "client", "client id",
        "client ip", "remote addr", "ip", "address", "device", "disk",
    ),
    "direction": ("direction",),
    "device": ("device", "disk", "server", "host"),
}  # fmt: skip
_ROLES = {"size": "bytes", "client": "session", "server": "device"} | {role: role for role in _NAMES}
_UNITS = {
    "time": {unit: unit for unit in ("s", "ms", "us", "ns", "ps")}
    | {"sec": "s", "seconds": "s", "msec": "ms", "usec": "us", "\u03bcs": "us"}
    | {"milliseconds": "ms", "microseconds": "us", "nanoseconds": "ns"},
    "bytes": {"bytes": "1B"} | {unit.casefold(): f"1{unit}" for unit in SIZE_UNITS},
}
_SPELLINGS = {
    role: {
        f"{name} {suffix}".strip(): unit
        for name in names
        for suffix, unit in ({"": ""} | _UNITS.get(role, {})).items()
    }
    for role, names in _NAMES.items()
}
_SEPARATORS = ",;\t| "
_LINES_SEARCHED = 100


@dataclass(frozen=True)
class Header:
    line: int  # from 1; 0 if the file has none
    separator: str  # a space stands for any run of blanks
    titles: list[str]
    columns: dict[str, int]
    units: dict[str, str]  # those that a title gives, as in `time_ms`
    repeated: list[str]

    @property
    def names_a_block(self) -> bool:
        return any(re.search("(?i)offset|block|blk|lba|sector", title) for title in self.titles)


def named_columns(text: str | None) -> dict[str, str]:
    """From --columns: by role, a column's name or its number from 1."""
    items = [item.strip() for item in text.split(",")] if text else []
    pairs = [item.split("=", 1) if "=" in item else (item, str(at)) for at, item in enumerate(items, 1)]
    columns = {}
    for (word, column), item in zip(pairs, items, strict=True):
        role = _ROLES.get(word.strip().lower())
        if (not role and "=" in item) or role in columns:
            hint = "it is given twice" if role else suggestion(word, _NAMES)
            raise InputError(f"--columns: cannot use {word!r:.40}; {hint}")
        if role:
            columns[role] = column.strip()
    if items and not columns:
        raise InputError(
            "--columns: write it like time=ts,bytes=len, or give each column's role, as in time,-,bytes"
        )
    return columns


def find_header(source: Source) -> Header | None:
    """A title or comment can name the columns too, so the plainest candidate wins, then the first."""
    lines, named = source.head_lines[:_LINES_SEARCHED], named_columns(source.options.columns)
    if {"time", "bytes"} <= named.keys() and all(column.isdecimal() for column in named.values()):
        return _by_number(source, {role: int(column) - 1 for role, column in named.items()})
    candidates = [
        (is_comment(text), separator == " ", header)
        for line, text in enumerate(lines, 1)
        for separator in _SEPARATORS
        if (header := _header(line, separator, text.lstrip("# ") if is_comment(text) else text, named))
        and _fits(header, source.head_lines[line : line + _LINES_SEARCHED])
    ]
    return min(candidates, key=lambda candidate: candidate[:2])[2] if candidates else None


def _by_number(source: Source, columns: dict[str, int]) -> Header | None:
    """The first line with a number for its size is a row, and the line above it may be a header."""
    above: tuple[int, str] | None = None
    for index, line in leading(source):
        for separator in ";\t|, ":  # commas come late, since they may be decimal
            row = split(line, separator)
            if (
                min(columns.values()) >= 0
                and len(row) > max(columns.values())
                and row[columns["bytes"]][:1].isdigit()
            ):
                units = dict.fromkeys(columns, "")
                titles = split(above[1], separator) if above else []
                if above and len(titles) == len(row) and not any(title[:1].isdigit() for title in titles):
                    return Header(above[0] + 1, separator, titles, columns, units, [])
                return Header(
                    0, separator, [f"column {at + 1}" for at in range(len(row))], columns, units, []
                )
        above = index, line
    return None


def _words(title: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", title.casefold()))


def split(text: str, separator: str) -> list[str]:
    """The cells of one line, or none if it is malformed."""
    if separator == " ":
        return text.split()
    try:
        return [cell.strip() for cell in next(csv.reader([text], delimiter=separator, skipinitialspace=True))]
    except csv.Error:
        return []


def _fits(header: Header, below: list[str]) -> bool:
    """False for prose: a different header follows it, or no line has a cell for each of its words."""
    rows = [text for text in below if not is_comment(text)]
    if not rows:
        return True
    if header.separator == " " and all(len(text.split()) != len(header.titles) for text in rows):
        return False
    others = [other for separator in _SEPARATORS if (other := _header(0, separator, rows[0], {}))]
    return not others or any(other.titles == header.titles for other in others)


def _header(line: int, separator: str, text: str, named: Mapping[str, str]) -> Header | None:
    titles = split(text, separator)
    words = [_words(title) for title in titles]
    columns, units, repeated = {}, {}, []
    for role, spellings in _SPELLINGS.items():
        if role in named:
            column = named[role]
            at = int(column) - 1 if column.isdecimal() else [*words, _words(column)].index(_words(column))
            if not 0 <= at < len(words):
                return None
            columns[role], units[role] = at, _UNITS.get(role, {}).get(words[at].rpartition(" ")[2], "")
        elif found := next((spelling for spelling in spellings if spelling in words), None):
            columns[role], units[role] = words.index(found), spellings[found]
            if words.count(found) > 1:
                repeated.append(found)
    if "date" in words and "time" in columns and words[columns["time"]] == "time":
        columns["date"] = words.index("date")  # a spreadsheet often has the day apart from the clock
    if {"time", "bytes"} <= columns.keys():
        return Header(line, separator, titles, columns, units, repeated)
    return None
