"""What the components pass to each other."""

from dataclasses import dataclass

from cmsim.engines.contract import HOST, ON_ELEMENT


@dataclass(slots=True)
class Request:
    index: int
    arrival: int
    session: int
    last_type: int
    unsent: int  # units that are not yet ready
    unfinished: int
    lost: bool = False


@dataclass(slots=True, eq=False)
class Unit:
    """The fields that a row of the log has too are described there."""

    request: Request
    unit_type: int
    entered: int
    cipher: int = 0
    owner: int = 0
    lane: int = 0  # which of its session's chains it is on
    context: int = -1  # that chain's number among all chains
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
