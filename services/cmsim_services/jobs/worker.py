"""What runs on a Dask worker. It needs no database and no shared disk."""

import io
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from distributed import get_worker

from cmsim.analysis.documents import AnalysisRequest
from cmsim.analysis.running import run_analysis
from cmsim.processors.ciphers import CIPHERS
from cmsim.sizing.answering import size_line
from cmsim.sizing.documents import Question
from cmsim.study.plan.lines import Plan, line_for
from cmsim.study.plan.tasks import task_on
from cmsim.study.run.inspection import inspect_point
from cmsim.study.run.replay import Run
from cmsim.study.run.simulation import run_point
from cmsim.study.run.workloads import Workloads
from cmsim.support.cache import Cache
from cmsim.support.names import cipher_name
from cmsim.support.version import MODEL_VERSION
from cmsim.workbench.documents import OptimizationRequest
from cmsim_services.documents import Document
from cmsim_traces.errors import CmsimError
from cmsim_traces.loading import is_workload, load_trace
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.readers import read_source
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import Trace
from cmsim_traces.units import SECOND, parse_time


class Order(NamedTuple):
    """A task as plain data, with all that a worker must know of its job."""

    id: str  # of the task's output
    kind: str
    job_spec: Document
    task_spec: Document


class NeedsTraceError(Exception):
    """A worker lacks an order's trace. The argument is the worker's address."""


_CACHE_BYTES = 512 * 2**20
_trace_files = Cache(_CACHE_BYTES)  # Parquet, by the trace's identity
_workloads = Cache(_CACHE_BYTES)


def receive_trace(identity: str, parquet: bytes) -> None:
    """Keep a trace that this worker has asked for."""
    _trace_files.get(identity, lambda: parquet, len)


def _trace(plan: Plan) -> Trace:
    def missing() -> bytes:
        raise NeedsTraceError(get_worker().address)

    if is_workload(plan.study.trace):
        trace = load_trace(plan.study.trace, plan.study.read, plan.study.seed)
    else:
        parquet = _trace_files.get(plan.trace.identity, missing, len)
        trace = read_source(Source(io.BytesIO(parquet), plan.trace.name, ReadOptions()))
    if not plan.trace.full_hash:
        trace = trace.without_optional_columns()
    if trace.info.identity != plan.trace.identity:
        raise CmsimError(f"the worker's copy of {plan.trace.label} differs from the study's")
    return trace


def _stop_if_cancelled() -> Callable[[float], None]:
    """A progress callback that ends the running task once nobody waits for it.

    Dask cannot stop a running task. It only marks it, after a cancellation or a crash of the API.
    """
    worker = get_worker()
    dask_task = worker.state.tasks[worker.get_current_task()]

    def watch(_: float) -> None:
        if dask_task.state == "cancelled":
            raise CmsimError("cancelled")

    return watch


def execute(order: Order) -> Document | NeedsTraceError | CmsimError:
    """An order's output. An expected failure is returned, since Dask logs each raised one as a fault."""
    try:
        return _output(order)
    except (NeedsTraceError, CmsimError) as error:
        return error.with_traceback(None)


def _output(order: Order) -> Document:
    if order.kind == "optimization":
        return _optimization(OptimizationRequest(**order.job_spec))
    if order.kind == "analysis":
        return run_analysis(AnalysisRequest(**order.job_spec)).model_dump(mode="json")
    return _simulation(order)


def _optimization(request: OptimizationRequest) -> Document:
    from cmsim.workbench.optimizing import run_optimization  # most workers never need OR-Tools in memory

    cipher = CIPHERS[cipher_name(request.cipher)]
    seconds = parse_time(request.time_limit) / SECOND
    return run_optimization(cipher, request.element, seconds).model_dump(mode="json")


def _simulation(order: Order) -> Document:
    """The output of an order whose job is a plan: a sizing's answer, a point's detail, or a point."""
    version = order.job_spec["model_version"]
    if version != MODEL_VERSION:
        raise CmsimError(
            f"the study is for model version {version}, and this worker has {MODEL_VERSION}; rerun it"
        )
    plan = Plan(**order.job_spec)
    line = line_for(plan, order.task_spec)
    watch = _stop_if_cancelled()
    workloads = Workloads(plan, cache(lambda: _trace(plan)), _workloads)
    if order.kind == "sizing":
        question = Question(**order.task_spec["question"])
        return size_line(plan, line, question, workloads, watch).model_dump(mode="json")

    task = task_on(plan, line, order.task_spec["processors"])
    if order.kind == "detail":
        return inspect_point(Run.of(workloads, task), order.task_spec["window_start"], watch).model_dump()
    workloads.of(task.system)  # a worker that lacks the trace says so before it starts
    return run_point(workloads, task, watch).model_dump(mode="json")
