"""`grow`: so many times the clients, with the traffic's peaks where they were.

Each added client is a copy of one in the trace, whose requests move only within their own second. Every
second therefore holds the same multiple of its requests, bytes and handshakes.
"""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.growth import checked_count, resolution_for_copies, some_clients, sort_times
from cmsim_traces.streams import Stream
from cmsim_traces.trace import Trace, number_sessions
from cmsim_traces.units import MICROSECOND, SECOND, divide_up

_FEWEST_CELLS = 20  # a trace that is shorter than so many seconds keeps its shape in shorter cells
_SLICE = 1 << 20  # requests that are copied at a time


class _Requests(NamedTuple):
    times: NDArray[np.int64]
    clients: NDArray[np.uint32]
    originals: NDArray[np.intp]  # the row that each is a copy of


def multiplied_count(requests: int, factor: Fraction) -> int:
    return checked_count(max(1, round(requests * factor)), requests)


def multiplied(trace: Trace, rows: slice, *, start: int, span: int, factor: Fraction, seed: int) -> Trace:
    """`factor` times those rows, which lie within `span` picoseconds from `start`.

    A larger factor keeps every client that a smaller one adds, so that the load rises steadily with it.
    """
    resolution = MICROSECOND if trace.coarse else resolution_for_copies(trace, start + span)
    times = _instants(trace, rows, resolution)
    clients = trace.session[rows].copy()
    number_sessions(clients)
    whole, rest = divmod(multiplied_count(len(times), factor), len(times))
    cell = max(1, _cell_length(trace, span) // resolution)
    copier = _Copier(times, clients, divide_up(start, resolution), max(1, span // resolution), cell, seed)

    original = _Requests(times, clients, np.arange(len(times)))
    parts = [original] if whole else []
    at_a_time = max(1, _SLICE // len(times))
    for first in range(1, whole, at_a_time):
        parts.append(copier.copies(first, min(at_a_time, whole - first)))
    if rest:
        last = copier.copies(whole, 1) if whole else original
        is_taken = np.zeros(len(times), np.bool_)
        is_taken[some_clients(clients, rest, Stream("grown clients", seed))] = True
        kept = is_taken[last.originals]
        parts.append(_Requests(last.times[kept], last.clients[kept], last.originals[kept]))

    time, session, originals = (np.concatenate(column) for column in zip(*parts, strict=True))
    del parts
    order = sort_times(time)
    session = session[order]
    number_sessions(session)
    if trace.coarse:
        time //= SECOND // resolution
        resolution = trace.resolution
    columns = trace.carried((rows.start or 0) + originals[order])
    return replace(trace, resolution=resolution, time=time, session=session, **columns)


def _cell_length(trace: Trace, span: int) -> int:
    length = SECOND
    while not trace.coarse and length > 1 and length * _FEWEST_CELLS > span:
        length //= 10
    return length


def _instants(trace: Trace, rows: slice, resolution: int) -> NDArray[np.int64]:
    """The rows' times in finer steps. A coarse trace's requests are spaced evenly within their second."""
    finer = trace.resolution // resolution
    times = trace.time[rows] * finer
    if trace.coarse:
        _, firsts, counts = np.unique(times, return_index=True, return_counts=True)
        places = np.arange(len(times)) - np.repeat(firsts, counts)
        times += places * finer // np.repeat(counts, counts)
    return times


class _Copier:
    """Copies every client. A copy is later by one random shift, which wraps round in each cell of time."""

    def __init__(
        self,
        times: NDArray[np.int64],
        clients: NDArray[np.uint32],
        first: int,
        steps: int,
        cell: int,
        seed: int,
    ) -> None:
        self._stream = Stream("grown shifts", seed)
        self._client_count = int(clients.max()) + 1
        self._rows = sort_times(clients.astype(np.int64)).astype(np.intp)
        self._clients = clients[self._rows]
        elapsed = times[self._rows] - first
        self._offsets = elapsed % cell
        self._cell_starts = times[self._rows] - self._offsets
        # The last cell may be short, and it ends no earlier than its last request.
        end = max(steps, int(elapsed.max()) + 1)
        self._lengths = np.minimum(cell, end - (elapsed - self._offsets))
        # A group is one client's requests in one cell.
        is_first = (np.diff(self._clients, prepend=-1) != 0) | (np.diff(self._cell_starts, prepend=-1) != 0)
        self._group_starts = np.flatnonzero(is_first)
        self._groups = np.cumsum(is_first) - 1
        self._group_sizes = np.diff(self._group_starts, append=len(times))

    def copies(self, first: int, count: int) -> _Requests:
        """The requests of `count` copies, which are numbered from `first`."""
        shares = self._stream.shares(count * self._client_count).reshape(count, -1)
        offsets = self._offsets + (shares[:, self._clients] * self._lengths).astype(np.int64)
        wraps = offsets >= self._lengths
        offsets = np.where(wraps, offsets - self._lengths, offsets)
        # The requests keep their order, so the times that wrapped round go to the first of their group.
        wrapped = np.add.reduceat(wraps, self._group_starts, axis=1, dtype=np.intp)[:, self._groups]
        starts = self._group_starts[self._groups]
        places = starts + (np.arange(len(starts)) - starts - wrapped) % self._group_sizes[self._groups]
        times = self._cell_starts + np.take_along_axis(offsets, places, axis=1)
        numbers = np.arange(first, first + count, dtype=np.uint32)[:, np.newaxis]
        clients = self._clients + numbers * np.uint32(self._client_count)
        return _Requests(times.ravel(), clients.ravel(), np.tile(self._rows, count))
