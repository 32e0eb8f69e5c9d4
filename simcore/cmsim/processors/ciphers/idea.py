"""IDEA. A 16-bit value sits in a word whose high half is left as it falls, since `mulmod` ignores it."""

from cmsim.processors.ciphers.cipher import KEY, block_cipher
from cmsim.processors.ciphers.graph import Graph, Region, Value

KEYS = Region("round_keys", 52 * 4)
_ROUND_BYTES = 6 * 4


def _inverse(graph: Graph, value: Value) -> Value:
    """The group has 2^16 members, so this is the power 2^16 - 1."""
    return graph.loop((0, 15, 1), [value], lambda _, power: [power[0].mulmod(power[0]).mulmod(value)])[0]


def _setup(graph: Graph, _length: int, decrypt: bool) -> None:
    key = graph.load(KEY, bits=128)
    # Subkey n is 16 bits of the big-endian key, which turns by 25 bits after every eight.
    starts = (25 * (n // 8) + 16 * (n % 8) for n in range(52))
    keys = [key.permute([(start + 15 - bit) % 128 ^ 7 for bit in range(16)]).resize(32) for start in starts]
    if decrypt:
        forward, keys = keys, []
        for at in range(48, -1, -6):
            added = [graph.constant(0) - word for word in forward[at + 1 : at + 3]]
            keys += [_inverse(graph, forward[at]), *(added if at in (0, 48) else added[::-1])]
            keys += [_inverse(graph, forward[at + 3]), *forward[max(at - 2, 0) : at]]
    graph.store_words(KEYS, None, 0, keys)


def _block(graph: Graph, words: list[Value], _decrypt: bool) -> list[Value]:
    def with_keys(x: list[Value], key: list[Value]) -> list[Value]:
        return [x[0].mulmod(key[0]), x[1] + key[1], x[2] + key[2], x[3].mulmod(key[3])]

    def one_round(at: Value, x: list[Value]) -> list[Value]:
        key = graph.load_words(KEYS, at, 0, 6)
        a, b, c, d = with_keys(x, key)
        first = (a ^ c).mulmod(key[4])
        second = ((b ^ d) + first).mulmod(key[5])
        both = first + second
        return [a ^ second, c ^ second, b ^ both, d ^ both]

    high, low = (word.swap_bytes() for word in words)
    a, c, b, d = graph.loop(
        (0, 8 * _ROUND_BYTES, _ROUND_BYTES), [high.ror(16), high, low.ror(16), low], one_round, rounds=1
    )
    a, b, c, d = with_keys([a, b, c, d], graph.load_words(KEYS, None, 8 * _ROUND_BYTES, 4))
    return [(a.rol(16) ^ b & 0xFFFF).swap_bytes(), (c << 16 ^ d).swap_bytes()]


IDEA = block_cipher("idea", 8, (16,), _setup, _block)
