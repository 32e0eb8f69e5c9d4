"""Writes instructions on unlimited registers, each computation once."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from cmsim.processors.ciphers.graph import Region
from cmsim.processors.compiler.layout import Layout
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OPERATIONS, Op
from cmsim.processors.isa.program import IMMEDIATE_BITS, LENGTH_REGISTER, Instruction, Operand, Reg


def ones(bits: int) -> int:
    return (1 << bits) - 1


class Emitter:
    """An operand is a register, which holds its value extended with zeros, or a constant of any size."""

    def __init__(self, machine: Machine) -> None:
        self.machine, self.layout = machine, Layout(machine)
        self.blocks: list[list[Instruction]] = [[], []]  # the first makes the constants
        self.constants: dict[Reg, Instruction] = {}
        self.role = "move"  # of the instructions to come
        self.fresh: Iterator[Reg] = map(Reg, itertools.count(LENGTH_REGISTER + 1))
        self._registers: dict[int, Reg] = {}
        self._computed: dict[tuple[Any, ...], Reg] = {}
        self._possible: dict[Reg, int] = {}

    def has(self, op: Op) -> bool:
        return op in self.machine.operations

    def possible(self, operand: Operand) -> int:
        """The bits that may be set."""
        return self._possible.get(operand, ones(32)) if isinstance(operand, Reg) else operand

    def variable(self, possible: int) -> Reg:
        self._possible[register := next(self.fresh)] = possible
        return register

    def width(self, bits: int) -> int:
        """Of the narrowest instruction for such a value, as Instruction.bits gives it."""
        width = next(it for it in (32, 64, 128) if it >= bits)
        return width * (width != self.machine.register_bits)

    def register(self, operand: Operand) -> Reg:
        if isinstance(operand, Reg):
            return operand
        if operand not in self._registers:
            dest = self._registers[operand] = self.variable(operand)
            if operand < 2 ** (IMMEDIATE_BITS - 1):
                made = Instruction(Op.LI, dest, (), immediate=operand, role="move")
            else:
                bits = self.width(operand.bit_length())
                word = Region.table(
                    f"constant_{operand:x}", [operand], (bits or self.machine.register_bits) // 8
                )
                address = self.layout.address(word)
                made = Instruction(Op.LD, dest, (0,), immediate=address, bits=bits, role="memory")
            self.constants[dest] = made
            self.blocks[0].append(made)
        return self._registers[operand]

    def append(self, op: Op, dest: Reg | None, *sources: Operand, **fields: Any) -> None:
        """Zero has a register of its own, and only the second source of arithmetic can be another literal."""
        if OPERATIONS[op].commutative and isinstance(sources[0], int):
            sources = sources[::-1]
        most = ones(self.machine.literal_bits) * (op < Op.LI or Op.OR <= op < Op.ROLX)
        sources = tuple(
            it if isinstance(it, int) and it <= most * place else self.register(it)
            for place, it in enumerate(sources)
        )
        self.blocks[-1].append(Instruction(op, dest, sources, role=self.role, **fields))

    def emit(self, op: Op, *sources: Operand, possible: int, **fields: Any) -> Reg:
        """What names a `segment` reads memory, and so is done again each time."""
        key = (op, sources, *fields.items())
        if key not in self._computed or "segment" in fields:
            self._computed[key] = self.variable(possible)
            self.append(op, self._computed[key], *sources, **fields)
        return self._computed[key]

    @contextmanager
    def loop_body(self) -> Iterator[int]:
        """Gives the number of its first block. What it computes is stale once its carried values change."""
        before = dict(self._computed)
        self.blocks.append([])
        yield len(self.blocks) - 1
        self.blocks.append([])
        self._computed = before
