"""A resource with a number of places, such as a queue's capacity or a CPU."""

from collections import deque

import simpy

from cmsim.engines.reference.clock import Clock


class Places:
    """Places are given first come, first served.

    simpy.Resource does not serve here. Its work grows with its queue, and it grants even a free place by a
    later event, which would let another unit overtake.
    """

    def __init__(self, env: Clock, count: int) -> None:
        self._env = env
        self.free = count
        self._claims: deque[simpy.Event] = deque()

    def claim(self) -> simpy.Event:
        """Take a place, or join the queue for one. The event happens when the place is the caller's."""
        if self.free:
            self.free -= 1
            return self._env.at_once
        claim = self._env.event()
        self._claims.append(claim)
        return claim

    def release(self) -> None:
        if self._claims:
            self._claims.popleft().succeed()
        else:
            self.free += 1
