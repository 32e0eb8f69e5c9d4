"""A user's own scheduling policy, and what it is shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cmsim.engines.contract import HANDSHAKE
from cmsim.engines.reference.element import Design
from cmsim.engines.reference.keystore import Keystore
from cmsim.engines.reference.messages import Unit
from cmsim_traces.errors import InputError
from cmsim_traces.units import MICROSECOND


@dataclass(frozen=True, eq=False)
class WaitingUnit:
    """A unit, or a shared handshake, in the InQ."""

    request: int
    session: int
    bytes: int  # 0 for a handshake
    arrival_us: float  # of its request
    _unit: Unit
    _designs: Sequence[Design]
    _keystore: Keystore

    @property
    def holder(self) -> int | None:
        """The element that holds its context."""
        return self._keystore.element_with.get(self._unit.context)

    def service_us(self, element: int) -> float:
        """Without any context load."""
        return self._designs[element].time_for(self._unit) / MICROSECOND


# From the waiting units, oldest first, and the free elements, longest free first: one of each, or None.
Policy = Callable[[Sequence[WaitingUnit], Sequence[int]], tuple[WaitingUnit, int] | None]


class UsersRule:
    def __init__(
        self, policy: Policy, designs: Sequence[Design], keystore: Keystore, sizes: Sequence[int]
    ) -> None:
        self._policy, self._designs, self._keystore, self._sizes = policy, designs, keystore, sizes
        self.waiting, self._free = list[WaitingUnit](), list(range(len(designs)))

    @property
    def may_start(self) -> bool:
        return bool(self.waiting and self._free)

    def add(self, unit: Unit) -> None:
        request, size = unit.request, 0 if unit.kind == HANDSHAKE else self._sizes[unit.unit_type // 2]
        shown = request.index, request.session, size, request.arrival / MICROSECOND
        self.waiting.append(WaitingUnit(*shown, unit, self._designs, self._keystore))

    def release(self, element: int) -> None:
        self._free.append(element)

    def choose(self) -> tuple[Unit, int] | None:
        match self._policy(tuple(self.waiting), tuple(self._free)):
            case None:
                return None
            case (WaitingUnit() as unit, element) if unit in self.waiting and element in self._free:
                self.waiting.remove(unit)
                self._free.remove(element)
                return unit._unit, int(element)
            case other:
                raise InputError(
                    f"policy: it must return a waiting unit and a free element, or None, not {other!r:.80}"
                )
