"""The SimPy engine: the components, wired together."""

import itertools
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from numpy.typing import NDArray
from simpy.core import EmptySchedule

from cmsim.engines.contract import HASH, ROUND_ROBIN, SHORTEST, UNLIMITED, Hardware, hashed
from cmsim.engines.reference.bus import Bus
from cmsim.engines.reference.clock import Clock
from cmsim.engines.reference.element import Design, Element
from cmsim.engines.reference.host import Host
from cmsim.engines.reference.keystore import Keystore
from cmsim.engines.reference.log import Log
from cmsim.engines.reference.policy import Policy, UsersRule
from cmsim.engines.reference.public_key import PublicKey
from cmsim.engines.reference.queues import InQ, OutQ
from cmsim.engines.reference.scheduler import (
    FixedAssignment,
    RequestScheduler,
    Rule,
    ShortestFirst,
    ThesisRule,
)
from cmsim.engines.reference.sessions import Sessions
from cmsim.engines.workload import Workload
from cmsim_traces.errors import InputError
from cmsim_traces.units import NEVER

_EVENTS_PER_SLICE = 4096


def _rule(hardware: Hardware, designs: list[Design], keystore: Keystore) -> Rule:
    count, policy, turns = hardware.processors, hardware.limits.policy, itertools.count()
    if policy == ROUND_ROBIN:
        return FixedAssignment(lambda _: next(turns) % count)
    if policy == HASH:
        return FixedAssignment(lambda unit: hashed(unit.request.session) % count)
    return (
        ShortestFirst(count, keystore, designs[0].time_for)
        if policy == SHORTEST
        else ThesisRule(count, keystore)
    )


def simulate(workload: Workload, hardware: Hardware, policy: Policy | None = None) -> Iterator[NDArray[Any]]:
    env, log, limits = Clock(), Log(), hardware.limits
    kinds = list(map(Design, hardware.service.tolist(), hardware.handshake.tolist()))
    designs = [kinds[kind] for kind in hardware.designs]
    keystore = Keystore(hardware.context_load.tolist(), limits)
    rule = (
        UsersRule(policy, designs, keystore, workload.unit_sizes)
        if policy
        else _rule(hardware, designs, keystore)
    )
    scheduler, bus = RequestScheduler(env, rule), Bus(env, hardware) if limits.has_bus else None
    inq, outq = InQ(limits.inq, bus, scheduler.put), OutQ(env, limits, bus)
    public_key, sessions = (
        PublicKey(env, workload, hardware, log, scheduler.put),
        Sessions(env, workload, limits, log),
    )
    hosts = [Host(env, index, hardware, sessions, inq) for index in range(limits.hosts)]
    elements = [Element(env, index, design, keystore, inq, outq) for index, design in enumerate(designs)]
    scheduler.manage(elements)
    sessions.handshake = public_key.handshake
    if limits.submit or limits.has_cutoff or min(limits.in_flight, limits.inq) < UNLIMITED:
        sessions.on_ready = lambda unit: hosts[unit.owner].take(unit)
        outq.on_collect = lambda unit: hosts[unit.owner].collect(unit)
    else:  # the hosts would only pass units on
        sessions.on_ready, outq.on_collect = inq.send if bus else scheduler.put, sessions.collect
    for element in elements:
        element.on_handshake = public_key.done_on_element
    while env.peek() < NEVER:
        with suppress(EmptySchedule):
            for _ in range(_EVENTS_PER_SLICE):
                env.step()
        yield log.take()
    if isinstance(rule, UsersRule) and rule.waiting:
        raise InputError(f"policy: it left {len(rule.waiting)} units waiting while every element was free")
