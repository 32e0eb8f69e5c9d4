"""MD5 (RFC 1321). A table gives each step its constant, its rotation and its word of the block."""

import math
from collections.abc import Callable
from functools import partial

from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value
from cmsim.processors.ciphers.hashing import hash_function

_Mix = Callable[[Value, Value, Value], Value]
_MIXES: tuple[_Mix, ...] = (
    lambda b, c, d: d ^ b & (c ^ d),
    lambda b, c, d: c ^ d & (b ^ c),
    lambda b, c, d: b ^ (c ^ d),
    lambda b, c, d: c ^ (b | d ^ 0xFFFFFFFF),
)
_ROTATIONS = ((7, 12, 17, 22), (5, 9, 14, 20), (4, 11, 16, 23), (6, 10, 15, 21))
_WORD_ORDERS = ((0, 1), (1, 5), (5, 3), (0, 7))  # the first word, and the stride
_ROW_BYTES = 12


def _row(step: int) -> tuple[int, int, int]:
    first, stride = _WORD_ORDERS[step // 16]
    constant = int(2**32 * abs(math.sin(step + 1)))
    return constant, _ROTATIONS[step // 16][step % 4], 4 * ((first + stride * step) % 16)


STEPS = Region.table("steps", [entry for step in range(64) for entry in _row(step)])


def _compress(graph: Graph, block: Value, before: list[Value]) -> list[Value]:
    def one_step(mix: _Mix, at: Value, state: list[Value]) -> list[Value]:
        (a, b, c, d), (constant, rotation, word) = state, graph.load_words(STEPS, at, 0, 3)
        total = graph.load(MESSAGE, block + word) + constant + a + mix(b, c, d)
        return [d, total.rol(rotation) + b, b, c]

    state, span = before, 16 * _ROW_BYTES
    for number, mix in enumerate(_MIXES):
        state = graph.loop(
            (number * span, (number + 1) * span, _ROW_BYTES), state, partial(one_step, mix), rounds=1
        )
    return [old + new for old, new in zip(before, state, strict=True)]


MD5 = hash_function("md5", 4, _compress)
