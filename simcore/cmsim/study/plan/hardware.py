"""From a resolved system to the tables that an engine reads."""

import math
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from cmsim.elements.cost import Cost, OtherCost
from cmsim.engines.contract import Hardware
from cmsim.engines.workload import Workload
from cmsim.published import thesis
from cmsim.study.plan.resolved import ResolvedSystem
from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER, SECOND, parse_rate, parse_time


def hardware_of(system: ResolvedSystem, processors: int, workload: Workload) -> Hardware:
    unit_sizes = workload.unit_sizes
    service = np.array([_service_times(design, unit_sizes) for design in system.costs])
    for design, other_work in enumerate(system.other_work):
        service[design] += other_times(other_work, workload)
    software = service[0].copy()
    if system.software:
        software = _service_times(system.software, unit_sizes)
        software += other_times(system.software_other_work, workload)
    bandwidth = system.bus_bandwidth
    crossings = [_time_to_move(size, bandwidth) if bandwidth else 0 for size in unit_sizes]
    # A size has two unit types, one for each direction, hence the repeats.
    return Hardware(
        designs=np.repeat(np.arange(len(system.costs)), [processors, *system.pool]),
        service=_scaled(service, system.cost_factor),
        context_load=np.array(_context_loads(system)) + system.reload,
        public_key_processors=system.public_key_processors,
        handshake=_scaled(np.array(system.handshakes), system.cost_factor),
        software=_scaled(software, system.cost_factor),
        stays=np.repeat(unit_sizes, 2) < (system.cutoff or 0),
        transfer=np.repeat(crossings, 2),
        limits=system.limits,
    )


def other_times(cost: OtherCost | None, workload: Workload) -> NDArray[np.int64]:
    """The time of the work that is not cryptography, by unit type."""
    if cost is None:
        return np.zeros(2 * len(workload.unit_sizes), np.int64)
    times = [
        cost.unit_time(role.size, ends_request=role.ends_request, opens_session=role.opens_session)
        for role in workload.unit_roles
    ]
    return np.repeat(times, 2)


def _scaled(times: NDArray[np.int64], factor: Fraction) -> NDArray[np.int64]:
    if factor == 1:
        return times
    exact = -(-times.astype(object) * factor.numerator // factor.denominator)
    if exact.max() >= NEVER:
        raise too_long()
    return np.array(exact, np.int64)


def _service_times(costs: list[Cost], unit_sizes: list[int]) -> NDArray[np.int64]:
    """One design's times, by cipher and unit type."""
    return np.array([cost.service_times(unit_sizes) for cost in costs])


def _context_loads(system: ResolvedSystem) -> list[int]:
    """The time to load a context, by cipher."""
    if not system.context_bytes:
        return [system.context_load] * len(system.costs[0])
    latency = system.keystore_latency
    if latency is None:
        latency = parse_time(thesis.KEYSTORE_LATENCY)
    bandwidth = system.keystore_bandwidth or parse_rate(thesis.KEYSTORE_BANDWIDTH)
    return [_time_to_move(size, bandwidth, fixed=2 * latency) for size in system.context_bytes]


def _time_to_move(size: int, rate: Fraction, fixed: int = 0) -> int:
    time = fixed + math.ceil(size * SECOND / rate)
    if time >= NEVER:
        raise too_long()
    return time
