"""A server's CPU use over time, whatever file it came from. Times are Unix seconds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.errors import InputError

Floats = NDArray[np.float64]
_DATED = (10**8, 10**10)  # smaller times count from a recording's start, and larger ones are no dates
_OVERHANG = 0.01  # of an interval, which may lie outside the log


class Span(NamedTuple):
    start: float
    end: float

    def __str__(self) -> str:
        if not _DATED[0] < self.start <= self.end < _DATED[1]:
            return f"from {self.start:,.10g} s to {self.end:,.10g} s"
        start, end = (f"{datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M:%S}" for time in self)
        return f"from {start} to {end} UTC"

    @property
    def seconds(self) -> float:
        return self.end - self.start

    def shared_seconds(self, other: "Span") -> float:
        return max(0.0, min(self.end, other.end) - max(self.start, other.start))


@dataclass(frozen=True, eq=False)
class CpuUse:
    """The CPU time used in each of some intervals. They are in order, and there may be gaps between them."""

    starts: Floats
    ends: Floats
    used: Floats  # seconds, over all cores

    def __len__(self) -> int:
        return len(self.used)

    @property
    def lengths(self) -> Floats:
        return self.ends - self.starts

    @property
    def span(self) -> Span:
        return Span(float(self.starts[0]), float(self.ends[-1]))

    def only(self, kept: NDArray[np.bool_]) -> Self:
        return replace(self, starts=self.starts[kept], ends=self.ends[kept], used=self.used[kept])

    def shifted(self, seconds: float) -> Self:
        return replace(self, starts=self.starts + seconds, ends=self.ends + seconds)

    def within(self, span: Span) -> Self:
        """The intervals that the span covers."""
        slack = _OVERHANG * self.lengths
        return self.only((self.starts + slack >= span.start) & (self.ends - slack <= span.end))

    def joined(self, length: float) -> Self:
        """Neighbours joined into intervals of about this length. None is joined across a gap."""
        middles = (self.starts + self.ends) / 2
        slots = (middles - self.starts[0]) // length
        is_first = np.append(True, (slots[1:] != slots[:-1]) | (self.starts[1:] != self.ends[:-1]))
        firsts = np.flatnonzero(is_first)
        lasts = np.append(firsts[1:], len(self)) - 1
        return replace(
            self, starts=self.starts[firsts], ends=self.ends[lasts], used=np.add.reduceat(self.used, firsts)
        )


def added_up(series: Sequence[CpuUse]) -> CpuUse:
    """The sum of several processes or cores. Each counts for as long as it lasts.

    A gap within any of them is a gap in the sum, since a part of the total is then unknown.
    """
    if len(series) == 1:
        return series[0]
    edges = np.unique(np.concatenate([times for one in series for times in (one.starts, one.ends)]))
    used = np.zeros(len(edges) - 1)
    is_covered = np.zeros(len(used), np.bool_)
    is_unknown = np.zeros(len(used), np.bool_)
    for one in series:
        life = slice(*np.searchsorted(edges, one.span))
        starts = edges[life]
        lengths = edges[life.start + 1 : life.stop + 1] - starts
        holders = np.searchsorted(one.starts, starts, side="right") - 1
        used[life] += (one.used / one.lengths)[holders] * lengths
        is_covered[life] = True
        is_unknown[life] |= starts >= one.ends[holders]
    return CpuUse(edges[:-1], edges[1:], used).only(is_covered & ~is_unknown)


def overlap_of(cpu: CpuUse, log: Span) -> CpuUse:
    """The intervals during the log. If there are none, the error gives both spans."""
    shared = cpu.within(log)
    if len(shared):
        return shared
    spans = f"the log runs {log}, and the CPU figures {cpu.span}"
    if log.shared_seconds(cpu.span):
        raise InputError(f"no interval of the CPU figures lies wholly within the log: {spans}")
    raise InputError(
        f"the log and the CPU figures do not overlap in time: {spans}; "
        "if their clocks or time zones differ, --cpu-offset moves the CPU figures"
    )
