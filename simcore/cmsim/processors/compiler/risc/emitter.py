"""Writes instructions on unlimited registers, each computation once."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Unpack

from cmsim.processors.ciphers.graph import Region
from cmsim.processors.compiler.blocks import Fields
from cmsim.processors.compiler.layout import Layout
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import ARITHMETIC, AnyOp, Op, operation_of
from cmsim.processors.isa.program import IMMEDIATE_BITS, LENGTH_REGISTER, Instruction, Operand, Reg


def ones(bits: int) -> int:
    """A mask of the low bits."""
    return (1 << bits) - 1


def move(dest: Reg, source: Operand) -> Instruction:
    return Instruction(Op.OR, dest, (source, 0), role="move")


class Emitter:
    """Collects blocks of instructions, and knows which bits of each result may be set.

    An operand is a register, which holds its value extended with zeros, or a constant of any size.
    """

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.layout = Layout(machine)
        self.blocks: list[list[Instruction]] = [[], []]  # the first makes the constants
        self.constants: dict[Reg, Instruction] = {}  # what makes each register that holds one
        self.role = "move"  # of the instructions to come
        self._fresh = map(Reg, itertools.count(LENGTH_REGISTER + 1))
        self._constant_registers: dict[int, Reg] = {}
        self._computed: dict[tuple[object, ...], Reg] = {}  # by operation, sources and fields
        self._possible: dict[Reg, int] = {}

    def has(self, op: Op) -> bool:
        return op in self.machine.operations

    def possible(self, operand: Operand) -> int:
        """A mask of the operand's bits that may be set."""
        return self._possible.get(operand, ones(32)) if isinstance(operand, Reg) else operand

    def variable(self, possible: int) -> Reg:
        """A new register, in which only those bits may be set."""
        register = next(self._fresh)
        self._possible[register] = possible
        return register

    def width(self, bits: int) -> int:
        """The width of the narrowest instruction for a value of so many bits."""
        return next(width for width in (32, 64, 128) if width >= bits)

    def bits_field(self, bits: int) -> int:
        """That width as `Instruction.bits` gives it, where 0 is a whole register."""
        width = self.width(bits)
        return 0 if width == self.machine.register_bits else width

    def register(self, operand: Operand) -> Reg:
        """The operand in a register. A constant is put in one once, at the start of the program."""
        if isinstance(operand, Reg):
            return operand
        if operand not in self._constant_registers:
            dest = self.variable(operand)
            self._constant_registers[operand] = dest
            self.constants[dest] = self.make_constant(dest, operand)
            self.blocks[0].append(self.constants[dest])
        return self._constant_registers[operand]

    def make_constant(self, dest: Reg, number: int) -> Instruction:
        """An instruction that puts the number in the register."""
        if number < 2 ** (IMMEDIATE_BITS - 1):
            return Instruction(Op.LI, dest, (), immediate=number, role="move")
        bits = number.bit_length()
        address = self.layout.address(Region.table(f"constant_{number:x}", [number], self.width(bits) // 8))
        return Instruction(Op.LD, dest, (0,), immediate=address, bits=self.bits_field(bits), role="memory")

    def _source(self, op: AnyOp, position: int, operand: Operand) -> Operand:
        """The operand as an instruction can take it.

        Zero has a register of its own, and only the second source of arithmetic can be another literal.
        """
        takes_literal = position == 1 and operation_of(op).kind in ARITHMETIC
        largest_literal = ones(self.machine.literal_bits) if takes_literal else 0
        if isinstance(operand, int) and operand <= largest_literal:
            return operand
        return self.register(operand)

    def append(self, op: AnyOp, dest: Reg | None, *operands: Operand, **fields: Unpack[Fields]) -> None:
        """Append an instruction to the last block."""
        if operation_of(op).commutative and isinstance(operands[0], int):
            operands = operands[::-1]
        sources = tuple(self._source(op, position, operand) for position, operand in enumerate(operands))
        self.blocks[-1].append(Instruction(op, dest, sources, role=self.role, **fields))

    def emit(self, op: AnyOp, *operands: Operand, possible: int, **fields: Unpack[Fields]) -> Reg:
        """The register with this result, from an earlier instruction if there is one like it.

        An instruction that names a `segment` reads memory, and so is done again each time.
        """
        key = (op, operands, *fields.items())
        if key not in self._computed or "segment" in fields:
            self._computed[key] = self.variable(possible)
            self.append(op, self._computed[key], *operands, **fields)
        return self._computed[key]

    def take_blocks(self) -> list[list[Instruction]]:
        """Hand over the blocks so far, and start a routine that shares no register's value with them."""
        blocks = self.blocks
        self.blocks = [[], []]
        self._constant_registers = {}
        self._computed = {}
        return blocks

    @contextmanager
    def loop_body(self) -> Iterator[int]:
        """A context for writing a loop's body, which gives the number of its first block.

        What the body computes is forgotten afterwards, since it is stale once the carried values change.
        """
        before = dict(self._computed)
        self.blocks.append([])
        yield len(self.blocks) - 1
        self.blocks.append([])
        self._computed = before
