"""Makes a study's plan: finds each line's costs, and notes what a reader of the result must know."""

from typing import Any

from cmsim.elements.catalogue import Element, ciphers_of, name_of, other_cost, resolve_cost
from cmsim.elements.caveats import caveats_of
from cmsim.elements.contexts import context_bytes, reload_ps
from cmsim.elements.cost import Cost
from cmsim.elements.custom import device_of
from cmsim.elements.esp import esp_of
from cmsim.elements.graphs import running
from cmsim.elements.modes import shape_of
from cmsim.processors.ciphers.modes import Mode
from cmsim.processors.isa.rules import ProgramError
from cmsim.study.plan.devices import Sharing, sharing_of
from cmsim.study.plan.handshakes import notes_on_handshake
from cmsim.study.plan.lines import Line, Plan, handshakes_on
from cmsim.study.plan.notes import notes_on
from cmsim.study.plan.sources import CostPart, cipher_parts, handshake_parts, other_work_parts, overall_source
from cmsim.study.settings.profiles import with_profile
from cmsim.study.settings.spec import MIX, Study
from cmsim.study.settings.sweeps import for_element, variants_of
from cmsim.support.problems import StudyError
from cmsim_traces.trace import Kind, Trace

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
        *notes_on(plan, variants, trace),
    ]
    return plan.model_copy(update={"notes": notes})


