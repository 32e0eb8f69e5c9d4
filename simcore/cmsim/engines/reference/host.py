"""The hosts: each submits its ready units to the InQ, or does them itself, on one CPU."""

from collections import deque

from cmsim.engines.contract import DROP, DROPPED, IN_SOFTWARE, ON_ELEMENT, WAIT, Hardware
from cmsim.engines.reference.clock import HOST_CPU, Alarm, Clock
from cmsim.engines.reference.messages import Unit
from cmsim.engines.reference.queues import InQ
from cmsim.engines.reference.sessions import Sessions


class Host:
    def __init__(self, env: Clock, index: int, hardware: Hardware, sessions: Sessions, inq: InQ) -> None:
        self._env, self._index, self._sessions, self._inq = env, index, sessions, inq
        self._hardware, self._limits = hardware, hardware.limits
        self._in_flight = 0
        self._throttled, self._cpu = deque[Unit](), deque[Unit]()

    def take(self, unit: Unit) -> None:
        if self._limits.has_cutoff and self._hardware.stays[unit.unit_type]:
            unit.kind = IN_SOFTWARE
            self._compute(unit)
        elif self._throttled or self._in_flight == self._limits.in_flight:
            self._throttled.append(unit)
        else:
            self._admit(unit)

    def _admit(self, unit: Unit) -> None:
        if self._inq.room or self._limits.when_full == WAIT:
            self._in_flight += 1
            self._inq.reserve(unit, self._submit)
        elif self._limits.when_full == DROP:
            unit.kind, unit.started, unit.host = DROPPED, self._env.time, unit.throttled
            self._sessions.finish(unit)
        else:
            unit.kind = IN_SOFTWARE
            self._compute(unit)

    def _submit(self, unit: Unit) -> None:
        unit.host = self._env.time - unit.entered
        unit.blocked = unit.host - unit.throttled
        if self._limits.submit:
            self._compute(unit)
        else:
            self._inq.send(unit)

    def _compute(self, unit: Unit) -> None:
        self._cpu.append(unit)
        if len(self._cpu) == 1:
            self._start(unit)

    def _start(self, unit: Unit) -> None:
        duration = self._limits.submit
        if unit.kind == IN_SOFTWARE:
            unit.started, unit.host = self._env.time, self._env.time - unit.entered
            duration = int(self._hardware.software[unit.cipher, unit.unit_type])
        Alarm(self._env, duration, HOST_CPU + self._index, self._computed)

    def _computed(self, _: Alarm) -> None:
        unit = self._cpu.popleft()
        if self._cpu:
            self._start(self._cpu[0])
        if unit.kind == IN_SOFTWARE:
            self.collect(unit)
        else:
            unit.host = self._env.time - unit.entered
            self._inq.send(unit)

    def collect(self, unit: Unit) -> None:
        """The session's next unit goes behind those that the limit on units in flight holds back."""
        self._in_flight -= unit.kind == ON_ELEMENT
        self._sessions.collect(unit)
        while self._throttled and self._in_flight < self._limits.in_flight:
            unit = self._throttled.popleft()
            unit.throttled = self._env.time - unit.entered
            self._admit(unit)
            if unit.kind == DROPPED:
                self._sessions.issue(unit.request.session)
