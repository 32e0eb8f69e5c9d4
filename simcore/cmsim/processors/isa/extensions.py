"""What the papers' added instructions do. `datapath` compiles these functions.

Each returns the value for its destination. Their machines issue one instruction at a time, so they may
also change the state at once.
"""

from cmsim.processors.isa.arithmetic import byte_of, rotate_left, rotate_right, truncated
from cmsim.processors.isa.state import (
    NO_ADDRESS,
    SBOX_BYTES,
    SBOX_ENTRIES,
    Decoded,
    State,
    Wide,
    Word,
    read_register,
    read_word,
)

_ADDRESS_BITS = 31


def _narrow_sources(instruction: Decoded, state: State) -> tuple[Word, Word]:
    return state.registers[instruction.first, 0], state.registers[instruction.second, 0]


def _narrow_result(value: Word) -> Wide:
    return Wide(value, Word(0))


def _no_result() -> Wide:
    return Wide(Word(0), Word(0))


# The thesis's Figure 8


def rotate_left_and_xor(instruction: Decoded, state: State) -> Wide:
    """Rotate the first source by the immediate, and xor it with the second."""
    value, other = _narrow_sources(instruction, state)
    return _narrow_result(rotate_left(value, Word(instruction.immediate), instruction.bits) ^ other)


def rotate_right_and_xor(instruction: Decoded, state: State) -> Wide:
    value, other = _narrow_sources(instruction, state)
    return _narrow_result(rotate_right(value, Word(instruction.immediate), instruction.bits) ^ other)


def gather_byte(instruction: Decoded, state: State) -> Wide:
    """XBOX: make one byte of the result from eight bits of the first source, which the second names."""
    value, positions = _narrow_sources(instruction, state)
    gathered = Word(0)
    for bit in range(8):
        position = (positions >> Word(6 * bit)) & Word(63)
        gathered |= ((value >> position) & Word(1)) << Word(bit)
    return _narrow_result(gathered << Word(8 * instruction.byte))


def lookup_span(instruction: Decoded, state: State) -> tuple[int, int]:
    """The address of the entry that `look_up_at` reads, and the end of its table."""
    indices, pointer = _narrow_sources(instruction, state)
    table = int(truncated(pointer, _ADDRESS_BITS)) & -SBOX_BYTES
    return table + 4 * int(byte_of(indices, instruction.byte)), table + SBOX_BYTES


def look_up_at(instruction: Decoded, state: State) -> Wide:
    """SBOX: a byte of the first source picks a word of the table at the second.

    The table is read through a copy, which sees no later store, unless the immediate marks it as aliased.
    """
    address, end = lookup_span(instruction, state)
    if instruction.immediate:
        return _narrow_result(read_word(state, address, 4))
    start = end - SBOX_BYTES
    if state.copied_from[instruction.table] != start:
        state.copied_from[instruction.table] = start
        for entry in range(SBOX_ENTRIES):
            state.tables[instruction.table, entry] = read_word(state, start + 4 * entry, 4)
    return _narrow_result(Word(state.tables[instruction.table, (address - start) >> 2]))


def forget_table(instruction: Decoded, state: State) -> Wide:
    """SBOXSYNC: make the next lookup copy its table again."""
    state.copied_from[instruction.table] = NO_ADDRESS
    return _no_result()


# The PTLU paper. Its module has a table for each lane, which is a byte of a register.


def _lane_of(value: Wide, lane: int) -> Word:
    return byte_of(value.low if lane < 8 else value.high, lane & 7)


def _xor_into(result: Wide, value: Word, lowest_bit: int) -> Wide:
    if lowest_bit < 64:
        return Wide(result.low ^ (value << Word(lowest_bit)), result.high)
    return Wide(result.low, result.high ^ (value << Word(lowest_bit - 64)))


def shift_pair_right(instruction: Decoded, state: State) -> Wide:
    """Join the two sources, shift them right by the immediate, and keep the lower half."""
    upper, lower = _narrow_sources(instruction, state)
    distance = instruction.immediate
    shifted = (lower >> Word(distance)) | (upper << Word(instruction.bits - distance))
    return _narrow_result(truncated(shifted, instruction.bits))


def permute_bytes(instruction: Decoded, state: State) -> Wide:
    """Fill each lane from the lane of the first source that a field of the second names."""
    value = read_register(state, instruction.first)
    fields = read_register(state, instruction.second).low
    lanes = instruction.bits // 8
    field_bits = 2
    while 1 << field_bits < lanes:
        field_bits += 1
    result = _no_result()
    for lane in range(lanes):
        chosen = int((fields >> Word(field_bits * lane)) & Word(lanes - 1))
        result = _xor_into(result, _lane_of(value, chosen), 8 * lane)
    return result


def read_all_tables(instruction: Decoded, state: State) -> Wide:
    """Look up every lane of the first source, and xor the entries into the second.

    The immediate is the number of 32-bit words that the lanes are shared among.
    """
    indices = read_register(state, instruction.first)
    result = read_register(state, instruction.second)
    lanes = instruction.bits // 8
    for lane in range(lanes):
        entry = Word(state.tables[lane, _lane_of(indices, lane)])
        word = lane * instruction.immediate // lanes
        result = _xor_into(result, entry, 32 * word)
    return result


def read_selected_tables(instruction: Decoded, state: State) -> Wide:
    """Look up one lane of each 32-bit word of the first source, and xor the entries into the second."""
    indices = read_register(state, instruction.first)
    result = read_register(state, instruction.second)
    for word in range(instruction.bits // 32):
        lane = 4 * word + instruction.table
        entry = Word(state.tables[lane, _lane_of(indices, lane)])
        result = _xor_into(result, entry, 32 * word)
    return result


def write_entry(instruction: Decoded, state: State) -> Wide:
    """The entry of one table that the first source picks becomes the second source."""
    index, value = _narrow_sources(instruction, state)
    state.tables[instruction.table, byte_of(index, 0)] = value
    return _no_result()


def row_span(instruction: Decoded, state: State) -> tuple[int, int]:
    """The start and end of the memory that `write_row` reads, which has a word for each lane."""
    base = read_register(state, instruction.first).low
    address = int(truncated(base, _ADDRESS_BITS)) + instruction.immediate
    return address, address + 4 * (instruction.bits // 8)


def write_row(instruction: Decoded, state: State) -> Wide:
    """Load, from memory, the entry of every table that the second source picks."""
    address, _ = row_span(instruction, state)
    row = byte_of(read_register(state, instruction.second).low, 0)
    for lane in range(instruction.bits // 8):
        state.tables[lane, row] = read_word(state, address + 4 * lane, 4)
    return _no_result()
