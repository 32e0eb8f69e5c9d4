"""CPU use as the JSON of a Prometheus range query: a counter of CPU seconds, or its rate."""

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from cmsim.prediction.cpu_files.reading import UNITS_HINT, Reading, Sample, in_order, mostly_rises, number
from cmsim.prediction.cpu_use import CpuUse
from cmsim.prediction.requests import CpuUnit
from cmsim_traces.errors import InputError

_NOT_WORKING = ("idle", "iowait", "steal")  # among the node exporter's modes
_PARTS_OF_A_SERVER = {"cpu", "mode"}
# Series that differ in one of these labels are other programs, or hold one another as containers do.
_NOT_TO_BE_ADDED = {"__name__", "job", "container", "id", "groupname"}
_LIKELY_CORES = 8  # a rate that goes higher could as well be a percentage
_MILLISECOND = 1e-3  # the resolution of Prometheus's times


class _Series(BaseModel):
    metric: dict[str, str] = {}
    values: list[tuple[float, str | float]] = []

    def samples(self, reading: Reading) -> list[Sample]:
        return [
            (reading.time(str(time), "a sample's time"), number(str(value), f"the value at {time:.14g}"))
            for time, value in self.values
            if value != "NaN"
        ]


class _Data(BaseModel):
    result_type: str = Field("matrix", alias="resultType")
    result: list[_Series]


class _Answer(BaseModel):
    data: _Data | None = None
    error: str = ""


def recognises(text: str) -> bool:
    return text.lstrip().startswith("{")


def read(text: str, reading: Reading) -> list[CpuUse]:
    series = _working_series(_result_in(text), reading)
    samples = [found for one in series if len(found := one.samples(reading)) > 1]
    if not samples:
        return []
    unit = reading.options.cpu_unit or _unit_of(series[0].metric.get("__name__", ""), samples, reading)
    if unit == "total-seconds":
        reading.notes.append("its values are read as a running total of CPU seconds")
        return [reading.series(_without_repeats(one), unit) for one in samples]
    step = min(float(np.diff(in_order(one)[0]).min()) for one in samples)
    reading.warnings.append(
        f"each value is taken as the mean over the {step:.4g} s before it. A rate() over a longer range "
        "blurs the costs, so it is better to query the counter itself"
    )
    return [reading.series(one, unit, step + _MILLISECOND) for one in samples]


def _result_in(text: str) -> list[_Series]:
    expected = "the JSON of a Prometheus range query, from /api/v1/query_range"
    try:
        answer = _Answer.model_validate_json(text.encode(errors="replace"))
    except ValidationError as error:
        raise InputError(f"this is not {expected}: {error.errors()[0]['msg']}") from None
    if answer.error:
        raise InputError(f"the query failed: {answer.error!r:.200}")
    if not answer.data or answer.data.result_type != "matrix":
        raise InputError(f"this is not {expected}")
    if not answer.data.result:
        raise InputError("the query matched no series")
    return answer.data.result


def _working_series(result: list[_Series], reading: Reading) -> list[_Series]:
    """The series that add up to the server's work."""
    series = [one for one in result if one.metric.get("mode") not in _NOT_WORKING]
    if not series:
        raise InputError('its series count time without work; query the others, with {mode!="idle"}')
    if len(series) < len(result):
        reading.notes.append(f"the modes {', '.join(_NOT_WORKING)} are left out")
    first = series[0].metric.items()
    differing = {label for one in series for label, _ in first ^ one.metric.items()}
    if unsafe := differing & _NOT_TO_BE_ADDED:
        raise InputError(
            f"its {len(series):,} series differ in {', '.join(sorted(unsafe))}, so they may not be parts of "
            "one server; select one in the query, or add them up there with sum()"
        )
    if others := differing - _PARTS_OF_A_SERVER:
        labels = ", ".join(sorted(others))[:100]
        reading.warnings.append(
            f"its {len(series):,} series, which differ in {labels}, are added up, "
            "so the log must cover them all"
        )
    return series


def _unit_of(name: str, samples: list[list[Sample]], reading: Reading) -> CpuUnit:
    """A function such as rate() or sum() removes the metric's name, which leaves only the values to go by."""
    if name.endswith("_seconds_total"):
        return "total-seconds"
    values = [in_order(one)[1] for one in samples]
    if not name and mostly_rises(max(values, key=np.ptp)):
        return "total-seconds"
    if name or max(map(np.max, values)) > _LIKELY_CORES:
        raise InputError(f"it does not say what its values are; pass {UNITS_HINT}")
    reading.warnings.append("its values are taken as cores in use, as rate() gives; if not, pass --cpu-unit")
    return "cores"


def _without_repeats(samples: list[Sample]) -> list[Sample]:
    """A query repeats a counter's last scrape until the next, so only a new value marks a time."""
    times, totals = in_order(samples)
    is_new = np.append(True, np.diff(totals) != 0)
    return list(zip(times[is_new].tolist(), totals[is_new].tolist(), strict=True))
