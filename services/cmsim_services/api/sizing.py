"""The routes under /sizings."""

from fastapi import APIRouter, Response

from cmsim.client.resources import SizingFormat, SizingJob
from cmsim.sizing.documents import Question, SizingRequest, to_search
from cmsim.sizing.result import Sizing
from cmsim.study.results.result import plan_document
from cmsim.support.version import MODEL_VERSION, POINT_REVISION, __version__
from cmsim_services.api.service import UsesService
from cmsim_services.helpers.exporting import sizing_file
from cmsim_services.store import side_jobs

router = APIRouter(tags=["sizing"])
_MEDIA_TYPES = {"json": "application/json", "csv": "text/csv", "html": "text/html"}


@router.post("/sizings", status_code=202)
def start_sizing(service: UsesService, request: SizingRequest) -> SizingJob:
    """Search for the fewest processors, as `cmsim size` does. The same request gives the same job."""
    plan = service.admit(to_search(request.study)).plan
    question = request.model_dump(exclude={"study"})
    spec = plan_document(plan) | {"question": question}
    id = side_jobs.id_of("sizing", __version__, MODEL_VERSION, POINT_REVISION, spec)
    tasks = {}
    for position, line in enumerate(plan.lines):
        task = line.model_dump(include={"element", "cipher", "settings"})
        tasks[side_jobs.id_of(id, position)] = task | {"question": question}
    side_jobs.start(service.store.database, id, kind="sizing", spec=spec, tasks=tasks)
    service.dispatcher.wake()
    return get_sizing(service, id)


@router.get("/sizings/{id}")
def get_sizing(service: UsesService, id: str) -> SizingJob:
    """A sizing's status, with the answers found so far."""
    job = side_jobs.get(service.store.database, id, "sizing")
    question = Question(**job.spec["question"])
    sizing = Sizing(**job.spec | {"question": question}, answers=job.outputs)
    return SizingJob(id=id, status=job.status, answers_total=job.task_count, sizing=sizing, error=job.error)


@router.get(
    "/sizings/{id}/export", responses={200: {"content": {kind: {} for kind in _MEDIA_TYPES.values()}}}
)
def export_sizing(service: UsesService, id: str, format: SizingFormat = "json") -> Response:
    """A sizing's result (json), simulated points (csv) or report (html), as `cmsim size --out` saves them."""
    content = service.aside(sizing_file, get_sizing(service, id).sizing, format)
    disposition = f'attachment; filename="cmsim-{id}.{format}"'
    return Response(content, media_type=_MEDIA_TYPES[format], headers={"Content-Disposition": disposition})
