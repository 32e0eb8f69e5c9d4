"""One trip of a loop as the solver sees it, and the schedule that it returns."""

from dataclasses import dataclass
from typing import NamedTuple

from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OPERATIONS, Op
from cmsim.processors.isa.program import Instruction


class Use(NamedTuple):
    """The result of a node, so many trips ago."""

    node: int
    distance: int = 0


@dataclass(frozen=True)
class Invariant:
    """A constant, or a register that the loop does not change."""

    number: int


INDEX = Invariant(-1)  # as a base address it is always ready, since the displacement can make up for its step
Source = Use | Invariant


class Node(NamedTuple):
    """An xor or add with more than two sources may combine them in any order."""

    op: Op
    sources: tuple[Source, ...]
    table: int = 0

    @property
    def outline(self) -> Instruction:
        """Enough of an instruction to ask a machine for its latency and units."""
        return Instruction(self.op, None, (), table=self.table)


class Order(NamedTuple):
    """Two accesses to memory that may meet: `second`, `distance` trips later, comes `gap` cycles after."""

    first: int
    second: int
    distance: int
    gap: int


class LoopProblem(NamedTuple):
    """Beside its nodes, a trip has a branch and the index's step, which each take a slot."""

    nodes: tuple[Node, ...]
    kept: frozenset[int]  # their results leave the trip, and so need a register
    orders: tuple[Order, ...] = ()
    copies: tuple[int, ...] = ()  # optional nodes that copy a value of the last trip, so that it lives longer
    computes_with_index: bool = (
        False  # then a node counts too, and the best code might share the step with it
    )

    def may_pair(self, user: Node, position: int, machine: Machine) -> bool:
        """Whether that source's operation and the user's can be one instruction. They must be of one trip."""
        source = user.sources[position]
        if (
            not isinstance(source, Use)
            or source.distance
            or (position and not OPERATIONS[user.op].commutative)
        ):
            return False
        return machine.can_pair(self.nodes[source.node].op, user.op)


class Step(NamedTuple):
    """One instruction: `node`'s operation, after `first`'s if they are paired."""

    value: int  # the node's number, or a higher one for a partial sum
    time: int  # from the start of its trip
    half: int
    node: int
    first: int | None
    sources: tuple[Source, ...]  # these refer to other steps' values


class Schedule(NamedTuple):
    """A trip starts every `interval` cycles. The branch is in the last of them."""

    interval: int
    steps: tuple[Step, ...]
    index_row: int
    index_half: int
    branch_half: int

    @property
    def stages(self) -> int:
        """How many trips are under way at once."""
        return 1 + max((step.time for step in self.steps), default=0) // self.interval

    @property
    def registers(self) -> int:
        """The most values alive at once."""
        born = {step.value: step.time for step in self.steps}
        last_read: dict[int, int] = {}
        for step in self.steps:
            for use in step.sources:
                if isinstance(use, Use):
                    last_read[use.node] = max(
                        last_read.get(use.node, 0), step.time + use.distance * self.interval
                    )
        rows = [time % self.interval for value, end in last_read.items() for time in range(born[value], end)]
        return max(map(rows.count, rows), default=0)
