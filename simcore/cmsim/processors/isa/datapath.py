"""What each operation computes. A value is two 64-bit halves; the high one is 0 up to 64 bits."""

from typing import Any

import numpy as np

from cmsim.processors.isa.operations import Op
from cmsim.support.jit import inline, jit

U = np.uint64  # Numba makes uint64 + int signed, so every constant is cast
Word = Any  # a uint64 inside compiled code


@inline
def narrow(op: int, bits: int, a: Word, b: Word) -> Word:
    if op == Op.XOR:
        return a ^ b
    if op == Op.AND:
        return a & b
    if op == Op.OR:
        return a | b
    if op == Op.EXTBL:
        return a >> (b << U(3) & U(63)) & U(255)
    if op == Op.ADD:
        result = a + b
    elif op == Op.S4ADD:
        result = (a << U(2)) + b
    elif op == Op.SLL:
        result = a << (b & U(bits - 1))
    elif op == Op.SRL:
        result = (a & ~U(0) >> U(64 - bits)) >> (b & U(bits - 1))
    elif op == Op.ADDINC:
        result = a + b + U(1)
    elif op == Op.SIGNEXT:
        sign = U(1) << (b & U(bits - 1))
        result = (a & sign + sign - U(1) ^ sign) - sign
    elif op == Op.SUB:
        result = a - b
    elif op == Op.MUL:
        result = a * b
    elif op == Op.MULMOD:
        low = U(0xFFFF)
        result = ((a - U(1) & low) + U(1)) * ((b - U(1) & low) + U(1)) % U(0x10001) & low
    else:
        left = (b if op == Op.ROL else U(bits) - b) & U(bits - 1)
        a &= ~U(0) >> U(64 - bits)
        result = a << left | a >> (U(bits) - left & U(bits - 1))
    return result & ~U(0) >> U(64 - bits)


@jit
def wide(op: int, a: Word, a_high: Word, b: Word, b_high: Word) -> tuple[Word, Word]:
    if op == Op.XOR:
        return a ^ b, a_high ^ b_high
    if op == Op.AND:
        return a & b, a_high & b_high
    if op == Op.OR:
        return a | b, a_high | b_high
    if op == Op.ADD:
        return a + b, a_high + b_high + U(a + b < a)
    if op == Op.ADDINC:
        return a + b + U(1), a_high + b_high + U(a + b + U(1) <= a)
    if op == Op.SIGNEXT:
        if b & U(64):
            return a, narrow(op, 64, a_high, b)
        low = narrow(op, 64, a, b)
        return low, U(0) - (low >> U(63))
    if op == Op.SUB:
        return a - b, a_high - b_high - U(a < b)
    if op == Op.MULMOD:
        return narrow(op, 64, a, b), U(0)
    if op == Op.MUL:
        half, mask = U(32), U(0xFFFFFFFF)
        middle = (a >> half) * (b & mask) + ((a & mask) * (b & mask) >> half)
        other = (a & mask) * (b >> half) + (middle & mask)
        carry = (a >> half) * (b >> half) + (middle >> half) + (other >> half)
        return a * b, carry + a * b_high + a_high * b
    left = (b if op == Op.ROL else U(128) - b) & U(127)
    if left >= U(64):
        a, a_high, left = a_high, a, left - U(64)
    if left == U(0):
        return a, a_high
    return a << left | a_high >> U(64) - left, a_high << left | a >> U(64) - left
