"""What the components pass to each other."""

from dataclasses import dataclass


@dataclass(slots=True)
class Request:
    index: int
    arrival: int
    session: int
    last_job: int
    unsent: int  # units that have yet to leave the InQ
    unfinished: int
    entered: int = 0  # when its waiting units entered the InQ


@dataclass(slots=True)
class Unit:
    request: Request
    job: int
    entered: int
    started: int = 0
    element: int = 0
    loaded: bool = False
