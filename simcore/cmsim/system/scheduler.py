"""The request scheduler of thesis section 5.1."""

from collections.abc import Callable, Sequence, Sized
from typing import Any, Protocol

import simpy

from cmsim.system.clock import DISPATCH, Alarm
from cmsim.system.keystore import Keystore


class Queue(Protocol):
    on_put: Callable[[], None]

    @property
    def entries(self) -> Sized: ...

    def get(self) -> Any: ...


class Worker(Protocol):
    index: int
    on_free: Callable[[Any], None]

    def start(self, unit: Any) -> None: ...


class RequestScheduler:
    def __init__(
        self, env: simpy.Environment, inq: Queue, elements: Sequence[Worker], keystore: Keystore
    ) -> None:
        self._env, self._inq, self._keystore = env, inq, keystore
        self._free = {element.index: element for element in elements}  # the longest free first
        self._awake = False
        inq.on_put = self._wake
        for element in elements:
            element.on_free = self._release

    def _release(self, element: Worker) -> None:
        self._free[element.index] = element
        self._wake()

    def _wake(self) -> None:
        """Dispatch once everything else at this instant has happened."""
        if self._inq.entries and self._free and not self._awake:
            self._awake = True
            Alarm(self._env, 0, DISPATCH, self._dispatch)

    def _dispatch(self, _: Alarm) -> None:
        self._awake = False
        while self._inq.entries and self._free:
            unit = self._inq.get()
            holder = self._keystore.element_with.get(unit.request.session, -1)
            self._free.pop(holder if holder in self._free else next(iter(self._free))).start(unit)
