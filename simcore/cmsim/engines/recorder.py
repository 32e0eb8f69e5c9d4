"""What happened over time and on each element, gathered from an engine's completions in bounded memory."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.engines.contract import COMPLETION, DROPPED, HOST

BINS = 256
WINDOW_UNITS = 600
_SUMS = ("units", "unit_total", "requests", "request_total", "loads", "queue_change", "queue_moment")
_PEAKS = ("unit_max", "request_max")


class Recorder:
    """Time is cut into BINS bins, whose width doubles whenever the run outgrows them."""

    def __init__(self, span: int, processors: int, window_start: int) -> None:
        self.width = span // (BINS - 8) + 1
        self.bins = {name: np.zeros(BINS) for name in _SUMS + _PEAKS}
        self.busy, self.loading, self.units = (np.zeros(processors) for _ in range(3))
        self.window, self.window_start, self.window_end = np.zeros(0, COMPLETION), window_start, window_start

    def add(self, rows: NDArray[Any]) -> None:
        if not len(rows):
            return
        while rows["finished"][-1] // self.width >= BINS:
            self._widen()
        done, units = rows[rows["last"] & ~rows["lost"]], rows["kind"] < DROPPED
        self._count_delays("unit", rows["entered"][units], rows["finished"][units])
        self._count_delays("request", done["arrival"], done["finished"])
        rows = rows[rows["element"] != HOST]
        self._sum("loads", rows["started"] // self.width, rows["loaded"])
        for sign, times in ((1, rows["entered"] + rows["host"] + rows["bus_in"]), (-1, rows["started"])):
            bins, offsets = np.divmod(times, self.width)
            self.bins["queue_change"] += sign * np.bincount(bins, minlength=BINS)
            self._sum("queue_moment", bins, sign * offsets)
        for totals, weights in (
            (self.busy, rows["finished"] - rows["started"] - rows["outq"] - rows["bus_out"]),
            (self.loading, rows["loaded"]),
            (self.units, None),
        ):
            totals += np.bincount(rows["element"], weights, len(totals))
        self._keep_window(rows)

    def queue_depth(self) -> NDArray[np.float64]:
        """The InQ's mean depth in each bin: its depth at the bin's end, less the late changes."""
        depth: NDArray[np.float64] = (
            self.bins["queue_change"].cumsum() - self.bins["queue_moment"] / self.width
        )
        return depth.clip(min=0)

    def _sum(self, name: str, bins: NDArray[Any], weights: NDArray[Any] | None) -> None:
        self.bins[name] += np.bincount(bins, weights, BINS)

    def _count_delays(self, what: str, begun: NDArray[Any], finished: NDArray[Any]) -> None:
        bins, delays = begun // self.width, (finished - begun).astype(float)
        self._sum(f"{what}s", bins, None)
        self._sum(f"{what}_total", bins, delays)
        np.maximum.at(self.bins[f"{what}_max"], bins, delays)

    def _widen(self) -> None:
        self.bins["queue_moment"][1::2] += self.bins["queue_change"][1::2] * self.width
        for name, values in self.bins.items():
            merge = np.maximum if name in _PEAKS else np.add
            self.bins[name] = np.pad(merge(values[::2], values[1::2]), (0, BINS // 2))
        self.width *= 2

    def _keep_window(self, rows: NDArray[Any]) -> None:
        """The first units to finish in the window set its end; those then in progress are added."""
        rows = rows[np.searchsorted(rows["finished"], self.window_start, side="right") :]
        room = max(0, WINDOW_UNITS - len(self.window))
        first, later = rows[:room], rows[room:]
        if len(first):
            self.window_end = int(first["finished"][-1])
        self.window = np.concatenate([self.window, first, later[later["started"] < self.window_end]])
