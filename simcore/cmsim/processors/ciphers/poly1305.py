"""Poly1305 (RFC 8439): a polynomial in the key r, modulo 2^130 - 5, to which the key s is added.

A graph's product is no wider than its factors. A number is therefore held in limbs so short that a whole
column of their products fits a word: ten of 13 bits, or five of 26 where words have 64 bits.
"""

import operator
from collections.abc import Iterator, Sequence
from functools import reduce

from cmsim.processors.ciphers.frames import PIECE_BYTES, Frame
from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value

_BITS = 130
_CLAMP = (0x0FFFFFFF, 0x0FFFFFFC, 0x0FFFFFFC, 0x0FFFFFFC)
KEY = Region.table("one_time_key", [0] * 8)  # scratch space for r and s


def times_five(value: Value) -> Value:
    """What a multiple of 2^130 is worth. The value is small, so a rotation shifts it."""
    return value.rol(2) + value


class Poly1305:
    """Writes the authentication of one record, in words of 32 or 64 bits."""

    def __init__(self, graph: Graph, word_bits: int = 32, limb_bits: int = 13) -> None:
        self._graph = graph
        self._word_bits = word_bits
        self._word_bytes = word_bits // 8
        self._limb_bits = limb_bits
        self._count = _BITS // self._limb_bits
        self._limb_mask = 2**self._limb_bits - 1
        # Both are scratch space. The factors are five times r's limbs from the second on, and then r's limbs.
        self._factors = Region.table("factors", [0] * (2 * self._count - 1), self._word_bytes)
        self._columns = Region.table("columns", [0] * self._count, self._word_bytes)

    def authenticate(self, frame: Frame) -> None:
        """Xor the record's tag, under the key in KEY, into its place."""
        graph = self._graph
        self._start()
        frame.append_lengths(lambda size: [size, graph.constant(0)])
        start, size = frame.pieces()
        last_unreal = frame.first_real_piece() - start - 1

        def one_piece(at: Value, _: list[Value]) -> list[Value]:
            limbs = self._limbs(graph.load_words(MESSAGE, start + at, 0, 4))
            # A piece of the record has a 1 above its 128 bits. The zeros that may precede it have none.
            is_real = (last_unreal - at).rol(1) & 1
            limbs[-1] ^= is_real.rol(128 % self._limb_bits).resize(self._word_bits)
            self._multiply(self._reduced(self._plus_total(limbs)))
            return []

        graph.loop((0, size, PIECE_BYTES), [], one_piece)
        frame.add_to_tag(self._finish())

    def _load(self, region: Region, at: Value | None, position: int) -> Value:
        return self._graph.load(region, at, position * self._word_bytes, self._word_bits)

    def _store(self, region: Region, position: int, value: Value) -> None:
        self._graph.store(region, None, position * self._word_bytes, value)

    def _start(self) -> None:
        graph = self._graph
        words = graph.load_words(KEY, None, 0, 4)
        clamped = [word & graph.loaded_constant(mask) for word, mask in zip(words, _CLAMP, strict=True)]
        for position, limb in enumerate(self._limbs(clamped)):
            if position:
                self._store(self._factors, position - 1, times_five(limb))
            self._store(self._factors, self._count - 1 + position, limb)
            self._store(self._columns, position, graph.constant(0, self._word_bits))

    def _shares(self, position: int) -> Iterator[tuple[int, int, int]]:
        """Each 32-bit word that has bits of a limb: its number, how far left they lie, and their mask."""
        for word in range(4):
            distance = position * self._limb_bits - 32 * word
            in_limb = (2**32 - 1 << 32 * word) >> (position * self._limb_bits) & self._limb_mask
            if in_limb:
                yield word, distance, in_limb

    def _mask(self, mask: int) -> Value | int:
        return mask if mask == self._limb_mask else self._graph.loaded_constant(mask)

    def _limbs(self, words: Sequence[Value]) -> list[Value]:
        limbs = []
        for position in range(self._count):
            shares = self._shares(position)
            parts = [words[word].ror(distance) & self._mask(mask) for word, distance, mask in shares]
            limbs.append(reduce(operator.xor, parts).resize(self._word_bits))
        return limbs

    def _words(self, limbs: Sequence[Value]) -> list[Value]:
        """The low 128 bits of limbs that are no longer than they should be."""
        parts: list[list[Value]] = [[], [], [], []]
        for position, limb in enumerate(limbs):
            for word, distance, mask in self._shares(position):
                parts[word].append((limb.resize(32) & self._mask(mask)).rol(distance))
        return [reduce(operator.xor, of_word) for of_word in parts]

    def _plus_total(self, limbs: Sequence[Value]) -> list[Value]:
        return [self._load(self._columns, None, position) + limb for position, limb in enumerate(limbs)]

    def _carried(self, columns: Sequence[Value]) -> tuple[list[Value], Value]:
        """The same number in limbs of the right length, and its multiple of 2^130."""
        limbs = []
        carry = None
        for column in columns:
            total = column + carry if carry else column
            limbs.append(total & self._limb_mask)
            carry = total >> self._limb_bits
        assert carry, "there are columns"
        return limbs, carry

    def _reduced(self, columns: Sequence[Value]) -> list[Value]:
        """A congruent number, little above 2^130 at most. Only its second limb may be a bit too long."""
        limbs, overflow = self._carried(columns)
        lowest = limbs[0] + times_five(overflow)
        return [lowest & self._limb_mask, limbs[1] + (lowest >> self._limb_bits), *limbs[2:]]

    def _multiply(self, limbs: Sequence[Value]) -> None:
        """Make the total these limbs times r. At 32 bits, no column reaches 50 x 2^26."""

        def one_column(at: Value, _: list[Value]) -> list[Value]:
            products = [
                limb * self._load(self._factors, at, self._count - 1 - position)
                for position, limb in enumerate(limbs)
            ]
            pairs = [reduce(operator.add, products[first : first + 2]) for first in range(0, self._count, 2)]
            self._graph.store(self._columns, at, 0, reduce(operator.add, pairs))
            return []

        self._graph.loop((0, self._columns.size, self._word_bytes), [], one_column, unroll=True)

    def _finish(self) -> list[Value]:
        """The total modulo 2^130 - 5, plus s, in 128 bits."""
        total = self._reduced([self._load(self._columns, None, at) for at in range(self._count)])
        # The total has reached the modulus if 5 more reaches 2^130. In 128 bits, taking it off adds 5.
        _, is_too_large = self._carried([total[0] + 5, *total[1:]])
        total[0] += times_five(is_too_large)
        pad = self._limbs(self._graph.load_words(KEY, None, PIECE_BYTES, 4))
        limbs, _ = self._carried([limb + other for limb, other in zip(total, pad, strict=True)])
        return self._words(limbs)
