"""The order of events at one instant: completions by element, handshakes, arrivals, and then dispatch."""

from collections.abc import Callable
from typing import Any

import simpy
from simpy.events import EventPriority

from cmsim_traces.arrivals import too_long
from cmsim_traces.units import NEVER

# An element's completions have its index as their rank.
HANDSHAKE, ARRIVAL, DISPATCH = 1 << 20, 1 << 21, 1 << 22


class Alarm(simpy.Event):
    """A timeout with a rank. SimPy takes simultaneous events by rank, then in order of creation."""

    def __init__(self, env: simpy.Environment, delay: int, rank: int, then: Callable[[Any], None]) -> None:
        if env.now + delay >= NEVER:
            raise too_long()
        # As in simpy.Timeout, which cannot be given a rank.
        self.env, self.callbacks, self._ok, self._value = env, [then], True, None
        env.schedule(self, EventPriority(rank), delay)
