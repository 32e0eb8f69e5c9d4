"""Blowfish. Its key setup runs the cipher 521 times to fill its own tables."""

from functools import cache

from cmsim.processors.ciphers.cipher import KEY, block_cipher
from cmsim.processors.ciphers.graph import Graph, Region, Value

KEYS = Region("round_keys", 18 * 4)
BOXES = [Region(f"box{number}", 1024) for number in range(4)]
_WORDS, _GUARD_BITS = 18 + 4 * 256, 64


@cache
def _pi() -> Region:
    """The fraction of pi, by Machin's formula in fixed point."""

    def arctan_of_inverse(x: int) -> int:
        power, total, n = (1 << 32 * _WORDS + _GUARD_BITS) // x, 0, 1
        while power:
            total += power // n if n % 4 == 1 else -(power // n)
            power, n = power // x**2, n + 2
        return total

    pi = 16 * arctan_of_inverse(5) - 4 * arctan_of_inverse(239) >> _GUARD_BITS
    return Region.table("pi", [pi >> 32 * word & 0xFFFFFFFF for word in reversed(range(_WORDS))])


def _rounds(graph: Graph, left: Value, right: Value) -> list[Value]:
    """Each round's key goes into the other half a round early, off the critical path."""

    def mix(half: Value) -> Value:
        a, b, c, d = (graph.sbox(box, half, 3 - number) for number, box in enumerate(BOXES))
        return (a + b ^ c) + d

    def two_rounds(at: Value, halves: list[Value]) -> list[Value]:
        first, second = graph.load_words(KEYS, at, 4, 2)
        right = halves[1] ^ first ^ mix(halves[0])
        return [halves[0] ^ second ^ mix(right), right]

    left, right = graph.loop((0, 64, 8), [left ^ graph.load(KEYS), right], two_rounds, rounds=2)
    return [right ^ graph.load(KEYS, None, 68), left]


def _setup(graph: Graph, length: int, decrypt: bool) -> None:
    for word in range(18):
        key = graph.load(_pi(), None, 4 * word)
        for byte in range(4):
            key ^= graph.load(KEY, None, (4 * word + byte) % length, bits=8).resize(32).rol(24 - 8 * byte)
        graph.store(KEYS, None, 4 * word, key)

    def copy_pi(at: Value, _: list[Value]) -> list[Value]:
        for number, box in enumerate(BOXES):
            graph.store(box, at, 0, graph.load(_pi(), at, KEYS.size + 1024 * number))
        return []

    def fill(region: Region, start: list[Value]) -> list[Value]:
        def two_words(at: Value, block: list[Value]) -> list[Value]:
            graph.store_words(region, at, 0, block := _rounds(graph, *block))
            return block

        return graph.loop((0, region.size, 8), start, two_words)

    graph.loop((0, 1024, 4), [], copy_pi)
    block = [graph.constant(0)] * 2
    for region in (KEYS, *BOXES):
        block = fill(region, block)
    if decrypt:
        graph.store_words(KEYS, None, 0, graph.load_words(KEYS, None, 0, 18)[::-1])


def _block(graph: Graph, words: list[Value], _decrypt: bool) -> list[Value]:
    return [word.swap_bytes() for word in _rounds(graph, *(word.swap_bytes() for word in words))]


BLOWFISH = block_cipher("blowfish", 8, range(4, 57), _setup, _block)
