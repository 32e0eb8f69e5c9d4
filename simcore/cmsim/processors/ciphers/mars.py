"""MARS, with the key schedule of August 1999. Its S-box is too large for a cache, and lies in data memory.

A block is the four words a, b, c and d. It goes through eight rounds of forward mixing, sixteen keyed rounds
and eight rounds of backward mixing. In each round a changes the other three, and then the words rotate.
"""

import operator
from collections.abc import Callable
from functools import partial, reduce

from cmsim.processors.ciphers.cipher import KEY, block_cipher
from cmsim.processors.ciphers.graph import Graph, Region, Value
from cmsim.processors.ciphers.mars_table import SBOX

KEYS = Region("round_keys", 40 * 4)
BOX = Region.table("box", SBOX)
_PATTERNS_AT = 265 * 4  # in BOX: the four words that repair weak multipliers
# In KEYS: after four words of whitening come the two halves of the keyed rounds, and four more words.
_FIRST_HALF_AT = 16
_SECOND_HALF_AT = 80
_LAST_WHITENING_AT = 144
_ALL = 0xFFFFFFFF

# Some mixing rounds add another word to a, or subtract it. These are the words' places in the block.
_NONE = 0
_B = 1
_D = 3
_Feedback = Callable[[Value, Value], Value | None]  # given d and b, the word that this round feeds back
_FEEDBACKS: dict[int, _Feedback] = {_NONE: lambda d, b: None, _B: lambda d, b: b, _D: lambda d, b: d}


def _lookup(graph: Graph, word: Value) -> Value:
    """The entry of the whole box that the word's low nine bits choose."""
    return graph.load(BOX, word.rol(2) & 0x7FC)


def _s0(graph: Graph, word: Value, byte: int) -> Value:
    """The entry of the box's first half that a byte of the word chooses."""
    return graph.load(BOX, word.rol(2 - 8 * byte) & 0x3FC)


def _s1(graph: Graph, word: Value, byte: int) -> Value:
    """The entry of the box's second half that a byte of the word chooses."""
    return graph.load(BOX, word.rol(2 - 8 * byte) & 0x3FC, 1024)


def _repaired(graph: Graph, multiplier: Value, previous_key: Value) -> Value:
    """A multiplier with its two low bits set, and its runs of ten or more equal bits broken up."""
    word = multiplier | 3
    equal = (word ^ (word >> 1) ^ _ALL) & (_ALL >> 1)  # bit n: bits n and n + 1 agree
    run_starts = reduce(operator.and_, (equal >> shift for shift in range(9)))
    inside_runs = reduce(operator.or_, (run_starts << shift for shift in range(1, 9))) & ~3
    pattern = graph.load(BOX, (multiplier & 3) * 4, _PATTERNS_AT).rol(previous_key)
    return word ^ (pattern & inside_runs)


def _setup(graph: Graph, length: int, _decrypt: bool) -> None:
    """Four batches of ten keys come from a table of 15 words. A negative index wraps round that table."""

    def stir(_: Value, table: list[Value]) -> list[Value]:
        for at in range(15):
            table[at] = (table[at] + _lookup(graph, table[at - 1])).rol(9)
        return table

    key_words = length // 4
    table = [*graph.load_words(KEY, None, 0, key_words), graph.constant(key_words)]
    table += [graph.constant(0)] * (15 - len(table))
    keys = []
    for batch in range(4):
        for at in range(15):
            table[at] ^= (table[at - 7] ^ table[at - 2]).rol(3) ^ (4 * at + batch)
        table = graph.loop((0, 4, 1), table, stir)
        keys += [table[4 * number % 15] for number in range(10)]
    for at in range(5, 36, 2):
        keys[at] = _repaired(graph, keys[at], keys[at - 1])
    graph.store_words(KEYS, None, 0, keys)


def _mixing(
    graph: Graph,
    state: list[Value],
    one_round: Callable[[Graph, list[Value], _Feedback], list[Value]],
    feedbacks: tuple[int, int, int, int],
    *,
    compact: bool,
) -> list[Value]:
    """Eight mixing rounds. `feedbacks` says which word each of four in a row feeds back.

    The compact form has one round in its loop, and picks that word with masks from a table.
    """
    if compact:
        entries = [_ALL if fed == word else 0 for fed in feedbacks * 2 for word in (_D, _B)]
        masks = Region.table(f"feedback_{''.join(map(str, feedbacks))}", entries)

        def masked_round(at: Value, state: list[Value]) -> list[Value]:
            for_d, for_b = graph.load_words(masks, at, 0, 2)
            return one_round(graph, state, lambda d, b: (d & for_d) ^ (b & for_b))

        return graph.loop((0, masks.size, 8), state, masked_round)

    def four_rounds(_: Value, state: list[Value]) -> list[Value]:
        for fed in feedbacks:
            state = one_round(graph, state, _FEEDBACKS[fed])
        return state

    return graph.loop((0, 2, 1), state, four_rounds)


