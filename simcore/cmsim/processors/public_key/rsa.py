"""RSA-2048 signing: Montgomery's multiplication and fixed windows for each prime, joined by the CRT."""

import math
from typing import NamedTuple

from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import Operand
from cmsim.processors.public_key.numbers import Numbers, Radix
from cmsim.processors.public_key.writer import Place, Routine
from cmsim_traces.errors import InputError

# By a word's bits, and whether the machine gives a product's upper half. The limbs hold four times a prime,
# which lets results stay below twice the prime without a subtraction.
RADIXES = {
    (32, False): Radix(bits=14, limbs=74, rows_at_once=4, rows=76),
    (32, True): Radix(bits=29, limbs=36, rows_at_once=3, rows=36),
    (64, True): Radix(bits=61, limbs=17, rows_at_once=3, rows=18),
}
MODULUS_BYTES = 256
_PRIME_BYTES = MODULUS_BYTES // 2
_WINDOW_BITS = 4
_POWERS = 2**_WINDOW_BITS
WINDOWS = 8 * _PRIME_BYTES // _WINDOW_BITS
_USUAL_EXPONENT = 65537

SAMPLE_KEY = bytes.fromhex(
    "d612c14fd7704a1e0df0aeb15dae8603b0de5b3684ab61763c616631657b9b3f213664b5171b8e9fa2bf2db36829ffb9"
    "d3fab0f847a0daef0ef77f766e2f9e38ad790c442ea4356feb467150da5bac2daf58157795ede5b7f0683b6dc628b61c"
    "a278b88e1baefde50cbc3fd2b47f9b35822a311954850871342007fe7d310d15"
    "d532b1fa540a19b901d1762a49836dc1257a6941e63082feb6b81ff19216763eab6c614d9d95cd7807a81fc93727e0b2"
    "598257f38af0dc5ac1298653b3b89f84bee948e51fcc967c4053942848d36bbd6bda8e54629300b9e6c397449e621690"
    "dd87a95611f22a758949bbb1eda4da2947619b9d99ea837272d6ada420ab04e5"
)


class PrivateKey(NamedTuple):
    p: int
    q: int
    public_exponent: int

    @classmethod
    def parse(cls, key: bytes) -> "PrivateKey":
        """The key that these bytes give: each prime, and then any public exponent, all big-endian."""
        if not MODULUS_BYTES <= len(key) <= 2 * MODULUS_BYTES:
            raise InputError(
                f"key: rsa2048 takes the primes p and q, of {_PRIME_BYTES} bytes each, and then the public "
                f"exponent if that is not {_USUAL_EXPONENT}; not {len(key)} bytes"
            )
        p = int.from_bytes(key[:_PRIME_BYTES])
        q = int.from_bytes(key[_PRIME_BYTES:MODULUS_BYTES])
        exponent = int.from_bytes(key[MODULUS_BYTES:]) if key[MODULUS_BYTES:] else _USUAL_EXPONENT
        for name, prime in (("p", p), ("q", q)):
            if prime.bit_length() != 8 * _PRIME_BYTES or pow(2, prime - 1, prime) != 1:
                raise InputError(f"key: {name} is not a prime of {8 * _PRIME_BYTES} bits")
            if math.gcd(exponent, prime - 1) != 1:
                raise InputError(f"key: the public exponent shares a factor with {name} - 1")
        if p == q:
            raise InputError("key: p and q must differ")
        return cls(p, q, exponent)


class _Half(NamedTuple):
    """All that belongs to one prime. Its parts lie together, in this order."""

    prime: Place
    one: Place  # in Montgomery's form
    converter: Place  # a reduced input times this is the input in Montgomery's form
    inverse: Place
    windows: Place  # of the private exponent, a byte each, the highest first
    result: Place


