"""The ARC article's `desrnd`, on the extension registers L, R, C and D. `datapath` compiles these functions.

C and D hold the key as it is written to them, two little-endian words. PC-1 is only wiring, so applying it
at each use gives what applying it at each write would. The tables' names are those of FIPS 46-3.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cmsim.processors.ciphers.des_tables import BOXES, IP, PC1, PC2, P
from cmsim.processors.isa.arithmetic import truncated
from cmsim.processors.isa.state import Decoded, State, Wide, Word

L, R, C, D = range(32, 36)

# The fields of the immediate. Bits 0 and 1 say how far the key rotates before the round.
SECOND_ROTATION = 4  # the unit of bits 2 and 3, which say the same for a second round
TWO_ROUNDS = 16
RIGHTWARDS = 32  # the key rotates right, to decrypt
INITIAL = 64  # the initial permutation comes first
FINAL = 128  # the final permutation comes last

_KEY_HALF_BITS = 28

Wires = NDArray[np.uint64]  # for each bit of a permutation's output, the lowest first, its bit of the input


def _wires(highest_first: Sequence[int]) -> Wires:
    return np.array(highest_first[::-1], np.uint64)


def _box_entry(rows: Sequence[str], six_bits: int) -> int:
    """The outer two bits choose the row, and the inner four the column."""
    row = ((six_bits >> 4) & 2) | (six_bits & 1)
    column = (six_bits >> 1) & 15
    return int(rows[row][column], 16)


# The standard counts bits from 1 and from the top. IP and PC-1 read little-endian bytes.
_IP = _wires([(bit - 1) ^ 7 for bit in IP])
_PC1 = _wires([(bit - 1) ^ 7 for bit in PC1])
_PC2 = _wires([56 - bit for bit in PC2])
_P = _wires([32 - bit for bit in P])
_BOXES = np.array([[_box_entry(rows, six_bits) for six_bits in range(64)] for rows in BOXES], np.uint64)


def _permuted(value: Word, wires: Wires) -> Word:
    result = Word(0)
    for bit in range(len(wires)):
        result |= ((value >> wires[bit]) & Word(1)) << Word(bit)
    return result


def _unpermuted(value: Word, wires: Wires) -> Word:
    result = Word(0)
    for bit in range(len(wires)):
        result |= ((value >> Word(bit)) & Word(1)) << wires[bit]
    return result


def _joined(high: Word, low: Word) -> Word:
    return (high << Word(32)) | low


def _halves(value: Word) -> tuple[Word, Word]:
    """The high 32 bits, and the low."""
    return value >> Word(32), truncated(value, 32)


def _rotated_half(half: Word, left: int) -> Word:
    return truncated((half << Word(left)) | (half >> Word(_KEY_HALF_BITS - left)), _KEY_HALF_BITS)


def _rotated_key(key: Word, left: int) -> Word:
    high = _rotated_half(key >> Word(_KEY_HALF_BITS), left)
    low = _rotated_half(truncated(key, _KEY_HALF_BITS), left)
    return (high << Word(_KEY_HALF_BITS)) | low


def _cipher_function(right: Word, round_key: Word) -> Word:
    """The standard's f(R, K)."""
    # With a copy of each end bit at the other end, the expansion E is eight overlapping windows.
    wrapped = ((right & Word(1)) << Word(33)) | (right << Word(1)) | (right >> Word(31))
    output = Word(0)
    for box in range(8):
        six_bits = ((wrapped >> Word(28 - 4 * box)) ^ (round_key >> Word(42 - 6 * box))) & Word(63)
        output = (output << Word(4)) | _BOXES[box, six_bits]
    return _permuted(output, _P)


def des_rounds(instruction: Decoded, state: State) -> Wide:
    """Do one or two rounds. This writes R, C and D, and returns the new L."""
    control = instruction.immediate
    registers = state.registers
    left = registers[L, 0]
    right = registers[R, 0]
    if control & INITIAL:
        left, right = _halves(_permuted(_joined(right, left), _IP))
    key = _permuted(_joined(registers[D, 0], registers[C, 0]), _PC1)
    for number in range(2 if control & TWO_ROUNDS else 1):
        rotation = (control >> (2 * number)) & 3
        key = _rotated_key(key, _KEY_HALF_BITS - rotation if control & RIGHTWARDS else rotation)
        mixed = left ^ _cipher_function(right, _permuted(key, _PC2))
        left = right
        right = mixed
    if control & FINAL:
        right, left = _halves(_unpermuted(_joined(right, left), _IP))
    registers[R, 0] = right
    registers[D, 0], registers[C, 0] = _halves(_unpermuted(key, _PC1))
    return Wide(left, Word(0))
