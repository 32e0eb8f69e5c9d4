"""A trace's shape, at a size that does not depend on its length."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from cmsim_traces.trace import Trace, TraceInfo
from cmsim_traces.units import SECOND, divide_up

_BINS = 200


class Profile(BaseModel):
    """A trace's rates over time, and histograms of its sizes and sessions.

    Entry i of a histogram counts the values from 2^i up to, but not including, 2^(i+1).
    """

    trace: TraceInfo
    bin_s: float
    requests_per_s: list[float]
    bytes_per_s: list[float]
    size_histogram: list[int]  # without the empty requests
    session_histogram: list[int]  # of requests per session


def _by_octave(values: NDArray[np.integer]) -> list[int]:
    powers_of_two = 2 ** np.arange(int(values.max()).bit_length() + 1)
    bounds = np.searchsorted(np.sort(values), powers_of_two)
    return [int(count) for count in np.diff(bounds)]


def profile_of(trace: Trace) -> Profile:
    steps = int(trace.time[-1]) + 1
    width = divide_up(steps, _BINS)
    edges = np.append(np.arange(0, steps, width), steps)
    rows = np.searchsorted(trace.time, edges)
    seconds = np.diff(edges) * (trace.resolution / SECOND)  # the last bin may be shorter
    bytes_by_bin = [trace.size[first:end].sum(dtype=np.uint64) for first, end in pairwise(rows)]
    return Profile(
        trace=trace.info,
        bin_s=float(seconds[0]),
        requests_per_s=(np.diff(rows) / seconds).tolist(),
        bytes_per_s=(np.array(bytes_by_bin) / seconds).tolist(),
        size_histogram=_by_octave(trace.size),
        session_histogram=_by_octave(np.bincount(trace.session)),
    )
