"""Synthetic traffic from a rate and a distribution of sizes."""

import math
from fractions import Fraction
from statistics import NormalDist
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.errors import InputError
from cmsim_traces.growth import MOST_REQUESTS
from cmsim_traces.streams import Stream
from cmsim_traces.trace import MAX_REQUEST_BYTES, Kind, Trace, number_sessions
from cmsim_traces.units import NEVER, SECOND, format_time, parse_size

_NANOSECOND = 1000
_FORMS = "1500B, uniform:100B-4KiB, exponential:MEAN, lognormal:MEDIAN,P99, or shares like 512B:3,16KiB:1"


class Traffic(NamedTuple):
    """Times are picoseconds."""

    rate: Fraction
    duration: int
    sizes: str
    arrivals: Literal["poisson", "bursty"]
    burst_factor: float  # the rate within a burst, over the mean
    burst_length: int
    clients: int  # present at any one time
    session_requests: float
    decrypt_share: float
    kind: Kind
    seed: int


def generate(traffic: Traffic) -> Trace:
    expected = float(traffic.rate * traffic.duration / SECOND)
    bursts = traffic.duration / traffic.burst_length / traffic.burst_factor * (traffic.arrivals == "bursty")
    if max(expected, bursts) > MOST_REQUESTS or traffic.duration >= NEVER:
        raise InputError(
            f"that is over {MOST_REQUESTS:,} requests or bursts, or 106 days; shorten --duration"
        )
    draw = {
        name: Stream(f"generate {name}", traffic.seed) for name in ("time", "size", "session", "direction")
    }
    if traffic.arrivals == "poisson":
        seconds, how = (
            _poisson(draw["time"], float(traffic.rate), traffic.duration / SECOND),
            "Poisson arrivals",
        )
    else:
        seconds = _bursty(draw["time"], traffic)
        how = f"bursts at {traffic.burst_factor:g} times the mean rate"
        how += f", for {format_time(traffic.burst_length)} on average"
    size = _sizes(traffic.sizes, draw["size"], len(seconds))
    if not len(seconds):
        raise InputError("no request arrives in that time; raise --rate or --duration")
    session = _sessions(draw["session"], len(seconds), traffic)
    sessions = f"{traffic.clients:,} disks"
    if traffic.kind == "network":
        sessions = (
            f"{traffic.clients:,} clients at a time, for a mean of {traffic.session_requests:g} requests"
        )
    return Trace(
        name=f"{traffic.arrivals}-{float(traffic.rate):g}-seed-{traffic.seed}",
        format="synthetic",
        kind=traffic.kind,
        coarse=False,
        resolution=_NANOSECOND,
        time=(seconds * 1e9).astype(np.int64),
        size=size,
        session=session,
        decrypt=draw["direction"].shares(len(size)) < traffic.decrypt_share,
        synthetic=True,
        assumptions=(
            how,
            f"sizes are {traffic.sizes}",
            sessions,
            f"{traffic.decrypt_share:.0%} are decrypted",
        ),
    ).from_zero()


def _poisson(stream: Stream, rate: float, seconds: float) -> NDArray[np.float64]:
    expected = rate * seconds
    times = np.cumsum(stream.exponential(1 / rate, int(expected + 10 * math.sqrt(expected)) + 30))
    return times[times < seconds]


def _bursty(stream: Stream, traffic: Traffic) -> NDArray[np.float64]:
    """An interrupted Poisson process: exponential bursts and silences take turns, starting with a burst."""
    seconds, burst = traffic.duration / SECOND, traffic.burst_length / SECOND
    count = int((expected := seconds / burst / traffic.burst_factor) + 10 * math.sqrt(expected)) + 30
    lengths, silences = (
        stream.exponential(mean, count) for mean in (burst, burst * (traffic.burst_factor - 1))
    )
    busy, quiet = np.cumsum(lengths), np.cumsum(silences) - silences
    needed = min(float(busy[min(int(np.searchsorted(busy + quiet, seconds)), count - 1)]), seconds)
    if needed * traffic.rate * traffic.burst_factor > 2 * MOST_REQUESTS:
        raise InputError("one burst would hold too many requests; lower --burst-factor or --burst-length")
    times = _poisson(stream, float(traffic.rate) * traffic.burst_factor, needed)
    times += quiet[np.searchsorted(busy, times)]
    return times[times < seconds]


def _sessions(stream: Stream, count: int, traffic: Traffic) -> NDArray[np.uint32]:
    """Each request is from one of the clients present, who may then give its place to a new one."""
    session = stream.below(traffic.clients, count).astype(np.uint32)
    if traffic.kind == "network":
        order = np.argsort(session, kind="stable")
        is_new = (stream.shares(count) < 1 / traffic.session_requests) | (
            np.diff(session[order], prepend=-1) > 0
        )
        session[order] = np.cumsum(is_new)
    number_sessions(session)
    return session


def _sizes(text: str, stream: Stream, count: int) -> NDArray[np.uint32]:
    name, _, rest = text.partition(":")
    try:
        match name.strip().lower(), rest.replace("-", ",").split(","):
            case "uniform", [low, high] if parse_size(low) <= parse_size(high):
                sizes = (
                    parse_size(low) - 0.5 + stream.shares(count) * (parse_size(high) - parse_size(low) + 1)
                )
            case "exponential", [mean]:
                sizes = stream.exponential(parse_size(mean), count)
            case "lognormal", [median, p99] if 0 < parse_size(median) <= parse_size(p99):
                spread = math.log(parse_size(p99) / parse_size(median)) / NormalDist().inv_cdf(0.99)
                normal = np.sqrt(stream.exponential(2, count)) * np.cos(2 * np.pi * stream.shares(count))
                sizes = parse_size(median) * np.exp(spread * normal)
            case _:
                mix = [(*item.split(":"), "1")[:2] for item in text.split(",")]
                values, weights = [parse_size(it[0]) for it in mix], np.array([float(it[1]) for it in mix])
                if not (
                    0 < min(values) <= max(values) <= MAX_REQUEST_BYTES
                    and 0 < weights.min() <= weights.max() < 1e30
                ):
                    raise ValueError
                sizes = np.array(values, float)[
                    np.searchsorted(np.cumsum(weights), stream.shares(count) * weights.sum())
                ]
    except ValueError:
        raise InputError(f"--sizes: {text!r:.60} is not like {_FORMS}") from None
    return np.clip(np.rint(sizes), 1, MAX_REQUEST_BYTES).astype(np.uint32)
