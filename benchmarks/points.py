"""Measure whole points of the studies that people run, against plain SimPy. Exits with 1 if one is missed."""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import baseline
from cmsim.study.plan.planning import plan_study
from cmsim.study.plan.tasks import tasks_of
from cmsim.study.run.simulation import run_point
from cmsim.study.run.workloads import Workloads
from cmsim.study.settings.spec import Study
from cmsim_traces.loading import load_trace
from cmsim_traces.streams import Stream
from cmsim_traces.trace import Trace
from cmsim_traces.units import MICROSECOND
from measuring import Check, best_of, conclude, one_core

ROUNDS = 5  # the first prepares the traffic, and may compile
CORE = Path(__file__).with_name("core.yaml")
TARGETS = {"thesis": 550, "tls": 200, "tls, warmup: auto": 150, "the same, with a cut": 150, "M/M/1": 400}

_QUEUE_REQUESTS = 1_000_000
_QUEUE_MEAN_BYTES = 1000  # which makes about 7,500 distinct sizes
_QUEUE_LOAD = 0.7
_QUEUE_SERVER = {"name": "server", "costs": {"work": {"time_per_block": "1us", "block_bytes": 1}}}


def single_server_queue() -> Trace:
    """Poisson arrivals with exponential sizes, for a server that takes 1 us a byte."""
    stream = Stream("M/M/1", 0)
    gaps = stream.exponential(_QUEUE_MEAN_BYTES * MICROSECOND / _QUEUE_LOAD, _QUEUE_REQUESTS).astype(np.int64)
    return Trace(
        name="M/M/1",
        format="synthetic",
        kind="disk",
        coarse=False,
        resolution=1,
        time=gaps.cumsum() - gaps[0],
        size=np.ceil(stream.exponential(_QUEUE_MEAN_BYTES, _QUEUE_REQUESTS)).astype(np.uint32),
        session=np.zeros(_QUEUE_REQUESTS, np.uint32),
        decrypt=np.zeros(_QUEUE_REQUESTS, np.bool_),
    )


def timer_of(trace: Trace, **settings: object) -> Callable[[], float]:
    """A function that simulates the study's one point, and returns its CPU time for each unit."""
    plan = plan_study(Study(trace=trace.name, **settings), trace, None)
    workloads = Workloads(plan, lambda: trace)

    def seconds_per_unit() -> float:
        start = time.thread_time()
        (task,) = tasks_of(plan)
        point = run_point(workloads, task, lambda _: None)
        return (time.thread_time() - start) / point.units

    return seconds_per_unit


def timers() -> dict[str, Callable[[], float]]:
    web = load_trace("wc98-peak")
    under_tls = partial(timer_of, elements=[CORE], ciphers="aes-128-gcm", processors=2)
    return {
        "thesis": timer_of(web, elements="cm-4wc", ciphers="3des", costs="published", processors=4),
        "tls": under_tls(web),
        "tls, warmup: auto": under_tls(web, warmup="auto"),  # which cuts nothing
        "the same, with a cut": under_tls(load_trace("wc98-peak", seed=1), warmup="auto", seed=1),
        "M/M/1": timer_of(
            single_server_queue(),
            elements=[_QUEUE_SERVER],
            ciphers="work",
            processors=1,
            system={"unit_bytes": "1MiB"},
        ),
    }


def main() -> int:
    contestants = {"baseline": baseline.seconds_per_unit} | timers()
    with one_core():
        best = best_of(ROUNDS, contestants)
    for name, seconds in best.items():
        print(f"{name:<22}{seconds * 1e9:>10,.1f} ns per unit")
    checks = [
        Check(f"{name}, times the baseline's speed", best["baseline"] / best[name], ">=", target)
        for name, target in TARGETS.items()
    ]
    return conclude(*checks)


if __name__ == "__main__":
    sys.exit(main())
