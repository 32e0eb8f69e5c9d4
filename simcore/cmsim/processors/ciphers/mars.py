"""MARS, with the key schedule of August 1999. Its S-box is too large for a cache, and lies in data memory."""

from collections.abc import Callable
from functools import reduce
from operator import and_, or_

from cmsim.processors.ciphers.cipher import KEY, block_cipher
from cmsim.processors.ciphers.graph import Graph, Region, Value
from cmsim.processors.ciphers.mars_table import SBOX

KEYS = Region("round_keys", 40 * 4)
BOX = Region.table("box", SBOX)
_PATTERNS = 265 * 4  # where the four words that repair weak multipliers start
_ALL = 0xFFFFFFFF

_Feedback = Callable[[Value, Value], Value | None]  # of words d and b


def _lookup(graph: Graph, word: Value, half: int | None = None, byte: int = 0) -> Value:
    """By the low nine bits, or by one byte in one half of the box."""
    index = word.rol(2 - 8 * byte) & (0x7FC if half is None else 0x3FC)
    return graph.load(BOX, index, 1024 * (half or 0))


def _setup(graph: Graph, length: int, _decrypt: bool) -> None:
    def stir(_: Value, t: list[Value]) -> list[Value]:
        for i in range(15):
            t[i] = (t[i] + _lookup(graph, t[i - 1])).rol(9)
        return t

    count = length // 4
    t = [*graph.load_words(KEY, None, 0, count), graph.constant(count), *[graph.constant(0)] * (14 - count)]
    keys = []
    for j in range(4):
        for i in range(15):
            t[i] ^= (t[i - 7] ^ t[i - 2]).rol(3) ^ 4 * i + j
        t = graph.loop((0, 4, 1), t, stir)
        keys += [t[4 * i % 15] for i in range(10)]
    for i in range(5, 36, 2):
        word = keys[i] | 3
        equal = (word ^ word >> 1 ^ _ALL) & _ALL >> 1  # bit n: bits n and n + 1 agree
        run_starts = reduce(and_, (equal >> shift for shift in range(9)))
        inside_runs = reduce(or_, (run_starts << shift for shift in range(1, 9))) & ~3
        keys[i] = word ^ graph.load(BOX, (keys[i] & 3) * 4, _PATTERNS).rol(keys[i - 1]) & inside_runs
    graph.store_words(KEYS, None, 0, keys)


def _mixing(
    graph: Graph,
    state: list[Value],
    order: tuple[int, int, int, int],
    one_round: Callable[[list[Value], _Feedback], list[Value]],
    compact: bool,
) -> list[Value]:
    """Eight rounds. `order` says which word each of four in a row feeds back: 1 is b, 3 is d, 0 none."""
    if compact:
        masks = Region.table(
            f"feedback_{''.join(map(str, order))}",
            [_ALL * (word == it) for word in order * 2 for it in (3, 1)],
        )

        def masked(at: Value, state: list[Value]) -> list[Value]:
            for_d, for_b = graph.load_words(masks, at, 0, 2)
            return one_round(state, lambda d, b: d & for_d ^ b & for_b)

        return graph.loop((0, masks.size, 8), state, masked)

    def four_rounds(_: Value, state: list[Value]) -> list[Value]:
        for word in order:
            state = one_round(state, _FEEDBACKS[word])
        return state

    return graph.loop((0, 2, 1), state, four_rounds)


_FEEDBACKS: dict[int, _Feedback] = {0: lambda d, b: None, 1: lambda d, b: b, 3: lambda d, b: d}


def _expand(graph: Graph, word: Value, turned: Value, at: Value) -> tuple[Value, Value, Value]:
    """The function E. `turned` is the word rotated left by 13."""
    key = graph.load_words(KEYS, at, 0, 2)
    added, product = word + key[0], turned * key[1]
    five, ten = product.rol(5), product.rol(10)
    return (_lookup(graph, added) ^ five ^ ten).rol(ten), added.rol(five), ten


