"""IDEA. A 16-bit value sits in a word whose high half is left as it falls, since `mulmod` ignores it.

x1 to x4 are the four 16-bit parts of a block.
"""

from cmsim.processors.ciphers.cipher import KEY, block_cipher
from cmsim.processors.ciphers.graph import Graph, Region, Value

_SUBKEYS = 52  # six for each of eight rounds, and four for the output
KEYS = Region("round_keys", 4 * _SUBKEYS)
_ROUND_BYTES = 6 * 4
_OUTPUT_KEYS_AT = 8 * _ROUND_BYTES


def _inverse(graph: Graph, value: Value) -> Value:
    """The inverse under `mulmod`. The group has 2^16 members, so it is the power 2^16 - 1."""

    def square_and_multiply(_: Value, carried: list[Value]) -> list[Value]:
        (power,) = carried
        return [power.mulmod(power).mulmod(value)]

    (inverse,) = graph.loop((0, 15, 1), [value], square_and_multiply)
    return inverse


def _subkey(key: Value, number: int) -> Value:
    """Sixteen bits of the big-endian key, which turns by 25 bits after every eight subkeys."""
    start = 25 * (number // 8) + 16 * (number % 8)
    from_the_top = [(start + 15 - bit) % 128 for bit in range(16)]
    return key.permute([position ^ 7 for position in from_the_top]).resize(
        32
    )  # the key was loaded little-endian


def _inverted(graph: Graph, forward: list[Value]) -> list[Value]:
    """The subkeys with which the same rounds decrypt."""
    backward = []
    for first in range(48, -1, -6):
        addends = [graph.constant(0) - word for word in forward[first + 1 : first + 3]]
        if first not in (0, 48):
            addends.reverse()  # the inner rounds exchange x2 and x3
        backward += [_inverse(graph, forward[first]), *addends, _inverse(graph, forward[first + 3])]
        if first:
            backward += forward[first - 2 : first]
    return backward


def _setup(graph: Graph, _length: int, decrypt: bool) -> None:
    key = graph.load(KEY, bits=128)
    subkeys = [_subkey(key, number) for number in range(_SUBKEYS)]
    if decrypt:
        subkeys = _inverted(graph, subkeys)
    graph.store_words(KEYS, None, 0, subkeys)


def _with_keys(parts: list[Value], key: list[Value]) -> list[Value]:
    x1, x2, x3, x4 = parts
    return [x1.mulmod(key[0]), x2 + key[1], x3 + key[2], x4.mulmod(key[3])]


def _block(graph: Graph, words: list[Value], _decrypt: bool) -> list[Value]:
    def one_round(at: Value, parts: list[Value]) -> list[Value]:
        key = graph.load_words(KEYS, at, 0, 6)
        x1, x2, x3, x4 = _with_keys(parts, key)
        first = (x1 ^ x3).mulmod(key[4])
        second = ((x2 ^ x4) + first).mulmod(key[5])
        both = first + second
        return [x1 ^ second, x3 ^ second, x2 ^ both, x4 ^ both]

    high, low = (word.swap_bytes() for word in words)
    parts = [high.ror(16), high, low.ror(16), low]
    # The last round's exchange of x2 and x3 is undone.
    x1, x3, x2, x4 = graph.loop((0, _OUTPUT_KEYS_AT, _ROUND_BYTES), parts, one_round, rounds=1)
    x1, x2, x3, x4 = _with_keys([x1, x2, x3, x4], graph.load_words(KEYS, None, _OUTPUT_KEYS_AT, 4))
    # The products x1 and x4 have clean high halves, and the sums x2 and x3 do not.
    high = (x1.rol(16) ^ (x2 & 0xFFFF)).swap_bytes()
    low = ((x3 << 16) ^ x4).swap_bytes()
    return [high, low]


IDEA = block_cipher("idea", 8, (16,), _setup, _block)
