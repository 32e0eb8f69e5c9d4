"""X25519, by the Montgomery ladder of RFC 7748."""

from cmsim.processors.isa.operations import Op
from cmsim.processors.public_key.numbers import Numbers, Radix
from cmsim.processors.public_key.writer import Place, Routine
from cmsim_traces.errors import InputError

# By a word's bits, and whether the machine gives a product's upper half. The limbs hold 260 bits or more. A
# product is reduced to little over 255, so that sums and differences of products need no reduction.
RADIXES = {
    (32, False): Radix(bits=13, limbs=20, rows_at_once=4, rows=20),
    (32, True): Radix(bits=29, limbs=9, rows_at_once=3, rows=9),
    (64, True): Radix(bits=52, limbs=5, rows_at_once=5, rows=5),
}
KEY_BYTES = 32
BASE_POINT = (9).to_bytes(KEY_BYTES, "little")
_BITS = 255
_WRAP = 19  # what 2^255 is, modulo the prime
_PRIME = 2**_BITS - _WRAP
_A24 = 121665
_STEP_WORDS = 3  # of the inversion's table


class X25519:
    """Writes the kernel, and knows where its data lies."""

    def __init__(self, numbers: Numbers) -> None:
        writer = numbers.writer
        self._writer = writer
        self._numbers = numbers
        self._product = writer.space("product", 2 * numbers.radix.limbs)
        # The scalar, a byte for each bit. The highest comes first, and is always 0.
        self._bits = writer.space("bits", (_BITS + 1) // writer.word_bytes)
        self._u = numbers.new("u")
        self._x2, self._z2, self._x3, self._z3 = map(numbers.new, ("x2", "z2", "x3", "z3"))
        self._scratch = [numbers.new(f"scratch_{number}") for number in range(4)]
        twice_prime = numbers.new("twice_prime", 2 * _PRIME)
        self._multiply = Routine(self._write_multiplication)
        self._add = Routine(numbers.add)
        self._subtract = Routine(lambda to, first, second: numbers.add(to, first, twice_prime, minus=second))

        with writer.walk(self._bits.offset, self._bits.offset + _BITS, 1) as cursor:
            last_bit, bit = (writer.load(writer.place(cursor(), offset), Op.LDB) for offset in (0, 1))
            numbers.swap_if(writer.do(Op.XOR, last_bit, bit), self._x2, self._x3, 2 * numbers.radix.rows)
            self._ladder_step()
        # The scalar's lowest bit is 0, so the points need no last swap.
        writer.call(self._multiply, self._x2, self._x2, self._inverse_of(self._z2))
        numbers.subtract_if_possible(self._x2, numbers.new("prime", _PRIME), scratch=self._z2)

    def inputs(self, key: bytes, data: bytes) -> dict[str, bytes]:
        """The contents of memory for one multiplication of the point whose u-coordinate is `data`."""
        if len(key) != KEY_BYTES:
            raise InputError(f"key: x25519 takes a scalar of {KEY_BYTES} bytes, not {len(key)}")
        if len(data) != KEY_BYTES:
            raise InputError(f"input: x25519 takes a u-coordinate of {KEY_BYTES} bytes, not {len(data)}")
        clamped = int.from_bytes(key, "little") & (2**_BITS - 8) | 2 ** (_BITS - 1)
        u = int.from_bytes(data, "little") % 2**_BITS
        start = {"u": u, "x2": 1, "z2": 0, "x3": u, "z3": 1}
        contents = {name: self._numbers.packed(value) for name, value in start.items()}
        return contents | {"bits": bytes(clamped >> position & 1 for position in range(_BITS, -1, -1))}

    def output(self, memory: dict[str, bytes]) -> bytes:
        return self._numbers.radix.joined(memory["x2"], self._writer.word_bytes).to_bytes(KEY_BYTES, "little")

    def _ladder_step(self) -> None:
        """The RFC's formulas, with its names. A value's place is used again once the value is spent."""
        call = self._writer.call
        a, b, c, d = self._scratch
        call(self._add, a, self._x2, self._z2)
        call(self._subtract, b, self._x2, self._z2)
        call(self._add, c, self._x3, self._z3)
        call(self._subtract, d, self._x3, self._z3)

        da = d
        cb = c
        call(self._multiply, da, d, a)
        call(self._multiply, cb, c, b)
        call(self._add, self._x3, da, cb)
        call(self._multiply, self._x3, self._x3, self._x3)
        call(self._subtract, self._z3, da, cb)
        call(self._multiply, self._z3, self._z3, self._z3)
        call(self._multiply, self._z3, self._z3, self._u)

        aa = a
        bb = b
        e = c
        call(self._multiply, aa, a, a)
        call(self._multiply, bb, b, b)
        call(self._multiply, self._x2, aa, bb)
        call(self._subtract, e, aa, bb)
        self._numbers.copy(self._product, aa)
        self._fold(self._z2, self._numbers.scale_add(self._product, _A24, e))
        call(self._multiply, self._z2, self._z2, e)

    def _write_multiplication(self, result: Place, first: Place, second: Place) -> None:
        numbers = self._numbers
        radix = numbers.radix
        numbers.clear(self._product)
        numbers.multiply_add(self._product, first, second)
        upper_weight = _WRAP << radix.bits * radix.limbs - _BITS
        self._fold(result, numbers.scale_add(self._product, upper_weight, self._product.at(radix.limbs)))

    def _fold(self, result: Place, extra_limbs: int) -> None:
        """Reduce the product, which is a few limbs too long, by moving its bits from 255 up to the bottom."""
        writer = self._writer
        numbers = self._numbers
        radix = numbers.radix
        top = self._product.at(radix.limbs - 1)
        kept_bits = _BITS - radix.bits * (radix.limbs - 1)
        excess = numbers.shift_right(writer.load(top), kept_bits)
        for index in range(1, extra_limbs + 1):
            limb = numbers.shift_left(writer.load(top.at(index)), index * radix.bits - kept_bits)
            excess = writer.do(Op.ADD, excess, limb)
        writer.store(top, writer.do(Op.AND, writer.load(top), 2**kept_bits - 1))
        wrapped = writer.do(Op.MUL, excess, _WRAP)
        writer.end_block()
        numbers.add_word(result, self._product, wrapped)

    def _inverse_of(self, z: Place) -> Place:
        """Raise to the power p - 2, which in binary is 250 ones and then 01011."""
        writer = self._writer
        power, recent, kept, _ = self._scratch
        # A step squares so many times, multiplies, and saves a copy. The comments count the ones so far.
        steps = [
            (1, z, recent), (2, recent, recent), (1, z, recent), (5, recent, kept),  # 2, 4, 5, 10
            (10, kept, recent), (20, recent, recent), (10, kept, kept),  # 20, 40, 50
            (50, kept, recent), (100, recent, recent), (50, kept, recent),  # 100, 200, 250
            (2, z, recent), (2, z, recent), (1, z, recent),
        ]  # fmt: skip
        words = [
            word for squarings, factor, copy in steps for word in (squarings, factor.offset, copy.offset)
        ]
        table = writer.space("inversion", len(words), words)

        self._numbers.copy(power, z)
        with writer.walk(table.offset, table.at(len(words)).offset, _STEP_WORDS * writer.word_bytes) as step:
            with writer.walk(writer.load(writer.place(step())), stop=0, step=-1):
                writer.call(self._multiply, power, power, power)
            writer.call(self._multiply, power, power, writer.place(writer.load(writer.place(step()).at(1))))
            self._numbers.copy(writer.place(writer.load(writer.place(step()).at(2))), power)
        return power
