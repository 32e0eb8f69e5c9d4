"""The documents of the REST API, shared by the server and the client."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel

from cmsim.analysis.documents import Analysis
from cmsim.elements.cost import CostSource
from cmsim.reproduction.rows import Row, Totals
from cmsim.sizing.result import Sizing
from cmsim.study.results.detail import Detail
from cmsim.study.results.point import Point
from cmsim.workbench.documents import Optimization
from cmsim_traces.trace import TraceInfo

Status = Literal["queued", "running", "succeeded", "failed", "cancelled"]
SizingFormat = Literal["json", "csv", "html"]
ExportFormat = Literal["csv", "json", "parquet", "yaml", "html", "svg", "png", "pdf"]
ACTIVE = ("queued", "running")


class StoredTrace(TraceInfo, frozen=True):
    id: str
    created_at: datetime


class UploadedTrace(StoredTrace, frozen=True):
    already_stored: bool = False  # an earlier upload held the same traffic, and this is that trace


class Traces(BaseModel):
    traces: list[StoredTrace]


class StoredElement(BaseModel):
    """A user's design. `element` is its definition, as its file or a study's `elements` would hold it."""

    name: str
    element: dict[str, Any]
    updated_at: datetime


class StoredElements(BaseModel):
    elements: list[StoredElement]


class JobSummary(BaseModel):
    """The progress of a job of any kind."""

    id: str
    kind: str
    name: str
    trace: str  # empty if it replays none
    status: Status
    tasks_done: int
    tasks_failed: int
    tasks_total: int
    steps_done: int  # by the tasks that are not yet done
    steps_total: int | None  # of those tasks, where it is known
    error: str | None  # of the first task that failed
    parent_id: str | None  # the study that a detail belongs to
    created_at: datetime
    finished_at: datetime | None


class JobRequest(BaseModel):
    """What a job was asked. Either form can be sent again, and a detail or a reproduction has neither."""

    kind: str
    typed: dict[str, Any] | None  # the body as it was sent; the first release did not keep it
    resolved: dict[str, Any] | None  # with the trace's id, copies of designs, and what its profile filled in


class JobPage(BaseModel):
    """A page of jobs. `total` counts all that match, on every page."""

    jobs: list[JobSummary]
    total: int


class Failure(BaseModel):
    """A point that failed, and why."""

    element: str
    cipher: str
    processors: int
    error: str


class Job(BaseModel):
    """A submitted study's progress."""

    id: str
    name: str
    trace: str
    status: Status
    points_done: int
    points_failed: int
    points_total: int
    failures: list[Failure] = []  # the first few; left out of lists
    created_at: datetime
    finished_at: datetime | None


class Jobs(BaseModel):
    """A page of studies. `total` counts all that match, on every page."""

    studies: list[Job]
    total: int


class Points(BaseModel):
    points: list[Point]


class Estimate(BaseModel):
    """The size of a study that passed the server's checks."""

    points: int
    units: int
    notes: list[str]
    asked: dict[str, str] = {}  # its question by topic, with the profile's defaults filled in


class CatalogueElement(BaseModel):
    name: str
    cycle_ns: float | None
    ciphers: dict[str, CostSource]  # where each cost comes from, under `costs: iss`


class ServerLimits(BaseModel):
    """The largest trace and study that a server accepts."""

    upload_bytes: int
    unpacked_bytes: int
    points: int
    units: int


class Catalogue(BaseModel):
    elements: list[CatalogueElement]
    ciphers: list[str]
    workloads: list[str]  # all synthetic
    experiments: list[str] = []  # for /analyses
    limits: ServerLimits


class Health(BaseModel):
    status: Literal["ok"]
    workers: int


class Problem(BaseModel):
    """The body of every error response."""

    detail: str
    problems: dict[str, str] = {}  # by setting


class DetailJob(BaseModel):
    """A point's recording. While it is being made, `detail` and `error` are both unset."""

    id: str | None = None  # the job's
    point: Point
    detail: Detail | None
    error: str | None


class OptimizationJob(BaseModel):
    id: str
    status: Status
    result: Optimization | None
    error: str | None


class AnalysisJob(BaseModel):
    id: str
    status: Status
    result: Analysis | None
    error: str | None


class SizingJob(BaseModel):
    id: str
    status: Status
    answers_total: int
    sizing: Sizing
    error: str | None


class Claims(BaseModel):
    """The result of a reproduction."""

    totals: Totals
    rows: list[Row]


class Reproduction(BaseModel):
    """The progress of the papers' experiments, and the table of claims once all have run."""

    id: str | None = None  # the job's, once it is started
    started: bool
    points_done: int
    points_total: int
    error: str | None
    outdated: bool = False  # an earlier release ran the experiments, and a POST runs them again
    totals: Totals = {}
    rows: list[Row]
