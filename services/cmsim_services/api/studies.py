"""The routes under /studies and /estimates."""

import hashlib
from typing import Annotated, Literal

from fastapi import APIRouter, Header, Query, Response

from cmsim.client.resources import Estimate, ExportFormat, Job, Jobs, Points, Status
from cmsim.report.study_charts import View
from cmsim.study.results.question import restated
from cmsim.study.settings.goal import Goal
from cmsim.study.settings.spec import Study
from cmsim_services.api.jobs import Limit, Offset, Search, Typed
from cmsim_services.api.service import Service, UsesService
from cmsim_services.documents import Document
from cmsim_services.helpers.exporting import study_file
from cmsim_services.jobs.kinds.study import new_study
from cmsim_services.store.studies import Idempotency

router = APIRouter(tags=["studies"])


def _submit(
    service: Service, study: Study, typed: Document | None, idempotency: Idempotency | None = None
) -> Job:
    admitted = service.admit(study)
    new_job = new_study(admitted.plan, admitted.trace_id)._replace(typed=typed)
    job = service.store.studies.add(new_job, idempotency)
    service.dispatcher.wake()
    return job


@router.post("/estimates")
def estimate_study(service: UsesService, study: Study) -> Estimate:
    """Check a study and count its work, without submitting it."""
    admitted = service.admit(study)
    plan = admitted.plan
    asked = restated(plan.study, plan.trace)
    return Estimate(points=admitted.points, units=admitted.units, notes=plan.notes, asked=asked)


@router.post("/studies", status_code=202)
def submit_study(
    service: UsesService,
    study: Study,
    typed: Typed,
    idempotency_key: Annotated[str | None, Header(max_length=255)] = None,
) -> Job:
    """Queue a study, whose `trace` is a built-in workload, or a stored trace's name or id.

    A repeated Idempotency-Key gives the study that the key first made.
    """
    if not idempotency_key:
        return _submit(service, study, typed)
    request_hash = hashlib.sha256(study.model_dump_json(exclude_defaults=True).encode()).hexdigest()
    idempotency = Idempotency(idempotency_key, request_hash)
    return service.store.studies.repeated(idempotency) or _submit(service, study, typed, idempotency)


@router.get("/studies")
def list_studies(
    service: UsesService,
    status: Status | None = None,
    search: Search = None,
    limit: Limit = 50,
    offset: Offset = 0,
) -> Jobs:
    """A page of the studies, the newest first."""
    return service.store.studies.page(status, search, limit, offset)


@router.get("/studies/{id}")
def get_study(service: UsesService, id: str) -> Job:
    """A study's status and progress."""
    return service.store.studies.get(id)


@router.get("/studies/{id}/points")
def get_points(service: UsesService, id: str) -> Points:
    """The points that have finished so far."""
    return Points(points=service.store.studies.result(id).points)


_MEDIA_TYPES = {
    "csv": "text/csv",
    "json": "application/json",
    "parquet": "application/vnd.apache.parquet",
    "yaml": "application/yaml",
    "html": "text/html",
    "svg": "image/svg+xml",
    "png": "image/png",
    "pdf": "application/pdf",
}


@router.get(
    "/studies/{id}/export", responses={200: {"content": {kind: {} for kind in _MEDIA_TYPES.values()}}}
)
def export_study(
    service: UsesService,
    id: str,
    format: ExportFormat = "json",
    measure: Literal["unit_delay", "request_delay"] | None = None,
    statistic: Annotated[str | None, Query(max_length=20, description="Such as mean or p99.")] = None,
    axis: Literal["log", "linear"] = "log",
) -> Response:
    """The points (csv, parquet), result (json), study (yaml), report (html) or charts (svg, png, pdf).

    Charts show the goal's delay, unless `measure` or `statistic` chooses another.
    """
    if statistic:
        statistic = Goal.parse(f"unit_delay.{statistic} <= 1s").shown.statistic  # it refuses an unknown one
    view = View(measure or "", statistic or "", log=axis == "log")
    content = service.aside(study_file, service.store.studies.result(id), format, view)
    disposition = f'attachment; filename="cmsim-{id}.{format}"'  # the id, since a name could hold anything
    return Response(content, media_type=_MEDIA_TYPES[format], headers={"Content-Disposition": disposition})


@router.post("/studies/{id}/cancel")
def cancel_study(service: UsesService, id: str) -> Job:
    """Stop a study, keeping its finished points."""
    service.store.jobs.cancel(id, "study")
    service.dispatcher.wake()
    return service.store.studies.get(id)


@router.post("/studies/{id}/rerun", status_code=202)
def rerun_study(service: UsesService, id: str) -> Job:
    """Submit a study again as a new one. Stored points are reused, so this also resumes a stopped one."""
    earlier = service.store.jobs.submission(id, "study")
    return _submit(service, service.store.studies.result(id).study, earlier.typed)


@router.delete("/studies/{id}", status_code=204)
def delete_study(service: UsesService, id: str) -> None:
    """Delete a study and its points, except those that another study shares."""
    service.store.jobs.delete(id, "study")
    service.dispatcher.wake()
