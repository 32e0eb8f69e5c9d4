"""The routes under /sizings."""

from fastapi import APIRouter, Response

from cmsim.client.resources import SizingFormat, SizingJob
from cmsim.sizing.documents import SizingRequest, to_search
from cmsim_services.api.jobs import Typed
from cmsim_services.api.service import UsesService
from cmsim_services.helpers.exporting import sizing_file
from cmsim_services.jobs.kinds.sizing import new_sizing, sizing_of

router = APIRouter(tags=["sizing"])
_MEDIA_TYPES = {"json": "application/json", "csv": "text/csv", "html": "text/html"}


@router.post("/sizings", status_code=202)
def start_sizing(service: UsesService, request: SizingRequest, typed: Typed) -> SizingJob:
    """Search for the fewest processors, as `cmsim size` does. The same request gives the same job."""
    admitted = service.admit(to_search(request.study))
    job = new_sizing(admitted.plan, admitted.trace_id, request.model_dump(exclude={"study"}))
    service.start(job._replace(typed=typed))
    return get_sizing(service, job.id)


@router.get("/sizings/{id}")
def get_sizing(service: UsesService, id: str) -> SizingJob:
    """A sizing's status, with the answers found so far."""
    job = service.store.jobs.get(id, "sizing")
    sizing = sizing_of(job)
    return SizingJob(id=id, status=job.status, answers_total=job.task_count, sizing=sizing, error=job.error)


@router.get(
    "/sizings/{id}/export", responses={200: {"content": {kind: {} for kind in _MEDIA_TYPES.values()}}}
)
def export_sizing(service: UsesService, id: str, format: SizingFormat = "json") -> Response:
    """A sizing's result (json), simulated points (csv) or report (html), as `cmsim size --out` saves them."""
    content = service.aside(sizing_file, get_sizing(service, id).sizing, format)
    disposition = f'attachment; filename="cmsim-{id}.{format}"'
    return Response(content, media_type=_MEDIA_TYPES[format], headers={"Content-Disposition": disposition})
