"""The statistics of a delay. Goals, results, intervals, the CSV and the form all read them from here."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from statistics import fmean
from typing import Annotated, NamedTuple

from pydantic import BaseModel

MEASURES = ("unit_delay", "request_delay")  # the two delays


class Statistic(NamedTuple):
    label: str
    percent: Fraction | None  # its quantile; the mean has none
    combine: Callable[[Sequence[float]], float] = fmean  # makes one value of the replications' values

    @property
    def has_interval(self) -> bool:
        """Student's t gives an interval for a mean of replications, and none for their maximum."""
        return self.combine is fmean


class Delay(BaseModel, frozen=True):
    """One delay's statistics, in microseconds."""

    mean: Annotated[float, Statistic("mean", None)]
    p50: Annotated[float, Statistic("p50", Fraction(50))]
    p95: Annotated[float, Statistic("p95", Fraction(95))]
    p99: Annotated[float, Statistic("p99", Fraction(99))]
    max: Annotated[float, Statistic("max", Fraction(100), combine=max)]


STATISTICS: dict[str, Statistic] = {name: field.metadata[0] for name, field in Delay.model_fields.items()}
