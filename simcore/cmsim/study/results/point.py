"""A point: the result of one cipher on one number of one element."""

from typing import Any, Literal

from pydantic import BaseModel

from cmsim.elements.cost import CostSource
from cmsim.study.settings.goal import Goal

Resource = Literal[
    "elements", "public-key processors", "one session's chain", "a host", "bus", "keystore channel",
    "one element", "OutQ", "InQ", "units in flight",
]  # fmt: skip
# A request's stages in order, and their names in words.
STAGES = {
    "handshake": "handshake",
    "session": "behind its own session",
    "host": "host",
    "bus": "bus",
    "inq": "InQ",
    "context_load": "context load",
    "processing": "processing",
    "outq": "OutQ",
}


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
    key_setups: int = 0
    software_units: int = 0
    dropped_requests: int = 0
    utilization: float
    offered_load: float | None
    overloaded: bool
    overloaded_resources: list[Resource]
    unit_delay_us: Delay
    request_delay_us: Delay
    stages_us: dict[str, float] = {}  # of the mean request delay
    bottleneck: str | None = None
    warmup_s: float = 0
    warmup_settled: bool | None = None  # under `warmup: auto`
    replications: int = 1
    intervals_us: dict[str, tuple[float, float]] = {}  # 95%, by measure and statistic as in a goal
    interval_method: Literal["replications", "batch means"] | None = None
    fingerprint: int

    @property
    def failure(self) -> str | None:
        """Why its delays cannot be taken at face value."""
        if self.overloaded:
            return f"overloaded: {', '.join(self.overloaded_resources)}"
        return (
            f"drops {self.dropped_requests:,} of {self.requests:,} requests"
            if self.dropped_requests
            else None
        )

    def __getitem__(self, key: str) -> Any:
        """A field as it is in the JSON output."""
        return self.model_dump(include={key})[key]


def delay_us(point: Point, measure: str, statistic: str) -> float:
    return float(getattr(getattr(point, f"{measure}_us"), statistic))


def meets(point: Point, goal: Goal) -> bool:
    return not point.failure and delay_us(point, goal.measure, goal.statistic) <= goal.limit_us
