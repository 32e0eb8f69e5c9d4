"""AES on PTLU, with the state in one, two or four registers. At 64 bits a round is the paper's Figure 7."""

import operator
from collections.abc import Sequence
from functools import reduce

from cmsim.processors.ciphers.aes import FORWARD, INVERSE, round_keys
from cmsim.processors.ciphers.cipher import xor
from cmsim.processors.ciphers.graph import Graph, Value
from cmsim.processors.isa.operations import Op
from cmsim.processors.variants.nodes import hold, join, native

_ROWS = (0, 1, 2, 3)


def _byte_perm(value: Value, sources: Sequence[int]) -> Value:
    """A value whose byte i is byte sources[i] of this one."""
    field_bits = len(sources).bit_length() - 1
    control = sum(source << (field_bits * byte) for byte, source in enumerate(sources))
    return native(Op.BYTE_PERM, value.bits, value, control)


def _byte_sources(columns: int, shift: int, rows: Sequence[int]) -> list[int]:
    """The bytes of the state that ShiftRows brings to these rows of the first columns."""
    return [4 * ((column + shift * row) % 4) + row for column in range(columns) for row in rows]


def _shift_two_registers(state: Sequence[Value], shift: int, rows: Sequence[int]) -> list[Value]:
    """Each register gives four bytes to itself and four to the other, and `shrp` pairs them up."""
    kept = sorted(byte for byte in _byte_sources(2, shift, _ROWS) if byte < 8)
    given = sorted(set(range(8)) - set(kept))
    low, high = (_byte_perm(register, kept + given) for register in state)
    after_shrp = [8 + byte for byte in given] + kept
    order = [after_shrp.index(byte) for byte in _byte_sources(2, shift, rows)]
    return [
        _byte_perm(native(Op.SHRP, 64, own, other, immediate=32), order)
        for own, other in ((low, high), (high, low))
    ]


def _shift_four_registers(state: Sequence[Value], shift: int, rows: Sequence[int]) -> list[Value]:
    """Rows 2 and 3 move by two columns, and then rows 1 and 3 by one."""
    differences = [(state[column] ^ state[column + 2]) & 0xFFFF0000 for column in range(2)]
    halfway = xor(state, differences * 2)
    shifted = []
    for column, word in enumerate(halfway):
        neighbour = halfway[(column + shift) % 4]
        shifted.append(word ^ ((word ^ neighbour) & 0xFF00FF00))
    return shifted if rows == _ROWS else [_byte_perm(word, rows) for word in shifted]


def _shift_rows(state: Sequence[Value], shift: int, rows: Sequence[int]) -> list[Value]:
    """The state after ShiftRows, with `rows` as the four bytes of each column."""
    if len(state) == 1:
        return [_byte_perm(state[0], _byte_sources(4, shift, rows))]
    if len(state) == 2:
        return _shift_two_registers(state, shift, rows)
    return _shift_four_registers(state, shift, rows)


def block(rounds: int, graph: Graph, state: list[Value], decrypt: bool) -> list[Value]:
    """One block, in words as wide as the core's registers."""
    bits = state[0].bits
    columns = bits // 32  # in each register
    shift = -1 if decrypt else 1
    keys = round_keys(rounds)
    hold(graph, (INVERSE if decrypt else FORWARD) * columns)

    def round_key(number: int) -> list[Value]:
        if bits < 128:
            return [graph.load(keys, None, 16 * number + offset, bits) for offset in range(0, 16, bits // 8)]
        with graph.before_all_loops():  # every round key fits in a register
            return [graph.load(keys, None, 16 * number, bits)]

    def sum_of_tables(state: list[Value], rows: Sequence[int], key: Sequence[Value]) -> list[Value]:
        pairs = zip(_shift_rows(state, shift, rows), key, strict=True)
        return [native(Op.PTRD_X, bits, indices, word, immediate=columns) for indices, word in pairs]

    def last_round(state: list[Value], row: int, key: Sequence[Value]) -> list[Value]:
        """Words whose bytes in that row have been through the S-box alone.

        The four inverse tables sum to the inverse S-box, and forward table r + 2 has the S-box in row r.
        """
        if decrypt:
            return sum_of_tables(state, (row,) * 4, key)
        pairs = zip(_shift_rows(state, shift, (2, 3, 0, 1)), key, strict=True)
        return [native(Op.PTRD_S, bits, indices, word, table=(row + 2) % 4) for indices, word in pairs]

    state = xor(state, round_key(0))
    for number in range(1, rounds):
        state = sum_of_tables(state, _ROWS, round_key(number))
    last_key = round_key(rounds)
    by_row = []
    for row in _ROWS:
        mask = sum(0xFF << (32 * column + 8 * row) for column in range(columns))
        by_row.append([word & mask for word in last_round(state, row, last_key)])
    return [reduce(operator.xor, parts) for parts in zip(*by_row, strict=True)]


def on_words(rounds: int, bits: int, graph: Graph, words: list[Value], decrypt: bool) -> list[Value]:
    """One block of 32-bit words, on a core whose registers have so many bits."""
    while words[0].bits < bits:
        words = [join(low, high) for low, high in zip(words[::2], words[1::2], strict=True)]
    registers = block(rounds, graph, words, decrypt)
    return [register.ror(start).resize(32) for register in registers for start in range(0, bits, 32)]
