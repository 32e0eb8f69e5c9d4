"""Instruction combining: two dependent operations in one slot."""

from collections import Counter
from dataclasses import replace

from cmsim.processors.compiler.blocks import Block
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OpClass
from cmsim.processors.isa.program import Instruction, Operand, Reg


def paired(
    first: Instruction, second: Instruction, dest: Reg | None, sources: tuple[Operand, ...]
) -> Instruction:
    """The instruction that does both operations in turn, with the table of whichever is a lookup."""
    lookup = first if first.uses_sbox else second
    return Instruction(first.op, dest, sources, then=second.op, table=lookup.table, byte=lookup.byte)


def _try_pair(first: Instruction, second: Instruction, machine: Machine) -> Instruction | None:
    """One instruction that does `second` on the result of `first`, if the machine has it."""
    if first.then or second.then or not machine.can_pair(first.op, second.op):
        return None
    sources = second.sources
    if sources[0] != first.dest and second.operation.commutative:
        sources = sources[::-1]
    if sources[0] != first.dest or first.dest in sources[1:]:
        return None
    return paired(first, second, second.dest, first.sources + sources[1:])


def combine(block: Block, needed_later: set[Reg], machine: Machine, *, repeat: bool) -> Block:
    """Pair greedily, in program order. With `repeat`, an operation may be redone inside each of its users."""
    uses = Counter([*block.reads(), *needed_later])
    combined: list[Instruction] = []
    made_at: dict[Reg | None, int] = {}
    for instruction in block.instructions:
        options = {}
        for source in instruction.reads:
            is_only_use = uses[source] == 1
            if source not in made_at or not (repeat or is_only_use):
                continue
            first = combined[made_at[source]]
            if pair := _try_pair(first, instruction, machine):
                # Best is a pair that saves an instruction, above all a short one, and then the latest source.
                merit = (is_only_use, is_only_use and first.kind is OpClass.SHORT, made_at[source])
                options[merit] = pair
        made_at[instruction.dest] = len(combined)
        combined.append(options[max(options)] if options else instruction)
    return without_dead_code(replace(block, instructions=combined), needed_later)


def without_dead_code(block: Block, needed_later: set[Reg]) -> Block:
    """The block without the instructions whose results nothing reads."""
    read_at_the_end = replace(block, instructions=[]).reads()
    needed = needed_later.union(read_at_the_end)
    kept = []
    for instruction in reversed(block.instructions):
        if instruction.dest is None or instruction.dest in needed:
            needed.update(instruction.reads)
            kept.append(instruction)
    return replace(block, instructions=kept[::-1])
