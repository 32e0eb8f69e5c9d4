"""GHASH (SP 800-38D): a polynomial in the hash key H, over GF(2^128).

A member of the field is four big-endian words, whose very first bit is the coefficient of x^0. Multiplying
by x therefore shifts right, and x^128 is 1 + x + x^2 + x^7.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cmsim.processors.ciphers import carryless_ghash
from cmsim.processors.ciphers.cipher import xor
from cmsim.processors.ciphers.frames import PIECE_BYTES, Frame
from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value

_NIBBLES = 8  # in a word
_TABLE_BYTES = 16 * PIECE_BYTES
# For each nibble of a word, its 16 values times H. Tables by the byte would not fit 4 KiB of data memory.
PRODUCTS = Region("products", _NIBBLES * _TABLE_BYTES)
_FACTOR = Region.table("factor", [0] * 4)  # scratch space
_FEEDBACK_POWERS = (1, 2, 7)


class Multiplier(NamedTuple):
    """A way to multiply by H. A machine with a carry-less multiply brings its own."""

    setup: Callable[[Graph, list[Value]], None]  # from H to the context
    times_key: Callable[[Graph, list[Value]], Sequence[Value]]


def _times_x(graph: Graph, words: Sequence[Value]) -> list[Value]:
    feedback = (graph.constant(0) - (words[3] & 1)) & 0xE1000000
    entering = [feedback, *(word << 31 for word in words[:3])]
    return xor([word >> 1 for word in words], entering)


def _fill_tables(graph: Graph, key: list[Value]) -> None:
    def one_table(at: Value, power: list[Value]) -> list[Value]:
        graph.store_words(PRODUCTS, at, 0, [graph.constant(0)] * 4)
        filled = [0]
        for bit in (8, 4, 2, 1):
            for nibble in list(filled):
                entry = xor(graph.load_words(PRODUCTS, at, PIECE_BYTES * nibble, 4), power)
                graph.store_words(PRODUCTS, at, PIECE_BYTES * (nibble + bit), entry)
                filled.append(nibble + bit)
            power = _times_x(graph, power)
        return power

    graph.loop((0, PRODUCTS.size, _TABLE_BYTES), key, one_table)


def _times_key_by_tables(graph: Graph, factor: list[Value]) -> list[Value]:
    """Horner's rule by words, from the last. Each word adds one entry of every table."""
    graph.store_words(_FACTOR, None, 0, factor[::-1])
    top_bits = {power: graph.loaded_constant(-1 << (32 - power)) for power in _FEEDBACK_POWERS}
    low_bits = {power: graph.loaded_constant(2 ** (32 - power) - 1) for power in _FEEDBACK_POWERS}

    def one_word(at: Value, product: list[Value]) -> list[Value]:
        word = graph.load(_FACTOR, at)
        # Times x^32, the words move along, and the last one comes round as its multiple of x^128.
        overflow = product[3]
        product = [overflow, *product[:3]]
        for power in _FEEDBACK_POWERS:
            product[0] ^= overflow.ror(power) & low_bits[power]
            product[1] ^= overflow.ror(power) & top_bits[power]

        def entry(nibble: int) -> list[Value]:
            offset = word.ror(24 - 4 * nibble) & 0xF0
            return graph.load_words(PRODUCTS, offset, nibble * _TABLE_BYTES, 4)

        for nibble in range(0, _NIBBLES, 2):
            product = xor(xor(entry(nibble), entry(nibble + 1)), product)
        return product

    return graph.loop((0, _FACTOR.size, 4), [graph.constant(0)] * 4, one_word, unroll=True)


def _prepare_both(graph: Graph, key: list[Value]) -> None:
    _fill_tables(graph, key)
    carryless_ghash.store_key(graph, key)


BY_TABLES = Multiplier(_fill_tables, _times_key_by_tables)
CARRYLESS = Multiplier(carryless_ghash.store_key, carryless_ghash.times_key)
# The host's key setup serves every CryptoManiac, and each loads only what its own kernel reads.
ON_THE_HOST = Multiplier(_prepare_both, _times_key_by_tables)


def authenticate(graph: Graph, frame: Frame, multiplier: Multiplier) -> None:
    """Xor the GHASH of a record into its tag."""
    frame.append_lengths(lambda size: [graph.constant(0), (size << 3).swap_bytes()])
    start, size = frame.pieces()

    def one_piece(at: Value, total: list[Value]) -> Sequence[Value]:
        piece = [word.swap_bytes() for word in graph.load_words(MESSAGE, start + at, 0, 4)]
        return multiplier.times_key(graph, xor(piece, total))

    total = graph.loop((0, size, PIECE_BYTES), [graph.constant(0)] * 4, one_piece)
    frame.add_to_tag([word.swap_bytes() for word in total])
