"""What blkparse prints: `dev cpu seq seconds pid action rwbs block + count [process]`."""

import re
from collections import Counter
from collections.abc import Iterator

import polars as pl

from cmsim_traces.readers import cells, lines
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source

_NAMES = ("device", "cpu", "sequence", "time", "process", "action", "flags", "block", "plus", "count")
_EVENT = r"(?i)^\s*\d+,\d+\s+\d+\s+\d+\s+\S+\s+\d+\s+[a-z]{1,2}(\s|$)"
_SUMMARY = (
    r"(?i)^\s*(CPU\d+ \(|Total \(|(PC )?(Reads?|Writes?) \w+(\.| \w+)?:|IO unplugs|Throughput"
    r"|Events \(|Skips:|Input file|(Allocation|Dispatch|Completion) wait|\S+ \(\d+(, \.\.\.)?\)\s*$)"
)
# One I/O appears under each of these, so only the first that the file has is counted.
_ACTIONS = {"D": "issued to the device", "Q": "queued", "C": "completed"}


def _first_event(source: Source) -> int | None:
    rows = (
        it
        for it in enumerate(source.head_lines)
        if not re.match(_SUMMARY, it[1]) and not lines.is_comment(it[1])
    )
    return next(
        (index for (index, line), _ in zip(rows, range(6), strict=False) if re.match(_EVENT, line)), None
    )


def _read(source: Source) -> Iterator[Records]:
    unit, text, flags = cells.time_unit(source, "s"), pl.col("text"), pl.col("flags").str.to_uppercase()
    columns = [
        cells.number("time"),
        cells.size("count", cells.size_unit(source, 512)),
        cells.Column("plus", pl.when(pl.col("plus") == "+").then(True), "a + before the count"),
        cells.Column("flags", flags.str.contains("R"), "flags"),
        cells.Column("device", pl.col("device").str.replace(",", ":"), "a device"),
    ]
    found: dict[str, list[Records]] = {action: [] for action in _ACTIONS}
    dataless = Counter[str]()
    for frame in lines.frames(source, lines.titles(source, _first_event(source) or 0)):
        frame = frame.filter(~text.str.contains(_SUMMARY))
        if len(others := frame.filter(~text.str.contains(_EVENT))):
            source.bad_lines(
                len(others), f"line {others['line'][0]}: it is neither an event nor part of the summary"
            )
        events = lines.split(frame.filter(text.str.contains(_EVENT)), _NAMES, " ")
        # Flushes and commands have no `block + count`, and a discard moves no data.
        bare = pl.any_horizontal(pl.col("block", "plus").str.contains(r"^[\[(]").fill_null(False))
        for action in _ACTIONS:
            own = events.filter(pl.col("action").str.to_uppercase() == action)
            with_data = own.filter(
                ~bare & flags.str.contains("[RW]").fill_null(True) & ~flags.str.contains("D").fill_null(False)
            )
            dataless[action] += len(own) - len(with_data)
            if len(rows := cells.parse(source, with_data, columns)):
                device = rows["device"]
                found[action].append(
                    cells.records(source, rows["time"], unit, rows["count"], device, rows["flags"], device)
                )
            if found[action]:
                break
    if counted := next((action for action in found if found[action]), None):
        source.assume(
            f"an I/O counts when it is {_ACTIONS[counted]} (action {counted})", "reads are decrypted"
        )
        if dataless[counted]:
            source.assume(
                f"{dataless[counted]:,} flushes, discards and commands move no data, and are left out"
            )
        yield from found[counted]


FORMAT = Format("blkparse", "disk", lambda source: _first_event(source) is not None, _read, has_units=True)
