"""A run of the super optimizer, which is one task. Its questions to the solver are its steps."""

from cmsim.elements.catalogue import name_of
from cmsim.processors.ciphers import CIPHERS
from cmsim.support.names import cipher_name
from cmsim.support.version import __version__
from cmsim.workbench.documents import Optimization, OptimizationRequest
from cmsim_services.documents import Document, NewJob, StoredJob, id_of
from cmsim_services.jobs.kinds.kind import JobKind
from cmsim_traces.units import SECOND, parse_time


def new_optimization(request: OptimizationRequest) -> NewJob:
    id = id_of(KIND.name, __version__, request.model_dump_json())
    name = f"{request.cipher} on {name_of(request.element)}"
    return NewJob(id, KIND.name, name, request.model_dump(mode="json"), tasks={id: {}})


def _run(request: OptimizationRequest, _: Document) -> Optimization:
    from cmsim.workbench.optimizing import run_optimization  # most workers never need OR-Tools in memory

    cipher = CIPHERS[cipher_name(request.cipher)]
    seconds = parse_time(request.time_limit) / SECOND
    return run_optimization(cipher, request.element, seconds)


def _result(job: StoredJob) -> Optimization | None:
    return Optimization(**job.first_output) if job.first_output else None


KIND = JobKind("optimization", OptimizationRequest.model_validate, _run, _result, request=dict)
