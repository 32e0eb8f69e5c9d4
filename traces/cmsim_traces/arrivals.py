"""From a trace to arrival times: window, grow, drop empty requests, spread, speed up, tick."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.errors import InputError
from cmsim_traces.growth import grown, grown_count
from cmsim_traces.streams import Stream
from cmsim_traces.trace import Trace
from cmsim_traces.units import NEVER, SECOND, format_time

Spread = Literal["random", "even", "none"]
_SLICE = 1 << 18


@dataclass(frozen=True)
class Shaping:
    """Times are picoseconds."""

    start: int = 0
    duration: int | None = None
    spread: Spread = "random"
    speedup: Fraction = Fraction(1)
    tick: int = 0
    seed: int = 0
    copies: int = 1
    rate: Fraction | None = None  # requests a second


def too_long() -> InputError:
    return InputError(
        "this run would pass 106 days of simulated time, queue drain included; "
        "take a window with --start and --duration"
    )


def window(trace: Trace, shaping: Shaping) -> slice:
    """The rows of the trace that are replayed. At least one of them is not empty."""
    for name, time in (("start", shaping.start), ("duration", shaping.duration or 0)):
        if trace.coarse and time % SECOND:
            raise InputError(
                f"arrivals.{name}: {format_time(time)} must be whole seconds, like the times in {trace.name}"
            )

    end = len(trace.time) if shaping.duration is None else trace.row_at(shaping.start + shaping.duration)
    rows = slice(trace.row_at(shaping.start), end)
    if not trace.size.any():
        raise InputError(f"{trace.name}: every request is empty (0 bytes), so there is nothing to simulate")
    if not trace.size[rows].any():
        raise InputError(
            f"{trace.name} lasts {trace.info.duration_s:g}s and has no request with data in the window "
            f"that starts at {format_time(shaping.start)}; change --start or --duration"
        )
    return rows


def _span(trace: Trace, shaping: Shaping) -> int:
    return min(trace.span - shaping.start, trace.span if shaping.duration is None else shaping.duration)


def growth(trace: Trace, shaping: Shaping) -> Fraction:
    """The factor by which `copies` or `rate` multiplies the window's requests."""
    requests = len(trace.time[window(trace, shaping)])
    return Fraction(grown_count(requests, _span(trace, shaping), shaping.copies, shaping.rate), requests)


def mean_rate(trace: Trace, shaping: Shaping) -> tuple[int, Fraction]:
    """The window's requests once it is grown, and how many that is a second before any speed-up."""
    requests, span = (
        int(len(trace.time[window(trace, shaping)]) * growth(trace, shaping)),
        _span(trace, shaping),
    )
    return requests, Fraction(requests * SECOND, span) if span else Fraction(0)


def with_copies(trace: Trace, shaping: Shaping) -> Trace:
    """What `arrivals` should be given. It keeps its place in time, so the same window applies."""
    if (factor := growth(trace, shaping)) == 1:
        return trace
    rows = window(trace, shaping)
    return grown(
        trace, rows, shaping.start, _span(trace, shaping), int(factor * len(trace.time[rows])), shaping.seed
    )


def arrivals(trace: Trace, shaping: Shaping) -> Iterator[tuple[NDArray[np.intp], NDArray[np.int64]]]:
    """Yield the replayed requests in slices, as their rows in the trace and their arrival times."""
    rows = window(trace, shaping)
    stream = Stream("spread", shaping.seed)
    first = rows.start
    while first < rows.stop:
        # A slice ends with its second, because a second's requests are spread together.
        last = min(first + _SLICE, rows.stop) - 1
        end = int(np.searchsorted(trace.time, trace.time[last], side="right"))
        kept = first + np.flatnonzero(trace.size[first:end])
        first = end
        if len(kept):
            steps = trace.time[kept]
            offsets = _offsets(steps, shaping.spread if trace.coarse else "none", stream)
            yield kept, _scale(steps, offsets, trace.resolution, shaping)


def _offsets(seconds: NDArray[np.int64], spread: Spread, stream: Stream) -> NDArray[np.int64]:
    if spread == "none":
        return np.zeros_like(seconds)
    starts = np.flatnonzero(np.diff(seconds, prepend=-1))
    counts = np.diff(starts, append=len(seconds))
    if spread == "random":
        base = np.repeat(np.arange(len(starts)) * SECOND, counts)
        return np.sort(base + stream.below(SECOND, len(seconds))) - base
    k, n = np.arange(len(seconds)) - np.repeat(starts, counts), np.repeat(counts, counts)
    even: NDArray[np.int64] = k * (SECOND // n) + k * (SECOND % n) // n  # k * SECOND // n, without overflow
    return even


def _scale(
    steps: NDArray[np.int64], offsets: NDArray[np.int64], resolution: int, shaping: Shaping
) -> NDArray[np.int64]:
    numerator, denominator = shaping.speedup.as_integer_ratio()
    latest = int(steps[-1]) * resolution + int(offsets[-1])
    if (latest - shaping.start) // shaping.speedup >= NEVER:
        raise too_long()
    fits = max(latest, 1) * denominator <= NEVER and numerator <= NEVER
    exact = np.int64 if fits else object
    elapsed = steps.astype(exact) * resolution + offsets.astype(exact) - shaping.start
    times: NDArray[np.int64] = (elapsed * denominator // numerator).astype(np.int64)
    if shaping.tick:
        times -= times % min(shaping.tick, NEVER)
    return times
