"""Twofish with full keying: key setup merges the key's S-boxes and the MDS matrix into four tables.

The functions g and h, the permutations q0 and q1 and the matrices have the names of the specification.
"""

import operator
from collections.abc import Callable, Sequence
from functools import cache, reduce
from typing import NamedTuple

from cmsim.processors.ciphers.cipher import KEY, block_cipher, xor
from cmsim.processors.ciphers.graph import Graph, Region, Value

KEYS = Region("round_keys", 40 * 4)
TABLES = [Region(f"table{byte}", 1024) for byte in range(4)]
# In KEYS: four words whiten the plaintext, four the ciphertext, and then each round has two.
_PLAINTEXT_KEYS_AT = 0
_CIPHERTEXT_KEYS_AT = 16
_ROUND_KEYS_AT = 32


class _Matrix(NamedTuple):
    """A matrix over GF(2^8)."""

    rows: tuple[tuple[int, ...], ...]
    polynomial: int


_MDS = _Matrix(((1, 239, 91, 91), (91, 239, 239, 1), (239, 91, 1, 239), (239, 1, 239, 91)), 0x169)
_RS = _Matrix(
    (
        (1, 164, 85, 135, 90, 88, 219, 158),
        (164, 86, 130, 243, 30, 198, 104, 229),
        (2, 161, 252, 193, 71, 174, 61, 25),
        (164, 85, 135, 90, 88, 219, 158, 3),
    ),
    0x14D,
)
_NIBBLE_BOXES = (  # of q0, and of q1
    ("817d6f320b59eca4", "ecb81235f4a6709d", "ba5e6d90c8f32471", "d7f4126e9b3085ca"),
    ("28bdf76e31940ac5", "1e2b4c376da5f908", "4c75169a0ed82b3f", "b951c3de647f208a"),
)
# Whether each byte goes through q0 or q1 in h: before each key word, from the fourth down, and at the end.
_KEYED_STAGES = ((1, 0, 0, 1), (1, 1, 0, 0), (0, 1, 0, 1), (0, 0, 1, 1))
_LAST_STAGE = (1, 0, 1, 0)


@cache
def _q(which: int) -> Region:
    """The permutation q0 or q1, as a table of bytes."""
    boxes = _NIBBLE_BOXES[which]

    def permute(byte: int) -> int:
        high, low = divmod(byte, 16)
        for high_box, low_box in (boxes[:2], boxes[2:]):
            high_input = high ^ low
            low_input = (high ^ (low >> 1) ^ (low << 3) ^ (high << 3)) & 15
            high = int(high_box[high_input], 16)
            low = int(low_box[low_input], 16)
        return (low << 4) | high

    return Region.table(f"q{which}", [permute(byte) for byte in range(256)], 1)


def _times(left: int, right: int, polynomial: int) -> int:
    """The product in GF(2^8)."""
    product = 0
    while right:
        if right & 1:
            product ^= left
        left <<= 1
        if left > 0xFF:
            left ^= polynomial
        right >>= 1
    return product


@cache
def _column(matrix: _Matrix, column: int) -> Region:
    """One column of a matrix times every byte, as a table of words."""

    def product(byte: int) -> int:
        entries = [_times(row[column], byte, matrix.polynomial) for row in matrix.rows]
        return int.from_bytes(entries, "little")

    return Region.table(f"column_{matrix.polynomial:x}_{column}", [product(byte) for byte in range(256)])


def _h_parts(graph: Graph, given: Value, key_words: Sequence[Value]) -> list[Value]:
    """What each of the four bytes adds to the function h, when all of them are the 8-bit `given`."""
    stages = _KEYED_STAGES[-len(key_words) :]
    parts = []
    for byte in range(4):
        value = given
        for stage, word in zip(stages, reversed(key_words), strict=True):
            value = graph.load(_q(stage[byte]), value, bits=8) ^ word.byte(byte)
        value = graph.load(_q(_LAST_STAGE[byte]), value, bits=8)
        parts.append(graph.sbox(_column(_MDS, byte), value, 0))
    return parts


