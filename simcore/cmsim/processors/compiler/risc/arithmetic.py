"""A graph's arithmetic in the instructions that a machine has.

Graphs write shifts as masked rotations and `or` as xors, which suits the CryptoManiac. This undoes both.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from cmsim.processors.compiler.risc.emitter import Emitter, ones
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import Operand, Reg

_LARGEST_FOLDED_ADDEND = 2**10 - 1  # in an address, it becomes part of the displacement


class _Rotation(NamedTuple):
    source: Operand
    rightwards: int
    bits: int


class Arithmetic(Emitter):
    """Each method returns the operand that holds its result, and emits only what that needs.

    It folds constants, and remembers how results were made, so that later operations can see through them.
    """

    def __init__(self, machine: Machine) -> None:
        super().__init__(machine)
        self._rotations: dict[Operand, _Rotation] = {}
        self._right_shifts: dict[Operand, tuple[Operand, int]] = {}  # the source, and the distance
        self._xors: dict[Operand, set[Operand]] = {}
        self._ands: dict[Operand, set[Operand]] = {}
        self.sums: dict[Operand, tuple[Operand, int]] = {}  # of a register and a small constant

    def _logic(self, op: Op, first: Operand, second: Operand, possible: int) -> Reg:
        widest = (possible | self.possible(first) | self.possible(second)).bit_length()
        return self.emit(op, first, second, possible=possible, bits=self.bits_field(widest))

    def xor(self, first: Operand, second: Operand) -> Operand:
        if isinstance(first, int) and isinstance(second, int):
            return first ^ second
        if first == 0 or second == 0:
            return first or second
        if first in self._xors and self._xors[first] == self._ands.get(second):
            return self.or_(*sorted(self._xors[first], key=str))  # (x ^ y) ^ (x & y) is x | y
        result = self._logic(Op.XOR, first, second, self.possible(first) | self.possible(second))
        if first != second:
            self._xors[result] = {first, second}
        return result

    def or_(self, first: Operand, second: Operand) -> Operand:
        if isinstance(first, int) and isinstance(second, int):
            return first | second
        if first == 0 or second == 0:
            return first or second
        return self._logic(Op.OR, first, second, self.possible(first) | self.possible(second))

    def and_(self, first: Operand, second: Operand) -> Operand:
        if isinstance(first, int):
            result = self.masked(second, first)
        elif isinstance(second, int):
            result = self.masked(first, second)
        else:
            result = self._logic(Op.AND, first, second, self.possible(first) & self.possible(second))
        if isinstance(result, Reg) and result not in (first, second):
            self._ands[result] = {first, second}
        return result

    def masked(self, value: Operand, mask: int) -> Operand:
        """The value and a constant."""
        if isinstance(value, int):
            return value & mask
        if value in self._rotations:
            shifted = self._masked_as_shift(self._rotations[value], mask)
            if shifted is not None:
                return shifted
        possible = self.possible(value) & mask
        if possible == 0:
            return 0
        if possible == self.possible(value):
            return value
        source, distance = self._right_shifts.get(value, (value, 0))
        if mask == 0xFF and distance and distance % 8 == 0 and self.has(Op.EXTBL):
            return self.emit(Op.EXTBL, source, distance // 8, possible=possible)
        return self._logic(Op.AND, value, mask, possible)

    def _masked_as_shift(self, rotation: _Rotation, mask: int) -> Operand | None:
        """A masked rotation as a masked shift, if the mask keeps bits from only one of its two parts."""
        source, rightwards, bits = rotation
        if mask == 0xFF and rightwards % 8 and self.has(Op.ROR):
            return None  # this is one byte of the rotated word, whose other bytes need the rotation anyway
        low, high = self._parts_of(rotation)
        if not mask & high:
            return self.masked(self.shifted(source, rightwards), mask)
        if not mask & low:
            return self.masked(self.shifted(source, rightwards - bits, bits), mask & ones(bits))
        return None

    def _parts_of(self, rotation: _Rotation) -> tuple[int, int]:
        """The bits that a rotation may set: those that moved down, and those that wrapped to the top."""
        source, rightwards, bits = rotation
        possible = self.possible(source)
        return possible >> rightwards, (possible << (bits - rightwards)) & ones(bits)

    def shifted(self, value: Operand, rightwards: int, bits: int = 32) -> Operand:
        """The value shifted right, or left if negative. Bits past the instruction's width are lost."""
        before = self.possible(value)
        bits = max(bits, before.bit_length())
        possible = before >> rightwards if rightwards > 0 else before << -rightwards
        possible &= ones(self.width(bits))
        if isinstance(value, int) or not possible:
            return possible
        if rightwards == 0:
            return value
        op = Op.SRL if rightwards > 0 else Op.SLL
        result = self.emit(op, value, abs(rightwards), possible=possible, bits=self.bits_field(bits))
        if rightwards > 0:
            self._right_shifts[result] = (value, rightwards)
        return result

    def rotated(self, value: Operand, rightwards: int, bits: int) -> Operand:
        """The value rotated right by a constant. A rotation of a rotation becomes one."""
        earlier = self._rotations.get(value)
        if earlier and earlier.bits == bits:
            value = earlier.source
            rightwards += earlier.rightwards
        rightwards %= bits
        if rightwards == 0:
            return value

        rotation = _Rotation(value, rightwards, bits)
        low, high = self._parts_of(rotation)
        has_both_parts = low != 0 and high != 0
        suits_instruction = has_both_parts and bits in (32, 64) and isinstance(value, Reg)
        field = self.bits_field(bits)
        result: Operand
        if suits_instruction and self.has(Op.ROR):
            if 2 * rightwards <= bits:
                result = self.emit(Op.ROR, value, rightwards, possible=low | high, bits=field)
            else:
                result = self.emit(Op.ROL, value, bits - rightwards, possible=low | high, bits=field)
        elif suits_instruction and self.has(Op.SHRP):
            result = self.emit(Op.SHRP, value, value, possible=low | high, immediate=rightwards, bits=field)
        else:
            moved_up = self.masked(self.shifted(value, rightwards - bits, bits), ones(bits))
            result = self.or_(self.shifted(value, rightwards), moved_up)
        if isinstance(result, Reg) and has_both_parts:
            self._rotations[result] = rotation
        return result

    def unrotated(self, word: Operand, byte: int) -> tuple[Operand, int]:
        """The word and place that this byte came from, if the word is another one turned by whole bytes."""
        rotation = self._rotations.get(word)
        if rotation and rotation.bits == 32 and rotation.rightwards % 8 == 0:
            return rotation.source, (byte + rotation.rightwards // 8) % 4
        return word, byte

    def rotated_by(self, op: Op, value: Operand, amount: Reg, bits: int) -> Operand:
        """The value rotated by a register.

        A value narrower than its instruction must turn by less than its own width.
        """
        field = self.bits_field(bits)
        fills_instruction = bits in (32, 64)
        if fills_instruction and self.has(op):
            return self.emit(op, value, amount, possible=ones(bits), bits=field)
        rest = self.subtract(0 if fills_instruction else bits, amount, 32)  # a shift ignores high bits
        leftwards, rightwards = (amount, rest) if op is Op.ROL else (rest, amount)
        moved_up = self.emit(Op.SLL, value, leftwards, possible=ones(self.width(bits)), bits=field)
        moved_up_in_range = self.masked(moved_up, ones(bits))
        moved_down = self.emit(Op.SRL, value, rightwards, possible=ones(bits), bits=field)
        return self.or_(moved_up_in_range, moved_down)

    def _wrapping(self, op: Op, first: Operand, second: Operand, *, largest: int, bits: int) -> Operand:
        """An operation whose result is cut to so many bits, unless even the largest fits them."""
        possible = ones(min(largest.bit_length(), self.width(bits)))
        result = self.emit(op, first, second, possible=possible, bits=self.bits_field(bits))
        return self.masked(result, ones(bits))

    def add(self, first: Operand, second: Operand, bits: int) -> Operand:
        if isinstance(first, int) and isinstance(second, int):
            return (first + second) & ones(bits)
        if isinstance(first, int):
            return self.add(second, first, bits)
        if second == 0:
            return first
        largest = self.possible(first) + self.possible(second)
        result = self._wrapping(Op.ADD, first, second, largest=largest, bits=bits)
        if isinstance(second, int) and bits == 32 and second <= _LARGEST_FOLDED_ADDEND:
            self.sums[result] = (first, second)
        return result

    def subtract(self, first: Operand, second: Operand, bits: int) -> Operand:
        if isinstance(first, int) and isinstance(second, int):
            return (first - second) & ones(bits)
        if second == 0:
            return first
        return self._wrapping(Op.SUB, first, second, largest=ones(128), bits=bits)  # a borrow sets every bit

    def multiply(self, first: Operand, second: Operand, bits: int) -> Operand:
        if isinstance(first, int) and isinstance(second, int):
            return (first * second) & ones(bits)
        if isinstance(second, int) and second.bit_count() == 1:
            exponent = second.bit_length() - 1
            return self.masked(self.shifted(first, -exponent, bits), ones(bits))
        outer_role = self.role
        self.role = "multiply"
        largest = self.possible(first) * self.possible(second)
        product = self._wrapping(Op.MUL, first, second, largest=largest, bits=bits)
        self.role = outer_role
        return product

    def mulmod(self, first: Operand, second: Operand) -> Operand:
        """IDEA's product.

        Without an instruction for it, this is the plain product's low half less its high half, plus one
        if that borrows. If a factor is 0, which stands for 2^16, it is 1 - first - second.
        """
        if self.has(Op.MULMOD):
            return self.emit(Op.MULMOD, first, second, possible=0xFFFF)
        first = self.masked(first, 0xFFFF)
        second = self.masked(second, 0xFFFF)
        product = self.multiply(first, second, 32)
        difference = self.subtract(self.masked(product, 0xFFFF), self.shifted(product, 16), 32)

        first_less_one = self.subtract(first, 1, 32)
        second_less_one = self.subtract(second, 1, 32)
        has_zero = self.shifted(self.or_(first_less_one, second_less_one), 16)  # all ones, or none
        with_zero = self.subtract(self.subtract(0, first_less_one, 32), second, 32)
        total = self.add(difference, self.and_(with_zero, has_zero), 32)
        borrow = self.shifted(difference, 31)
        return self.masked(self.add(total, borrow, 32), 0xFFFF)

    def permuted(self, words: Sequence[Operand], word_bits: int, sources: Sequence[int | None]) -> Operand:
        """The bits of one or more words in another order. Bits that move equally far move together."""
        wanted = {bit: source for bit, source in enumerate(sources) if source is not None}
        masks: dict[tuple[int, int], int] = defaultdict(int)  # by source word and distance
        for bit, source in wanted.items():
            word, place = divmod(source, word_bits)
            masks[word, place - bit] |= 1 << bit
        used_bytes = sorted({bit // 8 for bit in wanted})
        if self.has(Op.XBOX) and len(words) == 1 and len(used_bytes) < len(masks):
            return self._permuted_by_xbox(words[0], wanted, used_bytes)
        parts = [
            self.masked(self.shifted(words[word], distance, len(sources)), mask)
            for (word, distance), mask in masks.items()
        ]
        return reduce(self.or_, [0, *parts])

    def _permuted_by_xbox(self, word: Operand, wanted: Mapping[int, int], used_bytes: list[int]) -> Operand:
        """One XBOX for each byte of the result, and a balanced tree that joins them."""
        parts: list[Operand] = []
        for byte in used_bytes:
            wires = sum(wanted.get(8 * byte + bit, 0) << (6 * bit) for bit in range(8))
            parts.append(self.emit(Op.XBOX, word, wires, possible=0xFF << (8 * byte), byte=byte))
        while len(parts) > 1:
            parts = [*parts[2:], self.or_(parts[0], parts[1])]
        return self.masked(parts[0], sum(1 << bit for bit in wanted))
