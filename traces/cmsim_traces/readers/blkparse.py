"""What blkparse prints: `dev cpu seq seconds pid action rwbs block + count [process]`."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator

import polars as pl

from cmsim_traces.readers import cells, lines
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source
from cmsim_traces.units import SECTOR

_NAMES = ("device", "cpu", "sequence", "time", "process", "action", "flags", "block", "plus", "count")
_EVENT = r"(?i)^\s*\d+,\d+\s+\d+\s+\d+\s+\S+\s+\d+\s+[a-z]{1,2}(\s|$)"
_SUMMARY = (
    r"(?i)^\s*(CPU\d+ \(|Total \(|(PC )?(Reads?|Writes?) \w+(\.| \w+)?:|IO unplugs|Throughput"
    r"|Events \(|Skips:|Input file|(Allocation|Dispatch|Completion) wait|\S+ \(\d+(, \.\.\.)?\)\s*$)"
)
# One I/O appears under each of these, so only the first that the file has is counted.
_ACTIONS = {"D": "issued to the device", "Q": "queued", "C": "completed"}
_FLAGS = pl.col("flags").str.to_uppercase()


def _first_event(source: Source) -> int | None:
    """The index of the first line that is an event, if no more than a summary and titles come before it."""
    candidates = (
        (index, line)
        for index, line in enumerate(source.head_lines)
        if not re.match(_SUMMARY, line) and not lines.is_comment(line)
    )
    for index, line in itertools.islice(candidates, lines.MOST_TITLES + 1):
        if re.match(_EVENT, line):
            return index
    return None


def _recognises(source: Source) -> bool:
    return _first_event(source) is not None


def _events(source: Source) -> Iterator[pl.DataFrame]:
    """The file's events in batches, as a `line` number and a text for each of _NAMES."""
    is_summary = pl.col("text").str.contains(_SUMMARY)
    is_event = pl.col("text").str.contains(_EVENT)
    for frame in lines.frames(source, lines.titles(source, _first_event(source) or 0)):
        frame = frame.filter(~is_summary)
        others = frame.filter(~is_event)
        if len(others):
            problem = "it is neither an event nor part of the summary"
            source.bad_lines(len(others), f"line {others['line'][0]}: {problem}")
        yield lines.split(frame.filter(is_event), _NAMES, " ")


def _moves_data() -> pl.Expr:
    """False for discards, and for flushes and commands, which have no `block + count`."""
    lacks_blocks = pl.any_horizontal(pl.col("block", "plus").str.contains(r"^[\[(]").fill_null(False))
    reads_or_writes = _FLAGS.str.contains("[RW]").fill_null(True)  # so missing flags make a bad line
    discards = _FLAGS.str.contains("D").fill_null(False)
    return ~lacks_blocks & reads_or_writes & ~discards


def _read(source: Source) -> Iterator[Records]:
    unit = cells.time_unit(source, "s")
    columns = [
        cells.number("time"),
        cells.size("count", cells.size_unit(source, SECTOR)),
        cells.Column("plus", pl.when(pl.col("plus") == "+").then(True), "a + before the count"),
        cells.Column("flags", _FLAGS.str.contains("R"), "flags"),
        cells.Column("device", pl.col("device").str.replace(",", ":"), "a device"),
    ]
    batches_by_action: dict[str, list[Records]] = {action: [] for action in _ACTIONS}
    left_out = Counter[str]()
    for events in _events(source):
        for action, batches in batches_by_action.items():
            of_action = events.filter(pl.col("action").str.to_uppercase() == action)
            with_data = of_action.filter(_moves_data())
            left_out[action] += len(of_action) - len(with_data)
            rows = cells.parse(source, with_data, columns)
            if len(rows):
                batches.append(_records(source, rows, unit))
            if batches:
                break  # the later actions will not be counted
    counted = next((action for action, batches in batches_by_action.items() if batches), None)
    if counted is None:
        return
    source.assume(f"an I/O counts when it is {_ACTIONS[counted]} (action {counted})", "reads are decrypted")
    if left_out[counted]:
        source.assume(f"{left_out[counted]:,} flushes, discards and commands move no data, and are left out")
    yield from batches_by_action[counted]


def _records(source: Source, rows: pl.DataFrame, unit: int) -> Records:
    return cells.records(
        source,
        time=rows["time"],
        unit=unit,
        size=rows["count"],
        session=rows["device"],
        decrypt=rows["flags"],
        device=rows["device"],
    )


FORMAT = Format("blkparse", "disk", _recognises, _read, has_units=True)
