"""SHA-1 (FIPS 180). SEAL's key setup uses its compression too.

The state is the standard's words a, b, c, d and e.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial

from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value
from cmsim.processors.ciphers.hashing import BLOCK_BYTES, INITIAL, hash_function

SCHEDULE = Region.table("schedule", [0] * 80)  # scratch space, and so no part of the context
_STAGE_BYTES = 20 * 4

_Mix = Callable[[Value, Value, Value], Value]
# The function of each stage of 20 steps, by the number whose square root gives that stage's constant.
_MIXES: dict[int, _Mix] = {
    2: lambda b, c, d: d ^ (b & (c ^ d)),
    3: lambda b, c, d: b ^ (c ^ d),
    5: lambda b, c, d: (c & d) ^ (b & (c ^ d)),
    10: lambda b, c, d: b ^ (c ^ d),
}


def compress(graph: Graph, before: Sequence[Value]) -> list[Value]:
    """The state after folding in the block that is the first 16 words of SCHEDULE."""

    def expand(at: Value, _: list[Value]) -> list[Value]:
        earlier = [graph.load(SCHEDULE, at, BLOCK_BYTES - 4 * back) for back in (16, 14, 8, 3)]
        word = (earlier[0] ^ earlier[1]) ^ (earlier[2] ^ earlier[3])
        graph.store(SCHEDULE, at, BLOCK_BYTES, word.rol(1))
        return []

    def one_step(square: int, at: Value, state: list[Value]) -> list[Value]:
        a, b, c, d, e = state
        constant = math.isqrt(square << 60)  # the square root times 2^30
        total = graph.load(SCHEDULE, at) + constant + e + _MIXES[square](b, c, d)
        return [total + a.rol(5), a, b.rol(30), c, d]

    graph.loop((0, SCHEDULE.size - BLOCK_BYTES, 4), [], expand)
    state = list(before)
    for stage, square in enumerate(_MIXES):
        span = (stage * _STAGE_BYTES, (stage + 1) * _STAGE_BYTES, 4)
        state = graph.loop(span, state, partial(one_step, square), rounds=1)
    return [old + new for old, new in zip(before, state, strict=True)]


def _block(graph: Graph, block_start: Value, state: list[Value]) -> list[Value]:
    def copy(at: Value, _: list[Value]) -> list[Value]:
        graph.store(SCHEDULE, at, 0, graph.load(MESSAGE, block_start + at).swap_bytes())
        return []

    graph.loop((0, BLOCK_BYTES, 4), [], copy)
    return compress(graph, state)


SHA1 = hash_function("sha1", INITIAL, _block, byte_order="big")
