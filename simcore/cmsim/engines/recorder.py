"""What happened over time and on each element, gathered from an engine's completions in bounded memory."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cmsim.engines.contract import COMPLETION, DROPPED, HOST, Completions

BINS = 256
WINDOW_UNITS = 600
_SPARE_BINS = 8  # left for the queues to drain after the last arrival

# The series in `Recorder.bins`. When two bins merge, sums add up and peaks keep the greater.
_SUMS = (
    "units",
    "unit_total",  # of their delays
    "requests",
    "request_total",
    "loads",
    "queue_change",  # the units that joined the InQ, less those that left
    "queue_moment",  # the same, with each weighted by its time since the bin's start
    "system_change",  # the requests that arrived, less those that ended
    "system_moment",
)
_POPULATIONS = ("queue", "system")
_PEAKS = ("unit_max", "request_max")

Times = NDArray[np.int64]


class Recorder:
    """Records a run's course, each element's use, and a window of single units from `window_start` on.

    Time is cut into BINS bins, whose width doubles whenever the run outgrows them.
    """

    def __init__(self, span: int, processors: int, window_start: int) -> None:
        self.width = span // (BINS - _SPARE_BINS) + 1
        self.bins = {name: np.zeros(BINS) for name in _SUMS + _PEAKS}

        # By element.
        self.busy = np.zeros(processors)
        self.loading = np.zeros(processors)  # how many contexts it loaded
        self.units = np.zeros(processors)

        self.window: Completions = np.zeros(0, COMPLETION)
        self.window_start = window_start
        self.window_end = window_start

    def add(self, rows: Completions) -> None:
        if not len(rows):
            return
        while rows["finished"][-1] // self.width >= BINS:
            self._widen()

        is_served = rows["kind"] < DROPPED
        self._count_delays("unit", rows["entered"][is_served], rows["finished"][is_served])
        request_ends = rows[rows["last"] & ~rows["lost"]]
        self._count_delays("request", request_ends["arrival"], request_ends["finished"])

        all_ends = rows[rows["last"]]
        self._change("system", all_ends["arrival"], +1)
        self._change("system", all_ends["finished"], -1)

        on_elements = rows[rows["element"] != HOST]
        self._sum("loads", on_elements["started"] // self.width, on_elements["loaded"])
        joined_queue = on_elements["entered"] + on_elements["host"] + on_elements["bus_in"]
        self._change("queue", joined_queue, +1)
        self._change("queue", on_elements["started"], -1)
        self._count_use(on_elements)
        self._keep_window(on_elements)

    def queue_depth(self) -> NDArray[np.float64]:
        """The InQ's mean depth in each bin."""
        return self._mean_size("queue")

    def requests_in_system(self) -> NDArray[np.float64]:
        """The mean number of requests that have arrived and not ended, in each bin."""
        return self._mean_size("system")

    def _mean_size(self, population: str) -> NDArray[np.float64]:
        """A population at each bin's end, less each change for the share of the bin that came before it."""
        at_end = self.bins[f"{population}_change"].cumsum()
        size: NDArray[np.float64] = at_end - self.bins[f"{population}_moment"] / self.width
        return size.clip(min=0)

    def _sum(self, name: str, bins: NDArray[np.int64], weights: ArrayLike | None) -> None:
        self.bins[name] += np.bincount(bins, weights, BINS)

    def _count_delays(self, subject: str, begun: Times, finished: Times) -> None:
        """Count the delay of each "unit" or "request" in the bin in which it began."""
        bins = begun // self.width
        delays = (finished - begun).astype(float)
        self._sum(f"{subject}s", bins, None)
        self._sum(f"{subject}_total", bins, delays)
        np.maximum.at(self.bins[f"{subject}_max"], bins, delays)

    def _change(self, population: str, times: Times, change: int) -> None:
        bins, offsets = np.divmod(times, self.width)
        self.bins[f"{population}_change"] += change * np.bincount(bins, minlength=BINS)
        self._sum(f"{population}_moment", bins, change * offsets)

    def _count_use(self, rows: Completions) -> None:
        elements = rows["element"]
        processors = len(self.busy)
        busy = rows["finished"] - rows["started"] - rows["outq"] - rows["bus_out"]
        self.busy += np.bincount(elements, busy, processors)
        self.loading += np.bincount(elements, rows["loaded"], processors)
        self.units += np.bincount(elements, minlength=processors)

    def _widen(self) -> None:
        """Merge the bins in pairs, which frees the later half of them."""
        # A change in the second bin of a pair is one more width from the start of the merged bin.
        for population in _POPULATIONS:
            self.bins[f"{population}_moment"][1::2] += self.bins[f"{population}_change"][1::2] * self.width
        for name, values in self.bins.items():
            merge = np.maximum if name in _PEAKS else np.add
            self.bins[name] = np.pad(merge(values[::2], values[1::2]), (0, BINS // 2))
        self.width *= 2

    def _keep_window(self, rows: Completions) -> None:
        """Keep the first WINDOW_UNITS to finish in the window, which set its end, and those then at work."""
        rows = rows[np.searchsorted(rows["finished"], self.window_start, side="right") :]
        room = max(0, WINDOW_UNITS - len(self.window))
        first = rows[:room]
        if len(first):
            self.window_end = int(first["finished"][-1])
        later = rows[room:]
        at_work = later[later["started"] < self.window_end]
        self.window = np.concatenate([self.window, first, at_work])
