"""A point: the result of one cipher on one number of one element."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel

from cmsim.elements.cost import CostSource
from cmsim.study.results.combining import (
    ALL_KNOWN,
    ANY,
    DELAYS,
    DERIVED,
    HASHED,
    MEAN,
    MEANS,
    SAME,
    SUM,
    UNION,
)
from cmsim.study.settings.goal import Goal
from cmsim.study.settings.statistics import Delay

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


# Each field says how the values of several replications become one. docs/model.md defines the fields.
class Point(BaseModel, frozen=True):
    id: Annotated[str, SAME]
    element: Annotated[str, SAME]
    cipher: Annotated[str, SAME]
    processors: Annotated[int, SAME]
    settings: Annotated[dict[str, Any], SAME] = {}
    cost_source: Annotated[CostSource, SAME]
    synthetic: Annotated[bool, SAME]
    engine: Annotated[str, SAME]
    requests: Annotated[int, SUM]
    units: Annotated[int, SUM]
    bytes: Annotated[int, SUM]
    handshakes: Annotated[int, SUM]
    context_loads: Annotated[int, SUM]
    key_setups: Annotated[int, SUM] = 0
    software_units: Annotated[int, SUM] = 0
    dropped_requests: Annotated[int, SUM] = 0
    utilization: Annotated[float, MEAN]
    offered_load: Annotated[float | None, MEAN]
    overloaded: Annotated[bool, ANY]
    overloaded_resources: Annotated[list[Resource], UNION]
    unit_delay_us: Annotated[Delay, DELAYS]
    request_delay_us: Annotated[Delay, DELAYS]
    stages_us: Annotated[dict[str, float], MEANS] = {}  # of the mean request delay
    bottleneck: Annotated[str | None, DERIVED] = None
    warmup_s: Annotated[float, MEAN] = 0
    warmup_settled: Annotated[bool | None, ALL_KNOWN] = None  # under `warmup: auto`
    replications: Annotated[int, SUM] = 1
    # 95%, by measure and statistic as in a goal.
    intervals_us: Annotated[dict[str, tuple[float, float]], DERIVED] = {}
    interval_method: Annotated[Literal["replications", "batch means"] | None, DERIVED] = None
    fingerprint: Annotated[int, HASHED]

    @property
    def failure(self) -> str | None:
        """Why the point's delays cannot be taken at face value, if they cannot."""
        if self.overloaded:
            return f"overloaded: {', '.join(self.overloaded_resources)}"
        if self.dropped_requests:
            return f"drops {self.dropped_requests:,} of {self.requests:,} requests"
        return None

    def __getitem__(self, key: str) -> Any:
        """A field as it is in the JSON output."""
        return self.model_dump(include={key})[key]


def delay_us(point: Point, measure: str, statistic: str) -> float:
    return float(getattr(getattr(point, f"{measure}_us"), statistic))


def meets(point: Point, goal: Goal) -> bool:
    return not point.failure and delay_us(point, goal.measure, goal.statistic) <= goal.limit_us


def bottleneck_of(point: Point) -> str:
    """The first overloaded resource; or the InQ, if there are drops; or else the longest stage."""
    if point.overloaded_resources:
        return point.overloaded_resources[0]
    if point.dropped_requests:
        return STAGES["inq"]
    return STAGES[max(point.stages_us, key=point.stages_us.__getitem__)]
