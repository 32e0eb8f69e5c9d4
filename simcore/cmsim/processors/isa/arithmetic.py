"""What the arithmetic operations compute. `datapath` compiles these functions.

An operation has a form for up to 64 bits, which is told the width, and may have a form for 128.
"""

from cmsim.processors.isa.state import Wide, Word


def truncated(value: Word, bits: int) -> Word:
    return value & (~Word(0) >> Word(64 - bits))


def byte_of(value: Word, index: int) -> Word:
    return (value >> Word(8 * index)) & Word(0xFF)


def _distance(amount: Word, bits: int) -> Word:
    """A shift's distance or a bit's position, which is taken modulo the width."""
    return amount & Word(bits - 1)


def bitwise_xor(first: Word, second: Word, bits: int) -> Word:
    return first ^ second


def bitwise_and(first: Word, second: Word, bits: int) -> Word:
    return first & second


def bitwise_or(first: Word, second: Word, bits: int) -> Word:
    return first | second


def sign_extend(value: Word, position: Word, bits: int) -> Word:
    """Copy the bit at this position into every higher bit."""
    sign = Word(1) << _distance(position, bits)
    return truncated((value & (sign - Word(1))) - (value & sign), bits)


def add(first: Word, second: Word, bits: int) -> Word:
    return truncated(first + second, bits)


def add_and_increment(first: Word, second: Word, bits: int) -> Word:
    return truncated(first + second + Word(1), bits)


def scale_by_4_and_add(first: Word, second: Word, bits: int) -> Word:
    return truncated((first << Word(2)) + second, bits)


def subtract(first: Word, second: Word, bits: int) -> Word:
    return truncated(first - second, bits)


def shift_left(value: Word, amount: Word, bits: int) -> Word:
    return truncated(value << _distance(amount, bits), bits)


def shift_right(value: Word, amount: Word, bits: int) -> Word:
    return truncated(value, bits) >> _distance(amount, bits)


def rotate_left(value: Word, amount: Word, bits: int) -> Word:
    return shift_left(value, amount, bits) | shift_right(value, Word(bits) - amount, bits)


def rotate_right(value: Word, amount: Word, bits: int) -> Word:
    return shift_right(value, amount, bits) | shift_left(value, Word(bits) - amount, bits)


def extract_byte(value: Word, index: Word, bits: int) -> Word:
    return byte_of(value, int(index & Word(7)))


def multiply(first: Word, second: Word, bits: int) -> Word:
    return truncated(first * second, bits)


def multiply_high(first: Word, second: Word, bits: int) -> Word:
    """The upper half of the unsigned product, at 32 or 64 bits."""
    if bits == 64:
        return _top_of_product(first, second)
    return (truncated(first, bits) * truncated(second, bits)) >> Word(bits)


def multiply_modulo(first: Word, second: Word, bits: int) -> Word:
    """IDEA's product of the low 16 bits: modulo 2^16 + 1, where 0 stands for 2^16."""
    low_16 = Word(0xFFFF)
    first_factor = ((first - Word(1)) & low_16) + Word(1)
    second_factor = ((second - Word(1)) & low_16) + Word(1)
    return (first_factor * second_factor % Word(0x10001)) & low_16


def wide_xor(first: Wide, second: Wide) -> Wide:
    return Wide(first.low ^ second.low, first.high ^ second.high)


def wide_and(first: Wide, second: Wide) -> Wide:
    return Wide(first.low & second.low, first.high & second.high)


def wide_or(first: Wide, second: Wide) -> Wide:
    return Wide(first.low | second.low, first.high | second.high)


def wide_sign_extend(value: Wide, position: Wide) -> Wide:
    if position.low & Word(64):
        return Wide(value.low, sign_extend(value.high, position.low, 64))
    low = sign_extend(value.low, position.low, 64)
    return Wide(low, ~Word(0) if low >> Word(63) else Word(0))


def wide_add(first: Wide, second: Wide) -> Wide:
    low = first.low + second.low
    carry = Word(low < first.low)
    return Wide(low, first.high + second.high + carry)


def wide_add_and_increment(first: Wide, second: Wide) -> Wide:
    return wide_add(wide_add(first, second), Wide(Word(1), Word(0)))


def wide_subtract(first: Wide, second: Wide) -> Wide:
    borrow = Word(first.low < second.low)
    return Wide(first.low - second.low, first.high - second.high - borrow)


def wide_shift_left(value: Wide, amount: Wide) -> Wide:
    distance = _distance(amount.low, 64)
    if amount.low & Word(64):
        return Wide(Word(0), value.low << distance)
    crossing = value.low >> (Word(64) - distance) if distance else Word(0)
    return Wide(value.low << distance, (value.high << distance) | crossing)


def wide_shift_right(value: Wide, amount: Wide) -> Wide:
    distance = _distance(amount.low, 64)
    if amount.low & Word(64):
        return Wide(value.high >> distance, Word(0))
    crossing = value.high << (Word(64) - distance) if distance else Word(0)
    return Wide((value.low >> distance) | crossing, value.high >> distance)


def wide_rotate_left(value: Wide, amount: Wide) -> Wide:
    rest = Wide(Word(128) - amount.low, Word(0))
    return wide_or(wide_shift_left(value, amount), wide_shift_right(value, rest))


def wide_rotate_right(value: Wide, amount: Wide) -> Wide:
    return wide_rotate_left(value, Wide(Word(128) - amount.low, Word(0)))


def _top_of_product(first: Word, second: Word) -> Word:
    """Bits 64 to 127 of a product, by long multiplication in digits of 32 bits."""
    digit = Word(32)
    first_low = truncated(first, 32)
    second_low = truncated(second, 32)
    middle = (first >> digit) * second_low + ((first_low * second_low) >> digit)
    other_middle = first_low * (second >> digit) + truncated(middle, 32)
    return (first >> digit) * (second >> digit) + (middle >> digit) + (other_middle >> digit)


def wide_multiply(first: Wide, second: Wide) -> Wide:
    high = _top_of_product(first.low, second.low) + first.low * second.high + first.high * second.low
    return Wide(first.low * second.low, high)


def wide_multiply_modulo(first: Wide, second: Wide) -> Wide:
    return Wide(multiply_modulo(first.low, second.low, 64), Word(0))
