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

_NAMES = (
    "device",
    "cpu",
    "sequence",
    "time",
    "process",
    "action",
    "flags",
    "block",
    "plus",
    "count",
    "arrow",
    "origin",
)
_EVENT = r"(?i)^\s*\d+,\d+\s+\d+\s+\d+\s+\S+\s+\d+\s+[a-z]{1,2}(\s|$)"
_SUMMARY = (
    r"(?i)^\s*(CPU\d+ \(|Total \(|(PC )?(Reads?|Writes?) \w+(\.| \w+)?:|IO unplugs|Throughput"
    r"|Events \(|Skips:|Input file|(Allocation|Dispatch|Completion) wait|\S+ \(\d+(, \.\.\.)?\)\s*$)"
)
# One I/O appears under each of these, so only the first that a device has is counted.
_ACTIONS = {"D": "issued to the device", "Q": "queued", "C": "completed"}
_REQUEUE = "R"
_REMAP = "A"  # its line ends in `<- (origin) block`
_KEPT_ACTIONS = (*_ACTIONS, _REQUEUE)
_ACTION = pl.col("action")
_DEVICE = pl.col("device")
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
    events = _Events(source)
    for text in _events(source):
        events.add(text)
    if not events.actions:
        return
    rows = events.counted()
    events.report()
    yield cells.records(
        source,
        time=rows["time"],
        unit=unit,
        size=rows["count"],
        session=rows["device"],
        decrypt=rows["flags"],
        device=rows["device"],
    )


class _Events:
    """Collects the events that move data. Which of them count shows only at the file's end."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.actions: dict[str, str] = {}  # by device, the best of _ACTIONS that it has shown
        self._batches: list[pl.DataFrame] = []
        self._without_data = Counter[tuple[str, str]]()  # by device and action
        self._remapped: set[str] = set()  # the devices that pass their I/Os on to others
        self._reissued = 0
        end = pl.col("block").cast(pl.UInt64, strict=False) + pl.col("count").cast(pl.UInt64, strict=False)
        self._columns = [
            cells.number("time"),
            cells.size("count", cells.size_unit(source, SECTOR)),
            cells.Column("plus", pl.when(pl.col("plus") == "+").then(True), "a + before the count"),
            cells.Column("flags", _FLAGS.str.contains("R"), "flags"),
            cells.Column("device", pl.col("device").cast(pl.Categorical), "a device"),
            cells.Column("action", pl.col("action").cast(pl.Enum(_KEPT_ACTIONS)), "an action"),
            # The block at which an I/O ends names it, even when only its rest is issued again.
            cells.Column("block", end.fill_null(0), "a block"),
            cells.integer("line"),
        ]

    def add(self, text: pl.DataFrame) -> None:
        text = text.with_columns(_DEVICE.str.replace(",", ":"), _ACTION.str.to_uppercase())
        origin = pl.col("origin").str.strip_chars("()").str.replace(",", ":")
        remaps = text.filter(_ACTION == _REMAP, pl.col("arrow") == "<-", origin != _DEVICE)
        self._remapped.update(remaps.select(origin.unique()).to_series())
        text = text.filter(_ACTION.is_in(_KEPT_ACTIONS))
        self._without_data.update(text.filter(~_moves_data()).select(_DEVICE, _ACTION).rows())
        text = text.filter(_moves_data())
        for device, action in text.filter(_ACTION != _REQUEUE).select(_DEVICE, _ACTION).unique().rows():
            self.actions[device] = min(action, self.actions.get(device, action), key=_KEPT_ACTIONS.index)
        self._batches.append(cells.parse(self._source, text.filter(self._counts()), self._columns))
        # These only show which I/Os were issued again, so a damaged one is no bad line.
        outcomes = text.filter(~self._counts(), _ACTION.is_in((_REQUEUE, "C")))
        self._batches.append(outcomes.select(it.value.alias(it.name) for it in self._columns).drop_nulls())

    def counted(self) -> pl.DataFrame:
        """One row for each I/O, in the file's order."""
        events = pl.concat(self._batches, rechunk=False)
        reissues = _reissues(events)
        self._reissued = len(reissues)
        return events.filter(self._counts(), ~pl.col("line").is_in(reissues.implode())).sort("line")

    def report(self) -> None:
        source = self._source
        used = [action for action in _ACTIONS if action in self.actions.values()]
        for action in used:
            devices = sorted(device for device, its_action in self.actions.items() if its_action == action)
            where = f" on {', '.join(devices)}" if len(used) > 1 else ""
            source.assume(f"an I/O{where} counts when it is {_ACTIONS[action]} (action {action})")
        source.assume("reads are decrypted")
        source.took(time=f"seconds, at action {' or '.join(used)}", size="count", session="dev")
        if without_data := sum(self._without_data[pair] for pair in self.actions.items()):
            source.assume(f"{without_data:,} flushes, discards and commands move no data, and are left out")
        if self._reissued:
            source.assume(f"a requeued I/O counts once, which leaves out {self._reissued:,} later issue(s)")
        stacked = sorted(self._remapped & self.actions.keys())
        if stacked and len(self.actions) > 1 and not source.options.device:
            source.warn(
                f"the I/Os of {', '.join(stacked)} are passed on to other devices, and count there again; "
                "keep one layer with --device"
            )

    def _counts(self) -> pl.Expr:
        """Whether an event has the action that counts on its device."""
        wanted = _DEVICE.cast(pl.String).replace_strict(self.actions, default="", return_dtype=pl.String)
        return _ACTION.cast(pl.String) == wanted


def _reissues(events: pl.DataFrame) -> pl.Series:
    """The lines that issue an I/O which had been issued and was then requeued."""
    same_io = ["device", "block", "flags"]
    requeues = events.filter(_ACTION == _REQUEUE)
    history = events.filter(_ACTION != "Q").join(requeues, on=same_io, how="semi").sort("line")
    previous = _ACTION.shift().over(same_io)
    # The kernel may also requeue an I/O that it has not yet issued.
    before_requeues = pl.when(_ACTION != _REQUEUE).then(_ACTION).forward_fill().shift().over(same_io)
    return history.filter(_ACTION == "D", previous == _REQUEUE, before_requeues == "D")["line"]


FORMAT = Format("blkparse", "disk", _recognises, _read, has_units=True)
