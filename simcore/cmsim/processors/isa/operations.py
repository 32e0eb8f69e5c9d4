"""Every operation, with one row that the assembler, the encoder, the ISS and the timing models all read.

Machines' descriptions import this module, so neither it nor the semantics that it names may load Numba.
"""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, IntEnum, StrEnum, auto
from functools import lru_cache

from cmsim.processors.declared.declaration import Declared
from cmsim.processors.isa import arithmetic, desrnd, extensions
from cmsim.processors.isa.semantics import (
    Branches,
    Computes,
    Extends,
    GivesConstant,
    IsInterpreted,
    Jumps,
    Loads,
    LooksUp,
    Semantics,
    Stores,
)


class Op(IntEnum):
    """An operation's name. Its number only identifies it in compiled code."""

    NOP = 0  # an empty slot, which has no row
    XOR = auto()
    AND = auto()
    ADD = auto()
    SUB = auto()
    ROL = auto()
    ROR = auto()
    MUL = auto()
    MULMOD = auto()
    ADDINC = auto()
    SIGNEXT = auto()
    SBOX = auto()
    LI = auto()
    BNE = auto()
    BEQ = auto()
    LD = auto()
    LDB = auto()
    ST = auto()
    STB = auto()
    OR = auto()
    SLL = auto()
    SRL = auto()
    EXTBL = auto()
    S4ADD = auto()
    MULHU = auto()
    ROLX = auto()
    RORX = auto()
    XBOX = auto()
    SBOX_AT = auto()
    SBOXSYNC = auto()
    SHRP = auto()
    BYTE_PERM = auto()
    PTRD_X = auto()
    PTRD_S = auto()
    PTW1 = auto()
    PTWN = auto()
    DESRND = auto()
    CALL = auto()
    RET = auto()


class OpClass(StrEnum):
    """An operation's class gives it its operands, and on a CryptoManiac its latency and its pairs."""

    TINY = "tiny"
    SHORT = "short"
    LONG = "long"
    CONSTANT = "constant"
    LOAD = "load"
    STORE = "store"
    BRANCH = "branch"
    CALL = "call"
    RETURN = "return"
    EXTENSION = "extension"
    TABLE_WRITE = "table write"


NO_RESULT = (OpClass.STORE, OpClass.BRANCH, OpClass.RETURN, OpClass.TABLE_WRITE)
ARITHMETIC = (OpClass.TINY, OpClass.SHORT, OpClass.LONG)  # the other classes have an immediate


class Unit(Enum):
    """The functional unit of a general-purpose core that an operation issues to."""

    ALU = auto()
    ROTATOR = auto()
    MULTIPLIER = auto()
    MEMORY_PORT = auto()
    SBOX_CACHE = auto()  # or a memory port, on a core that has none


@dataclass(frozen=True)
class Operation:
    kind: OpClass
    unit: Unit
    semantics: Semantics
    _: KW_ONLY
    sources: int = 2
    # Its number in a CryptoManiac's instruction: 1 to 15 for arithmetic, and 0 to 7 for the other classes.
    # An operation that has one is in that machine's instruction set and assembly language.
    opcode: int | None = None
    commutative: bool = False
    shifts: bool = False  # its time grows with the second source, on a core with a slow shifter
    replaces_source: bool = False  # its destination must be its last source
    empties_sbox_cache: bool = False
    spelling: str = ""  # a format for its mnemonic, if that is more than its name


