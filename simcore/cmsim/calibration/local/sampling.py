"""Takes samples of several things in turn, so that a change in the machine's speed reaches them all."""

from collections.abc import Callable, Sequence
from statistics import fmean
from time import monotonic
from typing import NamedTuple

import numpy as np

from cmsim.calibration.costs import Timed

_FEWEST_ROUNDS = 5


class Probe(NamedTuple):
    what: str
    time_ns: Callable[[], float]  # does the thing a few times, and gives the mean of its CPU time
    turn_seconds: float  # how long one sample goes on, by the wall's clock


def _sample_ns(probe: Probe) -> float:
    deadline = monotonic() + probe.turn_seconds
    times = [probe.time_ns()]
    while monotonic() < deadline:
        times.append(probe.time_ns())
    return fmean(times)


def summary(what: str, samples_ns: Sequence[float]) -> Timed:
    """A load follows from the mean, and not the median. Trimming it keeps out a rare stall of the machine."""
    samples_us = np.sort(samples_ns) / 1000
    tenth = len(samples_us) // 10
    mean = float(samples_us[tenth : len(samples_us) - tenth].mean())
    low, high = np.percentile(samples_us, [10, 90]).tolist()
    return Timed(
        what=what,
        samples=len(samples_us),
        mean_us=round(mean, 5),
        low_us=round(low, 5),
        high_us=round(high, 5),
        spread=round(max(mean - low, high - mean) / mean, 4),
    )


def sample_in_turns(
    probes: Sequence[Probe], seconds: float, show_progress: Callable[[float, int], None]
) -> dict[str, Timed]:
    """Go round the probes for about `seconds`, and summarize each one's samples."""
    for probe in probes:
        probe.time_ns()  # the first call fills caches and buffers
    samples: dict[str, list[float]] = {probe.what: [] for probe in probes}
    start = monotonic()
    rounds = 0
    while rounds < _FEWEST_ROUNDS or monotonic() - start < seconds:
        for probe in probes:
            samples[probe.what].append(_sample_ns(probe))
        rounds += 1
        show_progress(min(monotonic() - start, seconds), round(seconds))
    return {what: summary(what, times) for what, times in samples.items()}
