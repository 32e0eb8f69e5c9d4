"""Cuts a trace down: to one direction, a window of time, or its busiest stretch."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.errors import InputError
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.trace import Trace, number_sessions
from cmsim_traces.units import MICROSECOND, format_time, parse_time

_SLICE = 1 << 20
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def selected(trace: Trace, options: ReadOptions) -> Trace:
    """A window counts from the first request of either direction."""
    if options.start or options.duration:
        start = _start(trace, options.start or "0")
        end = trace.span + 1 if options.duration is None else start + parse_time(options.duration)
        what = f"the window from {options.start or 'the start'}" + f" for {options.duration}" * bool(
            options.duration
        )
        trace = _part(trace, slice(trace.row_at(start), trace.row_at(end)), what)
    if options.direction:
        trace = _part(
            trace, trace.decrypt == (options.direction == "decrypt"), f"what is {options.direction}ed"
        )
    if options.busiest:
        rows = _busiest(trace, parse_time(options.busiest))
        start = int(trace.time[rows.start]) * trace.resolution
        trace = _part(
            trace, rows, f"the {options.busiest} with the most bytes, from {format_time(start)} on,"
        )
    return trace


def _start(trace: Trace, text: str) -> int:
    if not text[:4].isdecimal() or text[4:5] != "-":
        try:
            return parse_time(text)
        except InputError as error:
            raise InputError(f"--start: {error}") from None
    try:
        date = datetime.fromisoformat(text)
    except ValueError:
        raise InputError(f"--start: {text!r:.40} is not a date like 2025-03-04T10:00:00Z") from None
    return (date.replace(tzinfo=date.tzinfo or UTC) - _EPOCH) // timedelta(
        microseconds=1
    ) * MICROSECOND - trace.origin


def _busiest(trace: Trace, length: int) -> slice:
    """Some best window starts at a request, so each is tried. The earliest of equals wins."""
    steps, time = min(-(-length // trace.resolution), int(trace.time[-1]) + 1), trace.time
    before = np.zeros(len(time) + 1, np.int64)
    np.cumsum(trace.size, out=before[1:])
    best, most = slice(0, 0), -1
    for first in range(0, len(time), _SLICE):
        starts = time[first : first + _SLICE]
        ends = np.searchsorted(time, np.minimum(starts, time[-1] - steps + 1) + (steps - 1), side="right")
        totals = before[ends] - before[first : first + len(starts)]
        if totals.max() > most:
            best, most = slice(first + int(totals.argmax()), int(ends[totals.argmax()])), int(totals.max())
    return best


def _part(trace: Trace, rows: slice | NDArray[Any], what: str) -> Trace:
    time, session = trace.time[rows], trace.session[rows].copy()
    if not len(time):
        raise InputError(f"{trace.name} lasts {trace.info.duration_s:g}s, and has no request in {what}")
    number_sessions(session)
    return replace(
        trace,
        time=time,
        size=trace.size[rows].copy(),
        session=session,
        decrypt=trace.decrypt[rows].copy(),
        assumptions=(
            *trace.assumptions,
            f"only {what} is kept: {len(time):,} of {len(trace.time):,} requests",
        ),
    ).from_zero()
