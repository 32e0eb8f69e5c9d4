"""The ARC article's `desrnd`, on the extension registers L, R, C and D.

C and D hold the key as it is written to them, two little-endian words. PC-1 is only wiring, so applying it
at each use gives what applying it at each write would.
"""

from typing import Any

import numpy as np

from cmsim.processors.ciphers.des_tables import BOXES, IP, PC1, PC2, P
from cmsim.processors.isa.datapath import U, Word
from cmsim.support.jit import inline, jit_in_place

L, R, C, D = range(32, 36)
# The short immediate: bits 0 and 1 rotate the key before the round, and bits 2 and 3 before a second one.
SECOND_ROTATION, TWO_ROUNDS, RIGHTWARDS, INITIAL, FINAL = 4, 16, 32, 64, 128


def _wires(sources: list[int]) -> Any:
    """For each bit of the output, the lowest first."""
    return np.array(sources[::-1], np.uint64)


_IP, _PC1 = (_wires([(bit - 1) ^ 7 for bit in table]) for table in (IP, PC1))
_PC2, _P = _wires([56 - bit for bit in PC2]), _wires([32 - bit for bit in P])
_BOXES = np.array(
    [[int(box[six >> 4 & 2 | six & 1][six >> 1 & 15], 16) for six in range(64)] for box in BOXES], np.uint64
)


@inline
def _gather(value: Word, wires: Any) -> Word:
    result = U(0)
    for bit in range(len(wires)):
        result |= (value >> wires[bit] & U(1)) << U(bit)
    return result


@inline
def _scatter(value: Word, wires: Any) -> Word:
    result = U(0)
    for bit in range(len(wires)):
        result |= (value >> U(bit) & U(1)) << wires[bit]
    return result


@inline
def _turned(half: Word, left: int) -> Word:
    return (half << U(left) | half >> U(28 - left)) & U(0xFFFFFFF)


@jit_in_place
def des_rounds(control: int, registers: Any) -> Word:
    """Returns the new L."""
    half, low_word = U(32), U(0xFFFFFFFF)
    left, right = registers[L, 0], registers[R, 0]
    if control & INITIAL:
        both = _gather(left | right << half, _IP)
        left, right = both >> half, both & low_word
    key = _gather(registers[C, 0] | registers[D, 0] << half, _PC1)
    for number in range(2 if control & TWO_ROUNDS else 1):
        turn = control >> 2 * number & 3
        turn = 28 - turn if control & RIGHTWARDS else turn
        key = _turned(key >> U(28), turn) << U(28) | _turned(key & U(0xFFFFFFF), turn)
        round_key, output = _gather(key, _PC2), U(0)
        expanded = (right & U(1)) << U(33) | right << U(1) | right >> U(31)
        for box in range(8):
            six = (expanded >> U(28 - 4 * box) ^ round_key >> U(42 - 6 * box)) & U(63)
            output = output << U(4) | _BOXES[box, six]
        left, right = right, left ^ _gather(output, _P)
    if control & FINAL:
        both = _scatter(right << half | left, _IP)
        left, right = both & low_word, both >> half
    key = _scatter(key, _PC1)
    registers[R, 0], registers[C, 0], registers[D, 0] = right, key & low_word, key >> half
    return left
