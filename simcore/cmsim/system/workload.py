"""A trace's arrivals cut into units: what every point of a study replays, read-only."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.jit import jit
from cmsim_traces.arrivals import Shaping, arrivals, window, with_copies
from cmsim_traces.trace import Trace

NO_REQUEST = 2**31 - 1

# One record per request, so that a request that has waited long costs one cache miss.
REQUEST = np.dtype(
    [
        ("arrival", "i8"),
        ("session", "i4"),
        ("successor", "i4"),  # the session's next request, or NO_REQUEST
        ("units", "u4"),
        ("last_job", "u4"),
    ]
)


@dataclass(frozen=True, eq=False)
class Workload:
    """A unit's job is its row in a table of service times: 2 * (index in `unit_sizes`) + (1 to decrypt).

    `unit_sizes` starts with the full unit, so all but the last unit of a request have job `last_job & 1`.
    """

    requests: NDArray[Any]
    unit_sizes: list[int]
    sessions: int
    chained: bool  # network traffic: a session has a handshake, a context and one unit at a time

    @property
    def span(self) -> int:
        return int(self.requests["arrival"][-1] - self.requests["arrival"][0])


def prepare(trace: Trace, shaping: Shaping, unit_bytes: int) -> Workload:
    trace = with_copies(trace, shaping)
    requests = np.empty(np.count_nonzero(trace.size[window(trace, shaping)]), REQUEST)
    sizes = {unit_bytes: 0}
    filled = 0
    for rows, times in arrivals(trace, shaping):
        part = requests[filled : filled + len(rows)]
        filled += len(rows)
        full, rest = np.divmod(trace.size[rows] - np.uint32(1), np.uint32(unit_bytes))
        distinct = np.unique(rest)
        places = np.array([sizes.setdefault(size + 1, len(sizes)) for size in distinct.tolist()], np.uint32)
        part["arrival"], part["session"], part["units"] = times, trace.session[rows], full + 1
        part["last_job"] = 2 * places[np.searchsorted(distinct, rest)] + trace.decrypt[rows]
    sessions = int(requests["session"].max()) + 1
    _link_sessions(requests, np.full(sessions, NO_REQUEST, np.int32))
    requests.flags.writeable = False
    return Workload(requests, list(sizes), sessions, chained=trace.kind == "network")


@jit
def _link_sessions(requests: Any, following: Any) -> None:
    for index in range(len(requests) - 1, -1, -1):
        request = requests[index]
        request.successor = following[request.session]
        following[request.session] = index
