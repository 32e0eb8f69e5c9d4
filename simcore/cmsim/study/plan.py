"""A study checked against its trace, with its defaults and costs resolved and its points listed."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, NamedTuple

from pydantic import BaseModel

from cmsim.elements.catalogue import ciphers_of, name_of, resolve_cost
from cmsim.elements.cost import Cost
from cmsim.study.goal import DEFAULT_GOALS, Goal
from cmsim.study.problems import StudyError
from cmsim.study.spec import DEFAULT_UNIT_BYTES, Study, shaping_of
from cmsim.version import MODEL_VERSION
from cmsim_traces.trace import TraceInfo
from cmsim_traces.units import parse_size, parse_time


class Task(NamedTuple):
    """One point to simulate."""

    id: str
    cost: Cost
    processors: int


class Plan(BaseModel, frozen=True):
    study: Study
    trace: TraceInfo
    costs: list[Cost]
    notes: list[str]


def goal_of(plan: Plan) -> Goal:
    return Goal.parse(plan.study.goal or DEFAULT_GOALS[plan.trace.kind])


def plan_study(study: Study, trace: TraceInfo) -> Plan:
    costs, skipped = [], []
    for cipher in study.ciphers:
        for element in study.elements:
            if cost := resolve_cost(element, cipher, study.costs):
                costs.append(cost)
            else:
                runs = ", ".join(ciphers_of(element, study.costs))
                skipped.append(f"{name_of(element)} has no cost for {cipher} (it has: {runs})")
    if not costs:
        raise StudyError({"ciphers": f"no element can run any of them: {'; '.join(skipped)}"})
    system = study.system.model_copy(
        update={"unit_bytes": study.system.unit_bytes or DEFAULT_UNIT_BYTES[trace.kind]}
    )
    resolved = study.model_copy(update={"system": system, "goal": study.goal or DEFAULT_GOALS[trace.kind]})
    return Plan(
        study=resolved, trace=trace, costs=costs, notes=[*trace.warnings, *(f"skipped: {s}" for s in skipped)]
    )


def _model_settings(study: Study, trace: TraceInfo) -> dict[str, Any]:
    system = study.system
    return asdict(shaping_of(study)) | {
        "warmup": parse_time(study.warmup),
        "unit_bytes": parse_size(system.unit_bytes or DEFAULT_UNIT_BYTES[trace.kind]),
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
