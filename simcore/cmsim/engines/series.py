"""A replay's mean delay in batches of requests, in order of arrival. A warm-up is judged on it."""

import numpy as np
from numpy.typing import NDArray

from cmsim.support.jit import inline
from cmsim.support.records import Float64, Record, Table, table

BATCH_REQUESTS = 5


class Batch(Record):
    total: Float64
    count: Float64


Series = Table[Batch]  # empty if it is not wanted


def empty_series(requests: int) -> Series:
    return table(Batch, requests // BATCH_REQUESTS + 1 if requests else 0)


def means_of(series: Series) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """The first request and the mean delay of each batch that has a delay."""
    batches = np.flatnonzero(series["count"][:-1])  # the last is never whole
    return BATCH_REQUESTS * batches, series["total"][batches] / series["count"][batches]


@inline
def add_to_series(series: Series, request: int, delay: int) -> None:
    if len(series):
        batch = series[np.uint64(request) // np.uint64(BATCH_REQUESTS)]
        batch.total += delay
        batch.count += 1
