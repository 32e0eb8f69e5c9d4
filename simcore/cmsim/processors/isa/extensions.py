"""What the papers' added instructions compute. Their machines issue one at a time, so they act at once."""

from typing import Any

from cmsim.processors.isa.datapath import U, Word, narrow
from cmsim.processors.isa.desrnd import des_rounds
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import SBOX_BYTES
from cmsim.support.jit import inline, jit_in_place


@inline
def reads(it: Any, a: Word, b: Word) -> tuple[int, int]:
    """The address that a lookup or a `ptwn` reads, and the end of the memory that it needs."""
    if it.op == Op.PTWN:
        address = int(a & U(0x7FFFFFFF)) + it.immediate
        return address, address + it.bits // 2
    table = int(b & U(0x7FFFFFFF)) & -SBOX_BYTES
    return table + 4 * int(a >> U(8 * it.byte) & U(255)), table + SBOX_BYTES


@inline
def _word_at(memory: Any, address: int) -> Word:
    word = U(0)
    for offset in range(4):
        word |= U(memory[address + offset]) << U(8 * offset)
    return word


@inline
def _byte(low: Word, high: Word, index: int) -> Word:
    return (low if index < 8 else high) >> U(8 * (index & 7)) & U(255)


@inline
def _placed(low: Word, high: Word, value: Word, bit: int) -> tuple[Word, Word]:
    """Xor a value into a register, from this bit up."""
    if bit < 64:
        return low ^ value << U(bit), high
    return low, high ^ value << U(bit - 64)


@jit_in_place
def execute(it: Any, registers: Any, memory: Any, tables: Any, tags: Any, address: int) -> tuple[Word, Word]:
    """`tags` holds the address of the table that each of the thesis's S-box designators has copied."""
    a, a_high, b, b_high = registers[it.a, 0], registers[it.a, 1], registers[it.b, 0], registers[it.b, 1]
    low, high, lanes = U(0), U(0), it.bits // 8
    if it.op == Op.SBOX_AT:
        table = address & -SBOX_BYTES
        if it.immediate:
            return _word_at(memory, address), high
        if tags[it.table] != table:
            tags[it.table] = table
            for entry in range(256):
                tables[it.table, entry] = _word_at(memory, table + 4 * entry)
        low = U(tables[it.table, address - table >> 2])
    elif it.op == Op.ROLX:
        low = narrow(Op.ROL, it.bits, a, U(it.immediate)) ^ b
    elif it.op == Op.RORX:
        low = narrow(Op.ROR, it.bits, a, U(it.immediate)) ^ b
    elif it.op == Op.XBOX:
        for bit in range(8):
            low |= (a >> (b >> U(6 * bit) & U(63)) & U(1)) << U(8 * it.byte + bit)
    elif it.op == Op.SBOXSYNC:
        tags[it.table] = -1
    elif it.op == Op.SHRP:
        low = (b >> U(it.immediate) | a << U(it.bits - it.immediate)) & ~U(0) >> U(64 - it.bits)
    elif it.op == Op.BYTE_PERM:
        field = 2 if lanes == 4 else 3 if lanes == 8 else 4
        for lane in range(lanes):
            source = int(b >> U(field * lane) & U(lanes - 1))
            low, high = _placed(low, high, _byte(a, a_high, source), 8 * lane)
    elif it.op == Op.PTRD_X or it.op == Op.PTRD_S:
        low, high = b, b_high
        for lane in range(lanes):
            if it.op == Op.PTRD_X or lane % 4 == it.table:
                word = lane * it.immediate // lanes if it.op == Op.PTRD_X else lane // 4
                low, high = _placed(low, high, U(tables[lane, _byte(a, a_high, lane)]), 32 * word)
    elif it.op == Op.PTW1:
        tables[it.table, a & U(255)] = b
    elif it.op == Op.PTWN:
        for lane in range(lanes):
            tables[lane, b & U(255)] = _word_at(memory, address + 4 * lane)
    else:
        low = des_rounds(it.immediate, registers)
    return low, high
