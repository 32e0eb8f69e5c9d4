"""A study checked against its trace, with its defaults and costs resolved and its points listed."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, NamedTuple

from pydantic import BaseModel

from cmsim.elements.catalogue import caveats_of, ciphers_of, name_of, resolve_cost
from cmsim.elements.cost import Cost
from cmsim.isa.rules import ProgramError
from cmsim.problems import StudyError
from cmsim.study.goal import DEFAULT_GOALS, Goal
from cmsim.study.spec import DEFAULT_UNIT_BYTES, Study, shaping_of, unit_bytes_of
from cmsim.version import MODEL_VERSION
from cmsim_traces.arrivals import arrivals, growth
from cmsim_traces.trace import Trace, TraceInfo
from cmsim_traces.units import format_time, parse_time


class Task(NamedTuple):
    """One point to simulate."""

    id: str
    cost: Cost
    processors: int

    @property
    def spec(self) -> dict[str, Any]:
        """What tells it from the other tasks of its plan."""
        return {"element": self.cost.element, "cipher": self.cost.cipher, "processors": self.processors}


class Plan(BaseModel, frozen=True):
    study: Study
    trace: TraceInfo
    costs: list[Cost]
    notes: list[str]


def goal_of(plan: Plan) -> Goal:
    return Goal.parse(plan.study.goal or DEFAULT_GOALS[plan.trace.kind])


def plan_study(study: Study, trace: TraceInfo) -> Plan:
    costs, skipped, caveats = [], [], list[str]()
    for cipher in study.ciphers:
        for place, element in enumerate(study.elements):
            try:
                cost = resolve_cost(element, cipher, study.costs)
            except ProgramError as error:
                raise StudyError({f"elements.{place}": str(error)}) from None
            if cost:
                costs.append(cost)
                caveats += caveats_of(element, cost)
            else:
                runs = ", ".join(ciphers_of(element, study.costs))
                skipped.append(f"{name_of(element)} has no cost for {cipher} (it has: {runs})")
    if not costs:
        raise StudyError({"ciphers": f"no element can run any of them: {'; '.join(skipped)}"})
    system = study.system.model_copy(
        update={"unit_bytes": study.system.unit_bytes or DEFAULT_UNIT_BYTES[trace.kind]}
    )
    resolved = study.model_copy(update={"system": system, "goal": study.goal or DEFAULT_GOALS[trace.kind]})
    if study.arrivals.rate or study.arrivals.copies > 1:
        target = study.arrivals.rate or f"{study.arrivals.copies} times as many"
        caveats.append(f"the load is synthetic: the trace's clients are copied or dropped to make {target}")
    notes = [*trace.warnings, *(f"skipped: {it}" for it in skipped), *dict.fromkeys(caveats)]
    return Plan(study=resolved, trace=trace, costs=costs, notes=notes)


def check_warmup(study: Study, last_arrival: int) -> None:
    if last_arrival < parse_time(study.warmup):
        problem = f"{study.warmup} leaves no request; the last arrives at {format_time(last_arrival)}"
        raise StudyError({"warmup": problem})


def units_per_point(study: Study, trace: Trace) -> int:
    """It fails as a run would if the window or the warm-up leaves nothing. With a rate it is an estimate."""
    units, unit_bytes = 0, unit_bytes_of(study, trace.kind)
    for rows, times in arrivals(trace, shaping_of(study)):
        units += int(((trace.size[rows] - 1) // unit_bytes + 1).sum())
        last_arrival = int(times[-1])
    check_warmup(study, last_arrival)
    return round(units * growth(trace, shaping_of(study)))


def _model_settings(study: Study, trace: TraceInfo) -> dict[str, Any]:
    system = study.system
    return asdict(shaping_of(study)) | {
        "warmup": parse_time(study.warmup),
        "unit_bytes": unit_bytes_of(study, trace.kind),
        "public_key_processors": system.public_key.processors,
        "handshake": parse_time(system.public_key.handshake),
        "context_load": parse_time(system.keystore.context_load),
    }


def tasks_of(plan: Plan) -> Iterator[Task]:
    """An id leaves out settings at their defaults, so that it outlives the addition of new ones."""
    defaults = _model_settings(Study(trace=plan.study.trace), plan.trace)
    changed = {
        key: value for key, value in _model_settings(plan.study, plan.trace).items() if value != defaults[key]
    }
    for cost in plan.costs:
        for processors in plan.study.processors:
            identity = [MODEL_VERSION, plan.trace.hash, changed, cost.model_dump(mode="json"), processors]
            digest = hashlib.sha256(json.dumps(identity, sort_keys=True, default=str).encode())
            yield Task(digest.hexdigest()[:24], cost, processors)
