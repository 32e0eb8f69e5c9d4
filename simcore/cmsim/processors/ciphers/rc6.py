"""RC6-32/20. The thesis's Table 1 counts 18 rounds; the standard, which we run, has 20."""

from cmsim.processors.ciphers.cipher import KEY, block_cipher
from cmsim.processors.ciphers.graph import Graph, Region, Value

_KEY_WORDS = 44
KEYS = Region("round_keys", 4 * _KEY_WORDS)
_LAST = KEYS.size - 8


def _setup(graph: Graph, length: int, _decrypt: bool) -> None:
    keys = [graph.constant(0xB7E15163 + 0x9E3779B9 * word) for word in range(_KEY_WORDS)]
    given = graph.load_words(KEY, None, 0, length // 4)
    a = b = graph.constant(0)
    for step in range(3 * _KEY_WORDS):
        a = keys[step % _KEY_WORDS] = (keys[step % _KEY_WORDS] + a + b).rol(3)
        b = given[step % len(given)] = (given[step % len(given)] + a + b).rol(a + b)
    graph.store_words(KEYS, None, 0, keys)


def _quadratic(x: Value) -> Value:
    return (x * (x + x + 1)).rol(5)


def _block(graph: Graph, words: list[Value], decrypt: bool) -> list[Value]:
    def forward(at: Value, state: list[Value]) -> list[Value]:
        (a, b, c, d), key = state, graph.load_words(KEYS, at, 0, 2)
        t, u = _quadratic(b), _quadratic(d)
        return [b, (c ^ u).rol(t) + key[1], d, (a ^ t).rol(u) + key[0]]

    def backward(at: Value, state: list[Value]) -> list[Value]:
        (b, c, d, a), key = state, graph.load_words(KEYS, at, 0, 2)
        t, u = _quadratic(b), _quadratic(d)
        return [(a - key[0]).ror(u) ^ t, b, (c - key[1]).ror(t) ^ u, d]

    a, b, c, d = words
    key = graph.load_words(KEYS, None, _LAST if decrypt else 0, 2)
    if decrypt:
        a, b, c, d = graph.loop((_LAST - 8, 0, -8), [a - key[0], b, c - key[1], d], backward, rounds=1)
        key = graph.load_words(KEYS, None, 0, 2)
        return [a, b - key[0], c, d - key[1]]
    a, b, c, d = graph.loop((8, _LAST, 8), [a, b + key[0], c, d + key[1]], forward, rounds=1)
    key = graph.load_words(KEYS, None, _LAST, 2)
    return [a + key[0], b, c + key[1], d]


RC6 = block_cipher("rc6", 16, (16, 24, 32), _setup, _block)
