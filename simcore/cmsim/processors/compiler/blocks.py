"""Straight-line code on unlimited registers, as the compiler's passes hand it on."""

from dataclasses import dataclass, field, replace

from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import Bundle, Instruction, Operand, Reg


@dataclass
class Block:
    """Each register is written once. Those carried by a loop are written only by `exits`."""

    instructions: list[Instruction] = field(default_factory=list)
    exits: dict[Reg, Operand] = field(default_factory=dict)  # simultaneous copies at the block's end
    branch: Instruction | None = None  # its target is a block's number
    bundles: list[Bundle] | None = None  # its schedule, if it comes with one
    arriving: dict[Reg, int] = field(
        default_factory=dict
    )  # results of the block before, by the cycle they come

    def reads(self) -> list[Reg]:
        """Every read of a register, repeats included."""
        instructions = [*self.instructions, self.branch] if self.branch else self.instructions
        copied = [source for source in self.exits.values() if isinstance(source, Reg)]
        return [register for instruction in instructions for register in instruction.reads] + copied


def move(dest: Reg, source: Operand) -> Instruction:
    return Instruction(Op.XOR, dest, (source, 0))


def rename(instruction: Instruction, names: dict[Reg, Reg]) -> Instruction:
    dest = instruction.dest and names.get(instruction.dest, instruction.dest)
    sources = tuple(names.get(it, it) if isinstance(it, Reg) else it for it in instruction.sources)
    return replace(instruction, dest=dest, sources=sources)
