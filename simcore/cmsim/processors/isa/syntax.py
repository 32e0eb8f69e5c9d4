"""From the text of one slot to an instruction. An operation's class decides which operands it takes."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cmsim.processors.declared.declaration import Declaration, Declared
from cmsim.processors.isa.listing import number_in
from cmsim.processors.isa.operations import ARITHMETIC, CRYPTOMANIAC, OPERATIONS, AnyOp, Op, OpClass
from cmsim.processors.isa.program import Instruction, Operand, Reg
from cmsim_traces.errors import InputError, unknown

NAME = r"[a-z_][a-z0-9_]*"
_ADDRESS = re.compile(rf"({NAME})?([-+]?\w+)?(?:\((\w+)\))?")  # NAME+OFFSET(BASE), each part optional
_OPS = {op.name.lower(): op for op in sorted(CRYPTOMANIAC)}
# Nearly every operand is one of these, and looking it up is quicker than parsing it.
_COMMON_OPERANDS: dict[str, Operand] = {str(it): it for it in (*map(Reg, range(32)), *range(32))}


class _Address(NamedTuple):
    segment: str
    displacement: int
    base: Operand


def parse_slot(
    text: str, labels: Mapping[str, int], addresses: Mapping[str, int], declared: Sequence[Declaration] = ()
) -> Instruction | None:
    """The instruction in a slot, or None if the slot is empty."""
    if text in ("", "nop"):
        return None
    mnemonic, *rest = text.split()
    operands = "".join(rest).split(",")
    first_name, is_pair, second_name = mnemonic.partition("-")
    op = _op(first_name, declared)
    then = _op(second_name, declared) if is_pair else None
    if isinstance(op, Declared) or OPERATIONS[op].kind in ARITHMETIC:
        return _arithmetic(op, then, operands)
    kind = OPERATIONS[op].kind
    expected = 3 if kind is OpClass.BRANCH else 2
    if then or len(operands) != expected:
        raise InputError(f"{first_name} takes {expected} operands and pairs with nothing")
    if kind is OpClass.BRANCH:
        return _branch(op, operands, labels)
    return _with_address(op, operands[0], _address(operands[1], addresses))


def _op(name: str, declared: Sequence[Declaration]) -> AnyOp:
    if name in _OPS:
        return _OPS[name]
    forms = {form.name: form for declaration in declared for form in declaration.forms}
    if name not in forms:
        raise unknown("operation", name[:40], [*_OPS, *forms])
    return forms[name]


def _arithmetic(op: AnyOp, then: AnyOp | None, operands: list[str]) -> Instruction:
    dest, *source_texts = operands
    table = byte = 0
    if Op.SBOX in (op, then) and source_texts:
        table, byte = _table_and_byte(source_texts.pop())
    sources = tuple(map(_source, source_texts))
    return Instruction(op, _destination(dest), sources, then, table, byte)


def _branch(op: Op, operands: list[str], labels: Mapping[str, int]) -> Instruction:
    first, second, label = operands
    if label not in labels:
        raise InputError(f"there is no label {label!r:.40}")
    return Instruction(op, None, (_source(first), _source(second)), immediate=labels[label])


def _with_address(op: Op, operand: str, address: _Address) -> Instruction:
    """A store, a load, or an `li`, whose constant is written like an address."""
    kind = OPERATIONS[op].kind
    if kind is OpClass.CONSTANT and address.base != 0:
        raise InputError("li takes a constant, not an address with a base")
    sources: tuple[Operand, ...]
    if kind is OpClass.STORE:
        dest = None
        sources = (address.base, _source(operand))
    else:
        dest = _destination(operand)
        sources = (address.base,) if kind is OpClass.LOAD else ()
    return Instruction(op, dest, sources, immediate=address.displacement, segment=address.segment)


def _address(text: str, addresses: Mapping[str, int]) -> _Address:
    match = _ADDRESS.fullmatch(text)
    if not match or not text:
        raise InputError(f"{text!r:.40} is not an address like keys+4(r2)")
    name, offset, base = match.groups()
    if name and name not in addresses:
        raise unknown("place in data memory", name[:40], addresses)
    displacement = addresses.get(name, 0) + number_in(offset or "0", -(2**31), 2**32, "a constant")
    return _Address(name or "", displacement, _source(base or "0"))


def _source(text: str) -> Operand:
    if text in _COMMON_OPERANDS:
        return _COMMON_OPERANDS[text]
    if re.fullmatch(r"r[0-9]{1,4}", text):
        return Reg(int(text[1:]))
    return number_in(text, -(2**31), 2**32, "a source that is no register")


def _destination(text: str) -> Reg:
    operand = _source(text) if text.startswith("r") else None
    if not isinstance(operand, Reg):
        raise InputError(f"the destination must be a register, not {text!r:.40}")
    return operand


def _table_and_byte(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"t([0-9]{1,2})\.([0-9])", text):
        return int(match[1]), int(match[2])
    raise InputError(f"sbox ends with its cache and byte, like t2.0, not {text!r:.40}")
