"""Simulated time: SimPy's environment, with events that have a rank (see `ranks.py`)."""

from collections.abc import Generator
from operator import attrgetter
from typing import Any, cast

import simpy
from simpy.events import NORMAL

from cmsim.engines.reference import ranks
from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER

# The body of a process, or a part of one. Each event sends back a value of its own type.
Steps = Generator[simpy.Event, Any, None]


class Clock(simpy.Environment):
    time = cast(int, property(attrgetter("_now")))  # `now` in whole picoseconds, without a Python call

    def __init__(self) -> None:
        super().__init__()
        # An event that is already over. A process that yields it goes on without letting another run.
        self.at_once = self.event().succeed()
        self.step()

    def settled(self) -> simpy.Event:
        """An event that follows all that the current process has set off at this instant."""
        if self.peek() > self.time:
            return self.at_once
        return Delay(self, 0, ranks.SETTLED)


class Delay(simpy.Event):
    """A timeout with a rank. Its value is its duration."""

    def __init__(self, env: Clock, duration: int, rank: int) -> None:
        if env.time + duration >= NEVER:
            raise too_long()
        # These are the fields that simpy.Timeout sets. It cannot be given a rank.
        self.env = env
        self.callbacks = []
        self._ok = True
        self._value = duration
        env.schedule(self, rank, duration)  # type: ignore[arg-type]  # a priority may be any integer


class Signal(simpy.Event):
    """An event with a rank, which wakes a process. Sending it a second time does nothing."""

    def __init__(self, env: Clock, rank: int = NORMAL) -> None:
        self.env = env
        self.callbacks = []
        self._rank = rank
        self._sent = False

    def send(self) -> None:
        if not self._sent:
            self._sent = True
            self._ok = True
            self._value = None
            self.env.schedule(self, self._rank)  # type: ignore[arg-type]  # as in Delay