def _are_independent(parallel: str | None, modes: list[Mode]) -> bool:
    return parallel == "always" or (parallel == "by-mode" and not any(mode.chains_units for mode in modes))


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
        element = study.elements[place]
        study = for_element(study, element)
        system = study.system
        ciphers = list(system.sessions.mix) if cipher == MIX else [cipher]
        device = device_of(element)
        sharing = sharing_of(study, device, self._kind) if device else None
        designs = self._designs(study, place, sharing)
        parts = designs | ({_SOFTWARE: system.hosts.software} if system.uses_software else {})

        costs: dict[str, list[Cost]] = {}
        for path, part in parts.items():
            costs[path] = self._costs(study, part, ciphers, path)
            if not costs[path]:
                return
        places = {path: [self._place(cost) for cost in found] for path, found in costs.items()}
        all_costs = [cost for found in costs.values() for cost in found]
        cost_parts = self._cost_parts(study, all_costs, list(designs.values()), sharing)
        loads_by_size = system.keystore.latency or system.keystore.bandwidth
        other_costs = [other_cost(design) for design in designs.values()]
        is_network = self._kind == "network"
        runners = {name: running(element, name, study.graphs) for name in ciphers}
        modes = [shape_of(runners[name], name).mode for name in ciphers]
        has_esp = is_network and system.sessions.framing == "esp"
        if is_network and not system.sessions.parallel and system.interleave == 1:
            self._note_needless_chain(cipher, modes, all_costs)
        is_shared = bool(system.public_key.shared)
        line = Line(
            element=name_of(element),
            cipher=cipher,
            settings=settings,
            cost_source=overall_source(all_costs, cost_parts),
            cost_parts=cost_parts,
            costs=[places[path] for path in designs],
            software=places.get(_SOFTWARE, []),
            context_bytes=[context_bytes(runners[name], name) for name in ciphers] if loads_by_size else [],
            reload_ps=self._reload_time(study, list(designs.values())),
            handshakes_ps=[handshakes_on(study, design, is_shared=is_shared) for design in designs.values()],
            other_costs=other_costs if any(other_costs) else [],
            software_other_cost=other_cost(system.hosts.software) if system.uses_software else None,
            esp=[esp_of(name, runners[name]) for name in ciphers] if has_esp else [],
            independent=is_network and _are_independent(system.sessions.parallel, modes),
        )
        self.lines.append(self._shared_with_host(line, study, sharing, ciphers) if sharing else line)

    def _note_needless_chain(self, cipher: str, modes: list[Mode], costs: list[Cost]) -> None:
        if not any(mode.chains_units for mode in modes) and any(cost.source == "iss" for cost in costs):
            self.notes.append(
                f"{cipher} does not chain a session's units, but they still go one at a time, as on one "
                "connection; system.sessions.parallel=by-mode lets them run at once"
            )

    def _designs(self, study: Study, place: int, sharing: Sharing | None) -> dict[str, Element]:
        """The designs that do the line's units, by the path of their setting."""
        if sharing and sharing.host and not sharing.shape.symmetric_engines:
            return {f"the host of {sharing.device.name}": sharing.host}
        designs = {f"elements.{place}": study.elements[place]}
        return designs | {f"system.pool.{number}": it.element for number, it in enumerate(study.system.pool)}

    def _shared_with_host(self, line: Line, study: Study, sharing: Sharing, ciphers: list[str]) -> Line:
        """A device's line. It has its host's costs too, if there are any, to size the host alone."""
        host = sharing.host
        host_costs = [
            resolve_cost(running(host, cipher, study.graphs), cipher, study.costs, study.clock)
            for cipher in ciphers
            if host
        ]
        software = [self._place(cost) for cost in host_costs if cost] if all(host_costs) else []
        self.notes += sharing.notes(ciphers, study.system.unit_bytes)
        changes = {
            "device": sharing.shape,
            "handshakes_ps": [sharing.handshakes],
            "software": line.software or software,
            "other_costs": [],
            "software_other_cost": other_cost(host) if host else None,
        }
        return line.model_copy(update=changes)

    def _place(self, cost: Cost) -> int:
        return self.places.setdefault(cost, len(self.places))

    def _costs(self, study: Study, element: Element, ciphers: list[str], path: str) -> list[Cost]:
        """The element's cost for each cipher, or none at all if it lacks one."""
        costs = []
        for cipher in ciphers:
            try:
                cost = resolve_cost(running(element, cipher, study.graphs), cipher, study.costs, study.clock)
            except ProgramError as error:
                raise StudyError({path: str(error)}) from None
            if cost is None:
                role = "" if path.startswith("elements") else f"{path}: "
                known = ", ".join(ciphers_of(element, study.costs))
                self.skipped.append(f"{role}{name_of(element)} has no cost for {cipher} (it has: {known})")
                return []
            costs.append(cost)
        for cost in costs:
            self.notes += caveats_of(running(element, cost.cipher, study.graphs), cost, study.clock)
        return costs

    def _cost_parts(
        self, study: Study, costs: list[Cost], designs: list[Element], sharing: Sharing | None
    ) -> list[CostPart]:
        parts = [part for cost in costs for part in cipher_parts(study, cost)]
        with_other_work = [sharing.host] if sharing and sharing.host else designs
        parts += [part for design in with_other_work for part in other_work_parts(design)]
        if self._kind == "network" and study.system.sessions.at_start != "established":
            parts += self._handshake_parts(study, designs, sharing)
        for part in parts:
            if part.source == "borrowed" and part.work == "cipher":
                self.notes.append(f"for {part.name} on {part.element}, {part.detail}")
        return list(dict.fromkeys(parts))

    def _handshake_parts(
        self, study: Study, designs: list[Element], sharing: Sharing | None
    ) -> list[CostPart]:
        if sharing:
            full = self._parts_done_by(study, sharing.does_full, is_shared=True)
            resumed = self._parts_done_by(study, sharing.does_resumed, is_shared=True)
            return full[:1] + resumed[1:]
        is_shared = bool(study.system.public_key.shared)
        # Public-key processors take their time from the counted design.
        return [
            part
            for design in (designs if is_shared else designs[:1])
            for part in self._parts_done_by(study, design, is_shared=is_shared)
        ]

    def _parts_done_by(self, study: Study, element: Element, *, is_shared: bool) -> list[CostPart]:
        parts = handshake_parts(study, element, self._filled_in, is_shared=is_shared)
        if parts and is_shared:
            self.notes += notes_on_handshake(study, element, is_borrowed=parts[0].source == "borrowed")
        return parts

    def _reload_time(self, study: Study, designs: list[Element]) -> int:
        """What PTLU tables add to a context load. All the designs of a pool are charged the longest."""
        times = {reload_ps(design, study.clock) for design in designs}
        longest = max(times)
        if longest:
            who = "every element of its pool" if len(times) > 1 else name_of(designs[0])
            self.notes.append(f"a context load on {who} also reloads PTLU tables, in {longest / 1000:g} ns")
        return longest
