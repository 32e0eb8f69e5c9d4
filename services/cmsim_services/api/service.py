"""What the routes work with, and the checks that a study must pass."""

import math
import threading
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Annotated, NamedTuple

from fastapi import Depends, Request

from cmsim.study.plan.lines import Plan
from cmsim.study.plan.planning import plan_study
from cmsim.study.run.workloads import units_per_count
from cmsim.study.settings.spec import Study
from cmsim.support.problems import StudyError
from cmsim_services.config import Config
from cmsim_services.jobs.dispatcher import Dispatcher
from cmsim_services.store import Store
from cmsim_services.store.errors import ConflictError, NotFoundError
from cmsim_traces.errors import InputError
from cmsim_traces.loading import is_workload, load_trace
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.trace import Trace


class Admitted(NamedTuple):
    """A study that this server can run, with the size of its work."""

    plan: Plan
    trace_id: str | None
    points: int
    units: int


class LoadedTrace(NamedTuple):
    trace: Trace
    id: str | None  # a built-in workload has none


@lru_cache(maxsize=2)
def _load(place: str | Path, seed: int, written_at: int = 0) -> Trace:
    """Load a trace. `written_at` only keys the cache, since a deleted trace can return under another name."""
    return load_trace(place, seed=seed)


@dataclass
class Service:
    config: Config
    store: Store
    dispatcher: Dispatcher
    # Whole traces are in memory only under this, however many requests there are.
    heavy_work: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(2))

    def trace(self, name: str, seed: int = 0) -> LoadedTrace:
        """A built-in workload or a stored trace. A name is never taken for a path."""
        if is_workload(name):
            return LoadedTrace(_load(name.lower(), seed), id=None)
        id = self.store.traces.find(name).id
        file = self.store.traces.file(id)
        try:
            trace = _load(file, seed=0, written_at=file.stat().st_mtime_ns)
        except (InputError, FileNotFoundError):
            raise ConflictError(
                f"the stored file of {name!r} is missing or damaged; upload it again"
            ) from None
        return LoadedTrace(trace, id)

    def admit(self, study: Study) -> Admitted:
        """Plan a study, or raise a StudyError if it is wrong or over this server's limits."""
        if study.read != ReadOptions():
            raise StudyError(
                {"read": "a server's traces are read when they are uploaded; give these options then"}
            )
        self._check_points(study)
        with self.heavy_work:
            try:
                trace, trace_id = self.trace(study.trace, study.seed)
            except (NotFoundError, ConflictError) as error:
                raise StudyError({"trace": str(error)}) from None
            plan = plan_study(study.model_copy(update={"trace": trace_id or trace.name}), trace)
            units = len(study.processors) * units_per_count(plan, trace)
        self._check_units(units)
        return Admitted(plan, trace_id, points=len(plan.lines) * len(study.processors), units=units)

    def _check_points(self, study: Study) -> None:
        """Count every combination, even one that cannot run, since planning them all is itself work."""
        variants = math.prod(map(len, study.sweep.values()))
        points = len(study.elements) * len(study.ciphers) * len(study.processors) * variants
        if points > self.config.max_points:
            limit = f"the limit is {self.config.max_points:,} points (CMSIM_MAX_POINTS)"
            raise StudyError({"processors": f"this study has {points:,} points, and {limit}"})

    def _check_units(self, units: int) -> None:
        if units > self.config.max_units:
            limit = f"the limit is {self.config.max_units:,} units (CMSIM_MAX_UNITS)"
            raise StudyError(
                {"trace": f"this study simulates {units:,} units, and {limit}; take a shorter window"}
            )


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


UsesService = Annotated[Service, Depends(_service)]
