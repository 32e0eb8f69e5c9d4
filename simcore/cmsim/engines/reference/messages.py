"""What the components pass to each other. Times are picoseconds."""

from dataclasses import dataclass, field

import simpy

from cmsim.engines.contract import HOST, ON_ELEMENT

NO_CONTEXT = -1


@dataclass(slots=True)
class Request:
    index: int
    arrival: int
    session: int
    owner: int  # its host
    last_type: int  # the unit type of its last unit
    unready: int  # how many of its units are not yet ready
    unfinished: int  # how many are neither collected nor dropped
    lost: bool = False  # one of them was dropped


@dataclass(slots=True, eq=False)
class Unit:
    """A unit of a request. `contract.COMPLETION` describes the fields that have no comment here."""

    request: Request
    unit_type: int
    entered: int
    cipher: int = 0
    owner: int = 0
    chain: int = 0  # which of its session's chains it is on
    context: int = NO_CONTEXT  # that chain's number among those of all sessions
    kind: int = ON_ELEMENT
    element: int = HOST
    started: int = 0
    done: int = 0  # when its processing ended
    load: int = 0
    loaded: bool = False
    keyed: bool = False
    host: int = 0
    throttled: int = 0
    blocked: int = 0
    bus_in: int = 0
    bus_out: int = 0
    stalled: int = 0


@dataclass(slots=True, eq=False)
class SharedHandshake(Unit):
    """A handshake that an element does. Its `unit_type` is 1 if it is resumed, and otherwise 0."""

    over: simpy.Event = field(kw_only=True)
