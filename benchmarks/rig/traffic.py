"""Synthetic mixes of HTTPS traffic, as schedules for the client."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

FILE_SIZES = np.round(256 * 2 ** (np.arange(49) / 4)).astype(np.int64)  # up to 1 MiB
_PAUSE_SECONDS = 0.01  # the mean between a connection's requests
_SIZE_SPREAD = 0.8  # of the logarithm


class Mix(NamedTuple):
    name: str
    requests: float  # the mean for a connection
    median_bytes: int
    resumed: float  # the share of connections
    load: float  # of the server's core, at which it aims


FITTED = (
    Mix("handshakes", requests=1, median_bytes=2_000, resumed=0, load=0.6),
    Mix("resumptions", requests=1, median_bytes=2_000, resumed=0.9, load=0.45),
    Mix("small requests", requests=20, median_bytes=1_000, resumed=0, load=0.45),
    Mix("downloads", requests=4, median_bytes=150_000, resumed=0.5, load=0.45),
    Mix("few handshakes", requests=1, median_bytes=20_000, resumed=0.1, load=0.25),
    Mix("long visits", requests=12, median_bytes=25_000, resumed=0.8, load=0.6),
)
PREDICTED = (
    Mix("pages", requests=5, median_bytes=10_000, resumed=0, load=0.2),
    Mix("pages", requests=5, median_bytes=10_000, resumed=0, load=0.45),
    Mix("pages", requests=5, median_bytes=10_000, resumed=0, load=0.7),
    Mix("returning", requests=2, median_bytes=5_000, resumed=0.6, load=0.3),
    Mix("returning", requests=2, median_bytes=5_000, resumed=0.6, load=0.6),
    Mix("media", requests=8, median_bytes=50_000, resumed=0.3, load=0.5),
)


class Schedule(NamedTuple):
    """Requests in order of time."""

    due_ns: NDArray[np.int64]
    connection: NDArray[np.int64]
    resumed: NDArray[np.bool_]
    size: NDArray[np.int64]
    is_last: NDArray[np.bool_]  # of its connection


def schedule_of(mix: Mix, rate: float, seconds: float, rng: np.random.Generator) -> Schedule:
    """Connections that open at random, at a mean `rate` a second."""
    openings = np.sort(rng.uniform(0, seconds, max(1, rng.poisson(rate * seconds))))
    counts = 1 + rng.poisson(mix.requests - 1, len(openings))
    connection = np.repeat(np.arange(len(openings)), counts)
    elapsed = np.cumsum(rng.exponential(_PAUSE_SECONDS, len(connection)))
    firsts = np.cumsum(counts) - counts
    due = openings[connection] + elapsed - elapsed[firsts][connection]
    is_last = np.append(connection[1:] != connection[:-1], True) | np.append(due[1:] > seconds, True)
    wanted_sizes = rng.lognormal(np.log(mix.median_bytes), _SIZE_SPREAD, len(due))
    size = FILE_SIZES[np.searchsorted(FILE_SIZES[:-1], wanted_sizes)]
    resumed = rng.random(len(openings)) < mix.resumed
    rows = np.argsort(due, kind="stable")[: np.count_nonzero(due <= seconds)]
    return Schedule(
        due_ns=(due[rows] * 1e9).astype(np.int64),
        connection=connection[rows],
        resumed=resumed[connection[rows]],
        size=size[rows],
        is_last=is_last[rows],
    )
