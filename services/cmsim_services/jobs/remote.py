"""`cmsim study` on the cluster that CMSIM_SCHEDULER names, with no server and no database."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import closing
from functools import cache

from cmsim.study.plan.lines import Plan
from cmsim.study.plan.tasks import tasks_of
from cmsim.study.results.point import Point
from cmsim.study.results.result import plan_document
from cmsim.study.run.threads import Progress
from cmsim.study.run.workloads import units_per_count
from cmsim_services.jobs.pool import Pool
from cmsim_services.jobs.worker import Order
from cmsim_traces.errors import CmsimError
from cmsim_traces.parquet import parquet_of
from cmsim_traces.trace import Trace

_OUTAGE_SECONDS = 60


def on_cluster(
    address: str, warn: Callable[[str], None]
) -> Callable[[Plan, Trace, dict[str, Point], Progress], None]:
    def execute(plan: Plan, trace: Trace, finished: dict[str, Point], progress: Progress) -> None:
        units_per_count(plan, trace)  # bad input fails here, not on a worker
        job = plan_document(plan)
        waiting = deque(Order(task.id, "study", job, task.spec) for task in tasks_of(plan))
        total, heard, had_workers = len(waiting), 0.0, True
        with closing(Pool(address, cache(lambda _: parquet_of(trace)))) as pool:
            while waiting or pool.ids:
                pool.changed.clear()
                try:
                    outcomes, heard = pool.poll(), time.monotonic()
                except OSError as error:
                    if not heard or time.monotonic() - heard > _OUTAGE_SECONDS:
                        raise CmsimError(f"{error}; unset CMSIM_SCHEDULER to run on this machine") from None
                    outcomes = {}
                if had_workers and not pool.workers:
                    warn(f"waiting for workers at {address}")
                had_workers = bool(pool.workers)
                for id, outcome in outcomes.items():
                    if outcome.data is None:
                        raise (
                            outcome.error
                            if isinstance(outcome.error, CmsimError)
                            else CmsimError(outcome.cause)
                        )
                    finished[id] = Point(**outcome.data)
                    pool.drop(id)
                while waiting and pool.room:
                    pool.add(waiting.popleft())
                progress(len(finished), total)
                pool.changed.wait(0.5 if pool.ids or waiting else 0)

    return execute
