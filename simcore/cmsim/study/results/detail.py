"""A point in detail. No list here grows with the trace."""

from pydantic import BaseModel


class Distribution(BaseModel):
    """`counts[i]` delays lie in (`upto_us[i - 1]`, `upto_us[i]`]. Each bound is a delay that occurred."""

    upto_us: list[float]
    counts: list[int]


class Course(BaseModel):
    """One value for each bin of time. A delay counts in the bin where it began, warm-up or not."""

    bin_s: float
    unit_mean_us: list[float | None]
    unit_max_us: list[float | None]
    request_mean_us: list[float | None]
    request_max_us: list[float | None]
    queue_depth: list[float]  # the mean number of units in the InQ
    requests_in_system: list[float] = []  # their mean number; the first release did not record it
    context_loads: list[int]


class ElementUse(BaseModel):
    utilization: float
    units: int
    context_loads: int


class Service(BaseModel):
    """One unit on one element. Times are from the window's start."""

    element: int
    session: int
    request: int
    bytes: int
    waited_us: float
    start_us: float
    end_us: float
    load_us: float


class Detail(BaseModel):
    fingerprint: int
    unit_delay: Distribution
    request_delay: Distribution
    course: Course
    elements: list[ElementUse]
    window_start_s: float
    window_us: float
    window: list[Service]
