"""A plan's points, and their ids."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any, NamedTuple

from cmsim.elements.cost import Cost
from cmsim.study.plan.hardware import limits_of, protocol_of
from cmsim.study.plan.lines import Line, Plan, goal_of
from cmsim.study.settings.goal import Goal
from cmsim.study.settings.profiles import resolved
from cmsim.study.settings.spec import Study, shaping_of, unit_bytes_of
from cmsim.study.settings.sweeps import varied
from cmsim.support.version import MODEL_VERSION
from cmsim_traces.trace import Kind
from cmsim_traces.units import parse_rate, parse_size, parse_time


class Task(NamedTuple):
    """One point to simulate."""

    id: str
    study: Study  # with the line's settings
    line: Line
    costs: list[Cost]  # the plan's
    processors: int
    goal: Goal
    synthetic: bool

    @property
    def spec(self) -> dict[str, Any]:
        """What tells it from the other tasks of its plan."""
        line = self.line
        swept = {"settings": line.settings} if line.settings else {}
        return {"element": line.element, "cipher": line.cipher, "processors": self.processors} | swept


def _model_settings(study: Study, kind: Kind) -> dict[str, Any]:
    system, keystore = study.system, study.system.keystore
    return (
        asdict(shaping_of(study))
        | protocol_of(study)._asdict()
        | limits_of(study)._asdict()
        | {
            "warmup": study.warmup if study.warmup == "auto" else parse_time(study.warmup),
            "replications": study.replications,
            "unit_bytes": unit_bytes_of(study, kind),
            "public_key_processors": 0 if system.public_key.shared else system.public_key.processors,
            "context_load": parse_time(keystore.context_load or "720ns"),
            "keystore_latency": keystore.latency and parse_time(keystore.latency),
            "keystore_bandwidth": keystore.bandwidth and parse_rate(keystore.bandwidth),
            "cutoff": system.hosts.cutoff and parse_size(system.hosts.cutoff),
            "bus_bandwidth": system.bus.bandwidth and parse_rate(system.bus.bandwidth),
            "pool": [member.count for member in system.pool],
        }
    )


class _Namer:
    """An id leaves out what is at its default, so that it outlives the addition of new settings."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._kind = plan, plan.trace.kind
        thesis = resolved(Study(trace=plan.study.trace), self._kind)[0]
        self._defaults = _model_settings(thesis, self._kind) | {
            "handshake": parse_time(thesis.system.public_key.handshake)
        }

    def tasks(self, line: Line, counts: list[int]) -> Iterator[Task]:
        plan, study, goal = self._plan, varied(self._plan.study, line.settings), goal_of(self._plan)
        first, *others = (
            plan.costs[at].model_dump(mode="json") for part in (*line.costs, line.software) for at in part
        )
        settings = _model_settings(study, self._kind) | {"handshake": line.handshakes_ps[0][0]}
        changed = {key: value for key, value in settings.items() if value != self._defaults[key]}
        rarer = {
            "other_costs": others,
            "context_bytes": line.context_bytes,
            "reload": line.reload_ps,
            "handshakes": len({time for pair in line.handshakes_ps for time in pair}) > 1
            and line.handshakes_ps,
            "settings": line.settings,
            "policy": plan.policy,
            "warmup_measure": study.warmup == "auto" and goal.measure,
        }
        changed |= {key: value for key, value in rarer.items() if value}
        for processors in counts:
            identity = [MODEL_VERSION, plan.trace.hash, changed, first, processors]
            digest = hashlib.sha256(json.dumps(identity, sort_keys=True, default=str).encode())
            yield Task(
                digest.hexdigest()[:24], study, line, plan.costs, processors, goal, plan.trace.synthetic
            )


def tasks_of(plan: Plan) -> Iterator[Task]:
    namer = _Namer(plan)
    return (task for line in plan.lines for task in namer.tasks(line, plan.study.processors))


def task_on(plan: Plan, line: Line, processors: int) -> Task:
    return next(_Namer(plan).tasks(line, [processors]))


def line_for(plan: Plan, spec: Mapping[str, Any]) -> Line:
    wanted = spec["element"], spec["cipher"], spec.get("settings", {})
    return next(line for line in plan.lines if (line.element, line.cipher, line.settings) == wanted)