def _forward_mix(graph: Graph, state: list[Value], feedback: _Feedback) -> list[Value]:
    a, b, c, d = state
    b ^= _s0(graph, a, 0)
    b += _s1(graph, a, 1)
    c += _s0(graph, a, 2)
    d ^= _s1(graph, a, 3)
    a = a.ror(24)
    if fed := feedback(d, b):
        a += fed
    return [b, c, d, a]


def _undo_forward_mix(graph: Graph, state: list[Value], feedback: _Feedback) -> list[Value]:
    b, c, d, a = state
    if fed := feedback(d, b):
        a -= fed
    a = a.rol(24)
    b -= _s1(graph, a, 1)
    b ^= _s0(graph, a, 0)
    c -= _s0(graph, a, 2)
    d ^= _s1(graph, a, 3)
    return [a, b, c, d]


def _backward_mix(graph: Graph, state: list[Value], feedback: _Feedback) -> list[Value]:
    a, b, c, d = state
    if fed := feedback(d, b):
        a -= fed
    d -= _s1(graph, a, 2)
    d ^= _s0(graph, a, 1)
    b ^= _s1(graph, a, 0)
    c -= _s0(graph, a, 3)
    return [b, c, d, a.rol(24)]


def _undo_backward_mix(graph: Graph, state: list[Value], feedback: _Feedback) -> list[Value]:
    b, c, d, a = state
    a = a.ror(24)
    d ^= _s0(graph, a, 1)
    d += _s1(graph, a, 2)
    b ^= _s1(graph, a, 0)
    c += _s0(graph, a, 3)
    if fed := feedback(d, b):
        a += fed
    return [a, b, c, d]


def _expand(graph: Graph, word: Value, turned: Value, at: Value) -> tuple[Value, Value, Value]:
    """The function E, whose outputs are left, middle and right. `turned` is the word rotated left by 13."""
    key = graph.load_words(KEYS, at, 0, 2)
    added = word + key[0]
    product = turned * key[1]
    by_five = product.rol(5)
    by_ten = product.rol(10)
    left = (_lookup(graph, added) ^ by_five ^ by_ten).rol(by_ten)
    middle = added.rol(by_five)
    return left, middle, by_ten


def _keyed_round(graph: Graph, at: Value, state: list[Value], *, first_half: bool) -> list[Value]:
    a, b, c, d = state
    turned = a.rol(13)
    left, middle, right = _expand(graph, a, turned, at)
    if first_half:
        b += left
        d ^= right
    else:
        b ^= right
        d += left
    return [b, c + middle, d, turned]


def _undo_keyed_round(graph: Graph, at: Value, state: list[Value], *, first_half: bool) -> list[Value]:
    b, c, d, turned = state
    a = turned.ror(13)
    left, middle, right = _expand(graph, a, turned, at)
    if first_half:
        b -= left
        d ^= right
    else:
        b ^= right
        d -= left
    return [a, b, c - middle, d]


def _add_keys(graph: Graph, words: list[Value], offset: int) -> list[Value]:
    return [word + key for word, key in zip(words, graph.load_words(KEYS, None, offset, 4), strict=True)]


def _subtract_keys(graph: Graph, words: list[Value], offset: int) -> list[Value]:
    return [word - key for word, key in zip(words, graph.load_words(KEYS, None, offset, 4), strict=True)]


def _encrypt(graph: Graph, words: list[Value]) -> list[Value]:
    first_half = partial(_keyed_round, graph, first_half=True)
    second_half = partial(_keyed_round, graph, first_half=False)
    state = _add_keys(graph, words, 0)
    state = _mixing(graph, state, _forward_mix, (_D, _B, _NONE, _NONE), compact=graph.compact > 1)
    state = graph.loop((_FIRST_HALF_AT, _SECOND_HALF_AT, 8), state, first_half, rounds=1)
    state = graph.loop((_SECOND_HALF_AT, _LAST_WHITENING_AT, 8), state, second_half, rounds=1)
    state = _mixing(graph, state, _backward_mix, (_NONE, _NONE, _D, _B), compact=graph.compact > 0)
    return _subtract_keys(graph, state, _LAST_WHITENING_AT)


def _decrypt(graph: Graph, words: list[Value]) -> list[Value]:
    first_half = partial(_undo_keyed_round, graph, first_half=True)
    second_half = partial(_undo_keyed_round, graph, first_half=False)
    state = _add_keys(graph, words, _LAST_WHITENING_AT)
    state = _mixing(graph, state, _undo_backward_mix, (_B, _D, _NONE, _NONE), compact=graph.compact > 1)
    state = graph.loop((_LAST_WHITENING_AT - 8, _SECOND_HALF_AT - 8, -8), state, second_half, rounds=1)
    state = graph.loop((_SECOND_HALF_AT - 8, _FIRST_HALF_AT - 8, -8), state, first_half, rounds=1)
    state = _mixing(graph, state, _undo_forward_mix, (_NONE, _NONE, _B, _D), compact=graph.compact > 0)
    return _subtract_keys(graph, state, 0)


def _block(graph: Graph, words: list[Value], decrypt: bool) -> list[Value]:
    return _decrypt(graph, words) if decrypt else _encrypt(graph, words)


MARS = block_cipher("mars", 16, range(16, 57, 4), _setup, _block)
