"""Writes a program with loops and subroutines, on unlimited registers, for any machine."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cmsim.processors.compiler.blocks import Block
from cmsim.processors.declared.recognition import ZERO, Wiring, instruction_for
from cmsim.processors.declared.steps import WORD_BITS, Kind
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import AnyOp, Op, operation_of
from cmsim.processors.isa.program import IMMEDIATE_BITS, LENGTH_REGISTER, Instruction, Operand, Reg, Segment

_WIDEST_WORD = 64  # bits: no real instruction set multiplies wider words
_FEWEST_TRIPS = 3  # a shorter loop is written out


def declared_wide_multiply(machine: Machine) -> Wiring | None:
    """The declared instruction that gives a product's upper word, if the machine has no other for that."""
    if Op.MULHU in machine.operations or machine.register_bits != WORD_BITS:
        return None
    return instruction_for(Kind.MULH, machine.declared)


class Place(NamedTuple):
    """Where an array of words lies: at a register's value, or at 0, plus an offset in bytes."""

    base: Operand
    offset: int
    word_bytes: int

    def at(self, index: int) -> "Place":
        """The place of one of the words."""
        return self._replace(offset=self.offset + index * self.word_bytes)


@dataclass
class _Label:
    block: int = -1  # until it is placed


@dataclass
class Routine:
    """A subroutine whose arguments are places. It may not call another."""

    body: Callable[..., object]
    entry: _Label = field(default_factory=_Label)
    arguments: list[Reg] = field(default_factory=list)
    returns: list[_Label] = field(default_factory=list)  # one for each call


