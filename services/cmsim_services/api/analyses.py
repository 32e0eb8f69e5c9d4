"""/analyses"""

from fastapi import APIRouter

from cmsim.analysis.documents import AnalysisRequest
from cmsim.client.resources import AnalysisJob
from cmsim.support.version import __version__
from cmsim_services.api.service import UsesService
from cmsim_services.store import side_jobs

router = APIRouter(tags=["analyses"])


def id_of(request: AnalysisRequest) -> str:
    return side_jobs.id_of("analysis", __version__, request.model_dump_json())


@router.post("/analyses", status_code=202)
def start_analysis(service: UsesService, request: AnalysisRequest) -> AnalysisJob:
    """Run an experiment of `cmsim analyze` on a worker. The same request gives the same job."""
    id = id_of(request)
    side_jobs.start(service.store.database, id, "analysis", request.model_dump(mode="json"), {id: {}})
    service.dispatcher.wake()
    return get_analysis(service, id)


@router.get("/analyses/{id}")
def get_analysis(service: UsesService, id: str) -> AnalysisJob:
    job = side_jobs.get(service.store.database, id, "analysis")
    return AnalysisJob(id=id, status=job.status, result=next(iter(job.outputs), None), error=job.error)
