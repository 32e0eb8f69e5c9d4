"""Finds a CSV's header: its line, its separator, and which column is which."""

import csv
import re
from dataclasses import dataclass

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
    "time": {
        "s": "s",
        "sec": "s",
        "seconds": "s",
        "ms": "ms",
        "us": "us",
        "\u03bcs": "us",
        "ns": "ns",
        "ps": "ps",
    },
    "bytes": {"bytes": "1B"} | {unit.casefold(): f"1{unit}" for unit in SIZE_UNITS},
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
    for line, text in enumerate(source.head_lines[:_LINES_SEARCHED], 1):
        commented = text.lstrip().startswith("#")
        for separator in _SEPARATORS.strip(" ") if commented else _SEPARATORS:
            header = _header(line, separator, text.lstrip("# ") if commented else text)
            if header and not _is_prose(header, source.head_lines[line:]):
                return header
    return None


def _header(line: int, separator: str, text: str) -> Header | None:
    try:
        titles = (
            text.split()
            if separator == " "
            else next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
        )
    except csv.Error:
        return None
    words = [" ".join(re.findall(r"[^\W_]+", title.casefold())) for title in titles]
    columns, units, repeated = {}, {}, []
    for role, names in _NAMES.items():
        spellings = {
            f"{name} {suffix}".strip(): unit
            for name in names
            for suffix, unit in ({"": ""} | _UNITS.get(role, {})).items()
        }
        if found := next((spelling for spelling in spellings if spelling in words), None):
            columns[role], units[role] = words.index(found), spellings[found]
            if words.count(found) > 1:
                repeated.append(found)
    if {"time", "bytes"} <= columns.keys():
        return Header(line, separator, titles, columns, units, repeated)
    return None


def _is_prose(header: Header, below: list[str]) -> bool:
    """A title or comment can name the columns too; then the real header follows it."""
    return any(_header(0, separator, text) for text in below[:3] for separator in _SEPARATORS.strip(" ")
               if not text.lstrip().startswith("#"))  # fmt: skip
