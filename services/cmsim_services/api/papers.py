"""The routes under /reproduction, which set the papers' claims beside our results."""

import json
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Query

from cmsim.analysis.documents import request_for
from cmsim.client.resources import Reproduction
from cmsim.reproduction import scorecard, system_analysis
from cmsim.reproduction.rows import SOURCES, SourceName
from cmsim.study.settings.spec import Study
from cmsim.support.fields import TraceSpan
from cmsim.support.version import MODEL_VERSION, POINT_REVISION, __version__
from cmsim_services.api.service import Service, UsesService
from cmsim_services.documents import Document, NewJob, StoredJob, id_of
from cmsim_services.jobs.kinds.analysis import new_analysis
from cmsim_services.jobs.kinds.reproduction import EXPERIMENT, claims_of, new_reproduction, parts_of
from cmsim_services.jobs.kinds.study import new_study

router = APIRouter(tags=["papers"])
_Duration = Annotated[TraceSpan | None, Query(description="Replay only this much of each workload.")]
_Paper = Annotated[str | None, Query(description=f"Only one of {', '.join(SOURCES)}.")]
_Sources = Sequence[SourceName]
_FIRST_RELEASE = "0.1.0"
_MOST_OLD_STUDIES = 200  # it stored four for each duration that was asked for


def _studies(service: Service, sources: _Sources, duration: str | None) -> list[Study]:
    """The studies behind these papers' claims. They replay the real web trace if it is stored."""
    if "thesis" not in sources:
        return []
    real_trace = service.store.traces.official(system_analysis.WEB_FILE)
    return system_analysis.studies(duration, real_trace.id if real_trace else None)


def _analyses(sources: _Sources) -> list[NewJob]:
    return [new_analysis(request_for(name)) for name in scorecard.experiments_of(sources)]


def _job_id(service: Service, sources: _Sources, duration: str | None) -> str:
    studies = [study.model_dump_json() for study in _studies(service, sources, duration)]
    analysis_ids = [analysis.id for analysis in _analyses(sources)]
    return id_of("reproduction", __version__, MODEL_VERSION, POINT_REVISION, studies, analysis_ids)


def _progress(jobs: list[StoredJob]) -> Reproduction:
    return Reproduction(
        started=bool(jobs),
        points_done=sum(len(job.outputs) for job in jobs),
        points_total=sum(job.task_count for job in jobs),
        error=next((job.error for job in jobs if job.error), None),
        rows=[],
    )


def _with_claims(reproduction: Reproduction, parts: list[StoredJob], sources: _Sources) -> Reproduction:
    claims = claims_of(parts, sources)
    return reproduction.model_copy(update={"rows": claims.rows, "totals": claims.totals})


@router.get("/reproduction")
def get_reproduction(service: UsesService, duration: _Duration = None, paper: _Paper = None) -> Reproduction:
    """The table of `cmsim reproduce`. `rows` and `totals` are empty until its experiments have run."""
    sources = scorecard.sources_named(paper)
    jobs = service.store.jobs
    job = jobs.find(_job_id(service, sources, duration)) or jobs.find(_job_id(service, SOURCES, duration))
    if not job:
        return _from_the_first_release(service, sources, duration)
    reproduction = _progress([job])
    reproduction.id = job.id
    return _with_claims(reproduction, parts_of(job), sources) if job.status == "succeeded" else reproduction


def _first_releases_parts(
    service: Service, sources: _Sources, duration: str | None
) -> list[StoredJob | None]:
    """The job of each study and analysis, if it is stored. A study is found by its name and duration."""
    jobs = service.store.jobs
    old_studies = {}
    for summary in jobs.page(kind=EXPERIMENT.name, limit=_MOST_OLD_STUDIES).jobs:
        job = jobs.get(summary.id)
        old_studies[job.spec["study"]["name"], job.spec["study"]["arrivals"]["duration"]] = job
    parts = [old_studies.get((it.name, it.arrivals.duration)) for it in _studies(service, sources, duration)]
    for name in scorecard.experiments_of(sources):
        request: Document = {"experiment": name, "ciphers": [], "bytes": None, "core": None}
        parts.append(jobs.find(id_of("analysis", _FIRST_RELEASE, json.dumps(request, separators=(",", ":")))))
    return parts


def _from_the_first_release(service: Service, sources: _Sources, duration: str | None) -> Reproduction:
    """The reproduction as the first release stored it, with a job for each part."""
    found = _first_releases_parts(service, sources, duration)
    parts = [part for part in found if part]
    if len(parts) < len(found):
        return _progress([])
    reproduction = _progress(parts)
    reproduction.outdated = True
    is_done = reproduction.points_done == reproduction.points_total
    return _with_claims(reproduction, parts, sources) if is_done else reproduction


@router.post("/reproduction", status_code=202)
def start_reproduction(
    service: UsesService, duration: _Duration = None, paper: _Paper = None
) -> Reproduction:
    """Run the experiments, unless they have run already."""
    sources = scorecard.sources_named(paper)
    studies = []
    for study in _studies(service, sources, duration):
        admitted = service.admit(study)
        studies.append(new_study(admitted.plan, admitted.trace_id))
    id = _job_id(service, sources, duration)
    service.start(new_reproduction(id, sources, duration, [*studies, *_analyses(sources)]))
    return get_reproduction(service, duration, paper)
