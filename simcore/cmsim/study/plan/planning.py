"""Makes a study's plan: finds each line's costs, and notes what a reader of the result must know."""

from typing import Any

from cmsim.elements.catalogue import Element, ciphers_of, name_of, resolve_cost
from cmsim.elements.caveats import caveats_of
from cmsim.elements.contexts import context_bytes, reload_ps
from cmsim.elements.cost import Cost
from cmsim.elements.custom import CustomElement
from cmsim.processors.isa.rules import ProgramError
from cmsim.published import thesis
from cmsim.study.plan.lines import Line, Plan, goal_of, handshakes_on
from cmsim.study.settings.profiles import with_profile
from cmsim.study.settings.spec import MIX, Study
from cmsim.study.settings.sweeps import Variant, variants_of
from cmsim.support.problems import StudyError
from cmsim_traces.trace import TraceInfo
from cmsim_traces.units import parse_time

_SOFTWARE = "system.hosts.software"


def plan_study(study: Study, trace: TraceInfo, policy: str | None = None) -> Plan:
    """`policy` is the name of the user's own scheduling policy, if there is one."""
    if policy and (study.engine == "compiled" or study.system.scheduler != "thesis"):
        raise StudyError(
            {"policy": "it runs on the SimPy engine, in place of system.scheduler; leave both unset"}
        )
    study, profile_notes = with_profile(study, trace.kind)
    variants = variants_of(study)
    planner = _Planner()
    for cipher in [MIX] if study.system.sessions.mix else study.ciphers:
        for variant in variants:
            for place in range(len(study.elements)):
                planner.add_line(variant.study, variant.settings, place, cipher)
    skipped = list(dict.fromkeys(planner.skipped))
    if not planner.lines:
        raise StudyError({"ciphers": f"no element can run any of them: {'; '.join(skipped)}"})

    plan = Plan(
        study=study, trace=trace, costs=list(planner.places), lines=planner.lines, policy=policy, notes=[]
    )
    notes = [
        *trace.warnings,
        *(f"skipped: {reason}" for reason in skipped),
        *dict.fromkeys(planner.notes),
        *profile_notes,
        *_notes_on(plan, variants),
    ]
    return plan.model_copy(update={"notes": notes})


class _Planner:
    """Gathers lines, the distinct costs that they use, and notes."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.places: dict[Cost, int] = {}  # each cost's place in the plan's list
        self.notes: list[str] = []
        self.skipped: list[str] = []

    def add_line(self, study: Study, settings: dict[str, Any], place: int, cipher: str) -> None:
        """Add the line of the element at `place`, unless some part of its system cannot run the cipher."""
        system = study.system
        element = study.elements[place]
        ciphers = list(system.sessions.mix) if cipher == MIX else [cipher]
        designs = {f"elements.{place}": element}
        designs |= {f"system.pool.{number}": member.element for number, member in enumerate(system.pool)}
        parts = designs | ({_SOFTWARE: system.hosts.software} if system.uses_software else {})

        costs: dict[str, list[Cost]] = {}
        for path, part in parts.items():
            costs[path] = self._costs(study, part, ciphers, path)
            if not costs[path]:
                return
        places = {path: [self._place(cost) for cost in found] for path, found in costs.items()}
        sources = {cost.source for found in costs.values() for cost in found}
        self._note_missing_handshake(study, element)
        loads_by_size = system.keystore.latency or system.keystore.bandwidth
        line = Line(
            element=name_of(element),
            cipher=cipher,
            settings=settings,
            cost_source="mixed" if len(sources) > 1 else sources.pop(),
            costs=[places[path] for path in designs],
            software=places.get(_SOFTWARE, []),
            context_bytes=[context_bytes(element, name) for name in ciphers] if loads_by_size else [],
            reload_ps=self._reload_time(study, list(designs.values())),
            handshakes_ps=[handshakes_on(study, design) for design in designs.values()],
        )
        self.lines.append(line)

    def _place(self, cost: Cost) -> int:
        return self.places.setdefault(cost, len(self.places))

    def _costs(self, study: Study, element: Element, ciphers: list[str], path: str) -> list[Cost]:
        """The element's cost for each cipher, or none at all if it lacks one."""
        costs = []
        for cipher in ciphers:
            try:
                cost = resolve_cost(element, cipher, study.costs, study.clock)
            except ProgramError as error:
                raise StudyError({path: str(error)}) from None
            if cost is None:
                role = f"{path}: " if path.startswith("system") else ""
                known = ", ".join(ciphers_of(element, study.costs))
                self.skipped.append(f"{role}{name_of(element)} has no cost for {cipher} (it has: {known})")
                return []
            costs.append(cost)
        for cost in costs:
            self.notes += caveats_of(element, cost, study.clock)
        return costs

    def _note_missing_handshake(self, study: Study, element: Element) -> None:
        if not isinstance(element, CustomElement) or not element.calibration:
            return
        if not element.handshake and not study.system.public_key.handshake:
            self.notes.append(
                f"{element.name} has no handshake time, so the thesis's {thesis.HANDSHAKE} applies"
            )

    def _reload_time(self, study: Study, designs: list[Element]) -> int:
        """What PTLU tables add to a context load. All the designs of a pool are charged the longest."""
        times = {reload_ps(design, study.clock) for design in designs}
        longest = max(times)
        if longest:
            who = "every element of its pool" if len(times) > 1 else name_of(designs[0])
            self.notes.append(f"a context load on {who} also reloads PTLU tables, in {longest / 1000:g} ns")
        return longest


def _notes_on(plan: Plan, variants: list[Variant]) -> list[str]:
    """The notes that concern the whole study."""
    study = plan.study
    notes = []
    if any(variant.study.arrivals.changes_load for variant in variants):
        notes.append("the load is synthetic: the trace's clients are copied or dropped to make it")
    has_handshakes = plan.trace.kind == "network" and any(line.handshakes_ps[0][0] for line in plan.lines)
    has_warmup = study.warmup == "auto" or parse_time(study.warmup)
    if goal_of(plan).measure == "request_delay" and has_handshakes and not has_warmup:
        notes.append(
            "a replay starts with a rush of handshakes, which delays requests; a warm-up leaves it out"
        )
    if study.clock:
        notes.append(f"every element with a clock runs at {study.clock}; area and power are those at its own")
    if study.system.pool:
        pool = ", ".join(f"{member.count} x {name_of(member.element)}" for member in study.system.pool)
        if any(path.startswith("system.pool") for path in study.sweep):
            pool = "the swept pool"
        notes.append(f"beside the processors counted, every point has {pool}")
    return notes
