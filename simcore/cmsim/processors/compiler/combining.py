"""Instruction combining: two dependent operations in one slot."""

from collections import Counter
from dataclasses import replace

from cmsim.processors.compiler.blocks import Block
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OPERATIONS, OpClass
from cmsim.processors.isa.program import Instruction, Operand, Reg


def pair(first: Instruction, second: Instruction, machine: Machine) -> Instruction | None:
    """One instruction that does `second` on the result of `first`, if the machine has it."""
    if first.then or second.then or not machine.can_pair(first.op, second.op):
        return None
    sources = second.sources
    if sources[0] != first.dest and OPERATIONS[second.op].commutative:
        sources = sources[::-1]
    if sources[0] != first.dest or first.dest in sources[1:]:
        return None
    lookup = first if first.uses_sbox else second
    return Instruction(
        first.op, second.dest, first.sources + sources[1:], second.op, lookup.table, lookup.byte
    )


def combine(block: Block, needed_later: set[Reg], machine: Machine, *, repeat: bool) -> Block:
    """Pair greedily, in program order. With `repeat`, an operation may be redone inside each of its users."""
    uses = Counter([*block.reads(), *needed_later])
    made: dict[Operand | None, tuple[int, Instruction]] = {}
    combined = []
    for position, instruction in enumerate(block.instructions):
        options = [
            ((uses[source] == 1, uses[source] == 1 and first.kind is OpClass.SHORT, order), paired)
            for source in instruction.reads
            if source in made and (repeat or uses[source] == 1)
            for order, first in [made[source]]
            if (paired := pair(first, instruction, machine))
        ]
        chosen = max(options, key=lambda option: option[0])[1] if options else instruction
        made[chosen.dest] = position, chosen
        combined.append(chosen)
    return without_dead_code(replace(block, instructions=combined), needed_later)


def without_dead_code(block: Block, needed_later: set[Reg]) -> Block:
    needed, kept = needed_later | set(replace(block, instructions=[]).reads()), []
    for instruction in reversed(block.instructions):
        if instruction.dest is None or instruction.dest in needed:
            needed.update(instruction.reads)
            kept.append(instruction)
    return replace(block, instructions=kept[::-1])
