"""The OutQ, from which the hosts collect results: at once, by polling or in batches."""

from collections.abc import Sequence

from cmsim.engines.contract import SystemLimits
from cmsim.engines.reference import ranks
from cmsim.engines.reference.bus import Bus
from cmsim.engines.reference.clock import Clock, Delay, Signal, Steps
from cmsim.engines.reference.host import Host
from cmsim.engines.reference.messages import Unit
from cmsim.engines.reference.places import Places


class OutQ:
    """A result holds a place from when its element lets go of it until its host collects it.

    It has *landed* when it has crossed the bus, if there is one. One process collects for all the hosts,
    because results are collected in the order in which they landed, whoever owns them.
    """

    def __init__(self, env: Clock, limits: SystemLimits, bus: Bus | None, hosts: Sequence[Host]) -> None:
        self._env = env
        self._limits = limits
        self._bus = bus
        self._hosts = hosts
        self.places = Places(env, limits.outq)
        self._landed: list[Unit] = []
        self._first_landed = Signal(env)
        self._batch_filled = Signal(env)
        self._collects_at_once = not limits.poll and limits.batch == 1
        if limits.poll:
            env.process(self._poll())
        elif limits.batch > 1:
            env.process(self._gather_batches())

    def put(self, unit: Unit) -> None:
        """Take a result, for which its element has claimed one of the `places`."""
        if self._bus:
            self._env.process(self._cross(self._bus, unit))
        else:
            self._land(unit)

    def _cross(self, bus: Bus, unit: Unit) -> Steps:
        unit.bus_out = yield bus.carry(unit)
        self._land(unit)

    def _land(self, unit: Unit) -> None:
        if self._collects_at_once:
            self._collect(unit)
            return
        self._landed.append(unit)
        self._first_landed.send()
        if len(self._landed) == self._limits.batch:
            self._batch_filled.send()

    def _poll(self) -> Steps:
        """Collect at multiples of the period, once each. Polls that would find nothing are skipped."""
        env = self._env
        period = self._limits.poll
        last_poll = None
        while True:
            yield self._first_landed
            until_poll = period if env.time == last_poll else -env.time % period
            yield Delay(env, until_poll, ranks.COLLECTION)
            last_poll = env.time
            yield from self._collect_landed()

    def _gather_batches(self) -> Steps:
        """Collect when a batch is full, or when its first result has waited for the timer."""
        while True:
            yield self._first_landed
            if len(self._landed) < self._limits.batch:
                timer = Delay(self._env, self._limits.batch_timer, ranks.COLLECTION)
                yield self._batch_filled | timer
            yield from self._collect_landed()

    def _collect_landed(self) -> Steps:
        """Collect what has landed so far. A result that lands meanwhile waits for the next collection."""
        results = self._landed
        self._landed = []
        self._first_landed = Signal(self._env)
        self._batch_filled = Signal(self._env)
        for unit in results:
            self._collect(unit)
            # Before the next is collected, this session's next unit sets out, and then a stalled element
            # takes the free place. That is their order on the bus.
            yield self._env.settled()

    def _collect(self, unit: Unit) -> None:
        self._hosts[unit.owner].collect(unit)
        self.places.release()
