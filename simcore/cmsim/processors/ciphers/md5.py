"""MD5 (RFC 1321). A table gives each step its constant, its rotation and its word of the block.

The state is the RFC's words a, b, c and d.
"""

import math
from collections.abc import Callable
from functools import partial

from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value
from cmsim.processors.ciphers.hashing import INITIAL, hash_function

_Mix = Callable[[Value, Value, Value], Value]
# These three tables have an entry for each of the four rounds of 16 steps.
_MIXES: tuple[_Mix, ...] = (
    lambda b, c, d: d ^ (b & (c ^ d)),
    lambda b, c, d: c ^ (d & (b ^ c)),
    lambda b, c, d: b ^ (c ^ d),
    lambda b, c, d: c ^ (b | (d ^ 0xFFFFFFFF)),
)
_ROTATIONS = ((7, 12, 17, 22), (5, 9, 14, 20), (4, 11, 16, 23), (6, 10, 15, 21))
_WORD_ORDERS = ((0, 1), (1, 5), (5, 3), (0, 7))  # the first word, and the stride
_ROW_BYTES = 12
_ROUND_BYTES = 16 * _ROW_BYTES


def _row(step: int) -> tuple[int, int, int]:
    """A step's constant, its rotation, and the offset of its word in the block."""
    first, stride = _WORD_ORDERS[step // 16]
    constant = int(2**32 * abs(math.sin(step + 1)))
    rotation = _ROTATIONS[step // 16][step % 4]
    word = (first + stride * step) % 16
    return constant, rotation, 4 * word


STEPS = Region.table("steps", [entry for step in range(64) for entry in _row(step)])


def _compress(graph: Graph, block_start: Value, before: list[Value]) -> list[Value]:
    def one_step(mix: _Mix, at: Value, state: list[Value]) -> list[Value]:
        a, b, c, d = state
        constant, rotation, offset = graph.load_words(STEPS, at, 0, 3)
        total = graph.load(MESSAGE, block_start + offset) + constant + a + mix(b, c, d)
        return [d, total.rol(rotation) + b, b, c]

    state = before
    for number, mix in enumerate(_MIXES):
        span = (number * _ROUND_BYTES, (number + 1) * _ROUND_BYTES, _ROW_BYTES)
        state = graph.loop(span, state, partial(one_step, mix), rounds=1)
    return [old + new for old, new in zip(before, state, strict=True)]


MD5 = hash_function("md5", INITIAL[:4], _compress, byte_order="little")
