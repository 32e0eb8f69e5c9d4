"""A graph's arithmetic in the instructions that a machine has.

Graphs write shifts as masked rotations and `or` as xors, which suits the CryptoManiac. This undoes both.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce

from cmsim.processors.compiler.risc.emitter import Emitter, ones
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import Operand, Reg


class Arithmetic(Emitter):
    def __init__(self, machine: Machine) -> None:
        super().__init__(machine)
        self._rotations: dict[Operand, tuple[Operand, int, int]] = {}  # source, distance rightwards, bits
        self._shifts: dict[Operand, tuple[Operand, int]] = {}  # rightwards
        self._xors: dict[Operand, set[Operand]] = {}
        self._ands: dict[Operand, set[Operand]] = {}
        self.sums: dict[Operand, tuple[Operand, int]] = {}  # of a register and a constant

    def _binary(self, op: Op, a: Operand, b: Operand, possible: int) -> Reg:
        widest = (possible | self.possible(a) | self.possible(b)).bit_length()
        return self.emit(op, a, b, possible=possible, bits=self.width(widest))

    def xor(self, a: Operand, b: Operand) -> Operand:
        if isinstance(a, int) and isinstance(b, int):
            return a ^ b
        if not a or not b:
            return a or b
        if a in self._xors and self._xors[a] == self._ands.get(b):
            return self.either(*sorted(self._xors[a], key=str))
        result = self._binary(Op.XOR, a, b, self.possible(a) | self.possible(b))
        if a != b:
            self._xors[result] = {a, b}
        return result

    def either(self, a: Operand, b: Operand) -> Operand:
        if isinstance(a, int) and isinstance(b, int):
            return a | b
        return self._binary(Op.OR, a, b, self.possible(a) | self.possible(b)) if a and b else a or b

    def both(self, a: Operand, b: Operand) -> Operand:
        if isinstance(a, int) or isinstance(b, int):
            result = self.masked(b, a) if isinstance(a, int) else self.masked(a, b)  # type: ignore[arg-type]
        else:
            result = self._binary(Op.AND, a, b, self.possible(a) & self.possible(b))
        if isinstance(result, Reg) and result not in (a, b):
            self._ands[result] = {a, b}
        return result

    def masked(self, value: Operand, mask: int) -> Operand:
        if isinstance(value, int):
            return value & mask
        is_a_byte_of_it = mask == 255 and self.has(Op.ROR)  # whose other bytes need the rotation anyway
        if value in self._rotations and not (is_a_byte_of_it and self._rotations[value][1] % 8):
            source, distance, bits = self._rotations[value]
            if not mask & self.possible(source) << bits - distance & ones(bits):
                return self.masked(self.shifted(source, distance), mask)
            if not mask & self.possible(source) >> distance:
                return self.masked(self.shifted(source, distance - bits, bits), mask & ones(bits))
        possible = self.possible(value) & mask
        if possible in (0, self.possible(value)):
            return value if possible else 0
        source, distance = self._shifts.get(value, (value, 0))
        if mask == 255 and distance and distance % 8 == 0 and self.has(Op.EXTBL):
            return self.emit(Op.EXTBL, source, distance // 8, possible=possible)
        return self._binary(Op.AND, value, mask, possible)

    def shifted(self, value: Operand, right: int, bits: int = 32) -> Operand:
        """Leftwards if negative, where bits beyond the instruction's width are lost."""
        width = self.width(max(bits, self.possible(value).bit_length()))
        possible = self.possible(value) << max(-right, 0) >> max(right, 0)
        possible &= ones(width or self.machine.register_bits)
        if isinstance(value, int) or not possible:
            return possible
        if not right:
            return value
        result = self.emit(Op.SRL if right > 0 else Op.SLL, value, abs(right), possible=possible, bits=width)
        if right > 0:
            self._shifts[result] = value, right
        return result

    def rotated(self, value: Operand, right: int, bits: int) -> Operand:
        source, before, size = self._rotations.get(value, (value, 0, bits))
        if size == bits:
            value, right = source, right + before
        if not (right := right % bits):
            return value
        low, high = self.possible(value) >> right, self.possible(value) << bits - right & ones(bits)
        whole, fields = (
            bits in (32, 64) and isinstance(value, Reg) and low and high,
            {"bits": self.width(bits)},
        )
        result: Operand
        if whole and self.has(Op.ROR):
            op, distance = (Op.ROR, right) if 2 * right <= bits else (Op.ROL, bits - right)
            result = self.emit(op, value, distance, possible=low | high, **fields)
        elif whole and self.has(Op.SHRP):
            result = self.emit(Op.SHRP, value, value, possible=low | high, immediate=right, **fields)
        else:
            moved_up = self.masked(self.shifted(value, right - bits, bits), ones(bits))
            result = self.either(self.shifted(value, right), moved_up)
        if isinstance(result, Reg) and low and high:
            self._rotations[result] = value, right, bits
        return result

    def unrotated(self, word: Operand, byte: int) -> tuple[Operand, int]:
        """Where that byte was, if the word is another one turned by whole bytes."""
        source, distance, bits = self._rotations.get(word, (word, 0, 32))
        return (source, (byte + distance // 8) % 4) if bits == 32 and distance % 8 == 0 else (word, byte)

    def rotated_by(self, op: Op, value: Operand, amount: Reg, bits: int) -> Operand:
        """A value narrower than its instruction must turn by less than its width."""
        fields, whole = {"bits": self.width(bits)}, bits in (32, 64)
        if whole and self.has(op):
            return self.emit(op, value, amount, possible=ones(bits), **fields)
        rest = self.subtract(0 if whole else bits, amount, 32)
        left, right = (amount, rest) if op is Op.ROL else (rest, amount)
        spread = ones(fields["bits"] or self.machine.register_bits)
        moved_up = self.masked(self.emit(Op.SLL, value, left, possible=spread, **fields), ones(bits))
        return self.either(moved_up, self.emit(Op.SRL, value, right, possible=ones(bits), **fields))

    def _wrapping(self, op: Op, a: Operand, b: Operand, most: int, bits: int) -> Operand:
        width = self.width(bits)
        possible = ones(min(most.bit_length(), width or self.machine.register_bits))
        return self.masked(self.emit(op, a, b, possible=possible, bits=width), ones(bits))

    def add(self, a: Operand, b: Operand, bits: int) -> Operand:
        if isinstance(a, int):
            a, b = b, a
        if isinstance(b, int) and (isinstance(a, int) or not b):
            return (a + b) & ones(bits) if isinstance(a, int) else a
        result = self._wrapping(Op.ADD, a, b, self.possible(a) + self.possible(b), bits)
        if isinstance(b, int) and bits == 32 and b < 2**10:
            self.sums[result] = a, b
        return result

    def subtract(self, a: Operand, b: Operand, bits: int) -> Operand:
        if isinstance(a, int) and isinstance(b, int):
            return (a - b) & ones(bits)
        return self._wrapping(Op.SUB, a, b, ones(128), bits) if b else a

    def multiply(self, a: Operand, b: Operand, bits: int) -> Operand:
        if isinstance(a, int) and isinstance(b, int):
            return a * b & ones(bits)
        if isinstance(b, int) and b.bit_count() == 1:
            return self.masked(self.shifted(a, 1 - b.bit_length(), bits), ones(bits))
        role, self.role = self.role, "multiply"
        product = self._wrapping(Op.MUL, a, b, self.possible(a) * self.possible(b), bits)
        self.role = role
        return product

    def mulmod(self, a: Operand, b: Operand) -> Operand:
        """Without the instruction: low half less high half, or 1 - a - b if a factor stands for 2^16."""
        if self.has(Op.MULMOD):
            return self.emit(Op.MULMOD, a, b, possible=0xFFFF)
        a, b = self.masked(a, 0xFFFF), self.masked(b, 0xFFFF)
        product = self.multiply(a, b, 32)
        difference = self.subtract(self.masked(product, 0xFFFF), self.shifted(product, 16), 32)
        a_less, b_less = self.subtract(a, 1, 32), self.subtract(b, 1, 32)
        has_zero = self.shifted(self.either(a_less, b_less), 16)
        special = self.both(self.subtract(self.subtract(0, a_less, 32), b, 32), has_zero)
        return self.masked(
            self.add(self.add(difference, special, 32), self.shifted(difference, 31), 32), 0xFFFF
        )

    def permuted(self, words: Sequence[Operand], word_bits: int, sources: Sequence[int | None]) -> Operand:
        """With XBOX, a byte at a time. Without it, the bits that move equally far move together."""
        wanted = {bit: source for bit, source in enumerate(sources) if source is not None}
        moves: dict[tuple[int, int], int] = defaultdict(int)
        for bit, source in wanted.items():
            moves[source // word_bits, source % word_bits - bit] |= 1 << bit
        used = sorted({bit // 8 for bit in wanted})
        if not (self.has(Op.XBOX) and len(words) == 1 and len(moves) > len(used)):
            parts = (
                self.masked(self.shifted(words[word], distance, len(sources)), mask)
                for (word, distance), mask in moves.items()
            )
            return reduce(self.either, [0, *parts])
        found: list[Operand] = []
        for byte in used:
            wires = sum(wanted.get(8 * byte + bit, 0) << 6 * bit for bit in range(8))
            found.append(self.emit(Op.XBOX, words[0], wires, possible=255 << 8 * byte, byte=byte))
        while len(found) > 1:
            found = [*found[2:], self.either(*found[:2])]
        return self.masked(found[0], sum(1 << bit for bit in wanted))
