"""Straight-line code on unlimited registers, as the compiler's passes hand it on."""

import itertools
from collections.abc import Sequence, Sized
from dataclasses import dataclass, field, replace
from typing import TypedDict

from cmsim.processors.isa.operations import Op, OpClass
from cmsim.processors.isa.program import Bundle, Instruction, Operand, Reg


class Fields(TypedDict, total=False):
    """What an instruction may have beside its operation and its operands."""

    table: int
    byte: int
    immediate: int
    segment: str
    bits: int


@dataclass
class Block:
    """Code that runs from start to end, and writes each register once.

    A register that a loop carries is written only by `exits`.
    """

    instructions: list[Instruction] = field(default_factory=list)
    exits: dict[Reg, Operand] = field(default_factory=dict)  # simultaneous copies at the block's end
    branch: Instruction | None = None  # its target is a block's number
    bundles: list[Bundle] | None = None  # its schedule, if it comes with one
    # Results of the block before that are still on their way, with the cycle in which each comes.
    arriving: dict[Reg, int] = field(default_factory=dict)

    def reads(self) -> list[Reg]:
        """Every read of a register, repeats included."""
        instructions = [*self.instructions, self.branch] if self.branch else self.instructions
        copied = [source for source in self.exits.values() if isinstance(source, Reg)]
        return [register for instruction in instructions for register in instruction.reads] + copied


def move(dest: Reg, source: Operand) -> Instruction:
    return Instruction(Op.XOR, dest, (source, 0))


def rename(instruction: Instruction, names: dict[Reg, Reg]) -> Instruction:
    """The instruction with those of its registers that are in `names` replaced."""
    dest = instruction.dest and names.get(instruction.dest, instruction.dest)
    sources = tuple(names.get(it, it) if isinstance(it, Reg) else it for it in instruction.sources)
    return replace(instruction, dest=dest, sources=sources)


def block_starts(blocks: Sequence[Sized]) -> list[int]:
    """Where each block starts, once they are laid end to end."""
    return [0, *itertools.accumulate(map(len, blocks))]


def linked(instruction: Instruction, starts: Sequence[int]) -> Instruction:
    """The instruction as it runs: a branch's target changes from a block's number to that block's start."""
    if instruction.kind is OpClass.BRANCH:
        return replace(instruction, immediate=starts[instruction.immediate])
    return instruction
