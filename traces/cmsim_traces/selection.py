"""Cuts a trace down: to one direction, a window of time, or its busiest stretch."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.errors import InputError
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.trace import Trace, number_sessions
from cmsim_traces.units import MICROSECOND, divide_up, format_time, parse_time

_SLICE = 1 << 20
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def selected(trace: Trace, options: ReadOptions) -> Trace:
    """The requests that the options keep.

    The window is cut first, so its start counts from the first request of either direction.
    """
    if options.start or options.duration:
        trace = _window(trace, options)
    if options.direction:
        wanted = trace.decrypt == (options.direction == "decrypt")
        trace = _part(trace, wanted, f"what is {options.direction}ed")
    if options.busiest:
        rows = _busiest(trace, parse_time(options.busiest))
        start = format_time(int(trace.time[rows.start]) * trace.resolution)
        trace = _part(trace, rows, f"the {options.busiest} with the most bytes, from {start} on,")
    return trace


def _window(trace: Trace, options: ReadOptions) -> Trace:
    start = _start(trace, options.start or "0")
    end = trace.span + 1 if options.duration is None else start + parse_time(options.duration)
    description = f"the window from {options.start or 'the start'}"
    if options.duration:
        description += f" for {options.duration}"
    return _part(trace, slice(trace.row_at(start), trace.row_at(end)), description)


def _start(trace: Trace, text: str) -> int:
    """Picoseconds from the first request to --start, which is a time or an ISO date."""
    starts_with_year = re.match(r"\d{4}-", text)
    if not starts_with_year:
        try:
            return parse_time(text)
        except InputError as error:
            raise InputError(f"--start: {error}") from None
    try:
        date = datetime.fromisoformat(text)
    except ValueError:
        raise InputError(f"--start: {text!r:.40} is not a date like 2025-03-04T10:00:00Z") from None
    since_epoch = date.replace(tzinfo=date.tzinfo or UTC) - _EPOCH
    microseconds = since_epoch // timedelta(microseconds=1)
    return microseconds * MICROSECOND - trace.origin


def _busiest(trace: Trace, length: int) -> slice:
    """The rows of the earliest window of `length` picoseconds that has the most bytes.

    Some best window starts at a request, so each request is tried as the start.
    """
    time = trace.time
    steps = min(divide_up(length, trace.resolution), int(time[-1]) + 1)
    latest_start = time[-1] - steps + 1  # later windows end with the trace, and their ends could overflow
    bytes_before = np.zeros(len(time) + 1, np.int64)
    np.cumsum(trace.size, out=bytes_before[1:])
    best_rows = slice(0, 0)
    most_bytes = -1
    for first in range(0, len(time), _SLICE):
        starts = time[first : first + _SLICE]
        last_steps = np.minimum(starts, latest_start) + (steps - 1)
        ends = np.searchsorted(time, last_steps, side="right")
        totals = bytes_before[ends] - bytes_before[first : first + len(starts)]
        best = int(totals.argmax())
        if totals[best] > most_bytes:
            best_rows = slice(first + best, int(ends[best]))
            most_bytes = int(totals[best])
    return best_rows


def _part(trace: Trace, rows: slice | NDArray[np.bool_], description: str) -> Trace:
    """Those rows as a trace of their own, which says in its assumptions what was kept."""
    time = trace.time[rows]
    if not len(time):
        raise InputError(
            f"{trace.name} lasts {trace.info.duration_s:g}s, and has no request in {description}"
        )
    session = trace.session[rows].copy()
    number_sessions(session)
    note = f"only {description} is kept: {len(time):,} of {len(trace.time):,} requests"
    return replace(
        trace,
        time=time,
        size=trace.size[rows].copy(),
        session=session,
        decrypt=trace.decrypt[rows].copy(),
        assumptions=(*trace.assumptions, note),
    ).from_zero()
