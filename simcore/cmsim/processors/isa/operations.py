"""Every operation that the ISS can execute."""

from enum import IntEnum, StrEnum
from typing import NamedTuple


class Op(IntEnum):
    NOP = 0
    XOR = 1
    AND = 2
    ADD = 3
    SUB = 4
    ROL = 5
    ROR = 6
    MUL = 7
    MULMOD = 8  # the low 16 bits, modulo 2^16 + 1, where 0 stands for 2^16
    ADDINC = 9  # a + b + 1
    SIGNEXT = 10  # copies bit b of a into every higher bit
    SBOX = 11
    LI = 12  # a small constant
    BNE = 13
    BEQ = 14
    LD = 15  # a register's width
    LDB = 16
    ST = 17
    STB = 18
    # General-purpose cores
    OR = 19
    SLL = 20
    SRL = 21
    EXTBL = 22  # byte b of a
    S4ADD = 23  # 4a + b
    # Thesis Figure 8
    ROLX = 24  # (a rotated by the immediate) ^ b, into b
    RORX = 25
    XBOX = 26  # one byte, of the eight bits of a that b names
    SBOX_AT = 27  # its SBOX, whose table lies at address b; the immediate is the aliased flag
    SBOXSYNC = 28
    # The PTLU paper
    SHRP = 29  # the low half of a:b, shifted right by the immediate
    BYTE_PERM = 30
    PTRD_X = 31  # every table by its own byte of a, in as many xor sums as the immediate says, xor b
    PTRD_S = 32  # one table of every four, xor b
    PTW1 = 33  # entry a of one table becomes b
    PTWN = 34  # row b of every table comes from memory
    # The ARC article
    DESRND = 35


class OpClass(StrEnum):
    TINY = "tiny"
    SHORT = "short"
    LONG = "long"
    CONSTANT = "constant"
    LOAD = "load"
    STORE = "store"
    BRANCH = "branch"
    EXTENSION = "extension"
    TABLE_WRITE = "table write"


class Operation(NamedTuple):
    kind: OpClass
    sources: int
    commutative: bool = False


OPERATIONS = {
    Op.XOR: Operation(OpClass.TINY, 2, commutative=True),
    Op.AND: Operation(OpClass.TINY, 2, commutative=True),
    Op.SIGNEXT: Operation(OpClass.TINY, 2),
    Op.ADD: Operation(OpClass.SHORT, 2, commutative=True),
    Op.ADDINC: Operation(OpClass.SHORT, 2, commutative=True),
    Op.SUB: Operation(OpClass.SHORT, 2),
    Op.ROL: Operation(OpClass.SHORT, 2),
    Op.ROR: Operation(OpClass.SHORT, 2),
    Op.SBOX: Operation(OpClass.SHORT, 1),
    Op.MUL: Operation(OpClass.LONG, 2, commutative=True),
    Op.MULMOD: Operation(OpClass.LONG, 2, commutative=True),
    Op.LI: Operation(OpClass.CONSTANT, 0),
    Op.LD: Operation(OpClass.LOAD, 1),
    Op.LDB: Operation(OpClass.LOAD, 1),
    Op.ST: Operation(OpClass.STORE, 2),
    Op.STB: Operation(OpClass.STORE, 2),
    Op.BNE: Operation(OpClass.BRANCH, 2),
    Op.BEQ: Operation(OpClass.BRANCH, 2),
    Op.OR: Operation(OpClass.TINY, 2, commutative=True),
    **dict.fromkeys((Op.SLL, Op.SRL, Op.EXTBL, Op.S4ADD), Operation(OpClass.SHORT, 2)),
    **dict.fromkeys(
        (Op.ROLX, Op.RORX, Op.XBOX, Op.SBOX_AT, Op.SHRP, Op.BYTE_PERM, Op.PTRD_X, Op.PTRD_S),
        Operation(OpClass.EXTENSION, 2),
    ),
    Op.DESRND: Operation(OpClass.EXTENSION, 3),
    Op.SBOXSYNC: Operation(OpClass.TABLE_WRITE, 0),
    Op.PTW1: Operation(OpClass.TABLE_WRITE, 2),
    Op.PTWN: Operation(OpClass.TABLE_WRITE, 2),
}
CRYPTOMANIAC = frozenset(op for op in OPERATIONS if op <= Op.STB)
NO_RESULT = (OpClass.STORE, OpClass.BRANCH, OpClass.TABLE_WRITE)
ARITHMETIC = (OpClass.TINY, OpClass.SHORT, OpClass.LONG)  # the other classes have an immediate
