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


class OpClass(StrEnum):
    TINY = "tiny"
    SHORT = "short"
    LONG = "long"
    CONSTANT = "constant"
    LOAD = "load"
    STORE = "store"
    BRANCH = "branch"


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
}
ARITHMETIC = (OpClass.TINY, OpClass.SHORT, OpClass.LONG)  # the other classes have an immediate
