"""Instructions as 32-bit words. A source field is a flag bit, set for a constant, and five more bits."""

import struct
from collections.abc import Sequence

from cmsim.processors.isa.operations import ARITHMETIC, OPERATIONS, Op, OpClass
from cmsim.processors.isa.program import IMMEDIATE_BITS, SMALL_BITS, Bundle, Instruction, Operand, Reg
from cmsim.processors.isa.rules import ProgramError

_SOURCE = SMALL_BITS + 1
_ARITHMETIC_FIELDS = (1, 4, 4, SMALL_BITS, _SOURCE, _SOURCE, _SOURCE)  # 0, op, then, dest, three sources
_IMMEDIATE_FIELDS = (1, 3, _SOURCE, _SOURCE, IMMEDIATE_BITS)  # 1, op, two of dest and sources, immediate


def encode(bundles: Sequence[Bundle], width: int) -> bytes:
    """The image of instruction memory. An empty slot is a word of zeros."""
    slots = [slot for bundle in bundles for slot in (*bundle, *[None] * (width - len(bundle)))]
    return struct.pack(f"<{len(slots)}I", *(_word(slot) if slot else 0 for slot in slots))


def decode(image: bytes, width: int) -> tuple[Bundle, ...]:
    slots = [_instruction(word) if word else None for (word,) in struct.iter_unpack("<I", image)]
    return tuple(tuple(slots[at : at + width]) for at in range(0, len(slots), width))


def _field(operand: Operand) -> int:
    return operand.number if isinstance(operand, Reg) else 1 << SMALL_BITS | operand


def _operand(field: int) -> Operand:
    return field % 2**SMALL_BITS if field >> SMALL_BITS else Reg(field)


def _word(it: Instruction) -> int:
    operands = [_field(operand) for operand in (it.dest, *it.sources) if operand is not None]
    widths: tuple[int, ...]
    if it.kind in ARITHMETIC:
        # A lookup has at most two sources, which leaves the third field for its table and byte.
        last = [it.table << 2 | it.byte] if it.uses_sbox else [*operands[3:], 0][:1]
        widths, fields = _ARITHMETIC_FIELDS, [0, it.op, it.then or 0, *[*operands, 0][:3], *last]
    else:
        widths, fields = _IMMEDIATE_FIELDS, [1, it.op - Op.LI, *[*operands, 0][:2], it.immediate & 0xFFFF]
    word = 0
    for bits, field in zip(widths, fields, strict=True):
        if field >> bits:
            raise ProgramError(f"'{it}' does not fit 32 bits")
        word = word << bits | field
    return word


def _split(word: int, widths: Sequence[int]) -> list[int]:
    return [word >> sum(widths[at + 1 :]) & (1 << bits) - 1 for at, bits in enumerate(widths)]


def _instruction(word: int) -> Instruction:
    if word >> 31:
        _, code, first, second, immediate = _split(word, _IMMEDIATE_FIELDS)
        op, immediate = Op(code + Op.LI), (immediate ^ 0x8000) - 0x8000
        if OPERATIONS[op].kind in (OpClass.STORE, OpClass.BRANCH):
            return Instruction(op, None, (_operand(first), _operand(second)), immediate=immediate)
        return Instruction(op, Reg(first), (_operand(second),)[: OPERATIONS[op].sources], immediate=immediate)
    _, code, then, dest, *fields = _split(word, _ARITHMETIC_FIELDS)
    count = OPERATIONS[Op(code)].sources + (OPERATIONS[Op(then)].sources - 1 if then else 0)
    table, byte = divmod(fields[2], 4) if Op.SBOX in (code, then) else (0, 0)
    sources = tuple(map(_operand, fields[:count]))
    return Instruction(Op(code), Reg(dest), sources, Op(then) if then else None, table, byte)
