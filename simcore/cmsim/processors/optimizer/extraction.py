"""From a loop's lowered body to the solver's problem."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cmsim.processors.compiler.blocks import Block, move
from cmsim.processors.compiler.combining import without_dead_code
from cmsim.processors.compiler.dependences import may_overlap, memory_gap
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op, OpClass
from cmsim.processors.isa.program import Instruction, Operand, Reg
from cmsim.processors.optimizer.problem import INDEX, Invariant, LoopProblem, Node, Order, Source, Use

_FAR = 16  # accesses that first meet after more trips are treated as if they met after these
_NO_REGISTER = Reg(-1)  # differs from every real one
_SUMS = (Op.XOR, Op.ADD)


class Body(NamedTuple):
    """A trip of a loop. The block's exits say what each carried register becomes."""

    block: Block
    index_register: Reg
    step: int


class Extracted(NamedTuple):
    """A loop's problem, and what turns a schedule of it back into instructions."""

    problem: LoopProblem
    origins: list[Instruction]  # of each node
    invariants: list[Operand]  # by Invariant.number
    feeds: dict[Reg, int]  # the node whose result each carried register takes


def pruned(body: Body) -> Body:
    """The body without its dead code."""
    return body._replace(block=without_dead_code(body.block, set()))


def with_moves(body: Body, fresh: Iterator[Reg]) -> Body:
    """The body with a move for each carried register to which it only hands a value on.

    Real code needs them. A lower bound leaves them out, as if registers rotated.
    """
    instructions = list(body.block.instructions)
    exits = dict(body.block.exits)
    unclaimed = {instruction.dest for instruction in instructions}
    for carried, source in body.block.exits.items():
        if isinstance(source, Reg) and source in unclaimed:
            unclaimed.remove(source)
        else:
            dest = next(fresh)
            instructions.append(move(dest, source))
            exits[carried] = dest
    return body._replace(block=Block(instructions, exits))


def extract(body: Body, machine: Machine) -> Extracted:
    """A body's problem. A chain of xors, or of adds, becomes one node, to be summed in any order."""
    block = body.block
    partial_sums = _partial_sums(block)
    origins = [instruction for instruction in block.instructions if instruction.dest not in partial_sums]
    numbers = {origin.dest: number for number, origin in enumerate(origins) if origin.dest}
    invariants: list[Operand] = []

    def sources_of(instruction: Instruction) -> Iterator[Source]:
        for operand in instruction.sources:
            if isinstance(operand, Reg) and operand in partial_sums:
                yield from sources_of(partial_sums[operand])
            elif use := _made_by(operand, block.exits, numbers):
                yield use
            elif operand == body.index_register:
                yield INDEX
            else:
                if operand not in invariants:
                    invariants.append(operand)
                yield Invariant(invariants.index(operand))

    nodes = tuple(Node(origin.op, tuple(sources_of(origin)), origin.table) for origin in origins)
    feeds = {
        carried: numbers[source]
        for carried, source in block.exits.items()
        if isinstance(source, Reg) and source in numbers
    }
    orders = tuple(_orders(origins, nodes, body, machine))
    return Extracted(LoopProblem(nodes, frozenset(feeds.values()), orders), origins, invariants, feeds)


def with_spare_copies(loop: Extracted) -> Extracted:
    """The loop with an optional copy of each value that it reads from an earlier trip."""
    nodes = loop.problem.nodes
    uses = [source for node in nodes for source in node.sources if isinstance(source, Use)]
    from_earlier_trips = dict.fromkeys(use for use in uses if use.distance)
    zero = Invariant(len(loop.invariants))
    copies = tuple(Node(Op.XOR, (use, zero)) for use in from_earlier_trips)
    numbers = tuple(range(len(nodes), len(nodes) + len(copies)))
    return loop._replace(
        problem=loop.problem._replace(nodes=nodes + copies, copies=numbers),
        origins=loop.origins + [move(_NO_REGISTER, 0)] * len(copies),
        invariants=[*loop.invariants, 0],
    )


def _partial_sums(block: Block) -> dict[Reg, Instruction]:
    """The xors that only feed another xor, and the adds that only feed another add, by their results."""
    uses = Counter(block.reads())
    makers = {instruction.dest: instruction for instruction in block.instructions}
    return {
        source: makers[source]
        for user in block.instructions
        if user.op in _SUMS
        for source in user.reads
        if uses[source] == 1 and source in makers and makers[source].op is user.op
    }


def _made_by(operand: Operand, exits: Mapping[Reg, Operand], numbers: Mapping[Reg, int]) -> Use | None:
    """The node that makes an operand, found by following carried registers back a trip at a time."""
    for distance in range(len(exits) + 1):
        if not isinstance(operand, Reg):
            break
        if operand in numbers:
            return Use(numbers[operand], distance)
        operand = exits.get(operand, 0)
    return None


def _orders(
    origins: Sequence[Instruction], nodes: Sequence[Node], body: Body, machine: Machine
) -> Iterator[Order]:
    """For each two accesses that may meet, the order at the fewest trips apart at which they do."""
    accesses = [number for number, origin in enumerate(origins) if origin.segment]
    for first, second in itertools.permutations(accesses, 2):
        earlier = origins[first]
        later = origins[second]
        base = nodes[second].sources[0]
        nearest = 0 if first < second else 1
        for distance in range(nearest, _FAR + 1):
            meet = may_overlap(earlier, _in_later_trip(later, base, distance, body), machine)
            if meet or (distance == _FAR and _meet_beyond_far(earlier, later, base, body)):
                yield Order(first, second, distance, memory_gap(earlier))
                break


def _in_later_trip(access: Instruction, base: Source, distance: int, body: Body) -> Instruction:
    """An access so many trips later, with its address in terms of this trip's registers."""
    base_changes = isinstance(base, Use) or access.sources[0] in body.block.exits
    if distance and base_changes:
        return replace(access, sources=(_NO_REGISTER,))  # another trip's address could be anything
    if base == INDEX:
        return replace(access, immediate=access.immediate + distance * body.step)
    return access


def _meet_beyond_far(earlier: Instruction, later: Instruction, base: Source, body: Body) -> bool:
    """Whether an access that moves with the index needs _FAR trips or more to reach the earlier one."""
    may_conflict = earlier.segment == later.segment and OpClass.STORE in (earlier.kind, later.kind)
    return may_conflict and base == INDEX and (earlier.immediate - later.immediate) // body.step >= _FAR
