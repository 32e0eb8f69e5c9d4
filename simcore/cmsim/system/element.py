"""A processing element. It works on one unit at a time, without interruption."""

from collections.abc import Callable

import simpy

from cmsim.system.clock import Alarm
from cmsim.system.keystore import Keystore
from cmsim.system.messages import Unit
from cmsim.system.queues import OutQ


class Element:
    def __init__(
        self, env: simpy.Environment, index: int, service: list[int], keystore: Keystore, outq: OutQ
    ) -> None:
        self._env, self.index, self._service, self._keystore, self._outq = env, index, service, keystore, outq
        self.on_free: Callable[[Element], None]

    def start(self, unit: Unit) -> None:
        self._unit = unit
        unit.started, unit.element = int(self._env.now), self.index
        unit.loaded = self._keystore.load(unit.request.session, self.index)
        duration = self._service[unit.job] + (self._keystore.load_time if unit.loaded else 0)
        Alarm(self._env, duration, self.index, self._finish)

    def _finish(self, _: Alarm) -> None:
        self.on_free(self)
        self._outq.put(self._unit)
