"""A function of 32-bit words, as a list of steps.

The ISS compiles `calculate`, and the compiler applies it to whole arrays, so it never branches on a value.
"""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

WORD_BITS = 32
WORD_MASK = (1 << WORD_BITS) - 1
Words = NDArray[np.int64]  # a product may wrap at 64 bits, which leaves both of its words as they should be
_Number = TypeVar("_Number", int, Words)


class Kind(IntEnum):
    """What a step does. Those after LOOK_UP are functions of two earlier steps."""

    INPUT = auto()
    CONSTANT = auto()
    LOOK_UP = auto()
    XOR = auto()
    AND = auto()
    OR = auto()
    ADD = auto()
    SUB = auto()
    MUL = auto()
    MULH = auto()
    MULMOD = auto()
    CLMUL = auto()
    CLMULH = auto()
    ROL = auto()
    ROR = auto()
    SHIFT_LEFT = auto()
    SHIFT_RIGHT = auto()


class Step(NamedTuple):
    kind: Kind
    first: int  # an earlier step's position; for an input, its number; for a constant, its value
    second: int = 0
    table: bytes = b""  # a lookup's little-endian words. Its index is taken modulo their number.


Meaning = tuple[Step, ...]  # the last step gives the result


def carryless_product(first: _Number, second: _Number) -> _Number:
    """All 63 bits of the product of two polynomials over GF(2)."""
    product = first * (second & 1)
    for bit in range(1, WORD_BITS):
        product ^= first * (second & (1 << bit))
    return product


def uncut(kind: int, first: _Number, second: _Number) -> _Number:
    """A step's result in the low 32 bits. A shift or a rotation takes its distance modulo 32."""
    if kind == Kind.XOR:
        return first ^ second
    if kind == Kind.AND:
        return first & second
    if kind == Kind.OR:
        return first | second
    if kind == Kind.ADD:
        return first + second
    if kind == Kind.SUB:
        return first - second
    if kind == Kind.MUL:
        return first * second
    if kind == Kind.MULH:
        return (first * second) >> WORD_BITS
    if kind == Kind.MULMOD:  # 0 stands for 2^16
        product: _Number = (((first - 1) & 0xFFFF) + 1) * (((second - 1) & 0xFFFF) + 1)
        return (product % 0x10001) & 0xFFFF
    if kind == Kind.CLMUL:
        return carryless_product(first, second)
    if kind == Kind.CLMULH:
        return carryless_product(first, second) >> WORD_BITS
    distance = second & (WORD_BITS - 1)
    if kind == Kind.ROL:
        return (first << distance) | (first >> (WORD_BITS - distance))
    if kind == Kind.ROR:
        return (first >> distance) | (first << (WORD_BITS - distance))
    if kind == Kind.SHIFT_LEFT:
        return first << distance
    return first >> distance


def calculate(kind: int, first: _Number, second: _Number) -> _Number:
    """The result of a step that is a function of two words."""
    return uncut(kind, first, second) & WORD_MASK


def entries_of(table: bytes) -> Words:
    return np.frombuffer(table, "<u4").astype(np.int64)


def table_of(entries: Sequence[int]) -> bytes:
    return np.array(entries, "<u4").tobytes()


def evaluate(meaning: Meaning, inputs: Sequence[Words]) -> Words:
    """A meaning's results for arrays of inputs, which broadcast as NumPy's do."""
    values: list[Words] = []
    for step in meaning:
        if step.kind is Kind.INPUT:
            values.append(inputs[step.first])
        elif step.kind is Kind.CONSTANT:
            values.append(np.array([step.first]))
        elif step.kind is Kind.LOOK_UP:
            entries = entries_of(step.table)
            values.append(entries[values[step.first] % len(entries)])
        else:
            values.append(calculate(step.kind, values[step.first], values[step.second]))
    return values[-1]


class Steps:
    """Builds a meaning. Each method returns the position of the step that holds its result."""

    def __init__(self) -> None:
        self.written: list[Step] = []

    def add(self, kind: Kind, first: int, second: int = 0, table: bytes = b"") -> int:
        self.written.append(Step(kind, first, second, table))
        return len(self.written) - 1

    def with_constant(self, kind: Kind, first: int, number: int) -> int:
        return self.add(kind, first, self.add(Kind.CONSTANT, number))
