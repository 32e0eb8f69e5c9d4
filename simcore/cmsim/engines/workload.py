"""A trace's arrivals cut into sessions and units: what every point of a study replays, read-only."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.support.jit import jit
from cmsim_traces.arrivals import Shaping, arrivals, window, with_copies
from cmsim_traces.streams import Stream
from cmsim_traces.trace import MAX_REQUEST_BYTES, Trace

NO_REQUEST = 2**31 - 1

# One record per request, so that a request that has waited long costs one cache miss.
REQUEST = np.dtype(
    [
        ("arrival", "i8"),
        ("session", "i4"),
        ("successor", "i4"),  # the session's next request, or NO_REQUEST
        ("units", "u4"),
        ("last_type", "u4"),
    ]
)
Requests = NDArray[Any]  # of REQUEST records


class Protocol(NamedTuple):
    """How requests become sessions, and what each carries."""

    overhead: int = 0  # bytes on every request
    idle_timeout: int | None = None
    resumed: float = 0  # the share of sessions
    mix: tuple[float, ...] = (1,)  # each cipher's weight


@dataclass(frozen=True, eq=False)
class Workload:
    """A unit's type is its row in a table of service times: 2 * (index in `unit_sizes`) + (1 to decrypt).

    `unit_sizes` starts with the full unit, so all but the last unit of a request have type `last_type & 1`.
    """

    requests: Requests
    unit_sizes: list[int]
    cipher: NDArray[np.uint8]  # by session
    resumed: NDArray[np.bool_]  # by session
    chained: bool  # network traffic: a session has a handshake, a context and one unit at a time

    @property
    def sessions(self) -> int:
        return len(self.cipher)

    @property
    def span(self) -> int:
        return int(self.requests["arrival"][-1] - self.requests["arrival"][0])


def with_overhead(trace: Trace, overhead: int) -> Trace:
    """An empty response has headers too, so it is no longer empty."""
    if not overhead:
        return trace
    return replace(
        trace, size=np.minimum(trace.size, np.uint32(MAX_REQUEST_BYTES - overhead)) + np.uint32(overhead)
    )


def prepare(trace: Trace, shaping: Shaping, unit_bytes: int, protocol: Protocol = Protocol()) -> Workload:
    trace = with_copies(with_overhead(trace, protocol.overhead), shaping)
    requests, unit_sizes = _cut_into_units(trace, shaping, unit_bytes)
    chained = trace.kind == "network"
    sessions = int(requests["session"].max()) + 1
    if chained and protocol.idle_timeout is not None:
        sessions = _expire_sessions(requests, np.full(sessions, -1, np.int32), protocol.idle_timeout)
    _link_sessions(requests, np.full(sessions, NO_REQUEST, np.int32))
    requests.flags.writeable = False
    return Workload(
        requests=requests,
        unit_sizes=unit_sizes,
        cipher=_draw_ciphers(sessions, protocol.mix, shaping.seed),
        resumed=_draw_resumed(sessions, protocol.resumed, shaping.seed),
        chained=chained,
    )


def _cut_into_units(trace: Trace, shaping: Shaping, unit_bytes: int) -> tuple[Requests, list[int]]:
    """The requests, each still with its client in place of a session, and the sizes of their units."""
    requests = np.empty(np.count_nonzero(trace.size[window(trace, shaping)]), REQUEST)
    size_places = {unit_bytes: 0}
    filled = 0
    for rows, times in arrivals(trace, shaping):
        part = requests[filled : filled + len(rows)]
        filled += len(rows)
        full_units, rests = np.divmod(trace.size[rows] - np.uint32(1), np.uint32(unit_bytes))
        part["arrival"] = times
        part["session"] = trace.session[rows]
        part["units"] = full_units + 1
        part["last_type"] = 2 * _places_of(rests, size_places) + trace.decrypt[rows]
    return requests, list(size_places)


def _places_of(rests: NDArray[np.uint32], size_places: dict[int, int]) -> NDArray[np.uint32]:
    """The place of each last unit's size, which is its rest plus one. New sizes join `size_places`."""
    keys: NDArray[Any]
    if rests.max() < len(rests):  # a rest can index the table itself, which avoids a sort
        keys = rests
        distinct = np.flatnonzero(np.bincount(rests))
        slots = distinct
    else:
        distinct, keys = np.unique(rests, return_inverse=True)
        slots = np.arange(len(distinct))
    table = np.zeros(slots[-1] + 1, np.uint32)
    table[slots] = [size_places.setdefault(rest + 1, len(size_places)) for rest in distinct.tolist()]
    return table[keys]


def _draw_ciphers(sessions: int, weights: tuple[float, ...], seed: int) -> NDArray[np.uint8]:
    if len(weights) == 1:
        return np.zeros(sessions, np.uint8)
    bounds = np.cumsum(weights[:-1]) / sum(weights)
    return np.searchsorted(bounds, Stream("cipher", seed).shares(sessions)).astype(np.uint8)


def _draw_resumed(sessions: int, share: float, seed: int) -> NDArray[np.bool_]:
    if not share:
        return np.zeros(sessions, np.bool_)
    return Stream("resumed", seed).shares(sessions) < share


@jit
def _expire_sessions(requests: Requests, latest: NDArray[np.int32], timeout: int) -> int:
    """Give a new session to a client that has been silent for over `timeout`, and count the sessions.

    `latest` is room for each client's latest request, and starts at -1.
    """
    sessions = 0
    for index in range(len(requests)):
        request = requests[index]
        before = latest[request.session]
        latest[request.session] = index
        if before < 0 or request.arrival - requests[before].arrival > timeout:
            request.session = sessions
            sessions += 1
        else:
            request.session = requests[before].session
    return sessions


@jit
def _link_sessions(requests: Requests, following: NDArray[np.int32]) -> None:
    """Point each request at the next one of its session."""
    for index in range(len(requests) - 1, -1, -1):
        request = requests[index]
        request.successor = following[request.session]
        following[request.session] = index
