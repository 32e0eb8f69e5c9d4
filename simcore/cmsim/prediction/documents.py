"""What `fit` and `validate` answer. A relative error is the predicted value over the measured one, less 1."""

import os
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, Field, computed_field

from cmsim.support.writing import ensure_folder, write_whole
from cmsim_traces.trace import TraceInfo

Work = Literal["handshake", "resumed_handshake", "request", "byte", "idle"]
Outcome = Literal["agrees", "too low", "too high", "disagrees", "cannot tell"]  # of a prediction


class FittedCost(BaseModel, frozen=True):
    """The CPU time of one piece of work, such as a request, or a second of the idle base."""

    work: Work
    us: float
    interval_us: tuple[float, float]
    cpu_share: float
    includes: dict[Work, float] = Field(
        description="Work that could not be told from it, and how much of that each piece includes."
    )

    @property
    def is_combined(self) -> bool:
        """Whether it includes other traffic, and so holds only for the mix that was seen."""
        return bool(self.includes.keys() - {"idle"})


class ServerFit(BaseModel, frozen=True):
    element: dict[str, Any] = Field(description="For a study's `elements`.")
    costs: list[FittedCost]
    held_out_error: float = Field(description="On intervals that were not fitted, as a share of CPU time.")
    worst_held_out_error: float = Field(description="The same, for the total of the worst tenth of them.")
    trace: TraceInfo
    span_s: tuple[float, float] = Field(description="The Unix times between which it was fitted.")
    intervals: int
    mean_cores: float
    cryptography: str = Field(description="Which of the costs count as cryptography.")
    warnings: list[str]
    notes: list[str]

    def _alone(self, work: Work, scale: float = 1) -> float | None:
        """A cost, unless the log has none of that work or cannot tell it from other traffic."""
        found = (cost.us for cost in self.costs if cost.work == work and not cost.is_combined)
        return next((float(f"{us * scale:.6g}") for us in found), None)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def handshake_us(self) -> float | None:
        return self._alone("handshake")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def resumed_handshake_us(self) -> float | None:
        return self._alone("resumed_handshake")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def request_us(self) -> float | None:
        return self._alone("request")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def byte_ns(self) -> float | None:
        return self._alone("byte", 1e3)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def idle_cores(self) -> float | None:
        return self._alone("idle", 1e-6)

    def __str__(self) -> str:
        """What `cmsim fit` prints."""
        from cmsim.report.fit_tables import fit_text

        return fit_text(self)

    def save(self, file: str | os.PathLike[str]) -> None:
        """Write the element as a YAML file."""
        ensure_folder(Path(file).parent)
        write_whole(Path(file), yaml.safe_dump(self.element, sort_keys=False, default_flow_style=None))


class Pair(BaseModel, frozen=True):
    """A prediction beside its measurement. Either is null where there is none."""

    predicted: float | None = None
    measured: float | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def error(self) -> float | None:
        return self.predicted / self.measured - 1 if self.predicted is not None and self.measured else None


class Period(BaseModel, frozen=True):
    start_s: float = Field(description="From the log's first request.")
    length_s: float
    requests: int
    cpu_cores: Pair
    mean_delay_us: Pair
    p50_delay_us: Pair
    p99_delay_us: Pair


class Verdict(BaseModel, frozen=True):
    outcome: Outcome
    reason: str


class Validation(BaseModel, frozen=True):
    element: str
    cipher: str
    processors: int
    trace: TraceInfo
    overall: Period = Field(description="All the periods together.")
    periods: list[Period]
    cpu_error: float | None = Field(
        description="The periods' errors, without their signs, over the CPU time."
    )
    overloaded: bool
    cpu_verdict: Verdict
    delay_verdict: Verdict
    verdict: str
    warnings: list[str]
    notes: list[str]

    def __str__(self) -> str:
        """What `cmsim validate` prints."""
        from cmsim.report.validation_tables import validation_text

        return validation_text(self)

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write validation.json, periods.csv, chart.svg and report.html."""
        from cmsim.report.validation_files import FILES  # the plotting libraries are slow to load

        ensure_folder(Path(folder))
        for name, content_of in FILES.items():
            write_whole(Path(folder, name), content_of(self))
