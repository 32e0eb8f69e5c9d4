"""The values that the ISS works on: words, decoded instructions, a processor's storage, and its log."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.support.records import Bool, Int32, Int64, Record, Table, UInt64

# Numba makes uint64 + int signed, so compiled code casts every constant with Word(...).
Word = np.uint64

SBOX_ENTRIES = 256
SBOX_BYTES = 4 * SBOX_ENTRIES
NO_REGISTER = -1
NO_ADDRESS = -1


class Wide(NamedTuple):
    """A register's value. The high half is 0 on a machine of 64 bits or fewer."""

    low: Word
    high: Word


class Action(IntEnum):
    """Which part of the ISS executes an operation. There is one for each form of semantics."""

    NOTHING = 0
    COMPUTE = 1
    LOOK_UP = 2
    CONSTANT = 3
    BRANCH = 4
    LOAD = 5
    STORE = 6
    EXTENSION = 7
    READING_EXTENSION = 8  # one that reads memory
    CALL = 9
    RETURN = 10
    INTERPRET = 11


class Decoded(Record):
    """An Instruction as numbers. Its constant sources are read like registers beyond the machine's own."""

    op: Int32  # or the first MeaningRow of a declared instruction
    action: Int32
    then: Int32  # a pair's second operation
    then_action: Int32
    dest: Int32  # or NO_REGISTER
    first: Int32
    second: Int32
    third: Int32  # the source of `then`
    table: Int32
    byte: Int64
    immediate: Int32  # a branch's is the pc of its target
    bits: Int64
    access_bytes: Int32  # of a load or a store
    bundle: Int32
    if_equal: Bool  # a branch is taken if its sources are equal
    ends_bundle: Bool


class Executed(Record):
    """What the ISS reports of one executed instruction."""

    value: UInt64  # the low half of what it computed or stored
    address: Int64  # or NO_ADDRESS
    pc: Int32
    taken: Bool


class MeaningRow(Record):
    """A step of a declared instruction. A table is a constant for its length, and then one for each entry."""

    value: Int64  # its latest result
    kind: Int32
    first: Int32  # the rows that it reads; for an input, which operand it is
    second: Int32
    is_last: Bool


class State(NamedTuple):
    """All that a program can read and write."""

    registers: NDArray[np.uint64]  # a row for each: its low half and its high half
    memory: NDArray[np.uint8]  # data memory, and then the message
    tables: NDArray[np.uint32]  # a row for each S-box cache or PTLU table
    copied_from: NDArray[np.int64]  # the address that `sbox_at` filled each table from, or NO_ADDRESS
    meanings: Table[MeaningRow]


def read_register(state: State, number: int) -> Wide:
    return Wide(state.registers[number, 0], state.registers[number, 1])


def read_word(state: State, address: int, size: int) -> Word:
    """The little-endian value of up to eight bytes of memory."""
    word = Word(0)
    for offset in range(size):
        word |= Word(state.memory[address + offset]) << Word(8 * offset)
    return word