def _box_key_word(graph: Graph, pair: Sequence[Value]) -> Value:
    """The matrix RS times eight bytes of the key."""
    return reduce(operator.xor, (graph.sbox(_column(_RS, at), pair[at // 4], at % 4) for at in range(8)))


def _setup(graph: Graph, length: int, _decrypt: bool) -> None:
    key = graph.load_words(KEY, None, 0, length // 4)
    box_key = [_box_key_word(graph, key[first : first + 2]) for first in reversed(range(0, len(key), 2))]

    def h_of(number: Value, parity: int) -> Value:
        """The function h under the key's even words, or under its odd ones."""
        return reduce(operator.xor, _h_parts(graph, (number + parity).resize(8), key[parity::2]))

    def two_keys(number: Value, _: list[Value]) -> list[Value]:
        even = h_of(number, 0)
        odd = h_of(number, 1).rol(8)
        graph.store_words(KEYS, number * 4, 0, [even + odd, (even + odd + odd).rol(9)])
        return []

    def table_entries(index: Value, _: list[Value]) -> list[Value]:
        for table, entry in zip(TABLES, _h_parts(graph, index.resize(8), box_key), strict=True):
            graph.store(table, index * 4, 0, entry)
        return []

    graph.loop((0, 40, 2), [], two_keys)
    graph.loop((0, 256, 1), [], table_entries)


def _g(word: Value, turn: int) -> Value:
    """The function g of the word rotated left by `turn` bytes."""
    parts = [word.graph.sbox(table, word, (byte - turn) % 4) for byte, table in enumerate(TABLES)]
    return (parts[0] ^ parts[1]) ^ (parts[2] ^ parts[3])


def block(
    graph: Graph, words: list[Value], decrypt: bool, g_function: Callable[[Value, int], Value] = _g
) -> list[Value]:
    """One block. A variant may bring its own function g."""
    if decrypt:
        whitening_at = (_CIPHERTEXT_KEYS_AT, _PLAINTEXT_KEYS_AT)
        span = (KEYS.size - 16, _ROUND_KEYS_AT - 16, -16)
        round_keys_at = (8, 0)
    else:
        whitening_at = (_PLAINTEXT_KEYS_AT, _CIPHERTEXT_KEYS_AT)
        span = (_ROUND_KEYS_AT, KEYS.size, 16)
        round_keys_at = (0, 8)

    def feistel(source: list[Value], target: list[Value], key: list[Value]) -> list[Value]:
        first = g_function(source[0], 0)
        second = g_function(source[1], 1)
        both = first + second
        f0 = both + key[0]
        f1 = both + (second + key[1])
        if decrypt:
            return [target[0].rol(1) ^ f0, (target[1] ^ f1).ror(1)]
        return [(target[0] ^ f0).ror(1), target[1].rol(1) ^ f1]

    def two_rounds(at: Value, state: list[Value]) -> list[Value]:
        right = feistel(state[:2], state[2:], graph.load_words(KEYS, at, round_keys_at[0], 2))
        left = feistel(right, state[:2], graph.load_words(KEYS, at, round_keys_at[1], 2))
        return left + right

    def one_round(at: Value, state: list[Value]) -> list[Value]:
        return feistel(state[:2], state[2:], graph.load_words(KEYS, at, round_keys_at[0], 2)) + state[:2]

    state = xor(words, graph.load_words(KEYS, None, whitening_at[0], 4))
    if graph.single_rounds:
        start, stop, step = span
        state = graph.loop((start, stop, step // 2), state, one_round, rounds=1)
    else:
        state = graph.loop(span, state, two_rounds, rounds=2)
    return xor(state[2:] + state[:2], graph.load_words(KEYS, None, whitening_at[1], 4))


TWOFISH = block_cipher("twofish", 16, (16, 24, 32), _setup, block)
