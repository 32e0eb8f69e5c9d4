"""Reads a server's CPU use from a CSV, from `sadf -d`, or from a Prometheus range query."""

from typing import NamedTuple

from cmsim.prediction.cpu_files import prometheus, sadf, table
from cmsim.prediction.cpu_files.reading import Reading
from cmsim.prediction.cpu_use import CpuUse, added_up
from cmsim.prediction.requests import CpuOptions
from cmsim_traces.errors import InputError

_MOST_SERIES = 4096
_MOST_CORES = 100_000


class CpuFile(NamedTuple):
    use: CpuUse
    notes: list[str]  # how it was read
    warnings: list[str]


def read_cpu(text: str, name: str, options: CpuOptions) -> CpuFile:
    """The CPU use in a file's text, whose format is detected. Messages call the file `name`."""
    reading = Reading(options)
    try:
        use = _total(text.lstrip("\ufeff").rstrip("\x1a"), reading)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    notes = [f"{name}: {note}" for note in dict.fromkeys(reading.notes)]
    warnings = [f"{name}: {warning}" for warning in dict.fromkeys(reading.warnings)]
    return CpuFile(use.shifted(options.offset_seconds), notes, warnings)


def _total(text: str, reading: Reading) -> CpuUse:
    if prometheus.recognises(text):
        series = prometheus.read(text, reading)
    elif sadf.recognises(text):
        series = sadf.read(text, reading)
    else:
        series = table.read(text, reading)
    series = [one for one in series if len(one)]
    if len(series) > _MOST_SERIES:
        raise InputError(f"it has {len(series):,} series, and the limit is {_MOST_SERIES:,}; add them up")
    if not series or not len(total := added_up(series)):
        raise InputError("it holds no interval of CPU use, which takes at least two samples")
    if reading.restarts:
        reading.warnings.append(
            f"the running total falls at {reading.restarts:,} of its samples, as it does at a restart; "
            "those intervals are left out"
        )
    cores = total.used.sum() / total.lengths.sum()
    if cores > _MOST_CORES:
        raise InputError(f"it shows {cores:,.0f} cores in use, so its values are not in the unit supposed")
    return total
