"""SHA-1 (FIPS 180). SEAL's key setup uses its compression too."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value
from cmsim.processors.ciphers.hashing import hash_function

SCHEDULE = Region.table("schedule", [0] * 80)  # scratch space, and so no part of the context

_Mix = Callable[[Value, Value, Value], Value]
_MIXES: dict[int, _Mix] = {  # by the number whose square root gives the constant
    2: lambda b, c, d: d ^ b & (c ^ d),
    3: lambda b, c, d: b ^ (c ^ d),
    5: lambda b, c, d: c & d ^ b & (c ^ d),
    10: lambda b, c, d: b ^ (c ^ d),
}


def compress(graph: Graph, before: Sequence[Value]) -> list[Value]:
    """The block is the first 16 words of SCHEDULE."""

    def expand(at: Value, _: list[Value]) -> list[Value]:
        a, b, c, d = (graph.load(SCHEDULE, at, 64 - 4 * back) for back in (16, 14, 8, 3))
        graph.store(SCHEDULE, at, 64, (a ^ b ^ (c ^ d)).rol(1))
        return []

    def one_step(root: int, at: Value, state: list[Value]) -> list[Value]:
        a, b, c, d, e = state
        total = graph.load(SCHEDULE, at) + math.isqrt(root << 60) + e + _MIXES[root](b, c, d)
        return [total + a.rol(5), a, b.rol(30), c, d]

    graph.loop((0, 256, 4), [], expand)
    state = list(before)
    for number, root in enumerate(_MIXES):
        state = graph.loop((80 * number, 80 * number + 80, 4), state, partial(one_step, root), rounds=1)
    return [old + new for old, new in zip(before, state, strict=True)]


def _block(graph: Graph, block: Value, state: list[Value]) -> list[Value]:
    def copy(at: Value, _: list[Value]) -> list[Value]:
        graph.store(SCHEDULE, at, 0, graph.load(MESSAGE, block + at).swap_bytes())
        return []

    graph.loop((0, 64, 4), [], copy)
    return compress(graph, state)


SHA1 = hash_function("sha1", 5, _block)
