"""/sizings and /calibrations"""

from fastapi import APIRouter

from cmsim.calibration.fitting import Calibration, CalibrationRequest, calibrate
from cmsim.client.resources import SizingJob
from cmsim.sizing.documents import Question, Sizing, SizingRequest, to_search
from cmsim.study.results.result import plan_document
from cmsim.support.version import MODEL_VERSION, __version__
from cmsim_services.api.service import UsesService
from cmsim_services.store import side_jobs
from cmsim_services.store.errors import NotFoundError

router = APIRouter(tags=["sizing"])


@router.post("/calibrations")
def calibrate_element(request: CalibrationRequest) -> Calibration:
    """An element from `openssl speed` output. Nothing is stored: put `element` in a study."""
    return calibrate(request)


@router.post("/sizings", status_code=202)
def start_sizing(service: UsesService, request: SizingRequest) -> SizingJob:
    """Search for the fewest processors, as `cmsim size` does. The same request gives the same job."""
    plan, question = service.admit(to_search(request.study)).plan, request.model_dump(exclude={"study"})
    spec = plan_document(plan) | {"question": question}
    id = side_jobs.id_of("sizing", __version__, MODEL_VERSION, spec)
    tasks = {
        side_jobs.id_of(id, place): line.model_dump(include={"element", "cipher", "settings"})
        | {"question": question}
        for place, line in enumerate(plan.lines)
    }
    side_jobs.start(service.store.database, id, "sizing", spec, tasks)
    service.dispatcher.wake()
    return get_sizing(service, id)


@router.get("/sizings/{id}")
def get_sizing(service: UsesService, id: str) -> SizingJob:
    """With the answers found so far."""
    job = side_jobs.find(service.store.database, id) if id.isascii() and id.isalnum() else None
    if not job or job.kind != "sizing":
        raise NotFoundError(f"there is no sizing {id!r:.40}")
    sizing = Sizing(**job.spec | {"question": Question(**job.spec["question"])}, answers=job.outputs)
    return SizingJob(id=id, status=job.status, answers_total=job.total, sizing=sizing, error=job.error)
