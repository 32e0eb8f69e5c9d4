"""Runs a study and gathers its points into a result."""

import os
from collections.abc import Callable
from contextlib import nullcontext

from cmsim.report.progress import progress_bar
from cmsim.study.plan import Plan, plan_study, tasks_of
from cmsim.study.point import Point
from cmsim.study.result import Result, result_of
from cmsim.study.spec import Study
from cmsim.study.threads import Progress, on_threads
from cmsim_traces.errors import InputError
from cmsim_traces.loading import is_workload, load_trace
from cmsim_traces.readers.source import STANDARD_INPUT
from cmsim_traces.trace import Trace

# Simulates a plan's points, and adds each to the dictionary, by id, as it finishes.
Executor = Callable[[Plan, Trace, dict[str, Point], Progress], None]


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a run. `result` holds the points that had finished."""

    def __init__(self, result: Result) -> None:
        self.result = result


def run(study: Study, *, jobs: int | None = None, progress: Progress | bool | None = None) -> Result:
    """Simulate every point of the study, `jobs` at a time (by default, one per core).

    `progress` is True for a bar on standard error, or a function of (points done, points in all).
    """
    return run_plan(*load_and_plan(study), on_threads(jobs), progress)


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
    return run_plan(saved, found, on_threads(jobs), progress)


def load_and_plan(study: Study) -> tuple[Plan, Trace]:
    trace = load_trace(study.trace, study.read, study.seed)
    if not is_workload(study.trace) and study.trace != STANDARD_INPUT:
        place = os.path.abspath(os.path.expanduser(study.trace))  # noqa: PTH100, PTH111 (keeps a link's name)
        study = study.model_copy(update={"trace": place})
    return plan_study(study, trace.info), trace


def run_plan(plan: Plan, trace: Trace, execute: Executor, progress: Progress | bool | None) -> Result:
    finished: dict[str, Point] = {}

    def result() -> Result:
        return result_of(plan, [finished[task.id] for task in tasks_of(plan) if task.id in finished])

    try:
        bar = progress_bar(plan.study.name or plan.trace.label)
        with bar if progress is True else nullcontext(progress or (lambda done, total: None)) as report:
            execute(plan, trace, finished, report)
    except KeyboardInterrupt:
        raise Interrupted(result()) from None
    return result()
