"""From a loop's lowered body to the solver's problem."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cmsim.processors.compiler.blocks import Block, move
from cmsim.processors.compiler.combining import without_dead_code
from cmsim.processors.compiler.dependences import may_overlap
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op, OpClass
from cmsim.processors.isa.program import Instruction, Operand, Reg
from cmsim.processors.optimizer.problem import INDEX, Invariant, LoopProblem, Node, Order, Source, Use

_FAR = 16  # accesses that first meet after more trips are treated as if they met after these


class Body(NamedTuple):
    """A trip of a loop. The block's exits say what each carried register becomes."""

    block: Block
    index_register: Reg
    step: int


class Extracted(NamedTuple):
    problem: LoopProblem
    origins: list[Instruction]  # of each node
    invariants: list[Operand]
    feeds: dict[Reg, int]  # the node whose result each carried register takes


def with_copies(body: Body, fresh: Iterator[Reg], *, of_carried: bool) -> Body:
    """Give each carried register an instruction of its own, where the body only hands a value on.

    Without `of_carried`, a value may be handed on for free, as if registers rotated.
    """
    block = without_dead_code(body.block, set())
    instructions, exits = list(block.instructions), dict(block.exits)
    made = {it.dest for it in instructions}
    for carried, source in block.exits.items() if of_carried else ():
        if source not in made:
            exits[carried] = dest = next(fresh)
            instructions.append(move(dest, source))
        made.discard(source if isinstance(source, Reg) else None)
    return body._replace(block=Block(instructions, exits))


def extract(body: Body, machine: Machine) -> Extracted:
    block = body.block
    uses = Counter(block.reads())
    maker = {it.dest: it for it in block.instructions}
    absorbed = {
        source
        for it in block.instructions
        for source in it.reads
        if it.op in (Op.XOR, Op.ADD) and uses[source] == 1 and source in maker and maker[source].op is it.op
    }
    origins = [it for it in block.instructions if it.dest not in absorbed]
    numbers = {it.dest: number for number, it in enumerate(origins) if it.dest}
    invariants: dict[Operand, Invariant] = {body.index_register: INDEX}

    def leaves(it: Instruction) -> Iterator[Source]:
        for operand in it.sources:
            if isinstance(operand, Reg) and operand in absorbed:
                yield from leaves(maker[operand])
            else:
                yield _made_by(operand, block.exits, numbers) or invariants.setdefault(
                    operand, Invariant(len(invariants) - 1)
                )

    nodes = tuple(Node(it.op, tuple(leaves(it)), it.table) for it in origins)
    feeds = {
        carried: numbers[it] for carried, it in block.exits.items() if isinstance(it, Reg) and it in numbers
    }
    problem = LoopProblem(nodes, frozenset(feeds.values()), tuple(_orders(origins, nodes, body, machine)))
    return Extracted(problem, origins, list(invariants)[1:], feeds)


def with_spare_copies(loop: Extracted) -> Extracted:
    nodes, zero = loop.problem.nodes, Invariant(len(loop.invariants))
    old = dict.fromkeys(it for node in nodes for it in node.sources if isinstance(it, Use) and it.distance)
    problem = loop.problem._replace(
        nodes=(*nodes, *(Node(Op.XOR, (use, zero)) for use in old)),
        copies=tuple(range(len(nodes), len(nodes) + len(old))),
    )
    return Extracted(problem, loop.origins + [move(Reg(-1), 0)] * len(old), [*loop.invariants, 0], loop.feeds)


def _made_by(operand: Operand, exits: Mapping[Reg, Operand], numbers: Mapping[Reg, int]) -> Use | None:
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
    accesses = [number for number, it in enumerate(origins) if it.segment]
    for first, second in itertools.permutations(accesses, 2):
        earlier, later, base = origins[first], origins[second], nodes[second].sources[0]
        for distance in range(first > second, _FAR + 1):
            moved = replace(later, immediate=later.immediate + distance * body.step * (base == INDEX))
            if distance and (isinstance(base, Use) or later.sources[0] in body.block.exits):
                moved = replace(later, sources=(Reg(-1),))  # another trip's address could be anything
            if may_overlap(earlier, moved, machine) or (
                distance == _FAR and _meet_later(earlier, later, base, body)
            ):
                yield Order(first, second, distance, int(earlier.kind is OpClass.STORE))
                break


def _meet_later(earlier: Instruction, later: Instruction, base: Source, body: Body) -> bool:
    writes = earlier.segment == later.segment and OpClass.STORE in (earlier.kind, later.kind)
    return writes and base == INDEX and (earlier.immediate - later.immediate) // body.step >= _FAR
