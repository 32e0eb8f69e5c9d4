"""Simulates one point. It is pure, so threads, workers and reruns all get the same answer."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.replay import engine as compiled
from cmsim.study.plan import Task, check_warmup
from cmsim.study.point import Delay, Point, Resource
from cmsim.study.spec import Study, shaping_of, unit_bytes_of
from cmsim.system import model
from cmsim.system.contract import Engine, Hardware
from cmsim.system.statistics import Delays, Statistics
from cmsim.system.workload import Workload, prepare
from cmsim_traces.trace import Trace
from cmsim_traces.units import MICROSECOND, parse_time

_ENGINES: dict[str, Engine] = {"simpy": model.simulate, "compiled": compiled.simulate}
_FEWEST_TO_OVERLOAD = 100


def workload_of(study: Study, trace: Trace) -> Workload:
    workload = prepare(trace, shaping_of(study), unit_bytes_of(study, trace.kind))
    check_warmup(study, int(workload.requests["arrival"][-1]))
    return workload


def hardware_of(workload: Workload, study: Study, task: Task) -> Hardware:
    system = study.system
    return Hardware(
        task.processors,
        system.public_key.processors,
        parse_time(system.public_key.handshake),
        parse_time(system.keystore.context_load),
        task.cost.service_times(workload.unit_sizes),
    )


def _engine_name(study: Study) -> str:
    return "compiled" if study.engine == "auto" else study.engine


def replay(
    workload: Workload,
    study: Study,
    hardware: Hardware,
    watch: Callable[[float], None],
    record: Callable[[NDArray[Any]], None] | None = None,
) -> Statistics:
    """`watch` often hears what share of the requests is done, and may raise to stop the run."""
    totals = Statistics(workload, parse_time(study.warmup))
    for completions in _ENGINES[_engine_name(study)](workload, hardware):
        totals.add(completions)
        if record:
            record(completions)
        watch(totals.requests / len(workload.requests))
    return totals


def run_point(
    workload: Workload, study: Study, task: Task, synthetic: bool, watch: Callable[[float], None]
) -> Point:
    hardware = hardware_of(workload, study, task)
    totals = replay(workload, study, hardware, watch)
    handshakes = int(np.count_nonzero(totals.session_busy)) if workload.chained else 0
    overloaded = _overloaded(workload, hardware, totals, handshakes)
    return Point(
        id=task.id,
        element=task.cost.element,
        cipher=task.cost.cipher,
        processors=task.processors,
        cost_source=task.cost.source,
        synthetic=synthetic,
        engine=_engine_name(study),
        requests=totals.requests,
        units=totals.units,
        bytes=int(totals.jobs @ np.repeat(workload.unit_sizes, 2)),
        handshakes=handshakes,
        context_loads=totals.context_loads,
        utilization=totals.busy / (task.processors * totals.end),
        offered_load=totals.busy / (task.processors * workload.span) if workload.span else None,
        overloaded=bool(overloaded),
        overloaded_resources=overloaded,
        unit_delay_us=_summary(totals.unit_delay),
        request_delay_us=_summary(totals.request_delay),
        fingerprint=totals.fingerprint,
    )


def _overloaded(
    workload: Workload, hardware: Hardware, totals: Statistics, handshakes: int
) -> list[Resource]:
    if totals.requests < _FEWEST_TO_OVERLOAD or not workload.span:
        return []
    work: dict[Resource, tuple[int, int]] = {
        "elements": (totals.busy, hardware.processors),
        "public-key processors": (handshakes * hardware.handshake, hardware.public_key_processors),
        "one session's chain": (int(totals.session_busy.max()) if workload.chained else 0, 1),
    }
    return [resource for resource, (time, servers) in work.items() if time > servers * workload.span]


def _summary(delays: Delays) -> Delay:
    p50, p95, p99, longest = (delays.percentile(percent) / MICROSECOND for percent in (50, 95, 99, 100))
    return Delay(mean=float(delays.mean() / MICROSECOND), p50=p50, p95=p95, p99=p99, max=longest)
