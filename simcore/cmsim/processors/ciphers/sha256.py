"""SHA-256 (FIPS 180). The state is the standard's words a to h."""

import math

from cmsim.processors.ciphers.graph import MESSAGE, MOST_COMPACT, Graph, Region, Value
from cmsim.processors.ciphers.hashing import BLOCK_BYTES, hash_function

_ROUNDS = 64
_PRIMES = [number for number in range(2, 312) if all(number % factor for factor in range(2, number))]


def _cube_root(number: int) -> int:
    """The cube root, rounded down."""
    root = 0
    for bit in reversed(range(number.bit_length() // 3 + 1)):
        if (root + 2**bit) ** 3 <= number:
            root += 2**bit
    return root


# Both are the first 32 bits after the point, of roots of the first primes.
_INITIAL = [math.isqrt(prime << 64) % 2**32 for prime in _PRIMES[:8]]
_CONSTANTS = Region.table("round_constants", [_cube_root(prime << 96) % 2**32 for prime in _PRIMES])
_SCHEDULE = Region.table("schedule", [0] * _ROUNDS)  # scratch space


def _fill_schedule(graph: Graph, block_start: Value) -> None:
    """Each trip makes as many words as do not wait for one another."""

    def copy(at: Value, _: list[Value]) -> list[Value]:
        words = graph.load_words(MESSAGE, block_start + at, 0, 4)
        graph.store_words(_SCHEDULE, at, 0, [word.swap_bytes() for word in words])
        return []

    graph.loop((0, BLOCK_BYTES, 16), [], copy, unroll=True)
    after_shift = {distance: graph.loaded_constant(2 ** (32 - distance) - 1) for distance in (3, 10)}

    def sigma(word: Value, first_turn: int, second_turn: int, shift: int) -> Value:
        return word.ror(first_turn) ^ word.ror(second_turn) ^ (word.ror(shift) & after_shift[shift])

    def next_word(at: Value, offset: int) -> Value:
        back = {steps: graph.load(_SCHEDULE, at, offset - 4 * steps) for steps in (15, 2, 16, 7)}
        return back[16] + back[7] + sigma(back[15], 7, 18, 3) + sigma(back[2], 17, 19, 10)

    def expand(at: Value, _: list[Value]) -> list[Value]:
        graph.store_words(_SCHEDULE, at, BLOCK_BYTES, [next_word(at, BLOCK_BYTES + word) for word in (0, 4)])
        return []

    graph.loop((0, _SCHEDULE.size - BLOCK_BYTES, 8), [], expand, unroll=True)


def _round(state: list[Value], word_and_constant: Value) -> list[Value]:
    a, b, c, d, e, f, g, h = state
    choice = g ^ (e & (f ^ g))
    first = word_and_constant + h + choice + (e.ror(6) ^ e.ror(11) ^ e.ror(25))
    majority = b ^ ((a ^ b) & (b ^ c))
    second = majority + (a.ror(2) ^ a.ror(13) ^ a.ror(22))
    return [first + second, a, b, c, d + first, e, f, g]


def _compress(graph: Graph, block_start: Value, before: list[Value]) -> list[Value]:
    # A trip of four rounds moves a word once, where four trips of one round would move it three times.
    rounds = 2 ** (MOST_COMPACT - graph.compact)

    def some_rounds(at: Value, state: list[Value]) -> list[Value]:
        for offset in range(0, 4 * rounds, 4):
            state = _round(state, graph.load(_SCHEDULE, at, offset) + graph.load(_CONSTANTS, at, offset))
        return state

    _fill_schedule(graph, block_start)
    after = graph.loop((0, _SCHEDULE.size, 4 * rounds), before, some_rounds, rounds=rounds)
    return [old + new for old, new in zip(before, after, strict=True)]


SHA256 = hash_function("sha256", _INITIAL, _compress, byte_order="big")