# fmt: off
OPERATIONS = {
    # The CryptoManiac
    Op.XOR: Operation(
        OpClass.TINY, Unit.ALU, Computes(arithmetic.bitwise_xor, arithmetic.wide_xor),
        opcode=1, commutative=True,
    ),
    Op.AND: Operation(
        OpClass.TINY, Unit.ALU, Computes(arithmetic.bitwise_and, arithmetic.wide_and),
        opcode=2, commutative=True,
    ),
    Op.ADD: Operation(
        OpClass.SHORT, Unit.ALU, Computes(arithmetic.add, arithmetic.wide_add),
        opcode=3, commutative=True,
    ),
    Op.SUB: Operation(
        OpClass.SHORT, Unit.ALU, Computes(arithmetic.subtract, arithmetic.wide_subtract),
        opcode=4,
    ),
    Op.ROL: Operation(
        OpClass.SHORT, Unit.ROTATOR, Computes(arithmetic.rotate_left, arithmetic.wide_rotate_left),
        opcode=5, shifts=True,
    ),
    Op.ROR: Operation(
        OpClass.SHORT, Unit.ROTATOR, Computes(arithmetic.rotate_right, arithmetic.wide_rotate_right),
        opcode=6, shifts=True,
    ),
    Op.MUL: Operation(
        OpClass.LONG, Unit.MULTIPLIER, Computes(arithmetic.multiply, arithmetic.wide_multiply),
        opcode=7, commutative=True,
    ),
    Op.MULMOD: Operation(
        OpClass.LONG, Unit.MULTIPLIER, Computes(arithmetic.multiply_modulo, arithmetic.wide_multiply_modulo),
        opcode=8, commutative=True,
    ),
    Op.ADDINC: Operation(
        OpClass.SHORT, Unit.ALU, Computes(arithmetic.add_and_increment, arithmetic.wide_add_and_increment),
        opcode=9, commutative=True,
    ),
    Op.SIGNEXT: Operation(
        OpClass.TINY, Unit.ALU, Computes(arithmetic.sign_extend, arithmetic.wide_sign_extend),
        opcode=10,
    ),
    Op.SBOX: Operation(OpClass.SHORT, Unit.ALU, LooksUp(), sources=1, opcode=11),  # the cache is in the unit
    Op.LI: Operation(OpClass.CONSTANT, Unit.ALU, GivesConstant(), sources=0, opcode=0),
    Op.BNE: Operation(OpClass.BRANCH, Unit.ALU, Branches(if_equal=False), opcode=1),
    Op.BEQ: Operation(OpClass.BRANCH, Unit.ALU, Branches(if_equal=True), opcode=2),
    Op.LD: Operation(OpClass.LOAD, Unit.MEMORY_PORT, Loads(), sources=1, opcode=3),
    Op.LDB: Operation(OpClass.LOAD, Unit.MEMORY_PORT, Loads(size=1), sources=1, opcode=4),
    Op.ST: Operation(OpClass.STORE, Unit.MEMORY_PORT, Stores(), opcode=5),
    Op.STB: Operation(OpClass.STORE, Unit.MEMORY_PORT, Stores(size=1), opcode=6),

    # General-purpose cores
    Op.OR: Operation(
        OpClass.TINY, Unit.ALU, Computes(arithmetic.bitwise_or, arithmetic.wide_or),
        commutative=True,
    ),
    Op.SLL: Operation(
        OpClass.SHORT, Unit.ALU, Computes(arithmetic.shift_left, arithmetic.wide_shift_left),
        shifts=True,
    ),
    Op.SRL: Operation(
        OpClass.SHORT, Unit.ALU, Computes(arithmetic.shift_right, arithmetic.wide_shift_right),
        shifts=True,
    ),
    Op.EXTBL: Operation(OpClass.SHORT, Unit.ALU, Computes(arithmetic.extract_byte)),
    Op.S4ADD: Operation(OpClass.SHORT, Unit.ALU, Computes(arithmetic.scale_by_4_and_add)),
    Op.CALL: Operation(OpClass.CALL, Unit.ALU, Jumps(returns=False), sources=0),
    Op.RET: Operation(OpClass.RETURN, Unit.ALU, Jumps(returns=True), sources=1, spelling="ret"),
    Op.MULHU: Operation(OpClass.LONG, Unit.MULTIPLIER, Computes(arithmetic.multiply_high), commutative=True),

    # The thesis's Figure 8
    Op.ROLX: Operation(
        OpClass.EXTENSION, Unit.ROTATOR, Extends(extensions.rotate_left_and_xor),
        replaces_source=True,
    ),
    Op.RORX: Operation(
        OpClass.EXTENSION, Unit.ROTATOR, Extends(extensions.rotate_right_and_xor),
        replaces_source=True,
    ),
    Op.XBOX: Operation(
        OpClass.EXTENSION, Unit.ROTATOR, Extends(extensions.gather_byte),
        spelling="xbox.{byte}",
    ),
    Op.SBOX_AT: Operation(
        OpClass.EXTENSION, Unit.SBOX_CACHE, Extends(extensions.look_up_at, extensions.lookup_span),
        spelling="sbox.{table}.{byte}{aliased}",
    ),
    Op.SBOXSYNC: Operation(
        OpClass.TABLE_WRITE, Unit.ALU, Extends(extensions.forget_table),
        sources=0, empties_sbox_cache=True, spelling="sboxsync.{table}",
    ),

    # The PTLU paper
    Op.SHRP: Operation(OpClass.EXTENSION, Unit.ALU, Extends(extensions.shift_pair_right)),
    Op.BYTE_PERM: Operation(
        OpClass.EXTENSION, Unit.ALU, Extends(extensions.permute_bytes),
        spelling="byte_perm",
    ),
    Op.PTRD_X: Operation(
        OpClass.EXTENSION, Unit.ALU, Extends(extensions.read_all_tables),
        spelling="ptrd.x{immediate}",
    ),
    Op.PTRD_S: Operation(
        OpClass.EXTENSION, Unit.ALU, Extends(extensions.read_selected_tables),
        spelling="ptrd.s.{table}",
    ),
    Op.PTW1: Operation(
        OpClass.TABLE_WRITE, Unit.ALU, Extends(extensions.write_entry),
        spelling="ptw1.{table}",
    ),
    Op.PTWN: Operation(
        OpClass.TABLE_WRITE, Unit.MEMORY_PORT, Extends(extensions.write_row, extensions.row_span),
    ),

    # The ARC article
    Op.DESRND: Operation(OpClass.EXTENSION, Unit.ALU, Extends(desrnd.des_rounds), sources=3),
}
# fmt: on

CRYPTOMANIAC = frozenset(op for op, operation in OPERATIONS.items() if operation.opcode is not None)

AnyOp = Op | Declared


def operation_of(op: AnyOp) -> Operation:
    """The row of a built-in operation, or of one that an element declares."""
    return _declared_row(op) if isinstance(op, Declared) else OPERATIONS[op]


@lru_cache(maxsize=1024)
def _declared_row(op: Declared) -> Operation:
    declaration = op.declaration
    return Operation(
        OpClass(declaration.pairing or OpClass.EXTENSION),
        Unit[declaration.unit.upper()],
        IsInterpreted(),
        sources=len(declaration.operands),
        commutative=op.commutative,
    )
