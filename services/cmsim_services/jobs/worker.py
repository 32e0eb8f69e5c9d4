"""What runs on a Dask worker. It needs no database and no shared disk."""

import io
import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from distributed import get_worker

from cmsim.ciphers import CIPHERS
from cmsim.elements.documents import OptimizationRequest
from cmsim.names import cipher_name
from cmsim.study.inspection import inspect_point
from cmsim.study.plan import Plan, Task
from cmsim.study.simulation import run_point, workload_of
from cmsim.study.spec import shaping_of
from cmsim.system.workload import Workload
from cmsim.version import MODEL_VERSION
from cmsim_traces.errors import CmsimError
from cmsim_traces.loading import is_workload, load_trace
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.readers import read_source
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import Trace
from cmsim_traces.units import SECOND, parse_time

_Kept = TypeVar("_Kept")


class Order(NamedTuple):
    """A task as plain data."""

    id: str
    kind: str
    job: dict[str, Any]
    task: dict[str, Any]


class NeedsTraceError(Exception):
    """Its argument is the address of a worker that lacks the order's trace."""


class _Cache:
    """The most recently used values that fit a budget of bytes, and always the last one."""

    def __init__(self, budget: int) -> None:
        self._budget, self._lock = budget, threading.Lock()
        self._values: OrderedDict[object, tuple[Any, int]] = OrderedDict()

    def get(self, key: object, make: Callable[[], _Kept], size: Callable[[_Kept], int]) -> _Kept:
        with self._lock:
            if key not in self._values:
                self._values[key] = (made := make()), size(made)
            self._values.move_to_end(key)
            while len(self._values) > 1 and sum(size for _, size in self._values.values()) > self._budget:
                self._values.popitem(last=False)
            value: _Kept = self._values[key][0]
            return value


_packed, _workloads = _Cache(512 << 20), _Cache(512 << 20)


def receive_trace(hash: str, parquet: bytes) -> None:
    _packed.get(hash, lambda: parquet, len)


def _trace(plan: Plan) -> Trace:
    def missing() -> bytes:
        raise NeedsTraceError(get_worker().address)

    if is_workload(plan.study.trace):
        trace = load_trace(plan.study.trace, seed=plan.study.seed)
    else:
        parquet = _packed.get(plan.trace.hash, missing, len)
        trace = read_source(Source(io.BytesIO(parquet), plan.trace.name, ReadOptions()))
    if trace.info.hash != plan.trace.hash:
        raise CmsimError(f"the worker's copy of {plan.trace.label} differs from the study's")
    return trace


def _workload(plan: Plan) -> Workload:
    study = plan.study
    key = plan.trace.hash, shaping_of(study), study.system.unit_bytes, study.warmup
    return _workloads.get(key, lambda: workload_of(study, _trace(plan)), lambda it: it.requests.nbytes)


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
    from cmsim.optimizer.job import run_optimization  # most workers never need OR-Tools in memory

    cipher, seconds = CIPHERS[cipher_name(request.cipher)], parse_time(request.time_limit) / SECOND
    return run_optimization(cipher, request.element, seconds).model_dump(mode="json")


def _output(order: Order) -> dict[str, Any]:
    if order.kind == "optimization":
        return _optimization(OptimizationRequest(**order.job))
    if (version := order.job["model_version"]) != MODEL_VERSION:
        raise CmsimError(
            f"the study is for model version {version}, and this worker has {MODEL_VERSION}; rerun it"
        )
    plan = Plan(**order.job)
    cost = next(
        it for it in plan.costs if (it.element, it.cipher) == (order.task["element"], order.task["cipher"])
    )
    task = Task(order.id, cost, order.task["processors"])
    workload, watch = _workload(plan), _stop_if_cancelled()
    if order.kind == "detail":
        return inspect_point(workload, plan.study, task, order.task["window_start"], watch).model_dump()
    return run_point(workload, plan.study, task, plan.trace.synthetic, watch).model_dump(mode="json")
