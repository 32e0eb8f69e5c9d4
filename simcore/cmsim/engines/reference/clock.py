"""Simulated time, and the order of events at one instant."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, cast

import simpy
from simpy.events import EventPriority

from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER

# An element's completions have its index as their rank, and a host's HOST_CPU plus its index.
BUS, HOST_CPU, COLLECTION, HANDSHAKE, ARRIVAL, DISPATCH = (rank << 20 for rank in range(1, 7))


class Clock(simpy.Environment):
    time = cast(int, property(attrgetter("_now")))  # `now` in whole picoseconds, without a Python call


class Alarm(simpy.Event):
    """A timeout with a rank. SimPy takes simultaneous events by rank, then in order of creation."""

    def __init__(self, env: Clock, delay: int, rank: int, then: Callable[[Any], None]) -> None:
        if env.time + delay >= NEVER:
            raise too_long()
        # As in simpy.Timeout, which cannot be given a rank.
        self.env, self.callbacks, self._ok, self._value = env, [then], True, None
        env.schedule(self, EventPriority(rank), delay)