def _encrypt(graph: Graph, words: list[Value]) -> list[Value]:
    def forward(state: list[Value], feedback: _Feedback) -> list[Value]:
        a, b, c, d = state
        b = (b ^ _lookup(graph, a, 0, 0)) + _lookup(graph, a, 1, 1)
        c, d, a = c + _lookup(graph, a, 0, 2), d ^ _lookup(graph, a, 1, 3), a.ror(24)
        return [b, c, d, a + extra if (extra := feedback(d, b)) else a]

    def core(first_half: bool) -> Callable[[Value, list[Value]], list[Value]]:
        def one_round(at: Value, state: list[Value]) -> list[Value]:
            a, b, c, d = state
            left, middle, right = _expand(graph, a, turned := a.rol(13), at)
            b, d = (b + left, d ^ right) if first_half else (b ^ right, d + left)
            return [b, c + middle, d, turned]

        return one_round

    def backward(state: list[Value], feedback: _Feedback) -> list[Value]:
        a, b, c, d = state
        a = a - extra if (extra := feedback(d, b)) else a
        d = d - _lookup(graph, a, 1, 2) ^ _lookup(graph, a, 0, 1)
        return [b ^ _lookup(graph, a, 1, 0), c - _lookup(graph, a, 0, 3), d, a.rol(24)]

    state = [word + key for word, key in zip(words, graph.load_words(KEYS, None, 0, 4), strict=True)]
    state = _mixing(graph, state, (3, 1, 0, 0), forward, graph.compact > 1)
    state = graph.loop((16, 80, 8), state, core(True), rounds=1)
    state = graph.loop((80, 144, 8), state, core(False), rounds=1)
    state = _mixing(graph, state, (0, 0, 3, 1), backward, graph.compact > 0)
    return [word - key for word, key in zip(state, graph.load_words(KEYS, None, 144, 4), strict=True)]


def _decrypt(graph: Graph, words: list[Value]) -> list[Value]:
    def undo_backward(state: list[Value], feedback: _Feedback) -> list[Value]:
        b, c, d, a = state
        a = a.ror(24)
        d = (d ^ _lookup(graph, a, 0, 1)) + _lookup(graph, a, 1, 2)
        b, c = b ^ _lookup(graph, a, 1, 0), c + _lookup(graph, a, 0, 3)
        return [a + extra if (extra := feedback(d, b)) else a, b, c, d]

    def core(first_half: bool) -> Callable[[Value, list[Value]], list[Value]]:
        def one_round(at: Value, state: list[Value]) -> list[Value]:
            b, c, d, turned = state
            left, middle, right = _expand(graph, a := turned.ror(13), turned, at)
            b, d = (b - left, d ^ right) if first_half else (b ^ right, d - left)
            return [a, b, c - middle, d]

        return one_round

    def undo_forward(state: list[Value], feedback: _Feedback) -> list[Value]:
        b, c, d, a = state
        a = (a - extra if (extra := feedback(d, b)) else a).rol(24)
        b = b - _lookup(graph, a, 1, 1) ^ _lookup(graph, a, 0, 0)
        return [a, b, c - _lookup(graph, a, 0, 2), d ^ _lookup(graph, a, 1, 3)]

    state = [word + key for word, key in zip(words, graph.load_words(KEYS, None, 144, 4), strict=True)]
    state = _mixing(graph, state, (1, 3, 0, 0), undo_backward, graph.compact > 1)
    state = graph.loop((136, 72, -8), state, core(False), rounds=1)
    state = graph.loop((72, 8, -8), state, core(True), rounds=1)
    state = _mixing(graph, state, (0, 0, 1, 3), undo_forward, graph.compact > 0)
    return [word - key for word, key in zip(state, graph.load_words(KEYS, None, 0, 4), strict=True)]


MARS = block_cipher(
    "mars",
    16,
    range(16, 57, 4),
    _setup,
    lambda graph, words, decrypt: (_decrypt if decrypt else _encrypt)(graph, words),
)
