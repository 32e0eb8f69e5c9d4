"""Makes a study's plan: finds each line's costs, and notes what a reader of the result must know."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.elements.catalogue import Element, ciphers_of, name_of, other_cost, resolve_cost
from cmsim.elements.caveats import caveats_of
from cmsim.elements.contexts import context_bytes, reload_ps
from cmsim.elements.cost import Cost
from cmsim.elements.custom import CustomElement
from cmsim.engines.openings import how_openings_are_found
from cmsim.engines.workload import with_overhead
from cmsim.processors.isa.rules import ProgramError
from cmsim.published import thesis
from cmsim.study.plan.lines import Line, Plan, goal_of, handshakes_on
from cmsim.study.plan.resolved import resolve
from cmsim.study.plan.sources import CostPart, cipher_parts, handshake_parts, other_work_parts, overall_source
from cmsim.study.settings.profiles import with_profile
from cmsim.study.settings.spec import MIX, Study
from cmsim.study.settings.sweeps import Variant, stale_figures, variants_of
from cmsim.support.problems import StudyError
from cmsim_traces.arrivals import Shaping
from cmsim_traces.trace import UNKNOWN, YES, Kind, Trace

_SOFTWARE = "system.hosts.software"


def plan_study(study: Study, trace: Trace, policy: str | None = None) -> Plan:
    """`policy` is the name of the user's own scheduling policy, if there is one."""
    if policy and (study.engine == "compiled" or study.system.scheduler != "thesis"):
        raise StudyError(
            {"policy": "it runs on the SimPy engine, in place of system.scheduler; leave both unset"}
        )
    study, filled_in, profile_notes = with_profile(study, trace.info)
    variants = variants_of(study)
    planner = _Planner(trace.kind, filled_in)
    for cipher in [MIX] if study.system.sessions.mix else study.ciphers:
        for variant in variants:
            for place in range(len(study.elements)):
                planner.add_line(variant.study, variant.settings, place, cipher)
    skipped = list(dict.fromkeys(planner.skipped))
    if not planner.lines:
        raise StudyError({"ciphers": f"no element can run any of them: {'; '.join(skipped)}"})

    plan = Plan(
        study=study,
        trace=trace.info,
        costs=list(planner.places),
        lines=planner.lines,
        policy=policy,
        defaults=filled_in,
        notes=[],
    )
    notes = [
        *trace.warnings,
        *(f"skipped: {reason}" for reason in skipped),
        *dict.fromkeys(planner.notes),
        *profile_notes,
        *_notes_on_start(plan, trace),
        *_notes_on_log(variants, trace),
        *_notes_on_sweep(study, variants),
        *_notes_on(plan, variants),
    ]
    return plan.model_copy(update={"notes": notes})


