"""The SimPy engine: the components, wired together."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np
import simpy
from numpy.typing import NDArray
from simpy.core import EmptySchedule

from cmsim.system.contract import COMPLETION, Hardware
from cmsim.system.element import Element
from cmsim.system.host import Hosts
from cmsim.system.keystore import Keystore
from cmsim.system.public_key import PublicKeyProcessors
from cmsim.system.queues import InQ, OutQ
from cmsim.system.scheduler import RequestScheduler
from cmsim.system.workload import Workload
from cmsim_traces.units import NEVER

_EVENTS_PER_SLICE = 4096


def simulate(workload: Workload, hardware: Hardware) -> Iterator[NDArray[Any]]:
    env = simpy.Environment()
    inq, outq = InQ(env), OutQ(env)
    keystore = Keystore(hardware.context_load, shared_context=not workload.chained)
    service = hardware.service.tolist()
    elements = [Element(env, index, service, keystore, outq) for index in range(hardware.processors)]
    RequestScheduler(env, inq, elements, keystore)
    Hosts(
        env, workload, inq, outq, PublicKeyProcessors(env, hardware.public_key_processors, hardware.handshake)
    )
    while env.peek() < NEVER:
        with suppress(EmptySchedule):
            for _ in range(_EVENTS_PER_SLICE):
                env.step()
        yield np.array(outq.log, COMPLETION)
        outq.log.clear()
