"""The state of the loop for systems with limits."""

from typing import Any, NamedTuple

import numpy as np

from cmsim.engines.compiled.structures import NONE, heap, queues
from cmsim.engines.contract import COMPLETION, Hardware
from cmsim.engines.workload import NO_REQUEST, Workload
from cmsim_traces.units import NEVER

# Rows of `State.lines`.
STARTABLE, BLOCKED, ON_BUS, STALLED, LANDED = range(5)
FIRST_UNITS = 1024

_UNIT = np.dtype(
    [
        *COMPLETION.descr,
        ("due", "i8"),  # when its crossing of the bus ends
        ("done", "i8"),  # when its processing ended; 0 before that
        ("context", "i8"),
        ("next", "i4"),
        ("lane", "i4"),
    ]
)
_SESSION = np.dtype(
    [
        ("current", "i4"),  # the request whose units are next to be ready
        ("sent", "u4"),
        ("busy", "u4"),  # a bit for each chain that has a unit under way
        ("lane", "u1"),
        ("cipher", "u1"),
        ("known", "?"),
        (
            "stored",
            "?",
        ),  # in the keystore, whose list runs through the next two; the extra last row is its head
        ("older", "i4"),
        ("newer", "i4"),
    ]
)
# Free elements form a list through `older` and `newer`, whose head is the extra last row.
_ELEMENT = np.dtype([(name, "i8") for name in ("unit", "context", "design", "taken", "older", "newer")])
_HOST = np.dtype([("in_flight", "i8")])
_SCALARS = np.dtype(
    [(name, "i8") for name in ("now", "overflow", "arrived", "next_arrival", "spare", "turn")]
    + [(name, "i8") for name in ("issuing", "pumping")]  # a session, and a host, that may have units to move
    + [(name, "i8") for name in ("inq_room", "outq_room", "landed", "due", "timer", "last_poll")]
    + [(name, "i8") for name in ("bus_free", "next_delivery", "channel_free", "stored")]
)


class State(NamedTuple):
    scalars: Any
    units: Any  # unused ones form a list from `spare`
    sessions: Any  # a disk's requests all pass through row 0
    unfinished: Any  # by request: twice its units to go, plus 1 once it is lost
    holders: Any  # by context: the last element that held it
    elements: Any
    hosts: Any
    lines: Any
    behind: Any  # by element, under a fixed assignment
    throttled: Any  # by host
    cpus: Any  # by host; the head is in progress
    element_events: Any
    host_events: Any
    handshake_events: Any
    public_key_free: Any
    shortest: Any


def first_state(workload: Workload, hardware: Hardware) -> State:
    limits, processors = hardware.limits, hardware.processors
    scalars, sessions = np.zeros(1, _SCALARS), np.zeros(workload.sessions + 1, _SESSION)
    for name in ("spare", "issuing", "pumping", "last_poll"):
        scalars[name] = NONE
    scalars["next_arrival"], scalars["timer"], scalars["next_delivery"] = (
        workload.requests["arrival"][0],
        NEVER,
        NEVER,
    )
    scalars["inq_room"], scalars["outq_room"] = limits.inq, limits.outq
    sessions["current"], sessions["cipher"][:-1] = NO_REQUEST, workload.cipher
    sessions["older"][-1] = sessions["newer"][-1] = workload.sessions
    elements = np.zeros(processors + 1, _ELEMENT)
    elements["context"], elements["design"][:-1] = NONE, hardware.designs
    elements["older"], elements["newer"] = (np.roll(np.arange(processors + 1), by) for by in (1, -1))
    public_key_free = heap(hardware.public_key_processors)
    public_key_free["key"][1:-2], public_key_free["item"][0] = 0, hardware.public_key_processors
    state = State(
        scalars=scalars,
        units=np.zeros(0, _UNIT),
        sessions=sessions,
        unfinished=np.zeros(len(workload.requests), np.int64),
        holders=np.zeros(workload.sessions * limits.interleave * workload.chained, np.int16),
        elements=elements,
        hosts=np.zeros(limits.hosts, _HOST),
        lines=queues(5),
        behind=queues(processors),
        throttled=queues(limits.hosts),
        cpus=queues(limits.hosts),
        element_events=heap(processors),
        host_events=heap(limits.hosts),
        handshake_events=heap(workload.sessions * bool(hardware.public_key_processors)),
        public_key_free=public_key_free,
        shortest=heap(0),
    )
    return with_more_units(state)


def with_more_units(state: State) -> State:
    count = len(state.units)
    more = np.zeros(max(count // 2, FIRST_UNITS), _UNIT)
    more["next"] = np.append(np.arange(count + 1, count + len(more)), NONE)
    state.scalars["spare"] = count
    return state._replace(
        units=np.concatenate([state.units, more]),
        shortest=np.concatenate([state.shortest, heap(len(more) - 3)]),
    )
