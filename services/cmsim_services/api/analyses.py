"""The routes under /analyses, which run the papers' experiments on kernels, cores and caches."""

from fastapi import APIRouter

from cmsim.analysis.documents import AnalysisRequest
from cmsim.client.resources import AnalysisJob
from cmsim_services.api.jobs import Typed
from cmsim_services.api.service import UsesService
from cmsim_services.jobs.kinds.analysis import new_analysis

router = APIRouter(tags=["analyses"])


@router.post("/analyses", status_code=202)
def start_analysis(service: UsesService, request: AnalysisRequest, typed: Typed) -> AnalysisJob:
    """Run an experiment of `cmsim analyze` on a worker. The same request gives the same job."""
    job = new_analysis(request.with_code_style())
    service.start(job._replace(typed=typed))
    return get_analysis(service, job.id)


@router.get("/analyses/{id}")
def get_analysis(service: UsesService, id: str) -> AnalysisJob:
    """An analysis's status, with its result or error once it has ended."""
    job = service.store.jobs.get(id, "analysis")
    return AnalysisJob(id=id, status=job.status, result=job.first_output, error=job.error)
