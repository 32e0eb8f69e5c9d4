"""The routes under /reproduction, which set the papers' claims beside our results."""

from typing import Annotated

from fastapi import APIRouter, Query

from cmsim.analysis.documents import EXPERIMENTS, request_for
from cmsim.client.resources import Reproduction
from cmsim.reproduction import system_analysis
from cmsim.study.settings.spec import Study
from cmsim.support.fields import TraceSpan
from cmsim.support.version import MODEL_VERSION, POINT_REVISION, __version__
from cmsim_services.api.service import Service, UsesService
from cmsim_services.documents import StoredJob, id_of
from cmsim_services.jobs.kinds.analysis import new_analysis
from cmsim_services.jobs.kinds.reproduction import claims_of, new_reproduction, parts_of
from cmsim_services.jobs.kinds.study import new_study

router = APIRouter(tags=["papers"])
_Duration = Annotated[TraceSpan | None, Query(description="Replay only this much of each workload.")]
_ANALYSES = [new_analysis(request_for(name)) for name in EXPERIMENTS]


def _studies(service: Service, duration: str | None) -> dict[str, Study]:
    """The studies behind the claims, each by an id. They replay the real web trace if it is stored."""
    real_trace = service.store.traces.official(system_analysis.WEB_FILE)
    studies = system_analysis.studies(duration, real_trace.id if real_trace else None)
    return {id_of(__version__, MODEL_VERSION, study.model_dump_json()): study for study in studies}


def _part_ids(service: Service, duration: str | None) -> list[str]:
    return [*_studies(service, duration), *(analysis.id for analysis in _ANALYSES)]


def _job_id(part_ids: list[str]) -> str:
    return id_of("reproduction", POINT_REVISION, part_ids)


def _progress(jobs: list[StoredJob]) -> Reproduction:
    return Reproduction(
        started=bool(jobs),
        points_done=sum(len(job.outputs) for job in jobs),
        points_total=sum(job.task_count for job in jobs),
        error=next((job.error for job in jobs if job.error), None),
        rows=[],
    )


@router.get("/reproduction")
def get_reproduction(service: UsesService, duration: _Duration = None) -> Reproduction:
    """The table of `cmsim reproduce`. `rows` is empty until its experiments have run."""
    part_ids = _part_ids(service, duration)
    job = service.store.jobs.find(_job_id(part_ids))
    if not job:
        return _from_separate_jobs(service, part_ids)
    reproduction = _progress([job])
    reproduction.id = job.id
    if job.status == "succeeded":
        reproduction.rows = service.aside(claims_of, parts_of(job)).rows
    return reproduction


def _from_separate_jobs(service: Service, part_ids: list[str]) -> Reproduction:
    """The reproduction as the first release stored it, with a job for each part."""
    jobs = []
    for id in part_ids:
        job = service.store.jobs.find(id)
        if not job:
            return _progress([])
        jobs.append(job)
    reproduction = _progress(jobs)
    if reproduction.points_done == reproduction.points_total:
        reproduction.rows = service.aside(claims_of, jobs).rows
    return reproduction


@router.post("/reproduction", status_code=202)
def start_reproduction(service: UsesService, duration: _Duration = None) -> Reproduction:
    """Run the experiments, unless they have run already."""
    studies = []
    for study in _studies(service, duration).values():
        admitted = service.admit(study)
        studies.append(new_study(admitted.plan, admitted.trace_id))
    id = _job_id(_part_ids(service, duration))
    service.start(new_reproduction(id, duration, [*studies, *_ANALYSES]))
    return get_reproduction(service, duration)
