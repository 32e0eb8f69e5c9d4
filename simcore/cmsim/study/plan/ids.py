"""A point's id: a hash of its trace, its resolved system and its number of processors.

An id leaves out whatever is as in the thesis's system, so that it outlives the addition of new settings.
"""

import hashlib
import json
from dataclasses import asdict

from cmsim.study.plan.lines import Line, Plan
from cmsim.study.plan.resolved import ResolvedSystem, resolve
from cmsim.study.settings.spec import MIX, Study
from cmsim.support.version import MODEL_VERSION
from cmsim_traces.loading import is_workload


class PointIds:
    """Names the points of one plan."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        plain = Plan(study=Study(trace=plan.study.trace), trace=plan.trace, costs=plan.costs[:1], notes=[])
        line = plain.lines[0].model_copy(update={"element": plain.study.elements[0]})
        self._thesis = _flattened(resolve(plain, line))

    def of(self, line: Line, system: ResolvedSystem, processors: int) -> str:
        changed = {name: value for name, value in _flattened(system).items() if value != self._thesis[name]}
        if line.settings:
            changed["settings"] = line.settings
        if self._plan.policy:
            changed["policy"] = self._plan.policy
        changed |= self._distinctions(line, system)
        first_cost = system.costs[0][0].model_dump(mode="json")
        return digest([MODEL_VERSION, self._plan.trace.hash, changed, first_cost, processors])

    def _distinctions(self, line: Line, system: ResolvedSystem) -> dict[str, object]:
        """What else tells a point from one with the same requests and system."""
        trace = self._plan.trace
        found: dict[str, object] = {}
        if line.cipher == MIX and system.traffic.protocol.mix == (1,):
            found["mix_of_one"] = True
        # A built-in workload is drawn anew for each replication, and a file that holds a copy of it is not.
        if system.replications > 1 and trace.synthetic and not is_workload(self._plan.study.trace):
            found["from_file"] = True
        protocol = system.traffic.protocol
        if trace.full_hash and (protocol.steady_start or protocol.resumed_as_logged):
            found["connections"] = trace.full_hash
        return found


def digest(parts: object) -> str:
    text = json.dumps(parts, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _flattened(system: ResolvedSystem) -> dict[str, object]:
    """Every value of the system by name, apart from its first cost, which an id always holds."""
    values = dict(vars(system))
    traffic = values.pop("traffic")._asdict()
    values |= asdict(traffic.pop("shaping"))
    values |= traffic.pop("protocol")._asdict()
    values |= traffic
    values |= values.pop("limits")._asdict()

    costs = [cost for design in values.pop("costs") for cost in design] + values.pop("software")
    values["other_costs"] = [cost.model_dump(mode="json") for cost in costs[1:]]
    other_work = [*values.pop("other_work"), values.pop("software_other_work")]
    values["other_work"] = [cost and cost.model_dump(mode="json") for cost in other_work]
    values["device"] = system.device and system.device.model_dump()
    values["esp"] = [esp.model_dump() for esp in system.esp]
    values["handshake"] = system.handshakes[0].full
    if len({time for times in system.handshakes for time in times}) == 1:
        values["handshakes"] = None  # `handshake` says it all
    return values
