"""The InQ and the OutQ, between the hosts and the elements."""

from collections import deque
from collections.abc import Callable

import simpy

from cmsim.system.messages import Request, Unit


class InQ:
    """First in, first out. Units that enter together share an entry, so a long backlog stays small."""

    def __init__(self, env: simpy.Environment) -> None:
        self._env = env
        self.entries: deque[tuple[Request, int]] = deque()
        self.on_put: Callable[[], None]

    def put(self, request: Request, units: int) -> None:
        request.entered = int(self._env.now)
        self.entries.append((request, request.unsent - units))
        self.on_put()

    def get(self) -> Unit:
        request, held_back = self.entries[0]
        request.unsent -= 1
        if request.unsent == held_back:
            self.entries.popleft()
        return Unit(request, request.last_job & 1 if request.unsent else request.last_job, request.entered)


class OutQ:
    """The host collects each result at once, by its tag. The OutQ logs them as COMPLETION rows."""

    def __init__(self, env: simpy.Environment) -> None:
        self._env = env
        self.log: list[tuple[int, ...]] = []
        self.on_put: Callable[[Request], None]

    def put(self, unit: Unit) -> None:
        request = unit.request
        request.unfinished -= 1
        times = request.arrival, unit.entered, unit.started, int(self._env.now)
        last = not request.unfinished
        self.log.append((*times, request.index, request.session, unit.job, unit.element, unit.loaded, last))
        self.on_put(request)
