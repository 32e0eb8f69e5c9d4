"""RC6-32/20. The thesis's Table 1 counts 18 rounds; the standard, which we run, has 20.

The letters a, b, c, d, t and u are those of the RC6 specification.
"""

from cmsim.processors.ciphers.cipher import KEY, block_cipher
from cmsim.processors.ciphers.graph import Graph, Region, Value

_KEY_WORDS = 44  # a pair for each round, one before them and one after
KEYS = Region("round_keys", 4 * _KEY_WORDS)
_LAST_PAIR_AT = KEYS.size - 8
_P32 = 0xB7E15163
_Q32 = 0x9E3779B9


def _setup(graph: Graph, length: int, _decrypt: bool) -> None:
    keys = [graph.constant(_P32 + _Q32 * number) for number in range(_KEY_WORDS)]
    given = graph.load_words(KEY, None, 0, length // 4)
    a = b = graph.constant(0)
    for step in range(3 * _KEY_WORDS):
        in_keys = step % _KEY_WORDS
        in_given = step % len(given)
        a = keys[in_keys] = (keys[in_keys] + a + b).rol(3)
        b = given[in_given] = (given[in_given] + a + b).rol(a + b)
    graph.store_words(KEYS, None, 0, keys)


def _quadratic(word: Value) -> Value:
    return (word * (word + word + 1)).rol(5)


def _encrypt(graph: Graph, words: list[Value]) -> list[Value]:
    def one_round(at: Value, state: list[Value]) -> list[Value]:
        a, b, c, d = state
        key = graph.load_words(KEYS, at, 0, 2)
        t = _quadratic(b)
        u = _quadratic(d)
        c = (c ^ u).rol(t) + key[1]
        a = (a ^ t).rol(u) + key[0]
        return [b, c, d, a]

    a, b, c, d = words
    key = graph.load_words(KEYS, None, 0, 2)
    a, b, c, d = graph.loop((8, _LAST_PAIR_AT, 8), [a, b + key[0], c, d + key[1]], one_round, rounds=1)
    key = graph.load_words(KEYS, None, _LAST_PAIR_AT, 2)
    return [a + key[0], b, c + key[1], d]


def _decrypt(graph: Graph, words: list[Value]) -> list[Value]:
    def one_round(at: Value, state: list[Value]) -> list[Value]:
        b, c, d, a = state
        key = graph.load_words(KEYS, at, 0, 2)
        t = _quadratic(b)
        u = _quadratic(d)
        a = (a - key[0]).ror(u) ^ t
        c = (c - key[1]).ror(t) ^ u
        return [a, b, c, d]

    a, b, c, d = words
    key = graph.load_words(KEYS, None, _LAST_PAIR_AT, 2)
    a, b, c, d = graph.loop((_LAST_PAIR_AT - 8, 0, -8), [a - key[0], b, c - key[1], d], one_round, rounds=1)
    key = graph.load_words(KEYS, None, 0, 2)
    return [a, b - key[0], c, d - key[1]]


def _block(graph: Graph, words: list[Value], decrypt: bool) -> list[Value]:
    return _decrypt(graph, words) if decrypt else _encrypt(graph, words)


RC6 = block_cipher("rc6", 16, (16, 24, 32), _setup, _block)
