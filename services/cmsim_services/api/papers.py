"""/reproduction"""

from typing import Annotated

from fastapi import APIRouter, Query

from cmsim.analysis.documents import EXPERIMENTS, Analysis, request_for
from cmsim.client.resources import Reproduction
from cmsim.reproduction import analysis_claims, kernel_analysis, system_analysis
from cmsim.study.plan.tasks import tasks_of
from cmsim.study.results.point import Point
from cmsim.study.results.result import Result, plan_document
from cmsim.study.settings.spec import Study
from cmsim.support.fields import TraceSpan
from cmsim.support.version import MODEL_VERSION, __version__
from cmsim_services.api import analyses
from cmsim_services.api.service import Service, UsesService
from cmsim_services.store import side_jobs

router = APIRouter(tags=["papers"])
_Duration = Annotated[TraceSpan | None, Query(description="Replay only this much of each workload.")]
_ANALYSES = [request_for(name) for name in EXPERIMENTS]


def _experiments(service: Service, duration: str | None) -> dict[str, Study]:
    real = service.store.traces.official(system_analysis.WEB_FILE)
    studies = system_analysis.studies(duration, real.id if real else None)
    return {side_jobs.id_of(__version__, MODEL_VERSION, study.model_dump_json()): study for study in studies}


@router.get("/reproduction")
def get_reproduction(service: UsesService, duration: _Duration = None) -> Reproduction:
    """The table of `cmsim reproduce`. `rows` is empty until its experiments have run."""
    ids = [*_experiments(service, duration), *map(analyses.id_of, _ANALYSES)]
    jobs = [job for id in ids if (job := side_jobs.find(service.store.database, id))]
    done, total = sum(len(job.outputs) for job in jobs), sum(job.total for job in jobs)
    rows, started = [], len(jobs) == len(ids)
    if started and done == total:
        results = (
            Result(**it.spec, points=[Point(**point) for point in it.outputs])
            for it in jobs
            if it.kind == "experiment"
        )
        found = (Analysis(**it.outputs[0]) for it in jobs if it.kind == "analysis")
        rows = [*system_analysis.rows_of(*results), *kernel_analysis.rows(), *analysis_claims.rows_of(found)]
    error = next((job.error for job in jobs if job.error), None)
    return Reproduction(started=started, points_done=done, points_total=total, error=error, rows=rows)


@router.post("/reproduction", status_code=202)
def start_reproduction(service: UsesService, duration: _Duration = None) -> Reproduction:
    """Run the experiments, unless they have run already."""
    for id, study in _experiments(service, duration).items():
        plan = service.admit(study).plan
        tasks = {task.id: task.spec for task in tasks_of(plan)}
        side_jobs.start(service.store.database, id, "experiment", plan_document(plan), tasks)
    for request in _ANALYSES:
        analyses.start_analysis(service, request)
    return get_reproduction(service, duration)
