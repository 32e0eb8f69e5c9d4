"""Simulates a plan's points on threads, over one shared copy of the arrivals."""

import os
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from cmsim.study.plan import Plan, tasks_of
from cmsim.study.point import Point
from cmsim.study.simulation import run_point, workload_of
from cmsim_traces.errors import InputError
from cmsim_traces.trace import Trace

Progress = Callable[[float, int], None]  # points done, counting parts of points, and points in all


class _StoppedError(Exception):
    pass


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_threads(jobs: int | None) -> Callable[[Plan, Trace, dict[str, Point], Progress], None]:
    if jobs is not None and jobs < 1:
        raise InputError(f"jobs: must be at least 1, not {jobs}")
    return partial(_simulate, jobs or cores())


def _simulate(jobs: int, plan: Plan, trace: Trace, finished: dict[str, Point], progress: Progress) -> None:
    workload, tasks = workload_of(plan.study, trace), list(tasks_of(plan))
    running = min(jobs, len(tasks))
    waiting, shares, stop = iter(tasks), [0.0] * running, threading.Event()
    endings = queue.SimpleQueue[Exception | None]()

    def work(slot: int) -> None:
        def watch(share: float) -> None:
            shares[slot] = share
            if stop.is_set():
                raise _StoppedError

        try:
            for task in waiting:
                point = run_point(workload, plan.study, task, plan.trace.synthetic, watch)
                shares[slot], finished[task.id] = 0, point
            endings.put(None)
        except Exception as error:
            endings.put(error)

    # Daemon threads, because Ctrl-C should not wait for one that is still compiling.
    try:
        for slot in range(running):
            threading.Thread(target=work, args=(slot,), daemon=True).start()
        while running:
            with suppress(queue.Empty):
                if error := endings.get(timeout=0.1):
                    raise error
                running -= 1
            progress(len(finished) + sum(shares), len(tasks))
    finally:
        stop.set()
