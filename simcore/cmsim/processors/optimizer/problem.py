"""One trip of a loop as the solver sees it, and the schedule that it returns.

A *trip* is one run of a loop's body. In a modulo schedule a new trip starts every *interval* cycles, before
the last has ended. The loop's code is one interval long, and each of its bundles is a *row*. An instruction
at time t of its trip stands in row `t % interval`, and belongs to *stage* `t // interval`.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import AnyOp, OpClass, operation_of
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
    """An operation of the loop's body. An xor or add with more than two sources may sum them in any order."""

    op: AnyOp
    sources: tuple[Source, ...]
    table: int = 0

    @property
    def operations(self) -> int:
        """How many of the machine's operations the node takes. Only a sum takes more than one."""
        return max(1, len(self.sources) - self.sources_each + 1)

    @property
    def sources_each(self) -> int:
        """How many sources each of those operations reads."""
        return operation_of(self.op).sources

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
    """The work of one trip. Beside its nodes it has a branch and the index's step, which each take a slot."""

    nodes: tuple[Node, ...]
    kept: frozenset[int]  # their results leave the trip, and so need a register
    orders: tuple[Order, ...] = ()
    copies: tuple[int, ...] = ()  # optional nodes that copy a value of the last trip, so that it lives longer
    # A node counts in step with the index, so the best code might need no separate step.
    computes_with_index: bool = False
    unrolled: bool = False  # so there is no branch and no step. Only a lower bound asks for this

    def needs_own_instruction(self, number: int) -> bool:
        """Whether a node must end an instruction, and so cannot happen only as the first half of pairs."""
        return number in self.kept or operation_of(self.nodes[number].op).kind is OpClass.STORE

    def may_pair(self, user: Node, position: int, machine: Machine) -> bool:
        """Whether that source's operation and the user's can be one instruction. They must be of one trip."""
        source = user.sources[position]
        if not isinstance(source, Use) or source.distance:
            return False
        if position > 0 and not operation_of(user.op).commutative:
            return False  # a pair's first result is its second operation's first source
        return machine.can_pair(self.nodes[source.node].op, user.op)


class CodeLimits(NamedTuple):
    """What real code must respect, and a lower bound leaves out.

    With them a value also lives at most one interval, since the machine has no rotating registers.
    """

    stages: int
    registers: int | None = None


class Step(NamedTuple):
    """One instruction: `node`'s operation, after `first`'s if they are paired."""

    value: int  # the node's number, or a higher one for a partial sum
    time: int  # from the start of its trip
    half: int  # of the machine's units
    node: int
    first: int | None
    sources: tuple[Source, ...]  # these refer to other steps' values


class Schedule(NamedTuple):
    """A loop in which a trip starts every `interval` cycles. The branch is in the last row."""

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
        made_at = {step.value: step.time for step in self.steps}
        last_read: dict[int, int] = {}
        for step in self.steps:
            for source in step.sources:
                if isinstance(source, Use):
                    read_at = step.time + source.distance * self.interval
                    last_read[source.node] = max(last_read.get(source.node, 0), read_at)
        alive_in_row: Counter[int] = Counter()
        for value, end in last_read.items():
            alive_in_row.update(time % self.interval for time in range(made_at[value], end))
        return max(alive_in_row.values(), default=0)