class _Planner:
    """Gathers lines, the distinct costs that they use, and notes."""

    def __init__(self, kind: Kind, filled_in: list[str]) -> None:
        self._kind = kind
        self._filled_in = filled_in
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
        all_costs = [cost for found in costs.values() for cost in found]
        cost_parts = self._cost_parts(study, all_costs, list(designs.values()))
        loads_by_size = system.keystore.latency or system.keystore.bandwidth
        other_costs = [other_cost(design) for design in designs.values()]
        line = Line(
            element=name_of(element),
            cipher=cipher,
            settings=settings,
            cost_source=overall_source(all_costs, cost_parts),
            cost_parts=cost_parts,
            costs=[places[path] for path in designs],
            software=places.get(_SOFTWARE, []),
            context_bytes=[context_bytes(element, name) for name in ciphers] if loads_by_size else [],
            reload_ps=self._reload_time(study, list(designs.values())),
            handshakes_ps=[handshakes_on(study, design) for design in designs.values()],
            other_costs=other_costs if any(other_costs) else [],
            software_other_cost=other_cost(system.hosts.software) if system.uses_software else None,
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

    def _cost_parts(self, study: Study, costs: list[Cost], designs: list[Element]) -> list[CostPart]:
        parts = [part for cost in costs for part in cipher_parts(study, cost)]
        parts += [part for design in designs for part in other_work_parts(design)]
        if self._kind == "network":
            # Public-key processors take their time from the counted design.
            for design in designs if study.system.public_key.shared else designs[:1]:
                parts += handshake_parts(study, design, self._filled_in)
        for part in parts:
            if part.source == "borrowed" and part.work == "cipher":
                self.notes.append(f"for {part.name} on {part.element}, {part.detail}")
            elif part.source == "borrowed":
                self.notes.append(
                    f"{part.element} has no handshake time, so the thesis's {thesis.HANDSHAKE} applies, "
                    "which is borrowed from the HiFn 6500"
                )
        return list(dict.fromkeys(parts))

    def _reload_time(self, study: Study, designs: list[Element]) -> int:
        """What PTLU tables add to a context load. All the designs of a pool are charged the longest."""
        times = {reload_ps(design, study.clock) for design in designs}
        longest = max(times)
        if longest:
            who = "every element of its pool" if len(times) > 1 else name_of(designs[0])
            self.notes.append(f"a context load on {who} also reloads PTLU tables, in {longest / 1000:g} ns")
        return longest


def _notes_on_start(plan: Plan, trace: Trace) -> list[str]:
    """What is assumed of the clients that were already connected as the replay starts."""
    if trace.kind != "network":
        return []
    notes = []
    starts: dict[tuple[Shaping, int | None, int], None] = {}
    for line in plan.lines:
        system = resolve(plan, line)
        shaping, protocol, _ = system.traffic
        if protocol.steady_start and system.handshakes[0].full:
            ungrown = replace(shaping, seed=0, copies=1, rate=None, grow=Fraction(1))
            starts[ungrown, protocol.idle_timeout, protocol.overhead] = None
        elif system.has_opening_rush and goal_of(plan).bounds("request_delay") and not system.warmup:
            notes.append(
                "a replay starts with a rush of handshakes, which delays requests; "
                "system.sessions.at_start=steady avoids it, and a warm-up leaves it out"
            )
    for shaping, timeout, overhead in starts:
        notes.append(how_openings_are_found(with_overhead(trace, overhead), shaping, timeout))
    return list(dict.fromkeys(notes))


def _notes_on_log(variants: list[Variant], trace: Trace) -> list[str]:
    """What the log knows of its connections, and which settings overrule it."""
    notes = []
    for variant in variants if trace.kind == "network" else []:
        sessions = variant.study.system.sessions
        if trace.opened is not None and sessions.at_start == "new":
            notes.append("system.sessions.at_start=new overrules what the log says of its connections")
        if trace.resumed is not None:
            notes.append(_resumption_in_words(trace.session, trace.resumed, sessions.resumed == "logged"))
        elif sessions.resumed == "logged":
            raise StudyError(
                {"system.sessions.resumed": "this trace does not say which were resumed; give a share"}
            )
    return list(dict.fromkeys(notes))


def _resumption_in_words(clients: NDArray[np.uint32], resumed: NDArray[np.int8], is_used: bool) -> str:
    count = np.count_nonzero(np.bincount(clients[resumed == YES]))
    logged = f"the log says that {count:,} of its {int(clients.max()) + 1:,} sessions resumed TLS"
    if not is_used:
        return f"{logged}, but system.sessions.resumed overrules that"
    if (resumed == UNKNOWN).any():
        return f"{logged}; those of which it says nothing are charged a full handshake"
    return f"{logged}, and those are charged a resumed handshake"


def _notes_on_sweep(study: Study, variants: list[Variant]) -> list[str]:
    """Which typed figures a swept design loses, and which it keeps."""
    notes = []
    for settings, variant in variants:
        for path in stale_figures(study, variant, settings):
            notes.append(
                f"{path} was typed for the design as it stands, so its swept designs have none; "
                "to compare by it, list each design with its own"
            )
    for place, element in enumerate(study.elements):
        if isinstance(element, CustomElement) and element.price:
            own = (f"elements.{place}.", f"elements.{element.name}.")
            swept = {path.rpartition(".")[2] for path in study.sweep if path.lower().startswith(own)}
            if swept and "price" not in swept:
                notes.append(f"every swept design of {element.name} is taken to have its typed price")
    return list(dict.fromkeys(notes))


def _notes_on(plan: Plan, variants: list[Variant]) -> list[str]:
    """The notes that concern the whole study."""
    study = plan.study
    notes = []
    if any(variant.study.arrivals.changes_load for variant in variants):
        notes.append("the load is synthetic: the trace's clients are copied or dropped to make it")
    if study.clock:
        notes.append(f"every element with a clock runs at {study.clock}; area and power are those at its own")
    if study.system.pool:
        pool = ", ".join(f"{member.count} x {name_of(member.element)}" for member in study.system.pool)
        if any(path.startswith("system.pool") for path in study.sweep):
            pool = "the swept pool"
        notes.append(f"beside the processors counted, every point has {pool}")
    return notes
