"""The public-key processors, which share one first-come queue of handshakes."""

from collections import deque
from collections.abc import Callable

import simpy

from cmsim.system.clock import HANDSHAKE, Alarm


class PublicKeyProcessors:
    def __init__(self, env: simpy.Environment, count: int, duration: int) -> None:
        self._env, self._idle, self._duration = env, count, duration
        self._waiting: deque[Callable[[], None]] = deque()

    def handshake(self, then: Callable[[], None]) -> None:
        if not self._duration:
            then()
        elif self._idle:
            self._idle -= 1
            self._start(then)
        else:
            self._waiting.append(then)

    def _start(self, then: Callable[[], None]) -> None:
        def finish(_: Alarm) -> None:
            then()
            if self._waiting:
                self._start(self._waiting.popleft())
            else:
                self._idle += 1

        Alarm(self._env, self._duration, HANDSHAKE, finish)
