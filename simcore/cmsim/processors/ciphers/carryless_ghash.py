"""GHASH's multiplication for a machine with a carry-less multiply. It needs no tables.

GHASH writes a polynomial with its bits reversed. The carry-less product of two such numbers is the reversed
product times x, so the context holds the hash key divided by x.
"""

import itertools

from cmsim.processors.ciphers.cipher import xor
from cmsim.processors.ciphers.graph import Graph, Region, Value

_WORDS = 4
_KEY = Region("hash_key", 4 * _WORDS)
_FEEDBACK = 0xC2000000  # a word's multiples by x, x^2 and x^7 are its carry-less product with this


def store_key(graph: Graph, key: list[Value]) -> None:
    """Put the hash key over x in the context. 1 over x is 1 + x + x^6 + x^127."""
    has_one = graph.constant(0) - (key[0] >> 31)
    entering = [*(word >> 31 for word in key[1:]), has_one & 1]
    divided = xor([word << 1 for word in key], entering)
    divided[0] ^= has_one & _FEEDBACK
    graph.store_words(_KEY, None, 0, divided)


def times_key(graph: Graph, factor: list[Value]) -> list[Value]:
    """Long multiplication by words, and then four steps that each fold one word above x^128 back in."""
    key = graph.load_words(_KEY, None, 0, _WORDS)
    product: dict[int, Value] = {}  # by word, from that of x^0

    def add(place: int, word: Value) -> None:
        product[place] = product[place] ^ word if place in product else word

    def add_product(place: int, first: Value, second: Value | int) -> None:
        add(place, first.clmulh(second))
        add(place + 1, first.clmul(second))

    # The highest words come first, since the folding starts from them.
    for row, column in sorted(itertools.product(range(_WORDS), repeat=2), key=sum, reverse=True):
        add_product(row + column, factor[row], key[column])
    for place in reversed(range(_WORDS)):
        overflow = product[_WORDS + place]
        add(place, overflow)
        add_product(place, overflow, _FEEDBACK)
    return [product[place] for place in range(_WORDS)]
