"""A processing element. It works on one unit or handshake at a time, without interruption."""

from collections.abc import Callable
from typing import NamedTuple

from cmsim.engines.contract import HANDSHAKE
from cmsim.engines.reference.clock import Alarm, Clock
from cmsim.engines.reference.keystore import Keystore
from cmsim.engines.reference.messages import Unit
from cmsim.engines.reference.queues import InQ, OutQ


class Design(NamedTuple):
    service: list[list[int]]  # by cipher and unit_type
    handshake: list[int]  # a handshake's unit_type is 1 if it is resumed

    def time_for(self, unit: Unit) -> int:
        return (
            max(1, self.handshake[unit.unit_type])
            if unit.kind == HANDSHAKE
            else self.service[unit.cipher][unit.unit_type]
        )


class Element:
    def __init__(
        self, env: Clock, index: int, design: Design, keystore: Keystore, inq: InQ, outq: OutQ
    ) -> None:
        self._env, self.index, self.design = env, index, design
        self._keystore, self._inq, self._outq = keystore, inq, outq
        self.on_free: Callable[[Element], None]
        self.on_handshake: Callable[[Unit], None]

    def start(self, unit: Unit) -> None:
        self._unit = unit
        unit.started, unit.element = self._env.time, self.index
        if unit.context >= 0 and self._keystore.move(unit.context, self.index):
            unit.loaded = True
            unit.load, unit.keyed = self._keystore.load(unit.request.session, unit.cipher, unit.started)
        Alarm(self._env, unit.load + self.design.time_for(unit), self.index, self._finish)
        if unit.kind != HANDSHAKE:
            self._inq.vacate()

    def _finish(self, _: Alarm) -> None:
        unit = self._unit
        unit.done = self._env.time
        if unit.kind == HANDSHAKE:
            self._release()
            self.on_handshake(unit)
        else:
            self._outq.put(unit, self._release)

    def _release(self) -> None:
        self.on_free(self)