class Writer:
    """Collects blocks of instructions, and lays out data memory.

    The scheduler keeps the order of a block's loads and stores only where a value links them. So code must
    call `end_block` between storing a word and loading it again.
    """

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.word_bits = min(machine.register_bits, _WIDEST_WORD)
        self.word_bytes = self.word_bits // 8
        self._declared_multiply = declared_wide_multiply(machine)
        self.has_wide_multiply = self.has(Op.MULHU) or self._declared_multiply is not None
        self.fresh = map(Reg, itertools.count(LENGTH_REGISTER + 1))
        self.segments: list[Segment] = []
        self._blocks = [Block()]
        self._targets: dict[int, _Label] = {}  # of branches, by block
        self._known: dict[Instruction, Reg] = {}  # what the last block has already computed
        self._large_constants: dict[int, Place] = {}
        self._routines: list[Routine] = []
        self._caller = next(self.fresh)  # holds the number of the call to return to

    # Data

    def space(self, name: str, words: int, contents: Sequence[int] | None = None) -> Place:
        """A new array in data memory. Without contents it starts as zeros, and can be filled by its name."""
        start = self.data_bytes
        data = self.packed(contents) if contents else None
        self.segments.append(Segment(name, words * self.word_bytes, start, data=data))
        return self.place(0, start)

    def place(self, base: Operand, offset: int = 0) -> Place:
        return Place(base, offset, self.word_bytes)

    def packed(self, words: Sequence[int]) -> bytes:
        return b"".join(word.to_bytes(self.word_bytes, "little") for word in words)

    @property
    def data_bytes(self) -> int:
        return sum(segment.size for segment in self.segments)

    # Values

    def has(self, op: Op) -> bool:
        return op in self.machine.operations

    def do(self, op: AnyOp, first: Operand, second: Operand) -> Operand:
        """The result of an arithmetic operation. Only its second source can be a literal other than 0."""
        first = self._value(first)
        second = self._value(second)
        if operation_of(op).commutative and isinstance(first, int):
            first, second = second, first
        if second == 0 and op in (Op.ADD, Op.SUB):
            return first
        is_literal = isinstance(second, int) and second < 2**self.machine.literal_bits
        return self._compute(op, self._register(first), second if is_literal else self._register(second))

    def multiply_high(self, first: Operand, second: Operand) -> Operand:
        """The upper word of a product, on a machine that `has_wide_multiply`."""
        if not self._declared_multiply:
            return self.do(Op.MULHU, first, second)
        op, inputs = self._declared_multiply
        factors = [self._register(first), self._register(second)]
        return self._compute(op, *(0 if number == ZERO else factors[number] for number in inputs))

    def load(self, place: Place, op: Op = Op.LD) -> Reg:
        return self._compute(op, self._value(place.base), immediate=place.offset)

    def store(self, place: Place, value: Operand) -> None:
        sources = (self._value(place.base), self._register(value))
        self._blocks[-1].instructions.append(Instruction(Op.ST, None, sources, immediate=place.offset))

    def address(self, place: Place) -> Operand:
        return place.offset if place.base == 0 else self.do(Op.ADD, place.base, place.offset)

    def variable(self, initial: Operand) -> Reg:
        """A register that, unlike a result, can be assigned again."""
        variable = next(self.fresh)
        self.assign(variable, initial)
        return variable

    def assign(self, variable: Reg, value: Operand) -> None:
        self._blocks[-1].exits[variable] = self._register(value)

    def _value(self, operand: Operand) -> Operand:
        """The operand, or what was last assigned to it in this block."""
        return self._blocks[-1].exits.get(operand, operand) if isinstance(operand, Reg) else operand

    def _register(self, operand: Operand) -> Operand:
        """The operand in a register, unless it is 0."""
        if isinstance(operand, Reg) or operand == 0:
            return self._value(operand)
        if operand < 2 ** (IMMEDIATE_BITS - 1):
            return self._compute(Op.LI, immediate=operand)
        if operand not in self._large_constants:
            self._large_constants[operand] = self.space(f"constant_{operand:x}", 1, [operand])
        return self.load(self._large_constants[operand])

    def _compute(self, op: AnyOp, *sources: Operand, immediate: int = 0) -> Reg:
        instruction = Instruction(op, None, sources, immediate=immediate)
        if instruction not in self._known:
            self._known[instruction] = next(self.fresh)
            self._blocks[-1].instructions.append(replace(instruction, dest=self._known[instruction]))
        return self._known[instruction]

    # Control

    def end_block(self) -> None:
        self._blocks.append(Block())
        self._known = {}

    @contextmanager
    def repeat(self, times: int, *moving: tuple[Place, int]) -> Iterator[list[Place]]:
        """A loop that keeps its state in registers. It gives places that move on by so many words a trip."""
        if times == 1:
            yield [place for place, _ in moving]
            return
        pointers = [self.variable(place.base) for place, _ in moving]
        remaining = self.variable(times)
        start = self._label_here()
        yield [place._replace(base=pointer) for pointer, (place, _) in zip(pointers, moving, strict=True)]
        for pointer, (_, words) in zip(pointers, moving, strict=True):
            self.assign(pointer, self.do(Op.ADD, pointer, words * self.word_bytes))
        self.assign(remaining, self.do(Op.SUB, remaining, 1))
        self._branch(Op.BNE, remaining, start)

    def along(self, count: int, *places: Place, per_trip: int) -> Iterator[list[Place]]:
        """The places of the arrays' words, index by index. Code that is written for them may be a loop."""
        trips = count // per_trip
        looped = 0
        if trips >= _FEWEST_TRIPS:
            with self.repeat(trips, *((place, per_trip) for place in places)) as moving:
                for index in range(per_trip):
                    yield [place.at(index) for place in moving]
            looped = trips * per_trip
        for index in range(looped, count):
            yield [place.at(index) for place in places]

    @contextmanager
    def walk(self, start: Operand, stop: int, step: int) -> Iterator[Callable[[], Reg]]:
        """A loop of one trip or more, which keeps its cursor in memory and so may hold calls.

        It gives a function that loads the cursor.
        """
        cell = self.space(f"cursor_{len(self.segments)}", 1)
        self.store(cell, start)
        top = self._label_here()
        yield lambda: self.load(cell)
        cursor = self.do(Op.ADD if step > 0 else Op.SUB, self.load(cell), abs(step))
        self.store(cell, cursor)
        self._branch(Op.BNE, self.do(Op.SUB, cursor, stop), top)

    def call(self, routine: Routine, *arguments: Place) -> None:
        if not routine.returns:
            self._routines.append(routine)
            routine.arguments = [next(self.fresh) for _ in arguments]
        for variable, place in zip(routine.arguments, arguments, strict=True):
            self.assign(variable, self.address(place))
        self.assign(self._caller, len(routine.returns))
        self._jump(routine.entry)
        routine.returns.append(self._label_here())

    def finished(self) -> list[Block]:
        """End the main program, write the subroutines after it, and give all the blocks."""
        end = _Label()
        self._jump(end)
        for routine in self._routines:
            self._write(routine)
        end.block = self._label_here().block

        read = {register for block in self._blocks for register in block.reads()}
        for number, block in enumerate(self._blocks):
            block.exits = {variable: value for variable, value in block.exits.items() if variable in read}
            if block.branch:
                block.branch = replace(block.branch, immediate=self._targets[number].block)
        return self._blocks

    def _write(self, routine: Routine) -> None:
        """A CryptoManiac has no jump to a register's value, so a return tests for each call in turn."""
        routine.entry.block = self._label_here().block
        routine.body(*map(self.place, routine.arguments))
        for number, label in enumerate(routine.returns[:-1]):
            self._branch(Op.BEQ, self.do(Op.SUB, self._caller, number), label)
        self._jump(routine.returns[-1])

    def _label_here(self) -> _Label:
        self.end_block()
        return _Label(len(self._blocks) - 1)

    def _branch(self, op: Op, tested: Operand, target: _Label) -> None:
        """End the block with a branch that compares with 0."""
        self._blocks[-1].branch = Instruction(op, None, (self._value(tested), 0))
        self._targets[len(self._blocks) - 1] = target
        self.end_block()

    def _jump(self, target: _Label) -> None:
        self._branch(Op.BEQ, 0, target)
