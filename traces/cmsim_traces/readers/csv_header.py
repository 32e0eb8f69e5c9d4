"""Finds a CSV's header: its line, its separator, and which column is which."""

import csv
import re
from dataclasses import dataclass

from cmsim_traces.readers.cells import is_comment
from cmsim_traces.readers.source import Source
from cmsim_traces.units import SIZE_UNITS

# In order of preference, for files that have several of them.
_NAMES = {
    "time": ("time", "timestamp", "ts", "arrival time", "arrival", "seconds"),
    "bytes": ("bytes", "size", "length"),
    "session": ("session", "session id", "connection", "connection id", "client", "client id", "device"),
    "direction": ("direction",),
}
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
    line: int  # from 1
    separator: str  # a space stands for any run of blanks
    titles: list[str]
    columns: dict[str, int]
    units: dict[str, str]  # those that a title gives, as in `time_ms`
    repeated: list[str]


def find_header(source: Source) -> Header | None:
    """A title or comment can name the columns too, so the plainest candidate wins, then the first."""
    lines = source.head_lines[:_LINES_SEARCHED]
    candidates = [
        (is_comment(text), separator == " ", header)
        for line, text in enumerate(lines, 1)
        for separator in _SEPARATORS
        if (header := _header(line, separator, text.lstrip("# ") if is_comment(text) else text))
        and _fits(header, source.head_lines[line : line + _LINES_SEARCHED])
    ]
    return min(candidates, key=lambda candidate: candidate[:2])[2] if candidates else None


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
    others = [other for separator in _SEPARATORS if (other := _header(0, separator, rows[0]))]
    return not others or any(other.titles == header.titles for other in others)


def _header(line: int, separator: str, text: str) -> Header | None:
    titles = split(text, separator)
    words = [" ".join(re.findall(r"[^\W_]+", title.casefold())) for title in titles]
    columns, units, repeated = {}, {}, []
    for role, spellings in _SPELLINGS.items():
        if found := next((spelling for spelling in spellings if spelling in words), None):
            columns[role], units[role] = words.index(found), spellings[found]
            if words.count(found) > 1:
                repeated.append(found)
    if {"time", "bytes"} <= columns.keys():
        return Header(line, separator, titles, columns, units, repeated)
    return None
