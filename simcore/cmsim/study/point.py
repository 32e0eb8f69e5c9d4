"""A point: the result of one cipher on one number of one element."""

from typing import Any, Literal

from pydantic import BaseModel

from cmsim.elements.cost import CostSource
from cmsim.study.goal import Goal

Resource = Literal["elements", "public-key processors", "one session's chain"]


class Delay(BaseModel, frozen=True):
    mean: float
    p50: float
    p95: float
    p99: float
    max: float


class Point(BaseModel, frozen=True):
    id: str
    element: str
    cipher: str
    processors: int
    settings: dict[str, Any] = {}
    cost_source: CostSource
    synthetic: bool
    engine: str
    requests: int
    units: int
    bytes: int
    handshakes: int
    context_loads: int
    utilization: float
    offered_load: float | None
    overloaded: bool
    overloaded_resources: list[Resource]
    unit_delay_us: Delay
    request_delay_us: Delay
    fingerprint: int

    def __getitem__(self, key: str) -> Any:
        """A field as it is in the JSON output."""
        return self.model_dump(include={key})[key]


def delay_us(point: Point, measure: str, statistic: str) -> float:
    return float(getattr(getattr(point, f"{measure}_us"), statistic))


def meets(point: Point, goal: Goal) -> bool:
    return not point.overloaded and delay_us(point, goal.measure, goal.statistic) <= goal.limit_us
