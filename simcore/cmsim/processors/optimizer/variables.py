"""The solver's variables for a loop's operations, and the schedule that their values stand for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ortools.sat.python.cp_model import CpSolver, IntVar

from cmsim.processors.optimizer.problem import Node, Source, Step, Use


class Place(NamedTuple):
    """Where an instruction stands in the loop's code, if it is there at all."""

    cells: dict[tuple[int, int], IntVar]  # whether it is in each row and half of the units
    row: IntVar
    half: IntVar


class Copy(NamedTuple):
    """A copy of an operand, which lives longer than the operand can."""

    use: Use
    is_read: IntVar  # in place of the operand


class Input(NamedTuple):
    """An operand that an operation may take."""

    source: Source
    taken: IntVar
    paired: IntVar | None = None  # the operation that makes it is done in the same instruction
    copy: Copy | None = None


@dataclass(eq=False)
class Operation:
    """A node, or one of the two-source operations that make up its sum."""

    value: int  # the node's number, or a higher one for a partial sum
    node_number: int
    node: Node
    time: IntVar
    issued: IntVar  # it ends an instruction; otherwise it happens only as the first half of pairs
    place: Place
    inputs: list[Input] = field(default_factory=list)


def solved_steps(operations: Mapping[int, Operation], solver: CpSolver) -> list[Step]:
    """The instructions that the solver chose, in order of time."""
    issued = [operation for operation in operations.values() if solver.boolean_value(operation.issued)]
    steps = [_solved_step(operation, operations, solver) for operation in issued]
    return sorted(steps, key=lambda step: step.time)


def _solved_step(operation: Operation, operations: Mapping[int, Operation], solver: CpSolver) -> Step:
    def taken_by(user: Operation) -> list[Input]:
        return [operand for operand in user.inputs if solver.boolean_value(operand.taken)]

    def source_of(operand: Input) -> Source:
        if operand.copy and solver.boolean_value(operand.copy.is_read):
            return operand.copy.use
        return operand.source

    first = None
    operands = taken_by(operation)
    for position, operand in enumerate(operands):
        is_paired = operand.paired is not None and solver.boolean_value(operand.paired)
        if is_paired and isinstance(operand.source, Use):
            maker = operations[operand.source.node]
            first = maker.node_number
            operands = [*taken_by(maker), *operands[:position], *operands[position + 1 :]]
            break
    return Step(
        value=operation.value,
        time=solver.value(operation.time),
        half=solver.value(operation.place.half),
        node=operation.node_number,
        first=first,
        sources=tuple(map(source_of, operands)),
    )
