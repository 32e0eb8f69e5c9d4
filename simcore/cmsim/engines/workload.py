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


class Protocol(NamedTuple):
    overhead: int = 0  # bytes on every request
    idle_timeout: int | None = None
    resumed: float = 0  # the share of sessions
    mix: tuple[float, ...] = (1,)  # each cipher's weight


@dataclass(frozen=True, eq=False)
class Workload:
    """A unit's type is its row in a table of service times: 2 * (index in `unit_sizes`) + (1 to decrypt).

    `unit_sizes` starts with the full unit, so all but the last unit of a request have type `last_type & 1`.
    """

    requests: NDArray[Any]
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


def _places(rests: NDArray[np.uint32], sizes: dict[int, int]) -> NDArray[np.uint32]:
    """Of last units, each 1 byte more than its rest, among `sizes`. New ones are added."""
    keys: NDArray[Any]
    if rests.max() < len(rests):
        keys, distinct = rests, np.flatnonzero(np.bincount(rests))
        table, slots = np.zeros(distinct[-1] + 1, np.uint32), distinct
    else:  # too sparse to index a table
        distinct, keys = np.unique(rests, return_inverse=True)
        table, slots = np.zeros(len(distinct), np.uint32), np.arange(len(distinct))
    table[slots] = [sizes.setdefault(rest + 1, len(sizes)) for rest in distinct.tolist()]
    return table[keys]


def prepare(trace: Trace, shaping: Shaping, unit_bytes: int, protocol: Protocol = Protocol()) -> Workload:
    trace = with_copies(with_overhead(trace, protocol.overhead), shaping)
    requests = np.empty(np.count_nonzero(trace.size[window(trace, shaping)]), REQUEST)
    sizes = {unit_bytes: 0}
    filled = 0
    for rows, times in arrivals(trace, shaping):
        part = requests[filled : filled + len(rows)]
        filled += len(rows)
        full, rest = np.divmod(trace.size[rows] - np.uint32(1), np.uint32(unit_bytes))
        part["arrival"], part["session"], part["units"] = times, trace.session[rows], full + 1
        part["last_type"] = 2 * _places(rest, sizes) + trace.decrypt[rows]
    sessions, chained = int(requests["session"].max()) + 1, trace.kind == "network"
    if chained and protocol.idle_timeout is not None:
        sessions = _expire_sessions(requests, np.full(sessions, -1, np.int32), protocol.idle_timeout)
    _link_sessions(requests, np.full(sessions, NO_REQUEST, np.int32))
    requests.flags.writeable = False
    cipher, resumed = np.zeros(sessions, np.uint8), np.zeros(sessions, np.bool_)
    if protocol.mix[1:]:
        bounds = np.cumsum(protocol.mix[:-1]) / sum(protocol.mix)
        cipher[:] = np.searchsorted(bounds, Stream("cipher", shaping.seed).shares(sessions))
    if protocol.resumed:
        resumed[:] = Stream("resumed", shaping.seed).shares(sessions) < protocol.resumed
    return Workload(requests, list(sizes), cipher, resumed, chained)


@jit
def _expire_sessions(requests: Any, latest: Any, timeout: int) -> int:
    """A client that has been silent for longer gets a new session. Returns how many there are."""
    sessions = 0
    for index in range(len(requests)):
        request = requests[index]
        before, latest[request.session] = latest[request.session], index
        if before < 0 or request.arrival - requests[before].arrival > timeout:
            request.session, sessions = sessions, sessions + 1
        else:
            request.session = requests[before].session
    return sessions


@jit
def _link_sessions(requests: Any, following: Any) -> None:
    for index in range(len(requests) - 1, -1, -1):
        request = requests[index]
        request.successor = following[request.session]
        following[request.session] = index
