"""From a study's settings to the tables that an engine reads."""

import math
from fractions import Fraction

import numpy as np

from cmsim.elements.cost import Cost
from cmsim.engines import contract
from cmsim.engines.contract import UNLIMITED, Hardware, SystemLimits
from cmsim.engines.workload import Protocol, Workload
from cmsim.study.plan.lines import Line
from cmsim.study.settings.spec import Study
from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER, SECOND, parse_rate, parse_size, parse_time

_WHEN_FULL = {"wait": contract.WAIT, "drop": contract.DROP, "software": contract.FALL_BACK}
_POLICIES = {
    "thesis": contract.THESIS,
    "round-robin": contract.ROUND_ROBIN,
    "hash": contract.HASH,
    "shortest-first": contract.SHORTEST,
}
_RDRAM_LATENCY, _RDRAM_BANDWIDTH = "40ns", "1.6GB/s"  # thesis section 6.3, reading its 16 bits as bytes


def limits_of(study: Study) -> SystemLimits:
    system = study.system
    hosts, keystore, collection = system.hosts, system.keystore, system.collection
    return SystemLimits(
        hosts=hosts.count,
        submit=parse_time(hosts.submit),
        in_flight=hosts.in_flight or UNLIMITED,
        has_cutoff=bool(hosts.cutoff),
        has_bus=bool(system.bus.bandwidth or parse_time(system.bus.latency)),
        bus_latency=parse_time(system.bus.latency),
        inq=system.inq.capacity or UNLIMITED,
        when_full=_WHEN_FULL[system.inq.when_full if system.inq.capacity else "wait"],
        outq=system.outq.capacity or UNLIMITED,
        poll=parse_time(collection.poll),
        batch=collection.batch,
        batch_timer=parse_time(collection.timer) if collection.batch > 1 else 0,
        shared_channel=keystore.shared_channel,
        keystore=keystore.capacity or UNLIMITED,
        key_setup=parse_time(keystore.key_setup),
        interleave=system.interleave,
        policy=_POLICIES[system.scheduler],
    )


def protocol_of(study: Study) -> Protocol:
    sessions = study.system.sessions
    timeout = (
        None if sessions.idle_timeout in (None, "never") else min(parse_time(sessions.idle_timeout), NEVER)
    )
    return Protocol(
        parse_size(sessions.overhead_bytes or 0),
        timeout,
        sessions.resumed,
        tuple(sessions.mix.values()) or (1,),
    )


def _moving(size: int, rate: Fraction, fixed: int = 0) -> int:
    if (time := fixed + math.ceil(size * SECOND / rate)) >= NEVER:
        raise too_long()
    return time


def hardware_of(workload: Workload, study: Study, line: Line, costs: list[Cost], processors: int) -> Hardware:
    system, sizes, keystore = study.system, workload.unit_sizes, study.system.keystore
    service = np.array([[costs[at].service_times(sizes) for at in design] for design in line.costs])
    software = np.array([costs[at].service_times(sizes) for at in line.software] or service[0])
    rate, accesses = (
        parse_rate(keystore.bandwidth or _RDRAM_BANDWIDTH),
        2 * parse_time(keystore.latency or _RDRAM_LATENCY),
    )
    loads = [_moving(size, rate, accesses) for size in line.context_bytes]
    bus = system.bus.bandwidth and parse_rate(system.bus.bandwidth)
    return Hardware(
        designs=np.repeat(
            np.arange(len(line.costs)), [processors, *(member.count for member in system.pool)]
        ),
        service=service,
        context_load=np.array(loads or [parse_time(keystore.context_load or "720ns")] * len(service[0]))
        + line.reload_ps,
        public_key_processors=0 if system.public_key.shared else system.public_key.processors,
        handshake=np.array(line.handshakes_ps),
        software=software,
        stays=np.repeat(sizes, 2) < parse_size(system.hosts.cutoff or 0),
        transfer=np.repeat([_moving(size, bus) if bus else 0 for size in sizes], 2),
        limits=limits_of(study),
    )
