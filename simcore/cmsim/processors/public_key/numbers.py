"""Arithmetic on numbers of many words, whose time does not depend on their values.

A number is an array of *limbs*, the lowest first. No machine here has a carry flag, so a limb leaves the
top bits of its word free, and carries gather there.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import Operand
from cmsim.processors.public_key.writer import Place, Writer

_LIMBS_PER_TRIP = 4  # of a loop that only adds or moves


class Radix(NamedTuple):
    """How numbers are cut up. A product is long multiplication, with a row for each limb of one factor."""

    bits: int  # in a limb
    limbs: int
    rows_at_once: int  # more of them need fewer loads and stores, but more registers
    rows: int  # the limbs, and zeros up to a multiple of `rows_at_once`

    @property
    def mask(self) -> int:
        return (1 << self.bits) - 1

    def split(self, number: int, limbs: int | None = None) -> list[int]:
        return [(number >> self.bits * index) & self.mask for index in range(limbs or self.rows)]

    def joined(self, data: bytes, word_bytes: int) -> int:
        """The number whose limbs are in this memory."""
        words = [data[start : start + word_bytes] for start in range(0, len(data), word_bytes)]
        return sum(int.from_bytes(word, "little") << self.bits * index for index, word in enumerate(words))


class _Digit(NamedTuple):
    """The limb that a row multiplies by."""

    value: Operand
    at_top: Operand  # shifted to the top of its word, so that `mulhu` gives a product's bits above a limb


class _Column(NamedTuple):
    """A sum of products. With `mulhu` it can outgrow a word, so `low` wraps and `high` has what is above."""

    low: Operand = 0
    high: Operand = 0  # the sum of the products' bits above a limb


class Numbers:
    """Writes operations on numbers. Each ends its block, so that the next can read its result."""

    def __init__(self, writer: Writer, radix: Radix) -> None:
        self.writer = writer
        self.radix = radix
        self._has_wide_multiply = writer.has_wide_multiply
        self._spare_bits = writer.word_bits - radix.bits

    def new(self, name: str, value: int = 0) -> Place:
        return self.writer.space(name, self.radix.rows, self.radix.split(value) if value else None)

    def packed(self, number: int, limbs: int | None = None) -> bytes:
        return self.writer.packed(self.radix.split(number, limbs))

    # Words

    def shift_left(self, word: Operand, distance: int) -> Operand:
        """The shift of a word that is small enough to lose no bits."""
        return self.writer.do(Op.SLL if self.writer.has(Op.SLL) else Op.ROL, word, distance)

    def shift_right(self, word: Operand, distance: int) -> Operand:
        if not self._rotates:
            return self.writer.do(Op.SRL, word, distance)
        kept = self.writer.word_bits - distance
        return self.writer.do(Op.AND, self.writer.do(Op.ROL, word, kept), (1 << kept) - 1)

    @property
    def _rotates(self) -> bool:
        """Whether a rotation does for a shift right: a CryptoManiac has no shift, and an ARC a slow one."""
        return self.writer.has(Op.ROL) and self.writer.word_bits == 32

    # Moving and adding

    def _each_limb(self, *places: Place, limbs: int | None = None) -> Iterator[list[Place]]:
        yield from self.writer.along(limbs or self.radix.limbs, *places, per_trip=_LIMBS_PER_TRIP)
        self.writer.end_block()

    def clear(self, number: Place) -> None:
        for (limb,) in self._each_limb(number):
            self.writer.store(limb, 0)

    def copy(self, result: Place, source: Place, limbs: int | None = None) -> None:
        for to, limb in self._each_limb(result, source, limbs=limbs):
            self.writer.store(to, self.writer.load(limb))

    def copy_if(self, bit: Operand, result: Place, source: Place) -> None:
        writer = self.writer
        mask = writer.do(Op.SUB, 0, bit)
        for to, limb in self._each_limb(result, source):
            old = writer.load(to)
            change = writer.do(Op.AND, writer.do(Op.XOR, old, writer.load(limb)), mask)
            writer.store(to, writer.do(Op.XOR, old, change))

    def swap_if(self, bit: Operand, first: Place, second: Place, limbs: int) -> None:
        writer = self.writer
        mask = writer.do(Op.SUB, 0, bit)
        for places in self._each_limb(first, second, limbs=limbs):
            old = [writer.load(place) for place in places]
            change = writer.do(Op.AND, writer.do(Op.XOR, old[0], old[1]), mask)
            for place, limb in zip(places, old, strict=True):
                writer.store(place, writer.do(Op.XOR, limb, change))

    def add(self, result: Place, *terms: Place, minus: Place | None = None) -> Operand:
        """Add the terms, and subtract `minus`. It gives the last carry, which is 0 if that went below 0."""
        writer = self.writer
        subtracted = [minus] if minus else []
        carry = writer.variable(len(subtracted))  # subtracting is adding the complement, and 1
        for to, *places in self._each_limb(result, *terms, *subtracted):
            limbs: list[Operand] = [writer.load(place) for place in places]
            if minus:
                limbs[-1] = writer.do(Op.XOR, limbs[-1], self.radix.mask)
            writer.assign(carry, self._store_column(to, self._plus(_Column(), *limbs, carry)))
        return carry

    def add_word(self, result: Place, number: Place, word: Operand) -> None:
        """The sum must fit the limbs."""
        writer = self.writer
        carry = writer.variable(word)
        for to, limb in self._each_limb(result, number):
            writer.assign(carry, self._store_column(to, self._plus(_Column(), writer.load(limb), carry)))

    def subtract_if_possible(self, number: Place, modulus: Place, scratch: Place) -> None:
        """Bring a number below the modulus, if it is below twice that."""
        self.copy_if(self.add(scratch, number, minus=modulus), number, scratch)

    # Multiplying

    def multiply_add(self, total: Place, first: Place, second: Place) -> None:
        """Add the product to the number at `total`, which grows by `rows` limbs."""
        at_once = self.radix.rows_at_once
        with self.writer.repeat(self.radix.rows // at_once, (total, at_once), (first, at_once)) as places:
            part, limbs = places
            digits = [self._digit(self.writer.load(limbs.at(row))) for row in range(at_once)]
            self._add_rows(part, digits, second)
        self.writer.end_block()

    def scale_add(self, total: Place, constant: int, number: Place) -> int:
        """Add a constant's multiple to the number at `total`. It gives the limbs by which that grows."""
        rows = -(-constant.bit_length() // self.radix.bits)
        shift = self._spare_bits
        self._add_rows(total, [_Digit(it, it << shift) for it in self.radix.split(constant, rows)], number)
        self.writer.end_block()
        return rows

    def montgomery_reduce(self, product: Place, modulus: Place, inverse: Place) -> None:
        """Add the multiple of the modulus that makes the product's lowest `rows` limbs zero.

        The limbs above those are the result. The word at `inverse` is -1 / modulus, modulo a limb's range.
        """
        writer = self.writer
        at_once = self.radix.rows_at_once
        overflow = writer.variable(0)
        with writer.repeat(self.radix.rows // at_once, (product, at_once)) as (part,):
            digits: list[_Digit] = []
            carry: Operand = 0
            for index in range(at_once):
                column = self._products(digits, modulus.at(index))
                column = self._plus(column, writer.load(part.at(index)), carry)
                cancelling = writer.do(Op.MUL, column.low, writer.load(inverse))
                digits.append(self._digit(writer.do(Op.AND, cancelling, self.radix.mask)))
                carry = self._carry_of(self._with_product(column, digits[-1], writer.load(modulus)))
            writer.assign(overflow, self._add_rows(part, digits, modulus, at_once, carry, overflow))
        writer.end_block()

    def _add_rows(
        self,
        total: Place,
        digits: Sequence[_Digit],
        number: Place,
        first_column: int = 0,
        first_carry: Operand = 0,
        overflow: Operand | None = None,
    ) -> Operand:
        """Add some rows of a product to `total`, column by column, and give the last carry.

        Past a number's length, `total` counts as zero. With an `overflow` it counts in full, and gains that.
        """
        writer = self.writer
        limbs = self.radix.limbs
        carry = writer.variable(first_carry)

        def finish(place: Place, column: _Column, *words: Operand) -> None:
            writer.assign(carry, self._store_column(place, self._plus(column, *words, carry)))

        first_full = max(first_column, len(digits) - 1)
        for index in range(first_column, first_full):
            place = total.at(index)
            finish(place, self._products(digits[: index + 1], number.at(index)), writer.load(place))

        starts = (total.at(first_full), number.at(first_full))
        per_trip = 2 * self.radix.rows_at_once
        for place, limb in writer.along(limbs - first_full, *starts, per_trip=per_trip):
            finish(place, self._products(digits, limb), writer.load(place))

        for beyond in range(len(digits)):
            place = total.at(limbs + beyond)
            words = [] if overflow is None else [writer.load(place), 0 if beyond else overflow]
            finish(place, self._products(digits[beyond + 1 :], number.at(limbs - 1)), *words)
        return carry

    def _digit(self, limb: Operand) -> _Digit:
        return _Digit(limb, self.shift_left(limb, self._spare_bits) if self._has_wide_multiply else 0)

    def _products(self, digits: Sequence[_Digit], limb: Place) -> _Column:
        """The first digit times this limb, plus the second times the limb below it, and so on."""
        column = _Column()
        for row, digit in enumerate(digits):
            column = self._with_product(column, digit, self.writer.load(limb.at(-row)))
        return column

    def _with_product(self, column: _Column, digit: _Digit, limb: Operand) -> _Column:
        do = self.writer.do
        low = do(Op.MUL, digit.value, limb)
        high = self.writer.multiply_high(digit.at_top, limb) if self._has_wide_multiply else 0
        return _Column(do(Op.ADD, column.low, low), do(Op.ADD, column.high, high))

    def _plus(self, column: _Column, *words: Operand) -> _Column:
        low = column.low
        for word in words:
            low = self.writer.do(Op.ADD, low, word)
        return column._replace(low=low)

    def _store_column(self, place: Place, column: _Column) -> Operand:
        """Store a column's limb, and give its carry."""
        self.writer.store(place, self.writer.do(Op.AND, column.low, self.radix.mask))
        return self._carry_of(column)

    def _carry_of(self, column: _Column) -> Operand:
        if column.high == 0:
            return self.shift_right(column.low, self.radix.bits)
        # The carry is `high` and a little more. The spare bits of `low` are the carry's lowest bits, and
        # so they tell how much more.
        do = self.writer.do
        if self._rotates:
            lowest_bits = do(Op.ROL, column.low, self._spare_bits)
        else:
            lowest_bits = do(Op.SRL, column.low, self.radix.bits)
        more = do(Op.AND, do(Op.SUB, lowest_bits, column.high), (1 << self._spare_bits) - 1)
        return do(Op.ADD, column.high, more)
