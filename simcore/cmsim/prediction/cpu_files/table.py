"""CPU use as a CSV: a column of times, a column of values, and perhaps columns that name a series."""

import math
import re
from collections import defaultdict
from typing import NamedTuple

from cmsim.prediction.cpu_files.reading import UNITS_HINT, Reading, Sample, number
from cmsim.prediction.cpu_use import CpuUse
from cmsim.prediction.requests import CpuUnit
from cmsim_traces.errors import InputError
from cmsim_traces.readers.csv_header import split

_SEPARATORS = ",;\t| "
_LINES_SEARCHED = 100
_MISSING = ("", "-", "nan", "null", "na", "n/a")
# These patterns match a heading's words, in lower case and with single blanks between them.
_TIME = r"(unix |epoch )?(time|time ?stamp|ts|date|date ?time|epoch)( (s|sec|seconds|ms|us|ns|utc|unix))?"
_SERIES = r"series|host|hostname|instance|server|pod|pid|process|worker"
_TOTAL = r"(process )?(cpu|cpu ?time|cpu ?usage|usage) ?({})( total)?"


class _Meaning(NamedTuple):
    unit: CpuUnit | None
    factor: float = 1  # from the column's values to that unit


# What each heading says of its values, in order of preference.
_VALUES = {
    _TOTAL.format("seconds|secs?|s"): _Meaning("total-seconds"),
    _TOTAL.format("milliseconds|msec|ms"): _Meaning("total-seconds", 1e-3),
    _TOTAL.format("microseconds|usec|us"): _Meaning("total-seconds", 1e-6),
    _TOTAL.format("nanoseconds|nsec|ns"): _Meaning("total-seconds", 1e-9),
    r"(cpu )?cores( used)?": _Meaning("cores"),
    r"(cpu )?millicores": _Meaning("cores", 1e-3),
    r"(cpu )?(usage |use |utili[sz]ation )?(percent|pct)( cpu)?": _Meaning("percent"),
    r"cpu( time| usage| use| utili[sz]ation)?|value": _Meaning(None),
}
_IN_WORDS: dict[CpuUnit, str] = {
    "total-seconds": "a running total of CPU time",
    "seconds": "the CPU time since the row before",
    "cores": "the mean number of cores in use since the row before",
    "percent": "the mean use since the row before",
}


class _Header(NamedTuple):
    line: int
    separator: str
    headings: list[str]
    time: list[int]  # a spreadsheet may have the day apart from the clock
    value: int
    meaning: _Meaning
    series: list[int]


def read(text: str, reading: Reading) -> list[CpuUse]:
    lines = text.splitlines()
    header = _find_header(lines)
    heading = header.headings[header.value]
    unit = reading.options.cpu_unit or header.meaning.unit
    if not unit:
        raise InputError(f"the heading {heading!r:.40} does not say what its values are; pass {UNITS_HINT}")
    reading.notes.append(f"{heading[:40]} is read as {_IN_WORDS[unit]}")

    samples: dict[tuple[str, ...], list[Sample]] = defaultdict(list)
    for line, row in enumerate(lines[header.line :], header.line + 1):
        cells = split(row, header.separator)
        if any(cells) and cells != header.headings and not cells[0].startswith("#"):
            cells += [""] * (len(header.headings) - len(cells))
            series = tuple(cells[column] for column in header.series)
            samples[series].append(_sample(cells, header, f"line {line}", reading))
    if len(samples) > 1:
        reading.warnings.append(f"its {len(samples):,} series are added up, so the log must cover them all")
    return [reading.series(one, unit) for one in samples.values()]


def _sample(cells: list[str], header: _Header, place: str, reading: Reading) -> Sample:
    """A row's time and value. A missing value is NaN."""
    if any(cells[len(header.headings) :]):
        raise InputError(f"{place}: it has more cells than the header; is a comma within a number?")
    if header.separator != ",":  # a comma is then a decimal one
        cells = [cell.replace(",", ".") for cell in cells]
    time = reading.time(" ".join(cells[column] for column in header.time), place)
    value = cells[header.value].removesuffix("%")
    if value.lower() in _MISSING:
        return time, math.nan
    expected = "a number of 0 or more, without thousands separators"
    return time, number(value, place, expected) * header.meaning.factor


def _find_header(lines: list[str]) -> _Header:
    for line, text in enumerate(lines[:_LINES_SEARCHED], 1):
        for separator in _SEPARATORS:
            if header := _header(line, separator, split(text.lstrip("# "), separator)):
                return header
    raise InputError(
        "this is not CPU use that cmsim can read; give a CSV with the header `time,cpu_seconds`, "
        "the output of `sadf -d`, or the JSON of a Prometheus range query"
    )


def _header(line: int, separator: str, headings: list[str]) -> _Header | None:
    """One line read as a header, or None if it lacks a time or a value."""
    words = [" ".join(re.findall(r"[^\W_]+", it.casefold().replace("%", " percent "))) for it in headings]

    def matching(pattern: str) -> list[int]:
        return [column for column, heading in enumerate(words) if re.fullmatch(pattern, heading)]

    times = matching(_TIME)
    if not times:
        return None
    time = [words.index("date"), words.index("time")] if {"date", "time"} <= set(words) else times[:1]
    candidates = [(column, meaning) for pattern, meaning in _VALUES.items() for column in matching(pattern)]
    if separator == " " and len(headings) > len(time) + len(candidates) + len(matching(_SERIES)):
        return None  # it is a title, in which those words happen to stand
    others = [column for column, heading in enumerate(words) if heading and column not in time]
    if not candidates and len(others) == 1 and not others[0] < time[0]:
        candidates = [(others[0], _Meaning(None))]
    if not candidates:
        return None
    if "cpu" in words and "percent idle" in words:  # its column "CPU" holds a CPU's number
        raise InputError("these are sysstat's columns; give the output of `sadf -d` just as it was printed")
    value, meaning = candidates[0]
    if words.count(words[value]) > 1:
        raise InputError(f"line {line}: two columns are headed {headings[value]!r:.40}; keep one")
    return _Header(line, separator, headings, time, value, meaning, matching(_SERIES))
