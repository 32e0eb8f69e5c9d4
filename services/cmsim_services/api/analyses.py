"""The routes under /analyses, which run the papers' experiments on kernels, cores and caches."""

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
    spec = request.model_dump(mode="json")
    side_jobs.start(service.store.database, id, kind="analysis", spec=spec, tasks={id: {}})
    service.dispatcher.wake()
    return get_analysis(service, id)


@router.get("/analyses/{id}")
def get_analysis(service: UsesService, id: str) -> AnalysisJob:
    """An analysis's status, with its result or error once it has ended."""
    job = side_jobs.get(service.store.database, id, "analysis")
    return AnalysisJob(id=id, status=job.status, result=job.first_output, error=job.error)
