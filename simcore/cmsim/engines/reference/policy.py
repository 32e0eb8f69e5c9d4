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
        """The element that holds the unit's context, if any does."""
        return self._keystore.holder_of(self._unit.context)

    def service_us(self, element: int) -> float:
        """The unit's service time on that element, without any context load."""
        return self._designs[element].time_for(self._unit) / MICROSECOND


# From the waiting units, oldest first, and the free elements, longest free first: one of each, or None.
Policy = Callable[[Sequence[WaitingUnit], Sequence[int]], tuple[WaitingUnit, int] | None]


class UsersRule:
    """A `scheduler.Rule` that leaves each choice to a policy, and checks its answer."""

    def __init__(
        self, policy: Policy, designs: Sequence[Design], keystore: Keystore, unit_sizes: Sequence[int]
    ) -> None:
        self._policy = policy
        self._designs = designs
        self._keystore = keystore
        self._unit_sizes = unit_sizes
        self._waiting: list[WaitingUnit] = []
        self._free = list(range(len(designs)))

    @property
    def may_start(self) -> bool:
        return bool(self._waiting and self._free)

    def add(self, unit: Unit) -> None:
        shown = WaitingUnit(
            request=unit.request.index,
            session=unit.request.session,
            bytes=0 if unit.kind == HANDSHAKE else self._unit_sizes[unit.unit_type // 2],
            arrival_us=unit.request.arrival / MICROSECOND,
            _unit=unit,
            _designs=self._designs,
            _keystore=self._keystore,
        )
        self._waiting.append(shown)

    def release(self, element: int) -> None:
        self._free.append(element)

    def choose(self) -> tuple[Unit, int] | None:
        match self._policy(tuple(self._waiting), tuple(self._free)):
            case None:
                return None
            case (WaitingUnit() as unit, element) if unit in self._waiting and element in self._free:
                self._waiting.remove(unit)
                self._free.remove(element)
                return unit._unit, int(element)
            case other:
                raise InputError(
                    f"policy: it must return a waiting unit and a free element, or None, not {other!r:.80}"
                )

    def check_none_left_waiting(self) -> None:
        """Refuse a run that has ended with units which the policy never chose."""
        if self._waiting:
            raise InputError(
                f"policy: it left {len(self._waiting)} units waiting while every element was free"
            )
