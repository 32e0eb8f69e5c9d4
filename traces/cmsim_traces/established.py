"""Estimates which clients were already connected as a trace began.

Early in a trace, a client's first request may open a session or continue one. Later, an unseen client is
new. So the start is given the later, settled share of openings, and its other first requests are taken to
continue a session.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.streams import Stream
from cmsim_traces.trace import NO, UNKNOWN, YES, Trace
from cmsim_traces.units import NEVER

_FEWEST_TO_ESTIMATE = 100  # requests; fewer say nothing about a rate
_SETTLED_REQUESTS = 20_000  # the estimate rests on so many at least, if the trace has them
_SETTLED_PARTS = 16
_CHOSEN_IN_BLOCK = 8  # so many openings are placed at random in each block of requests
_FIRSTS_IN_BIN = 25  # on average, in the bins in which a surge of new clients is looked for
_NOISE_WIDTHS = 4
_SURGE_FACTOR = 1.5
_STILL_FALLING = 0.8  # the later half's share of openings over the earlier half's


class Estimate(NamedTuple):
    share: float  # of the settled requests that open a session
    has_settled: bool
    established: NDArray[np.intp]  # the rows of the first requests that are taken to continue a session


def settling_time(trace: Trace, timeout: int) -> int:
    """From when a client that the trace has not yet shown counts as new.

    That is certain once the trace has lasted one idle `timeout`. A shorter trace settles half way.
    """
    return min(timeout - trace.history, trace.span // 2)


def opened_by_silence(trace: Trace, rows: NDArray[np.intp], timeout: int) -> NDArray[np.int8]:
    """Whether each of the rows follows a silence of over `timeout`. It is UNKNOWN for a client's first."""
    order = np.argsort(trace.session[rows], kind="stable")
    by_client = rows[order]
    silences = np.diff(trace.time[by_client], prepend=0) * float(trace.resolution)
    is_first = np.diff(trace.session[by_client], prepend=-1) != 0
    silences[is_first] = np.nan
    if trace.silent_before is not None:
        firsts = by_client[is_first]
        before = np.where(trace.silent_before[firsts] == UNKNOWN, np.nan, trace.silent_before[firsts])
        silences[is_first] = before + trace.time[firsts] * float(trace.resolution)
    opened = np.empty(len(rows), np.int8)
    has_expired = (silences > timeout) & (timeout < NEVER)
    opened[order] = np.select([np.isnan(silences), has_expired], [UNKNOWN, YES], NO)
    return opened


def estimate_of(trace: Trace, timeout: int) -> Estimate | None:
    """None if the trace is too short. It depends on the trace alone, so all its windows agree."""
    settles_at = settling_time(trace, timeout)
    settled_row = trace.row_at(settles_at)
    end = max(trace.row_at(3 * settles_at), settled_row + _SETTLED_REQUESTS)
    rows = np.flatnonzero(trace.size[:end])
    unsettled = int(np.searchsorted(rows, settled_row))
    if len(rows) < _FEWEST_TO_ESTIMATE or len(rows) - unsettled < _SETTLED_PARTS:
        return None
    opened = opened_by_silence(trace, rows, timeout)
    share, has_settled = _settled_share(opened[unsettled:] != NO, trace.time[rows[unsettled:]])
    stream = Stream("openings", 0)
    candidates = _beyond_due(opened[:unsettled], _due_openings(unsettled, share, stream))
    established = _without_surges(candidates, trace.time[rows], opened == NO, stream)
    return Estimate(share, has_settled, rows[established])


def _settled_share(opens: NDArray[np.bool_], steps: NDArray[np.int64]) -> tuple[float, bool]:
    """The share of requests that open a session, leaving out surges; and whether it has stopped falling."""
    # The parts are of equal time, since a short surge may hold most of the requests.
    parts = (steps - steps[0]) // ((steps[-1] - steps[0]) // _SETTLED_PARTS + 1)
    requests = np.bincount(parts)
    openings = np.bincount(parts, opens)[requests > 0]
    requests = requests[requests > 0]
    usual = np.median(openings / requests) * requests
    is_ordinary = openings <= _SURGE_FACTOR * usual + _NOISE_WIDTHS * np.sqrt(usual + 1)
    openings = openings[is_ordinary]
    requests = requests[is_ordinary]
    share = openings.sum() / requests.sum()

    half = len(requests) // 2
    expected = openings[:half].sum() / max(requests[:half].sum(), 1) * requests[half:].sum()
    is_falling = openings[half:].sum() < min(
        _STILL_FALLING * expected, expected - _NOISE_WIDTHS * expected**0.5
    )
    return float(share), not is_falling


def _due_openings(requests: int, share: float, stream: Stream) -> NDArray[np.int64]:
    """How many openings fall due at each request: at random, yet close to `share` over any stretch."""
    if share in (0, 1):
        return np.full(requests, int(share))
    block = _CHOSEN_IN_BLOCK / share
    count = _CHOSEN_IN_BLOCK * int(requests / block + 1)
    places = (np.arange(count) // _CHOSEN_IN_BLOCK + stream.shares(count)) * block
    return np.bincount(places[places < requests].astype(np.intp), minlength=requests)


def _beyond_due(opened: NDArray[np.int8], due: NDArray[np.int64]) -> NDArray[np.intp]:
    """The clients' first requests that are left over when each due opening has gone to the next one."""
    # A first request is left over exactly when it takes the balance of openings owed to a new low.
    balance = np.cumsum(due - (opened != NO))
    lowest = np.minimum.accumulate(np.append(0, balance))
    return np.flatnonzero((np.diff(lowest) < 0) & (opened == UNKNOWN))


def _without_surges(
    candidates: NDArray[np.intp], steps: NDArray[np.int64], is_repeat: NDArray[np.bool_], stream: Stream
) -> NDArray[np.intp]:
    """Those of the candidates that established clients can explain. The rest are a surge of new ones.

    Established clients appear no faster than known ones ever return, and more slowly as they are used up.
    """
    if not len(candidates):
        return candidates
    width = int(steps[candidates[-1]]) // max(1, len(candidates) // _FIRSTS_IN_BIN) + 1
    places = steps[candidates] // width
    counts = np.bincount(places)
    _, repeats_by_bin = np.unique(steps[is_repeat] // width, return_counts=True)
    explained = _explained(counts.tolist(), float(repeats_by_bin.max(initial=0)))
    is_kept = stream.shares(len(candidates)) * counts[places] < explained[places]
    kept: NDArray[np.intp] = candidates[is_kept]
    return kept


def _explained(counts: list[int], ceiling: float) -> NDArray[np.float64]:
    """Each bin's count, or the level before it where the count is far above that level."""
    sums = [0.0]
    for place, count in enumerate(counts):
        since = place // 2
        level = min(ceiling, (sums[place] - sums[since]) / (place - since)) if place else ceiling
        is_surge = count > _SURGE_FACTOR * level + _NOISE_WIDTHS * (level + 1) ** 0.5
        sums.append(sums[place] + (level if is_surge else count))
    return np.diff(sums)
