"""Plans and points for the store's tests. The points are real, so that every field is stored."""

from functools import cache
from pathlib import Path

import cmsim
from cmsim.study.plan.planning import plan_study
from cmsim.study.plan.tasks import output_key, tasks_of
from cmsim.study.run.runner import run_plan
from cmsim.study.run.threads import on_threads
from cmsim_services.config import Config
from cmsim_services.store import Store
from cmsim_traces.loading import load_trace

DATA = Path(__file__).parents[1] / "data"
TRACE_FILE = DATA / "trace-format-1.parquet"
_OUTPUT_KEYS = {}  # by point id


@cache
def kept_trace():
    return load_trace(TRACE_FILE)


def open_store(home, url):
    return Store(Config(home=home, database_url=url))


def plan_of(**settings):
    info = kept_trace().info
    defaults = {"ciphers": "aes", "processors": "1-2", "costs": "published", "engine": "simpy"}
    return plan_study(cmsim.Study(trace=info.hash, **defaults | settings), kept_trace())


def ids_of(plan):
    return [output_key(plan, task) for task in tasks_of(plan)]


def points_of(plan):
    _OUTPUT_KEYS.update({task.id: output_key(plan, task) for task in tasks_of(plan)})
    return run_plan(plan, kept_trace(), on_threads(1), None).points


def key_of(point):
    """The name under which a store keeps a point that `points_of` gave."""
    return _OUTPUT_KEYS[point.id]


def finish(store, points):
    for point in points:
        store.ledger.finish(key_of(point), point.model_dump(mode="json"))
