"""A study checked against its trace, with its defaults and costs resolved and its lines listed."""

from typing import Any, Self

from pydantic import BaseModel, model_validator

from cmsim.elements.catalogue import Element, ciphers_of, name_of, resolve_cost
from cmsim.elements.caveats import caveats_of
from cmsim.elements.contexts import context_bytes, reload_ps
from cmsim.elements.cost import Cost, CostSource
from cmsim.elements.custom import CustomElement
from cmsim.processors.isa.rules import ProgramError
from cmsim.study.settings.goal import DEFAULT_GOALS, Goal
from cmsim.study.settings.profiles import THESIS_HANDSHAKE, resolved
from cmsim.study.settings.spec import MIX, Study
from cmsim.study.settings.sweeps import variants_of
from cmsim.support.problems import StudyError
from cmsim_traces.trace import TraceInfo
from cmsim_traces.units import parse_time

_RESUMED_SHARE = 10  # a resumed handshake is assumed to cost a full one over this


class Line(BaseModel, frozen=True):
    """What its points share: all but the number of processors. Costs are places in the plan's list."""

    element: str
    cipher: str
    settings: dict[str, Any] = {}
    cost_source: CostSource
    costs: list[list[int]]  # by design, the element's own and then the pool's; and by cipher
    software: list[int] = []  # by cipher
    context_bytes: list[int] = []  # by cipher, where the keystore needs them
    reload_ps: int = 0  # of a PTLU module's tables, in every context load
    handshakes_ps: list[tuple[int, int]]  # by design: full and resumed


class Plan(BaseModel, frozen=True):
    study: Study
    trace: TraceInfo
    costs: list[Cost]
    lines: list[Line] = []
    policy: str | None = None  # the name of the user's own
    notes: list[str]

    @model_validator(mode="after")
    def _has_lines(self) -> Self:
        """A result without them has one for each cost."""
        if not self.lines:
            handshakes = [_handshakes(self.study, "")]
            self.lines.extend(
                Line(
                    element=it.element,
                    cipher=it.cipher,
                    cost_source=it.source,
                    costs=[[at]],
                    handshakes_ps=handshakes,
                )
                for at, it in enumerate(self.costs)
            )
        return self


def goal_of(plan: Plan) -> Goal:
    return Goal.parse(plan.study.goal or DEFAULT_GOALS[plan.trace.kind])


def _handshakes(study: Study, element: Element) -> tuple[int, int]:
    settings, own = study.system.public_key, element if isinstance(element, CustomElement) else None
    full = parse_time(settings.handshake or (own and own.handshake) or THESIS_HANDSHAKE)
    resumed = settings.resumed_handshake or (own and not settings.handshake and own.resumed_handshake)
    if not study.system.sessions.resumed:
        return full, full
    return full, parse_time(resumed) if resumed else full // _RESUMED_SHARE


class _Planner:
    def __init__(self) -> None:
        self.costs: dict[Cost, int] = {}
        self.notes: dict[str, None] = {}
        self.skipped: dict[str, None] = {}

    def _costs(self, study: Study, element: Element, ciphers: list[str], place: str) -> list[Cost] | None:
        try:
            costs = [resolve_cost(element, cipher, study.costs, study.clock) for cipher in ciphers]
        except ProgramError as error:
            raise StudyError({place: str(error)}) from None
        if None in costs:
            runs, role = (
                ", ".join(ciphers_of(element, study.costs)),
                f"{place}: " * place.startswith("system"),
            )
            self.skipped[
                f"{role}{name_of(element)} has no cost for {ciphers[costs.index(None)]} (it has: {runs})"
            ] = None
            return None
        found = [cost for cost in costs if cost]
        self.notes |= dict.fromkeys(note for cost in found for note in caveats_of(element, cost, study.clock))
        return found

    def line(self, study: Study, settings: dict[str, Any], place: int, cipher: str) -> Line | None:
        system, element = study.system, study.elements[place]
        ciphers = list(system.sessions.mix) if cipher == MIX else [cipher]
        parts = {f"elements.{place}": element} | {
            f"system.pool.{at}": it.element for at, it in enumerate(system.pool)
        }
        designs = len(parts)
        if system.hosts.cutoff or (system.inq.capacity and system.inq.when_full == "software"):
            parts["system.hosts.software"] = system.hosts.software
        found = []
        for path, part in parts.items():
            if not (costs := self._costs(study, part, ciphers, path)):
                return None
            found.append(costs)
        places = [[self.costs.setdefault(cost, len(self.costs)) for cost in costs] for costs in found]
        sources = {cost.source for costs in found for cost in costs}
        handshakes = [_handshakes(study, part) for part in list(parts.values())[:designs]]
        if (
            isinstance(element, CustomElement)
            and element.calibration
            and not (element.handshake or system.public_key.handshake)
        ):
            self.notes[
                f"{element.name} has no handshake time, so the thesis's {THESIS_HANDSHAKE} applies"
            ] = None
        by_size = system.keystore.latency or system.keystore.bandwidth
        reloads = {reload_ps(part, study.clock) for part in list(parts.values())[:designs]}
        if max(reloads):
            who = "every element of its pool" if len(reloads) > 1 else name_of(element)
            self.notes[f"a context load on {who} also reloads PTLU tables, in {max(reloads) / 1000:g} ns"] = (
                None
            )
        return Line(
            element=name_of(element),
            cipher=cipher,
            settings=settings,
            cost_source="mixed" if len(sources) > 1 else sources.pop(),
            costs=places[:designs],
            software=places[designs] if places[designs:] else [],
            context_bytes=[context_bytes(element, it) for it in ciphers if by_size],
            reload_ps=max(reloads),
            handshakes_ps=handshakes,
        )


def plan_study(study: Study, trace: TraceInfo, policy: str | None = None) -> Plan:
    if policy and (study.engine == "compiled" or study.system.scheduler != "thesis"):
        raise StudyError(
            {"policy": "it runs on the SimPy engine, in place of system.scheduler; leave both unset"}
        )
    (study, notes), planner = resolved(study, trace.kind), _Planner()
    variants = variants_of(study)
    lines = [
        line
        for cipher in ([MIX] if study.system.sessions.mix else study.ciphers)
        for settings, variant in variants
        for place in range(len(study.elements))
        if (line := planner.line(variant, settings, place, cipher))
    ]
    if not lines:
        raise StudyError({"ciphers": f"no element can run any of them: {'; '.join(planner.skipped)}"})
    if any(it.arrivals.rate or it.arrivals.copies > 1 for _, it in variants):
        notes.append("the load is synthetic: the trace's clients are copied or dropped to make it")
    goal = Goal.parse(study.goal or DEFAULT_GOALS[trace.kind])
    has_handshakes = trace.kind == "network" and any(line.handshakes_ps[0][0] for line in lines)
    if (
        goal.measure == "request_delay"
        and has_handshakes
        and study.warmup != "auto"
        and not parse_time(study.warmup)
    ):
        notes.append(
            "a replay starts with a rush of handshakes, which delays requests; a warm-up leaves it out"
        )
    if study.clock:
        notes.append(f"every element with a clock runs at {study.clock}; area and power are those at its own")
    if pool := ", ".join(f"{it.count} x {name_of(it.element)}" for it in study.system.pool):
        swept = any(path.startswith("system.pool") for path in study.sweep)
        notes.append(f"beside the processors counted, every point has {'the swept pool' if swept else pool}")
    notes = [*trace.warnings, *(f"skipped: {it}" for it in planner.skipped), *planner.notes, *notes]
    return Plan(study=study, trace=trace, costs=list(planner.costs), lines=lines, policy=policy, notes=notes)
