"""Blowfish. Its key setup runs the cipher 521 times to fill its own tables."""

from functools import cache

from cmsim.processors.ciphers.cipher import KEY, block_cipher
from cmsim.processors.ciphers.graph import Graph, Region, Value

_KEY_WORDS = 18
_BOX_BYTES = 1024
KEYS = Region("round_keys", 4 * _KEY_WORDS)
BOXES = [Region(f"box{number}", _BOX_BYTES) for number in range(4)]
_PI_WORDS = _KEY_WORDS + 4 * 256
_GUARD_BITS = 64  # below the last word of pi, to absorb the rounding of the series' terms


def _arctan_of_inverse(denominator: int, one: int) -> int:
    """arctan(1 / denominator) by its Taylor series, in a fixed point where `one` stands for 1."""
    total = 0
    power = one // denominator
    exponent = 1
    while power:
        term = power // exponent
        total += term if exponent % 4 == 1 else -term
        power //= denominator**2
        exponent += 2
    return total


@cache
def _pi() -> Region:
    """The fraction of pi, by Machin's formula. The round keys and the boxes start as its words."""
    one = 1 << (32 * _PI_WORDS + _GUARD_BITS)
    pi = (16 * _arctan_of_inverse(5, one) - 4 * _arctan_of_inverse(239, one)) >> _GUARD_BITS
    return Region.table("pi", [(pi >> (32 * word)) & 0xFFFFFFFF for word in reversed(range(_PI_WORDS))])


def _mix(graph: Graph, half: Value) -> Value:
    """The function F. The first box takes the most significant byte."""
    entries = [graph.sbox(box, half, 3 - number) for number, box in enumerate(BOXES)]
    return ((entries[0] + entries[1]) ^ entries[2]) + entries[3]


def _rounds(graph: Graph, left: Value, right: Value) -> list[Value]:
    """The 16 rounds. Each round's key goes into the other half a round early, off the critical path."""

    def two_rounds(at: Value, halves: list[Value]) -> list[Value]:
        left, right = halves
        first_key, second_key = graph.load_words(KEYS, at, 4, 2)
        right = right ^ first_key ^ _mix(graph, left)
        left = left ^ second_key ^ _mix(graph, right)
        return [left, right]

    def one_round(at: Value, halves: list[Value]) -> list[Value]:
        left, right = halves
        return [right ^ graph.load(KEYS, at, 4) ^ _mix(graph, left), left]

    left ^= graph.load(KEYS)
    if graph.single_rounds:
        left, right = graph.loop((0, 64, 4), [left, right], one_round, rounds=1)
    else:
        left, right = graph.loop((0, 64, 8), [left, right], two_rounds, rounds=2)
    right ^= graph.load(KEYS, None, KEYS.size - 4)
    return [right, left]


def _setup(graph: Graph, length: int, decrypt: bool) -> None:
    def copy_pi(at: Value, _: list[Value]) -> list[Value]:
        for number, box in enumerate(BOXES):
            graph.store(box, at, 0, graph.load(_pi(), at, KEYS.size + _BOX_BYTES * number))
        return []

    def fill(region: Region, first_block: list[Value]) -> list[Value]:
        """Overwrite the region with a block that is encrypted again and again, and return the last."""

        def two_words(at: Value, block: list[Value]) -> list[Value]:
            block = _rounds(graph, *block)
            graph.store_words(region, at, 0, block)
            return block

        return graph.loop((0, region.size, 8), first_block, two_words)

    # The round keys start as pi xor the key, which repeats and is big-endian.
    for offset in range(0, KEYS.size, 4):
        round_key = graph.load(_pi(), None, offset)
        for byte in range(4):
            key_byte = graph.load(KEY, None, (offset + byte) % length, bits=8)
            round_key ^= key_byte.resize(32).rol(24 - 8 * byte)
        graph.store(KEYS, None, offset, round_key)
    graph.loop((0, _BOX_BYTES, 4), [], copy_pi)

    block = [graph.constant(0)] * 2
    for region in (KEYS, *BOXES):
        block = fill(region, block)
    if decrypt:
        graph.store_words(KEYS, None, 0, graph.load_words(KEYS, None, 0, _KEY_WORDS)[::-1])


def _block(graph: Graph, words: list[Value], _decrypt: bool) -> list[Value]:
    left, right = (word.swap_bytes() for word in words)
    return [half.swap_bytes() for half in _rounds(graph, left, right)]


BLOWFISH = block_cipher("blowfish", 8, range(4, 57), _setup, _block)
