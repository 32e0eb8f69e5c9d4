"""`cmsim study` on the cluster that CMSIM_SCHEDULER names, with no server and no database."""

import json
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing
from functools import cache

from cmsim.study.plan.lines import Plan
from cmsim.study.plan.tasks import tasks_of
from cmsim.study.results.point import Point
from cmsim.study.results.result import plan_document
from cmsim.study.run.runner import Executor
from cmsim.study.run.threads import Progress
from cmsim.study.run.workloads import units_per_count
from cmsim_services.jobs.pool import Outcome, Pool
from cmsim_services.jobs.worker import JobSpec, Order
from cmsim_traces.errors import CmsimError
from cmsim_traces.parquet import parquet_of
from cmsim_traces.trace import Trace

_OUTAGE_SECONDS = 60
_POLL_SECONDS = 0.5


def _point_of(outcome: Outcome) -> Point:
    """The point that a worker computed. A failure stops the study."""
    if outcome.data is not None:
        return Point(**outcome.data)
    if isinstance(outcome.error, CmsimError):
        raise outcome.error
    raise CmsimError(outcome.cause)


def on_cluster(address: str, warn: Callable[[str], None]) -> Executor:
    """An executor that runs a plan's points on the Dask scheduler at `address`."""

    def execute(plan: Plan, trace: Trace, finished: dict[str, Point], progress: Progress) -> None:
        units_per_count(plan, trace)  # bad input fails here, not on a worker
        job_spec = JobSpec.of(json.dumps(plan_document(plan)))
        waiting = deque(Order(task.id, "study", job_spec, task.spec) for task in tasks_of(plan))
        total = len(waiting)
        heard_at: float | None = None  # when the scheduler last answered
        had_workers = True
        with closing(Pool(address, cache(lambda _: parquet_of(trace)))) as pool:
            while waiting or pool.ids:
                pool.changed.clear()
                try:
                    outcomes = pool.poll()
                    heard_at = time.monotonic()
                except OSError as error:
                    if heard_at is None or time.monotonic() - heard_at > _OUTAGE_SECONDS:
                        raise CmsimError(f"{error}; unset CMSIM_SCHEDULER to run on this machine") from None
                    outcomes = {}
                if had_workers and not pool.workers:
                    warn(f"waiting for workers at {address}")
                had_workers = bool(pool.workers)

                for id, outcome in outcomes.items():
                    finished[id] = _point_of(outcome)
                    pool.drop(id)
                while waiting and pool.room:
                    pool.add(waiting.popleft())
                progress(len(finished), total)
                if waiting or pool.ids:
                    pool.changed.wait(_POLL_SECONDS)

    return execute
