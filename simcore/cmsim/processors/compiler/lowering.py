"""From a graph to blocks of single operations."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cmsim.processors.ciphers.graph import Graph, Loop, Region, Value
from cmsim.processors.compiler.blocks import Block
from cmsim.processors.compiler.layout import Layout
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op, OpClass
from cmsim.processors.isa.program import (
    IMMEDIATE_BITS,
    LENGTH_REGISTER,
    SMALL_BITS,
    Instruction,
    Operand,
    Reg,
    RoundLoop,
)
from cmsim.processors.isa.rules import ProgramError

_CAN_CARRY = {"add": Op.ADD, "sub": Op.SUB, "mul": Op.MUL}
_NEVER_CARRY = {"xor": Op.XOR, "and": Op.AND, "mulmod": Op.MULMOD}
_ROTATES = {"rol": Op.ROL, "ror": Op.ROR}


def _uses(nodes: Sequence[Value | Loop]) -> Iterator[Value]:
    for node in nodes:
        if isinstance(node, Value):
            yield from node.args
        else:
            yield from (*node.initial, node.stop, *_uses(node.body), *node.following)


def _is_one(value: Value) -> bool:
    return value.op == "const" and value.detail == 1


class Lowering:
    """A register always holds its value extended with zeros."""

    def __init__(self, graph: Graph, machine: Machine) -> None:
        self.layout = Layout(machine)
        self.blocks = [Block()]
        self.fresh: Iterator[Reg] = map(Reg, itertools.count(LENGTH_REGISTER + 1))
        self.round_loops: list[RoundLoop] = []  # these start at blocks, not yet at bundles
        self._machine = machine
        self._shifts: dict[Value, int] = {}  # an unrolled trip's index is so much more than its register
        self._uses = Counter(_uses(graph.body))
        self._held: dict[Value, Operand] = {graph.length: Reg(LENGTH_REGISTER)}
        self._constants: dict[int, Reg] = {}
        self._lower(graph.body)

    def _lower(self, nodes: Sequence[Value | Loop]) -> None:
        previous = None
        for node in nodes:
            if isinstance(node, Loop):
                previous = self._loop(node, previous)
            else:
                self._held[node] = self._value(node)

    def _emit(self, op: Op, *sources: Operand, **fields: Any) -> Reg:
        dest = next(self.fresh)
        self.blocks[-1].instructions.append(Instruction(op, dest, sources, **fields))
        return dest

    def _operand(self, value: Value) -> Operand:
        if value.op == "const":
            return self._constant(value.detail)
        held, shift = self._held[value], self._shifts.get(value, 0)
        if shift and held == 0:
            return self._constant(shift % 2**value.bits)
        return (
            self._emit(Op.ADD if shift > 0 else Op.SUB, held, self._constant(abs(shift))) if shift else held
        )

    def _constant(self, number: int) -> Operand:
        """Constants that need a register get it once, before any loop."""
        if 0 <= number < 2**SMALL_BITS:
            return number
        if number not in self._constants:
            dest = self._constants[number] = next(self.fresh)
            half = 2 ** (self._machine.register_bits - 1)
            if abs(signed := (number + half) % (2 * half) - half) < 2 ** (IMMEDIATE_BITS - 1):
                instruction = Instruction(Op.LI, dest, (), immediate=signed)
            else:
                word = Region.table(f"constant_{number:x}", [number], self._machine.register_bits // 8)
                instruction = Instruction(
                    Op.LD, dest, (0,), immediate=self.layout.address(word), segment=word.name
                )
            self.blocks[0].instructions.insert(0, instruction)
        return self._constants[number]

    def _cut(self, operand: Operand, bits: int) -> Operand:
        if bits >= self._machine.register_bits:
            return operand
        return self._emit(Op.AND, operand, self._constant(2**bits - 1))

    def _value(self, node: Value) -> Operand:
        word = self._machine.register_bits
        if (widest := max(value.bits for value in (node, *node.args))) <= word:
            if node.op in ("load", "store") and node.bits in (8, word):
                return self._access(node)
            if node.op == "add" and node.args[0].op == "add" and _is_one(node.args[1]):
                return self._cut(self._emit(Op.ADDINC, *map(self._operand, node.args[0].args)), node.bits)
            args = [self._operand(arg) for arg in node.args]
            if node.op in _NEVER_CARRY:
                return self._emit(_NEVER_CARRY[node.op], *args)
            if node.op in _CAN_CARRY:
                return self._cut(self._emit(_CAN_CARRY[node.op], *args), node.bits)
            if node.op in _ROTATES and node.bits == word:
                return self._emit(_ROTATES[node.op], *args)
            if node.op == "resize":
                return args[0] if node.bits >= node.args[0].bits else self._cut(args[0], node.bits)
            if node.op == "sbox":
                return self._emit(
                    Op.SBOX, *args, table=self.layout.cache(node.detail[0]), byte=node.detail[1]
                )
        raise ProgramError(f"{self._machine.name} has no {widest}-bit {node.op}")

    def _access(self, node: Value) -> Operand:
        (region, offset), (base, *stored) = node.detail, node.args
        address = self.layout.address(region) + offset + self._shifts.get(base, 0)
        args = [
            self._held[base] if base in self._shifts else self._operand(base),
            *map(self._operand, stored),
        ]
        if node.op == "load":
            return self._emit(
                Op.LDB if node.bits == 8 else Op.LD, *args, immediate=address, segment=region.name
            )
        op = Op.STB if node.bits == 8 else Op.ST
        self.blocks[-1].instructions.append(
            Instruction(op, None, tuple(args), immediate=address, segment=region.name)
        )
        return 0

    def _enter(self, loop: Loop, previous: Loop | None) -> list[Reg]:
        """Registers for the index and carried values. Where it can, a loop takes over the last one's."""
        # A result's only use is this loop's, if any; a resize, which shares its register, counts as a use.
        spare = {value for value in previous.results if self._uses[value] == 1} if previous else set()
        continues = previous is not None and previous.stop.detail == loop.start
        sources = [
            previous.index if previous and continues else loop.index.graph.constant(loop.start),
            *loop.initial,
        ]
        registers = []
        for value in sources:
            source = self._operand(value)
            if isinstance(source, Reg) and (value in spare or (value is sources[0] and continues)):
                registers.append(source)
            else:
                registers.append(next(self.fresh))
                self.blocks[-1].exits[registers[-1]] = source
        return registers

    def _step(self, loop: Loop, index: Reg) -> Operand:
        """Add the index's step to the last block of the loop's body."""
        op, step = Op.ADD if loop.step > 0 else Op.SUB, self._constant(abs(loop.step))
        if min(loop.start, loop.step) < 0 and self._machine.register_bits > loop.index.bits:
            return self._cut(self._emit(op, index, step), loop.index.bits)  # it may pass through zero
        block, stepped = self.blocks[-1], next(self.fresh)
        # Stores come last, so they use the stepped index and leave the step free to happen early.
        # So do the loads among them, since only accesses with one base can be told apart.
        stores = (at for at, it in enumerate(block.instructions) if it.kind is OpClass.STORE)
        first_store = next(stores, len(block.instructions))
        block.instructions = [Instruction(op, stepped, (index, step))] + [
            replace(it, sources=(stepped, *it.sources[1:]), immediate=it.immediate - loop.step)
            if at >= first_store and it.segment and it.sources[0] == index
            else it
            for at, it in enumerate(block.instructions)
        ]
        return stepped

    def _loop(self, loop: Loop, previous: Loop | None) -> Loop | None:
        """Returns the loop if the next one may take over its registers."""
        index, *carried = self._enter(loop, previous)
        self._held.update(zip((loop.index, *loop.carried), (index, *carried), strict=True))
        top = len(self.blocks)
        self.blocks.append(Block())
        if loop.rounds:
            self.round_loops.append(RoundLoop(top, loop.rounds))
        self._lower(loop.body)

        block, stepped = self.blocks[-1], self._step(loop, index)
        block.exits = dict(
            zip((index, *carried), (stepped, *map(self._operand, loop.following)), strict=True)
        )
        block.branch = Instruction(Op.BNE, None, (stepped, self._operand(loop.stop)), immediate=top)
        self._held.update(zip(loop.results, carried, strict=True))
        self.blocks.append(Block())
        return loop
