"""Closer looks: a trace's profile, and a point's detail and requests."""

import io
from typing import Annotated

from fastapi import APIRouter, Query, Response

from cmsim.client.resources import DetailJob
from cmsim.study.plan.lines import line_for
from cmsim.study.plan.tasks import task_on
from cmsim.study.results.point import Point
from cmsim.study.results.result import Result, plan_document
from cmsim.study.run.records import request_table
from cmsim.study.run.replay import Run
from cmsim.study.run.workloads import Workloads
from cmsim.support.fields import Time
from cmsim_services.api.service import Service, UsesService
from cmsim_services.store import side_jobs
from cmsim_services.store.errors import NotFoundError
from cmsim_traces.errors import LimitError
from cmsim_traces.profile import Profile, profile_of
from cmsim_traces.units import parse_time

router = APIRouter()
_PARQUET, _MOST_RECORDS = "application/vnd.apache.parquet", 5_000_000

_Start = Annotated[
    Time | None, Query(description="Where the timeline starts; by default, at the middle request.")
]


@router.get("/traces/{id}/profile", tags=["traces"])
def get_profile(service: UsesService, id: str) -> Profile:
    """Rate over time, and the distributions of size and session length. It takes a workload's name too."""
    with service.heavy_work:
        return profile_of(service.trace(id)[0])


def _finished(service: Service, id: str, point_id: str) -> tuple[Result, Point]:
    result = service.store.studies.result(id)
    if not (point := next((point for point in result.points if point.id == point_id), None)):
        raise NotFoundError(f"study {id} has no finished point {point_id!r:.40}")
    return result, point


@router.get(
    "/studies/{id}/points/{point_id}/requests", tags=["studies"], responses={200: {"content": {_PARQUET: {}}}}
)
def export_requests(service: UsesService, id: str, point_id: str) -> Response:
    """One row for each request, with its delay by stage, as Parquet."""
    result, point = _finished(service, id, point_id)
    if point.requests // point.replications > _MOST_RECORDS:
        raise LimitError(f"a server exports at most {_MOST_RECORDS:,} requests; use `cmsim study --records`")
    task = task_on(result, line_for(result, dict(point)), point.processors)
    task = task._replace(engine="compiled")
    with service.heavy_work:
        workloads = Workloads(result, lambda: service.trace(result.study.trace, result.study.seed)[0])
        request_table(Run.of(workloads, task), lambda _: None).write_parquet(file := io.BytesIO())
    disposition = f'attachment; filename="requests-{point.id}.parquet"'
    return Response(file.getvalue(), media_type=_PARQUET, headers={"Content-Disposition": disposition})


@router.post("/studies/{id}/points/{point_id}/detail", tags=["studies"])
def request_detail(service: UsesService, id: str, point_id: str, start: _Start = None) -> DetailJob:
    """Simulate a finished point again, recording it. Repeat the request until `detail` or `error` is set."""
    database, (result, point) = service.store.database, _finished(service, id, point_id)
    window_start = None if start is None else parse_time(start)
    output_id = side_jobs.id_of("detail", point_id, window_start)
    job_id = side_jobs.id_of(id, output_id)
    job = side_jobs.find(database, job_id)
    if not job or job.error:  # a failure is reported, and tried again
        task = point.model_dump(include={"element", "cipher", "processors", "settings"}) | {
            "window_start": window_start
        }
        side_jobs.start(database, job_id, "detail", plan_document(result), {output_id: task}, parent_id=id)
        service.dispatcher.wake()
    return DetailJob(
        point=point, detail=job.outputs[0] if job and job.outputs else None, error=job and job.error
    )
