"""What the readers of CPU files share: times, numbers, and the way from samples to intervals."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime

import numpy as np

from cmsim.prediction.cpu_use import CpuUse, Floats
from cmsim.prediction.requests import CpuOptions, CpuUnit
from cmsim_traces.errors import InputError

Sample = tuple[float, float]  # a time and a value
UNITS_HINT = "--cpu-unit total-seconds (a running total), seconds (since the sample before), cores or percent"
_LATEST_UNIX_TIME = 10**11  # a larger number counts thousandths, millionths or billionths of a second
_LARGEST = 10**20
_LONG_GAP = 10  # times the usual step
_RISES_FOR_A_FALL = 5  # a running total has at least so many


@dataclass
class Reading:
    """One file being read, with what its reader has to tell the user."""

    options: CpuOptions
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    restarts: int = 0
    has_local_times: bool = False

    def time(self, text: str, place: str) -> float:
        """Unix seconds, from a number or from an ISO date."""
        if not re.match(r"\d{4}[-/]\d", text):
            time = number(text, place, expected="Unix time or a date like 2025-03-04T10:00:00Z")
            while time > _LATEST_UNIX_TIME:
                time /= 1000
            return time
        try:
            date = datetime.fromisoformat(re.sub(r"\s*(UTC|GMT)$", "Z", text.upper().replace("/", "-")))
        except ValueError:
            raise InputError(
                f"{place}: {text!r:.40} is not a date like 2025-03-04T10:00:00Z or 2025-03-04 11:00:00+01:00"
            ) from None
        if not date.tzinfo and not self.options.cpu_offset and not self.has_local_times:
            self.has_local_times = True
            self.warnings.append(
                "its times name no zone, and are taken as UTC; for a zone 2 hours east, pass --cpu-offset=-2h"
            )
        return date.replace(tzinfo=date.tzinfo or UTC).timestamp()

    def series(self, samples: Sequence[Sample], unit: CpuUnit, step: float | None = None) -> CpuUse:
        """One series' intervals. A mean covers the `step` before it, or goes back to the last sample."""
        times, values = in_order(samples)
        if unit == "total-seconds":
            is_known = ~np.isnan(values)
            return self._from_running_total(times[is_known], values[is_known])
        starts = times[:-1] if step is None else np.maximum(times[:-1], times[1:] - step)
        use = CpuUse(starts, times[1:], values[1:])
        if len(use):  # after a pause in the recording, nothing says how much time a value covers
            use = use.only(use.lengths <= _LONG_GAP * np.median(use.lengths))
        use = use.only(~np.isnan(use.used))
        if unit == "seconds":
            return use
        cores = use.used if unit == "cores" else use.used / 100 * self._cores_at_100_percent()
        return CpuUse(use.starts, use.ends, cores * use.lengths)

    def _from_running_total(self, times: Floats, totals: Floats) -> CpuUse:
        used = np.diff(totals)
        falls = int(np.count_nonzero(used < 0))
        if falls > 1 and not mostly_rises(totals):
            raise InputError(
                f"its values fall {falls:,} times in {len(used):,} steps, so they are not a running total "
                f"of CPU time; say what they are with {UNITS_HINT}"
            )
        self.restarts += falls
        return CpuUse(times[:-1], times[1:], used).only(used >= 0)

    def _cores_at_100_percent(self) -> int:
        count = self.options.cpu_count
        if not count:
            raise InputError(
                "its values are percentages; say with --cpu-count how many cores 100% stands for: "
                "1 for top, ps and pidstat, or all of the machine's for a figure of the whole machine"
            )
        self.notes.append(f"100% is taken as {count} of the server's cores")
        return count


def number(text: str, place: str, expected: str = "a number") -> float:
    """A number that is finite and not negative."""
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value < _LARGEST:
        raise InputError(f"{place}: {text!r:.40} is not {expected}")
    return value


def in_order(samples: Sequence[Sample]) -> tuple[Floats, Floats]:
    """The times and values by time. A sample that is repeated counts once."""
    times, values = np.array(sorted(set(samples)), np.float64).reshape(-1, 2).T
    if len(repeated := times[1:][np.diff(times) == 0]):
        raise InputError(
            f"it has two values for one time, {repeated[0]:.14g}; give times with "
            "fractions of a second, or a column named `series` if they are of different processes"
        )
    return times, values


def mostly_rises(values: Floats) -> bool:
    """Whether these could be a running total, which falls only at a restart."""
    steps = np.diff(values)
    rises = int(np.count_nonzero(steps > 0))
    falls = int(np.count_nonzero(steps < 0))
    return rises >= _RISES_FOR_A_FALL * max(1, falls)
