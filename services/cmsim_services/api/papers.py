"""The routes under /reproduction, which set the papers' claims beside our results."""

from typing import Annotated

from fastapi import APIRouter, Query

from cmsim.analysis.documents import EXPERIMENTS, Analysis, request_for
from cmsim.client.resources import Reproduction
from cmsim.reproduction import system_analysis
from cmsim.reproduction.claims import Row
from cmsim.study.plan.tasks import output_key, tasks_of
from cmsim.study.results.point import Point
from cmsim.study.results.result import Result, plan_document
from cmsim.study.settings.spec import Study
from cmsim.support.fields import TraceSpan
from cmsim.support.version import MODEL_VERSION, __version__
from cmsim_services.api import analyses
from cmsim_services.api.service import Service, UsesService
from cmsim_services.helpers.tables import claim_rows
from cmsim_services.store import side_jobs
from cmsim_services.store.side_jobs import SideJob

router = APIRouter(tags=["papers"])
_Duration = Annotated[TraceSpan | None, Query(description="Replay only this much of each workload.")]
_ANALYSES = [request_for(name) for name in EXPERIMENTS]


def _experiments(service: Service, duration: str | None) -> dict[str, Study]:
    """The studies behind the claims, by job id. They replay the real web trace if it is stored."""
    real_trace = service.store.traces.official(system_analysis.WEB_FILE)
    studies = system_analysis.studies(duration, real_trace.id if real_trace else None)
    return {side_jobs.id_of(__version__, MODEL_VERSION, study.model_dump_json()): study for study in studies}


def _rows(service: Service, finished: list[SideJob]) -> list[Row]:
    results = [
        Result(**job.spec, points=[Point(**point) for point in job.outputs])
        for job in finished
        if job.kind == "experiment"
    ]
    analysed = [Analysis(**job.outputs[0]) for job in finished if job.kind == "analysis"]
    return service.aside(claim_rows, results, analysed)


@router.get("/reproduction")
def get_reproduction(service: UsesService, duration: _Duration = None) -> Reproduction:
    """The table of `cmsim reproduce`. `rows` is empty until its experiments have run."""
    ids = [*_experiments(service, duration), *map(analyses.id_of, _ANALYSES)]
    jobs = [job for id in ids if (job := side_jobs.find(service.store.database, id))]
    started = len(jobs) == len(ids)
    done = sum(len(job.outputs) for job in jobs)
    total = sum(job.task_count for job in jobs)
    rows = _rows(service, jobs) if started and done == total else []
    error = next((job.error for job in jobs if job.error), None)
    return Reproduction(started=started, points_done=done, points_total=total, error=error, rows=rows)


@router.post("/reproduction", status_code=202)
def start_reproduction(service: UsesService, duration: _Duration = None) -> Reproduction:
    """Run the experiments, unless they have run already."""
    for id, study in _experiments(service, duration).items():
        plan = service.admit(study).plan
        tasks = {output_key(plan, task): task.spec for task in tasks_of(plan)}
        side_jobs.start(service.store.database, id, kind="experiment", spec=plan_document(plan), tasks=tasks)
    for request in _ANALYSES:
        analyses.start_analysis(service, request)
    return get_reproduction(service, duration)
