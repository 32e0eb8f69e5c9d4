"""The scheduler's built-in rules for giving units to elements. Each is a `scheduler.Rule`."""

import heapq
import itertools
from collections import deque
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from cmsim.engines.contract import OFFLOADED_HANDSHAKE
from cmsim.engines.reference.keystore import Keystore
from cmsim.engines.reference.messages import Unit
from cmsim.engines.reference.scheduler import Rule


class _HasContext(Protocol):
    @property
    def context(self) -> int: ...


_UnitT = TypeVar("_UnitT", bound=_HasContext)


class _PrefersHolder:
    """The choice of element that the thesis's rule and shortest-first share."""

    def __init__(self, processors: int, keystore: Keystore) -> None:
        self._keystore = keystore
        self._free = dict.fromkeys(range(processors))  # an ordered set, the longest free first

    def release(self, element: int) -> None:
        self._free[element] = None

    def _take_element(self, context: int) -> int:
        """Take the free element that holds the context, or else the one that has been free longest."""
        element = self._keystore.holder_of(context)
        if element is None or element not in self._free:
            element = next(iter(self._free))
        del self._free[element]
        return element


class ThesisRule(_PrefersHolder, Generic[_UnitT]):
    """The oldest unit goes first."""

    def __init__(self, processors: int, keystore: Keystore) -> None:
        super().__init__(processors, keystore)
        self._waiting: deque[_UnitT] = deque()

    @property
    def may_start(self) -> bool:
        return bool(self._waiting and self._free)

    def add(self, unit: _UnitT) -> None:
        self._waiting.append(unit)

    def choose(self) -> tuple[_UnitT, int]:
        unit = self._waiting.popleft()
        return unit, self._take_element(unit.context)


class ShortestFirst(_PrefersHolder):
    """The unit with the least service time goes first, and of several such the oldest."""

    def __init__(self, processors: int, keystore: Keystore, time_for: Callable[[Unit], int]) -> None:
        super().__init__(processors, keystore)
        self._time_for = time_for
        self._entry_numbers = itertools.count()
        self._waiting: list[tuple[int, int, Unit]] = []  # a heap, by service time and entry number

    @property
    def may_start(self) -> bool:
        return bool(self._waiting and self._free)

    def add(self, unit: Unit) -> None:
        heapq.heappush(self._waiting, (self._time_for(unit), next(self._entry_numbers), unit))

    def choose(self) -> tuple[Unit, int]:
        _, _, unit = heapq.heappop(self._waiting)
        return unit, self._take_element(unit.context)


class FixedAssignment:
    """A unit is given its element as it enters, and waits for that one even if others are free."""

    def __init__(self, assign: Callable[[Unit], int]) -> None:
        self._assign = assign
        self._waiting_for: dict[int, deque[Unit]] = {}  # has a key for each element that is taken
        self._startable: deque[tuple[Unit, int]] = deque()

    @property
    def may_start(self) -> bool:
        return bool(self._startable)

    def add(self, unit: Unit) -> None:
        element = self._assign(unit)
        if element in self._waiting_for:
            self._waiting_for[element].append(unit)
        else:
            self._waiting_for[element] = deque()
            self._startable.append((unit, element))

    def release(self, element: int) -> None:
        waiting = self._waiting_for[element]
        if waiting:
            self._startable.append((waiting.popleft(), element))
        else:
            del self._waiting_for[element]

    def choose(self) -> tuple[Unit, int]:
        return self._startable.popleft()


class WithPublicKeyEngines:
    """Another rule for the units, and beside it one queue for a device's public-key engines.

    The oldest handshake takes the free engine with the lowest number, and goes ahead of any unit.
    """

    def __init__(self, for_units: Rule[Unit], engines: range) -> None:
        self._for_units = for_units
        self._engines = engines
        self._free = list(engines)  # a heap
        self._waiting: deque[Unit] = deque()

    @property
    def may_start(self) -> bool:
        return bool(self._waiting and self._free) or self._for_units.may_start

    def add(self, unit: Unit) -> None:
        if unit.kind == OFFLOADED_HANDSHAKE:
            self._waiting.append(unit)
        else:
            self._for_units.add(unit)

    def release(self, element: int) -> None:
        if element in self._engines:
            heapq.heappush(self._free, element)
        else:
            self._for_units.release(element)

    def choose(self) -> tuple[Unit, int] | None:
        if self._waiting and self._free:
            return self._waiting.popleft(), heapq.heappop(self._free)
        return self._for_units.choose()
