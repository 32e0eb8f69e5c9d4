"""The request scheduler of thesis section 5.1, which gives the InQ's units to free elements."""

from typing import Generic, Protocol, TypeVar, cast

import simpy

from cmsim.engines.reference import ranks
from cmsim.engines.reference.clock import Clock, Signal, Steps

UnitT = TypeVar("UnitT")  # the engine's units, or the requests of the workbench's co-processor


class Rule(Protocol[UnitT]):
    """Keeps the waiting units and the free elements, and pairs them. Elements are indices, and start free."""

    @property
    def may_start(self) -> bool:
        """Whether there is anything to choose from."""

    def add(self, unit: UnitT) -> None:
        """Note that a unit has entered the InQ."""

    def release(self, element: int) -> None:
        """Note that an element has become free."""

    def choose(self) -> tuple[UnitT, int] | None:
        """Take a waiting unit and the free element for it, or give None to wait for a change."""


class RequestScheduler(Generic[UnitT]):
    def __init__(self, env: Clock, rule: Rule[UnitT]) -> None:
        self._env = env
        self._rule = rule
        self._assignments: dict[int, simpy.Event] = {}  # what each free element is waiting for
        self._wake_up = Signal(env, ranks.DISPATCH)
        env.process(self._run()).callbacks.append(_raise_failure)

    def put(self, unit: UnitT) -> None:
        """Put a unit in the InQ."""
        self._rule.add(unit)
        if self._rule.may_start:
            self._wake_up.send()

    def release(self, element: int) -> None:
        """Note that an element has let go of its unit."""
        self._rule.release(element)
        if self._rule.may_start:
            self._wake_up.send()

    def next_unit(self, element: int) -> simpy.Event:
        """The event that a free element waits for. Its value is the unit that the element is given."""
        assignment = simpy.Event(self._env)
        self._assignments[element] = assignment
        return assignment

    def _run(self) -> Steps:
        while True:
            yield self._wake_up  # which comes after all else at its instant
            while self._rule.may_start and (choice := self._rule.choose()):
                unit, element = choice
                assignment = self._assignments.pop(element)
                # The next choice must see the context that this element takes, so the element goes first.
                yield assignment.succeed(unit)
                # It must also see any unit that was waiting for this one's place in the InQ.
                yield self._env.settled()
            self._wake_up = Signal(self._env, ranks.DISPATCH)


def _raise_failure(scheduler: simpy.Event) -> None:
    """Raise the very exception that ended the process, which may come from a user's policy.

    SimPy would raise a copy, and not every exception can be copied from its `args`.
    """
    raise cast(BaseException, scheduler.value)
