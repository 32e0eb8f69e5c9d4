"""Runs a study on this machine: its points on threads, over one shared copy of the arrivals."""

import os
import queue
import threading
from collections.abc import Callable
from contextlib import nullcontext, suppress

from cmsim.report.progress import progress_bar
from cmsim.study.plan import Plan, Task, plan_study, tasks_of
from cmsim.study.point import Point
from cmsim.study.result import Result
from cmsim.study.simulation import run_point, workload_of
from cmsim.study.spec import Study
from cmsim.system.workload import Workload
from cmsim_traces.errors import InputError
from cmsim_traces.loading import is_workload, load_trace
from cmsim_traces.trace import Trace

Progress = Callable[[float, int], None]  # points done, counting parts of points, and points in all


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a run. `result` holds the points that had finished."""

    def __init__(self, result: Result) -> None:
        self.result = result


class _StoppedError(Exception):
    pass


def run(study: Study, *, jobs: int | None = None, progress: Progress | bool | None = None) -> Result:
    """Simulate every point of the study, `jobs` at a time (by default, one per core).

    `progress` is True for a bar on standard error, or a function of (points done, points in all).
    """
    trace = load_trace(study.trace, study.read, study.seed)
    if not is_workload(study.trace):
        study = study.model_copy(update={"trace": os.path.abspath(os.path.expanduser(study.trace))})  # noqa: PTH100, PTH111
    return run_plan(plan_study(study, trace.info), trace, jobs, progress)


def rerun(
    saved: Result,
    *,
    trace: str | os.PathLike[str] | None = None,
    jobs: int | None = None,
    progress: Progress | bool | None = None,
) -> Result:
    """Simulate a saved study again, with its saved costs. `trace` says where its file is now."""
    place = saved.study.trace if trace is None else trace
    found = load_trace(place, saved.study.read, saved.study.seed)
    if found.info.hash != saved.trace.hash:
        raise InputError(
            f"{place}: not the saved study's trace: its hash is {found.info.hash}, not {saved.trace.hash}"
        )
    return run_plan(saved, found, jobs, progress)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_plan(plan: Plan, trace: Trace, jobs: int | None, progress: Progress | bool | None) -> Result:
    if jobs is not None and jobs < 1:
        raise InputError(f"jobs: must be at least 1, not {jobs}")
    tasks, finished = list(tasks_of(plan)), dict[str, Point]()

    def result() -> Result:
        points = [finished[task.id] for task in tasks if task.id in finished]
        return Result(study=plan.study, trace=plan.trace, costs=plan.costs, notes=plan.notes, points=points)

    try:
        workload = workload_of(plan.study, trace)
        bar = progress_bar(plan.study.name or plan.trace.label)
        with bar if progress is True else nullcontext(progress or (lambda done, total: None)) as report:
            _simulate(plan, workload, tasks, finished, jobs or cores(), report)
    except KeyboardInterrupt:
        raise Interrupted(result()) from None
    return result()


def _simulate(
    plan: Plan,
    workload: Workload,
    tasks: list[Task],
    finished: dict[str, Point],
    jobs: int,
    progress: Progress,
) -> None:
    waiting, shares, stop = iter(tasks), [0.0] * jobs, threading.Event()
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
    running = min(jobs, len(tasks))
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
