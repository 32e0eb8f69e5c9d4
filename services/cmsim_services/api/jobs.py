"""The routes under /jobs, which are the same for every kind of job."""

import json
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from cmsim.client.resources import JobPage, JobRequest, JobSummary, Status
from cmsim_services.api.service import UsesService
from cmsim_services.documents import Document
from cmsim_services.jobs.kinds import KINDS, result_json
from cmsim_services.store.errors import ConflictError
from cmsim_traces.errors import unknown

router = APIRouter(prefix="/jobs", tags=["jobs"])

Search = Annotated[str | None, Query(max_length=200, description="In the name, trace or id.")]
Limit = Annotated[int, Query(ge=1, le=1000)]
Offset = Annotated[int, Query(ge=0, le=10**9)]
_Kind = Annotated[str | None, Query(max_length=200, description=f"One of {', '.join(KINDS)}.")]


async def _typed(request: Request) -> Document | None:
    """The body as it was sent. It is parsed anew, since stored designs are copied into FastAPI's own."""
    try:
        body = json.loads(await request.body())
    except (ValueError, RecursionError):
        return None  # the route refuses it
    return body if isinstance(body, dict) else None


Typed = Annotated[Document | None, Depends(_typed)]


@router.get("")
def list_jobs(
    service: UsesService,
    kind: _Kind = None,
    status: Status | None = None,
    search: Search = None,
    limit: Limit = 50,
    offset: Offset = 0,
) -> JobPage:
    """A page of the jobs, the newest first."""
    if kind and kind not in KINDS:
        raise unknown("kind of job", kind, KINDS)
    return service.store.jobs.page(kind=kind, status=status, search=search, limit=limit, offset=offset)


@router.get("/{id}")
def get_job(service: UsesService, id: str) -> JobSummary:
    """A job's status and progress."""
    return service.store.jobs.summary(id)


@router.get("/{id}/request")
def get_request(service: UsesService, id: str) -> JobRequest:
    """What the job was asked: as it was typed, and as the server resolved it."""
    kind, typed, spec = service.store.jobs.submission(id)
    return JobRequest(kind=kind, typed=typed, resolved=KINDS[kind].request(spec))


@router.get("/{id}/result", responses={200: {"content": {"application/json": {}}}})
def get_result(service: UsesService, id: str) -> Response:
    """What the job has found. A study or a sizing gives what it has so far, and the others must succeed."""
    job = service.store.jobs.get(id)
    result = service.aside(result_json, job)
    if result is None:
        raise ConflictError(f"{job.kind} {job.id} has no result: {job.error or f'it is {job.status}'}")
    return Response(result, media_type="application/json")


@router.post("/{id}/cancel")
def cancel_job(service: UsesService, id: str) -> JobSummary:
    """Stop a job, keeping what it has computed."""
    service.store.jobs.cancel(id)
    service.dispatcher.wake()
    return service.store.jobs.summary(id)


@router.delete("/{id}", status_code=204)
def delete_job(service: UsesService, id: str) -> None:
    """Stop a job and delete it, with all that it has computed and that no other job shares."""
    service.store.jobs.delete(id)
    service.dispatcher.wake()
