"""Twofish with full keying: key setup merges the key's S-boxes and the MDS matrix into four tables."""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from operator import xor as xor_of

from cmsim.processors.ciphers.cipher import KEY, block_cipher, xor
from cmsim.processors.ciphers.graph import Graph, Region, Value

KEYS = Region("round_keys", 40 * 4)
TABLES = [Region(f"table{byte}", 1024) for byte in range(4)]

_NIBBLE_BOXES = (
    ("817d6f320b59eca4", "ecb81235f4a6709d", "ba5e6d90c8f32471", "d7f4126e9b3085ca"),
    ("28bdf76e31940ac5", "1e2b4c376da5f908", "4c75169a0ed82b3f", "b951c3de647f208a"),
)
_MDS = ((1, 239, 91, 91), (91, 239, 239, 1), (239, 91, 1, 239), (239, 1, 239, 91)), 0x169
_RS = (
    (1, 164, 85, 135, 90, 88, 219, 158),
    (164, 86, 130, 243, 30, 198, 104, 229),
    (2, 161, 252, 193, 71, 174, 61, 25),
    (164, 85, 135, 90, 88, 219, 158, 3),
), 0x14D  # fmt: skip
# Which of the two permutations each byte goes through: before each key word, from the fourth down, and last.
_STAGES = ((1, 0, 0, 1), (1, 1, 0, 0), (0, 1, 0, 1), (0, 0, 1, 1), (1, 0, 1, 0))


@cache
def _permutation(which: int) -> Region:
    def permute(byte: int) -> int:
        a, b = divmod(byte, 16)
        for first, second in (_NIBBLE_BOXES[which][:2], _NIBBLE_BOXES[which][2:]):
            a, b = int(first[a ^ b], 16), int(second[(a ^ b >> 1 ^ b << 3 ^ a << 3) & 15], 16)
        return b << 4 | a

    return Region.table(f"q{which}", [permute(byte) for byte in range(256)], 1)


@cache
def _column(matrix: tuple[Sequence[Sequence[int]], int], column: int) -> Region:
    """One column of a matrix over GF(2^8), times every byte."""
    rows, polynomial = matrix

    def times(a: int, b: int) -> int:
        return (a if b & 1 else 0) ^ times(a << 1 ^ (polynomial if a & 0x80 else 0), b >> 1) if b else 0

    words = [sum(times(row[column], byte) << 8 * at for at, row in enumerate(rows)) for byte in range(256)]
    return Region.table(f"column_{polynomial:x}_{column}", words)


def _h(graph: Graph, x: Value, words: Sequence[Value]) -> list[Value]:
    """What each of the four bytes adds to the function h, when all of them are the 8-bit `x`."""
    parts = []
    for byte in range(4):
        value = x
        for stage, word in zip(_STAGES[4 - len(words) : 4], reversed(words), strict=True):
            value = graph.load(_permutation(stage[byte]), value, bits=8) ^ word.byte(byte)
        parts.append(
            graph.sbox(_column(_MDS, byte), graph.load(_permutation(_STAGES[4][byte]), value, bits=8), 0)
        )
    return parts


def _setup(graph: Graph, length: int, _decrypt: bool) -> None:
    key = graph.load_words(KEY, None, 0, length // 4)
    box_words = [
        reduce(xor_of, (graph.sbox(_column(_RS, at), key[word + at // 4], at % 4) for at in range(8)))
        for word in reversed(range(0, len(key), 2))
    ]

    def two_keys(number: Value, _: list[Value]) -> list[Value]:
        a, b = (reduce(xor_of, _h(graph, (number + odd).resize(8), key[odd::2])) for odd in range(2))
        b = b.rol(8)
        graph.store_words(KEYS, number * 4, 0, [a + b, (a + b + b).rol(9)])
        return []

    def entries(x: Value, _: list[Value]) -> list[Value]:
        for table, entry in zip(TABLES, _h(graph, x.resize(8), box_words), strict=True):
            graph.store(table, x * 4, 0, entry)
        return []

    graph.loop((0, 40, 2), [], two_keys)
    graph.loop((0, 256, 1), [], entries)


def _g(word: Value, turn: int) -> Value:
    a, b, c, d = (word.graph.sbox(table, word, (byte - turn) % 4) for byte, table in enumerate(TABLES))
    return a ^ b ^ (c ^ d)


def block(
    graph: Graph, words: list[Value], decrypt: bool, g: Callable[[Value, int], Value] = _g
) -> list[Value]:
    def feistel(source: list[Value], target: list[Value], key: list[Value]) -> list[Value]:
        first, second = g(source[0], 0), g(source[1], 1)
        both = first + second
        f0, f1 = both + key[0], both + (second + key[1])
        if decrypt:
            return [target[0].rol(1) ^ f0, (target[1] ^ f1).ror(1)]
        return [(target[0] ^ f0).ror(1), target[1].rol(1) ^ f1]

    def two_rounds(at: Value, state: list[Value]) -> list[Value]:
        right = feistel(state[:2], state[2:], graph.load_words(KEYS, at, 8 if decrypt else 0, 2))
        return feistel(right, state[:2], graph.load_words(KEYS, at, 0 if decrypt else 8, 2)) + right

    state = xor(words, graph.load_words(KEYS, None, 16 if decrypt else 0, 4))
    state = graph.loop((144, 16, -16) if decrypt else (32, 160, 16), state, two_rounds, rounds=2)
    return xor(state[2:] + state[:2], graph.load_words(KEYS, None, 0 if decrypt else 16, 4))


TWOFISH = block_cipher("twofish", 16, (16, 24, 32), _setup, block)
