"""Cuts a trace down: to one direction, a window of time, or its busiest stretch."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.errors import InputError
from cmsim_traces.established import estimate_of, opened_by_silence
from cmsim_traces.read_options import BusiestBy, ReadOptions
from cmsim_traces.trace import NO, UNKNOWN, YES, Trace, number_sessions
from cmsim_traces.units import MICROSECOND, NEVER, SECOND, divide_up, format_time, parse_time

_SLICE = 1 << 20
_IDLE_TIMEOUT = 75 * SECOND  # that of the tls profile
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def selected(trace: Trace, options: ReadOptions) -> Trace:
    """The requests that the options keep.

    The window is cut first, so its start counts from the first request of either direction.
    """
    if options.start or options.duration:
        trace = _window(trace, options)
    if options.direction:
        wanted = trace.decrypt == (options.direction == "decrypt")
        trace = _part(_with_openings_moved(trace, wanted), wanted, f"what is {options.direction}ed")
    if options.busiest:
        by = options.busiest_by or "bytes"
        rows = _busiest(trace, parse_time(options.busiest), _weights(trace, by))
        start = format_time(int(trace.time[rows.start]) * trace.resolution)
        most = "new sessions" if by == "sessions" else by
        trace = _part(trace, rows, f"the {options.busiest} with the most {most}, from {start} on,")
    return trace


def _with_openings_moved(trace: Trace, wanted: NDArray[np.bool_]) -> Trace:
    """The trace with each connection opened by the first of its requests that is `wanted`.

    In a capture the client opens it, so keeping only what the server sends would lose every handshake.
    """
    if trace.opened is None:
        return trace
    by_session = np.argsort(trace.session, kind="stable")
    places = np.arange(len(by_session))
    latest_opening = np.maximum.accumulate(np.where(trace.opened[by_session] == YES, places, -1))
    wanted_places = places[wanted[by_session]]
    is_first_since = np.diff(latest_opening[wanted_places], prepend=-1) > 0
    firsts = by_session[wanted_places[is_first_since]]
    openings = by_session[latest_opening[wanted_places[is_first_since]]]
    is_same_session = trace.session[firsts] == trace.session[openings]
    moved: dict[str, Any] = {}
    for name in trace.optional_columns.keys() & {"opened", "resumed"}:
        column = trace.optional_columns[name].copy()
        column[firsts[is_same_session]] = column[openings[is_same_session]]
        moved[name] = column
    return replace(trace, **moved)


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


def _weights(trace: Trace, by: BusiestBy) -> NDArray[np.uint32] | NDArray[np.bool_]:
    """What each request adds to a window's score."""
    if by == "bytes":
        return trace.size
    if by == "requests":
        return np.ones(len(trace.time), np.bool_)
    return _new_sessions(trace)


def _new_sessions(trace: Trace) -> NDArray[np.bool_]:
    """Whether each request opens a session: as its log says, or else if its client was silent for long.

    Clients that were already connected do not count, or the start of every file would be its busiest window.
    """
    is_new: NDArray[np.bool_] = opened_by_silence(trace, np.arange(len(trace.time)), _IDLE_TIMEOUT) != NO
    if estimate := estimate_of(trace, _IDLE_TIMEOUT):
        is_new[estimate.established] = False
    if trace.opened is not None:
        return np.where(trace.opened == UNKNOWN, is_new, trace.opened == YES)
    return is_new


def _busiest(trace: Trace, length: int, weights: NDArray[np.uint32] | NDArray[np.bool_]) -> slice:
    """The rows of the earliest window of `length` picoseconds that has the most weight.

    Some best window starts at a request, so each request is tried as the start.
    """
    time = trace.time
    steps = min(divide_up(length, trace.resolution), int(time[-1]) + 1)
    latest_start = time[-1] - steps + 1  # later windows end with the trace, and their ends could overflow
    weight_before = np.zeros(len(time) + 1, np.int64)
    np.cumsum(weights, out=weight_before[1:])
    best_rows = slice(0, 0)
    most_weight = -1
    for first in range(0, len(time), _SLICE):
        starts = time[first : first + _SLICE]
        last_steps = np.minimum(starts, latest_start) + (steps - 1)
        ends = np.searchsorted(time, last_steps, side="right")
        totals = weight_before[ends] - weight_before[first : first + len(starts)]
        best = int(totals.argmax())
        if totals[best] > most_weight:
            best_rows = slice(first + best, int(ends[best]))
            most_weight = int(totals[best])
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
    part = replace(
        trace, time=time, session=session, assumptions=(*trace.assumptions, note), **trace.carried(rows)
    )
    if trace.kind == "network" and time[0]:
        part = _with_its_past(part, trace, rows)
    return part.from_zero()


def _with_its_past(part: Trace, whole: Trace, rows: slice | NDArray[np.bool_]) -> Trace:
    """A part that knows when each of its clients was last seen, which shows who was already connected."""
    start = int(part.time[0]) * whole.resolution
    silence = np.full(int(whole.session.max()) + 1, np.inf)
    if whole.silent_before is not None:
        was_seen = whole.silent_before != UNKNOWN
        silence[whole.session[was_seen]] = whole.silent_before[was_seen] + float(start)
    earlier = slice(rows.start if isinstance(rows, slice) else int(rows.argmax()))
    np.minimum.at(
        silence, whole.session[earlier], (part.time[0] - whole.time[earlier]) * float(whole.resolution)
    )
    by_client = np.where(np.isfinite(silence), np.minimum(silence, NEVER // 2), UNKNOWN).astype(np.int64)
    history = min(whole.history + start, NEVER // 2)
    return replace(part, history=history, silent_before=by_client[whole.session[rows]])
