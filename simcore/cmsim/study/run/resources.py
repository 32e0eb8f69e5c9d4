"""Which resources have more work than the span of arrivals allows."""

import numpy as np

from cmsim.engines.contract import HASH, ON_ELEMENT, ROUND_ROBIN, Hardware
from cmsim.engines.statistics import Statistics
from cmsim.engines.workload import Workload
from cmsim.study.results.point import Resource
from cmsim_traces.units import NEVER

_FEWEST_TO_OVERLOAD = 100


def handshakes_of(workload: Workload, totals: Statistics) -> list[int]:
    """How many were full, and how many resumed."""
    opened = (totals.sessions["opened"] < NEVER) & workload.chained
    return [int(np.count_nonzero(opened & (workload.resumed == it))) for it in (False, True)]


def overloaded(workload: Workload, hardware: Hardware, totals: Statistics) -> list[Resource]:
    if totals.count("requests") < _FEWEST_TO_OVERLOAD or not workload.span:
        return []
    limits, public_key = hardware.limits, hardware.public_key_processors
    handshakes = sum(map(int.__mul__, handshakes_of(workload, totals), hardware.handshake[0].tolist()))
    work: dict[Resource, tuple[float, int]] = {
        # First, since elements that wait for it count as busy.
        "keystore channel": (
            float(totals.loads_by_cipher @ hardware.context_load.astype(float)) * limits.shared_channel,
            1,
        ),
        "elements": (totals.busy, hardware.processors),
        "public-key processors": (handshakes * bool(public_key), public_key),
        "one session's chain": (int(totals.sessions["chain"].max()) * workload.chained, limits.interleave),
        "a host": (totals.host_busy.max(), 1),
        "bus": (2 * float(totals.type_counts[ON_ELEMENT] @ hardware.transfer.astype(float)), 1),
    }
    # Any of those fills these too, so each is named only if nothing before it is.
    consequences: list[tuple[Resource, float, int]] = [
        ("one element", totals.element_busy.max() * (limits.policy in (HASH, ROUND_ROBIN)), 1),
        ("OutQ", totals.time("in_outq"), limits.outq),
        ("OutQ", totals.busy + totals.time("stalled"), hardware.processors),
        ("InQ", totals.time("in_inq"), limits.inq),
        ("units in flight", totals.time("in_flight"), limits.hosts * limits.in_flight),
    ]
    found = [resource for resource, (time, servers) in work.items() if time > servers * workload.span]
    return found or [name for name, time, places in consequences if time > places * workload.span][:1]
