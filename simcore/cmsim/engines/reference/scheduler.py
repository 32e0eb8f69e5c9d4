"""The request scheduler of thesis section 5.1, and its rules for giving units to elements."""

import heapq
import itertools
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from cmsim.engines.reference.clock import DISPATCH, Alarm, Clock
from cmsim.engines.reference.keystore import Keystore
from cmsim.engines.reference.messages import Unit


class Rule(Protocol):
    """Elements are named by index, and all start free."""

    @property
    def may_start(self) -> bool: ...

    def add(self, unit: Any) -> None: ...

    def release(self, element: int) -> None: ...

    def choose(self) -> tuple[Any, int] | None: ...


class RequestScheduler:
    def __init__(self, env: Clock, rule: Rule) -> None:
        self._env, self._rule, self._awake = env, rule, False

    def manage(self, elements: Sequence[Any]) -> None:
        self._elements = elements
        for element in elements:
            element.on_free = self._release

    def put(self, unit: Any) -> None:
        self._rule.add(unit)
        self._wake()

    def _release(self, element: Any) -> None:
        self._rule.release(element.index)
        self._wake()

    def _wake(self) -> None:
        """Dispatch once everything else at this instant has happened."""
        if not self._awake and self._rule.may_start:
            self._awake = True
            Alarm(self._env, 0, DISPATCH, self._dispatch)

    def _dispatch(self, _: Alarm) -> None:
        while self._rule.may_start and (chosen := self._rule.choose()):
            self._elements[chosen[1]].start(chosen[0])
        self._awake = False


class ThesisRule:
    """The oldest unit goes to the free element that holds its context, or else to the one free longest."""

    def __init__(self, processors: int, keystore: Keystore) -> None:
        self._keystore = keystore
        self._free = dict.fromkeys(range(processors))  # the longest free first
        self._waiting: Any = deque()

    @property
    def may_start(self) -> bool:
        return bool(self._waiting and self._free)

    def add(self, unit: Any) -> None:
        self._waiting.append(unit)

    def release(self, element: int) -> None:
        self._free[element] = None

    def choose(self) -> tuple[Any, int] | None:
        return self._placed(self._waiting.popleft())

    def _placed(self, unit: Any) -> tuple[Any, int]:
        holder = self._keystore.element_with.get(unit.context, -1)
        del self._free[element := holder if holder in self._free else next(iter(self._free))]
        return unit, element


class ShortestFirst(ThesisRule):
    def __init__(self, processors: int, keystore: Keystore, time_for: Callable[[Unit], int]) -> None:
        super().__init__(processors, keystore)
        self._waiting, self._time_for, self._order = [], time_for, itertools.count()

    def add(self, unit: Unit) -> None:
        heapq.heappush(self._waiting, (self._time_for(unit), next(self._order), unit))

    def choose(self) -> tuple[Unit, int]:
        return self._placed(heapq.heappop(self._waiting)[-1])


class FixedAssignment:
    """A unit is given its element as it enters, and waits for that one even if others are free."""

    def __init__(self, assign: Callable[[Unit], int]) -> None:
        self._assign = assign
        self._behind: dict[int, deque[Unit]] = {}  # for each element that has a unit
        self._startable = deque[tuple[Unit, int]]()

    @property
    def may_start(self) -> bool:
        return bool(self._startable)

    def add(self, unit: Unit) -> None:
        if (element := self._assign(unit)) in self._behind:
            self._behind[element].append(unit)
        else:
            self._behind[element] = deque()
            self._startable.append((unit, element))

    def release(self, element: int) -> None:
        if self._behind[element]:
            self._startable.append((self._behind[element].popleft(), element))
        else:
            del self._behind[element]

    def choose(self) -> tuple[Unit, int]:
        return self._startable.popleft()
