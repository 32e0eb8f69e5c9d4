"""What runs on a Dask worker. It needs no database and no shared disk."""

import io
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from distributed import get_worker

from cmsim.analysis.documents import AnalysisRequest
from cmsim.analysis.running import run_analysis
from cmsim.processors.ciphers import CIPHERS
from cmsim.sizing.documents import Question
from cmsim.sizing.search import size_line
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
from cmsim_traces.errors import CmsimError
from cmsim_traces.loading import is_workload, load_trace
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.readers import read_source
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import Trace
from cmsim_traces.units import SECOND, parse_time


class Order(NamedTuple):
    """A task as plain data."""

    id: str
    kind: str
    job: dict[str, Any]
    task: dict[str, Any]


class NeedsTraceError(Exception):
    """Its argument is the address of a worker that lacks the order's trace."""


_packed, _workloads = Cache(512 << 20), Cache(512 << 20)


def receive_trace(hash: str, parquet: bytes) -> None:
    _packed.get(hash, lambda: parquet, len)


def _trace(plan: Plan) -> Trace:
    def missing() -> bytes:
        raise NeedsTraceError(get_worker().address)

    if is_workload(plan.study.trace):
        trace = load_trace(plan.study.trace, plan.study.read, plan.study.seed)
    else:
        parquet = _packed.get(plan.trace.hash, missing, len)
        trace = read_source(Source(io.BytesIO(parquet), plan.trace.name, ReadOptions()))
    if trace.info.hash != plan.trace.hash:
        raise CmsimError(f"the worker's copy of {plan.trace.label} differs from the study's")
    return trace


def _stop_if_cancelled() -> Callable[[float], None]:
    """Dask cannot stop a running task, but marks it once nobody waits for it, as after a crash of the API."""
    worker = get_worker()
    state = worker.state.tasks[worker.get_current_task()]

    def watch(_: float) -> None:
        if state.state == "cancelled":
            raise CmsimError("cancelled")

    return watch


def execute(order: Order) -> dict[str, Any] | NeedsTraceError | CmsimError:
    """Expected failures are returned, since Dask would log each raised one as a fault."""
    try:
        return _output(order)
    except (NeedsTraceError, CmsimError) as error:
        return error.with_traceback(None)


def _optimization(request: OptimizationRequest) -> dict[str, Any]:
    from cmsim.workbench.optimizing import run_optimization  # most workers never need OR-Tools in memory

    cipher, seconds = CIPHERS[cipher_name(request.cipher)], parse_time(request.time_limit) / SECOND
    return run_optimization(cipher, request.element, seconds).model_dump(mode="json")


def _output(order: Order) -> dict[str, Any]:
    if order.kind == "optimization":
        return _optimization(OptimizationRequest(**order.job))
    if order.kind == "analysis":
        return run_analysis(AnalysisRequest(**order.job)).model_dump(mode="json")
    if (version := order.job["model_version"]) != MODEL_VERSION:
        raise CmsimError(
            f"the study is for model version {version}, and this worker has {MODEL_VERSION}; rerun it"
        )
    plan = Plan(**order.job)
    line, watch = line_for(plan, order.task), _stop_if_cancelled()
    workloads = Workloads(plan, cache(lambda: _trace(plan)), _workloads)
    if order.kind == "sizing":
        return size_line(plan, line, Question(**order.task["question"]), workloads, watch).model_dump(
            mode="json"
        )
    task = task_on(plan, line, order.task["processors"])._replace(id=order.id)
    if order.kind == "detail":
        return inspect_point(Run.of(workloads, task), order.task["window_start"], watch).model_dump()
    workloads.of(task.system)  # a worker that lacks the trace says so before it starts
    return run_point(workloads, task, watch).model_dump(mode="json")
