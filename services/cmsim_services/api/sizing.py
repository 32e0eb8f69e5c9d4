"""The routes under /sizings and /calibrations."""

from fastapi import APIRouter

from cmsim.calibration.fitting import Calibration, CalibrationRequest, calibrate
from cmsim.client.resources import SizingJob
from cmsim.sizing.documents import Question, Sizing, SizingRequest, to_search
from cmsim.study.results.result import plan_document
from cmsim.support.version import MODEL_VERSION, __version__
from cmsim_services.api.service import UsesService
from cmsim_services.store import side_jobs

router = APIRouter(tags=["sizing"])


@router.post("/calibrations")
def calibrate_element(request: CalibrationRequest) -> Calibration:
    """An element from `openssl speed` output. Nothing is stored: put `element` in a study."""
    return calibrate(request)


@router.post("/sizings", status_code=202)
def start_sizing(service: UsesService, request: SizingRequest) -> SizingJob:
    """Search for the fewest processors, as `cmsim size` does. The same request gives the same job."""
    plan = service.admit(to_search(request.study)).plan
    question = request.model_dump(exclude={"study"})
    spec = plan_document(plan) | {"question": question}
    id = side_jobs.id_of("sizing", __version__, MODEL_VERSION, spec)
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
