"""A resource with a number of places, such as a queue's capacity or a host's cores."""

import heapq
from collections import deque
from collections.abc import Generator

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


class Cores:
    """Numbered cores that share one first-come queue. Work takes the free core with the lowest number."""

    def __init__(self, env: Clock, numbers: range) -> None:
        self._env = env
        self._free = list(numbers)  # a heap
        self._claims: deque[simpy.Event] = deque()

    def claim(self) -> Generator[simpy.Event, int, int]:
        """Wait for a core, and return its number."""
        if self._free:
            return heapq.heappop(self._free)
        claim = self._env.event()
        self._claims.append(claim)
        return (yield claim)

    def release(self, core: int) -> None:
        if self._claims:
            self._claims.popleft().succeed(core)
        else:
            heapq.heappush(self._free, core)