class Rsa:
    """Writes the kernel, and knows where its data lies."""

    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers
        writer = numbers.writer
        self._writer = writer
        radix = numbers.radix
        self._product_limbs = radix.rows + radix.limbs
        self._product = writer.space("product", self._product_limbs)
        self._input = writer.space("input", self._product_limbs)
        self._first_window = writer.space("first_window", 1)
        self._q_inverse = numbers.new("q_inverse")
        self._p = self._half("p")
        self._q = self._half("q")
        self._powers = writer.space("powers", _POWERS * radix.rows)
        self._factor = numbers.new("factor")
        self._plain_one = numbers.new("plain_one", 1)
        self._multiply = Routine(lambda first, second: numbers.multiply_add(self._product, first, second))
        self._reduce = Routine(self._write_reduction)

        half_words = (self._q.prime.offset - self._p.prime.offset) // writer.word_bytes
        with writer.walk(2, stop=0, step=-1):  # the code works in p's place, so the halves take turns there
            self._exponentiate()
            numbers.swap_if(1, self._p.prime, self._q.prime, half_words)
        self._recombine()

    def inputs(self, key: bytes, data: bytes, windows: int = WINDOWS) -> dict[str, bytes]:
        """The contents of memory for one signature. With fewer `windows`, a run serves only for timing."""
        p, q, exponent = PrivateKey.parse(key)
        message = int.from_bytes(data)
        if not data or len(data) > MODULUS_BYTES or message >= p * q:
            raise InputError(
                f"input: rsa2048 takes a big-endian number below the modulus, in 1 to {MODULUS_BYTES} bytes"
            )
        numbers = self._numbers
        radix = numbers.radix
        scale = 1 << radix.bits * radix.rows  # Montgomery's R
        contents = {
            "input": numbers.packed(message, self._product_limbs),
            "first_window": self._writer.packed([self._p.windows.offset + WINDOWS - windows]),
            "q_inverse": numbers.packed(pow(q, -1, p) * scale % p),
        }
        for name, prime in (("p", p), ("q", q)):
            private = pow(exponent, -1, prime - 1)
            lowest_first = [(private >> _WINDOW_BITS * index) % _POWERS for index in range(WINDOWS)]
            contents |= {
                name: numbers.packed(prime),
                f"{name}_one": numbers.packed(scale % prime),
                f"{name}_converter": numbers.packed(pow(scale, 3, prime)),
                f"{name}_negated_inverse": self._writer.packed([pow(-prime, -1, 1 << radix.bits)]),
                f"{name}_windows": bytes(reversed(lowest_first)),
            }
        return contents

    def output(self, memory: dict[str, bytes]) -> bytes:
        signature = self._numbers.radix.joined(memory["product"], self._writer.word_bytes)
        return signature.to_bytes(MODULUS_BYTES)

    def _half(self, name: str) -> _Half:
        return _Half(
            prime=self._numbers.new(name),
            one=self._numbers.new(f"{name}_one"),
            converter=self._numbers.new(f"{name}_converter"),
            inverse=self._writer.space(f"{name}_negated_inverse", 1),
            windows=self._writer.space(f"{name}_windows", WINDOWS // self._writer.word_bytes),
            result=self._numbers.new(f"{name}_result"),
        )

    def _write_reduction(self, result: Place) -> None:
        """It leaves the product clear for the next multiplication."""
        self._numbers.montgomery_reduce(self._product, self._p.prime, self._p.inverse)
        self._numbers.copy(result, self._product.at(self._numbers.radix.rows))
        self._numbers.clear(self._product)

    def _multiply_into(self, number: Place, factor: Place) -> None:
        self._writer.call(self._multiply, number, factor)
        self._writer.call(self._reduce, number)

    def _exponentiate(self) -> None:
        """Raise the input to one prime's private exponent."""
        writer = self._writer
        half = self._p
        self._tabulate_powers()
        self._numbers.copy(half.result, half.one)
        with writer.walk(writer.load(self._first_window), half.windows.offset + WINDOWS, 1) as window:
            with writer.walk(_WINDOW_BITS, stop=0, step=-1):
                self._multiply_into(half.result, half.result)
            self._choose_power(writer.load(writer.place(window()), Op.LDB))
            self._multiply_into(half.result, self._factor)
        self._multiply_into(half.result, self._plain_one)
        self._numbers.subtract_if_possible(half.result, half.prime, scratch=self._factor)

    def _tabulate_powers(self) -> None:
        writer = self._writer
        rows = self._numbers.radix.rows
        base = self._powers.at(rows)
        self._numbers.copy(self._powers, self._p.one)
        self._numbers.copy(self._product, self._input, self._product_limbs)
        writer.call(self._reduce, base)
        self._multiply_into(base, self._p.converter)
        last = self._powers.at((_POWERS - 1) * rows)
        with writer.walk(base.offset, last.offset, rows * writer.word_bytes) as power:
            writer.call(self._multiply, writer.place(power()), base)
            writer.call(self._reduce, writer.place(power()).at(rows))

    def _choose_power(self, window: Operand) -> None:
        """Copy one power to `factor`. All are read, so that the caches learn nothing of the key."""
        writer = self._writer
        distance = writer.variable(window)
        with writer.repeat(_POWERS, (self._powers, self._numbers.radix.rows)) as (power,):
            below = writer.do(Op.SUB, writer.do(Op.AND, distance, _POWERS - 1), 1)
            is_chosen = self._numbers.shift_right(below, writer.word_bits - 1)
            self._numbers.copy_if(is_chosen, self._factor, power)
            writer.assign(distance, writer.do(Op.SUB, distance, 1))

    def _recombine(self) -> None:
        """Garner's formula: the signature is s_q + q * ((s_p - s_q) / q mod p)."""
        numbers = self._numbers
        p = self._p
        q = self._q
        numbers.add(p.result, p.result, p.prime, p.prime, minus=q.result)
        self._multiply_into(p.result, self._q_inverse)
        numbers.subtract_if_possible(p.result, p.prime, scratch=self._factor)
        numbers.copy(self._product, q.result)
        self._writer.call(self._multiply, p.result, q.prime)
