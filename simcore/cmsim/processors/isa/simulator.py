"""The ISS. It executes a program bundle by bundle and reports what it did; timing models count the cycles."""

import copy
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.processors.isa import extensions
from cmsim.processors.isa.datapath import U, Word, narrow, wide
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import (
    LENGTH_REGISTER,
    SBOX_BYTES,
    Instruction,
    Operand,
    Program,
    Reg,
    Segment,
)
from cmsim.processors.isa.rules import ProgramError, check
from cmsim.support.jit import inline, jit

EXECUTED = np.dtype([("value", "u8"), ("address", "i8"), ("pc", "i4"), ("taken", "?")], align=True)
_FIELDS = ("op", "then", "dest", "a", "b", "c", "table", "byte", "immediate", "bits", "bundle", "ends_bundle")
DECODED = np.dtype([(name, "i4") for name in _FIELDS])
_CHUNK = 1 << 14
# A kernel that executes more instructions than these is taken to be stuck.
_RUNAWAY, _RUNAWAY_PER_BYTE = 1_000_000, 10_000
_NOP = Instruction(Op.NOP, None, ())


def decode(program: Program, machine: Machine) -> tuple[NDArray[Any], list[int]]:
    """One row per instruction, whose index is the pc; and the constants, read like extra registers."""
    check(program, machine)
    bundles = [[slot for slot in bundle if slot] or [_NOP] for bundle in program.bundles]
    starts = np.cumsum([0, *map(len, bundles)])
    literals: dict[int, int] = {}

    def place(operand: Operand) -> int:
        if isinstance(operand, Reg):
            return operand.number
        return machine.registers + literals.setdefault(operand, len(literals))

    rows = []
    for number, bundle in enumerate(bundles):
        for count, it in enumerate(bundle, 1):
            # `then` always finds its own source in the third field.
            a, b, c = (*it.sources, 0, 0, 0)[:3]
            if it.op is Op.SBOX:
                b, c = 0, b
            immediate = starts[it.immediate] if it.op in (Op.BNE, Op.BEQ) else it.immediate
            dest = it.dest.number if it.dest else -1
            fields = (it.op, it.then or Op.NOP, dest, place(a), place(b), place(c), it.table, it.byte)
            rows.append((*fields, immediate, it.bits or machine.register_bits, number, count == len(bundle)))
    return np.array(rows, DECODED), list(literals)


class Processor:
    """One element's registers, data memory and S-box caches, with a program loaded."""

    def __init__(self, program: Program, machine: Machine) -> None:
        self.program, self.machine = program, machine
        self.code, literals = decode(program, machine)
        self.registers = np.zeros((machine.registers + len(literals), 2), np.uint64)
        self.registers[machine.registers :, 0] = literals
        self._memory = np.zeros(machine.data_memory, np.uint8)
        self._caches = np.zeros((machine.sbox_caches, SBOX_BYTES // 4), "<u4")
        self.load({segment.name: segment.data for segment in program.segments if segment.data})

    def copy(self) -> "Processor":
        """It shares the decoded program, which is slow to make."""
        twin = copy.copy(self)
        twin.registers, twin._memory = self.registers.copy(), self._memory.copy()
        twin._caches = self._caches.copy()
        return twin

    def load(self, contents: Mapping[str, bytes]) -> None:
        for segment in self.program.segments:
            if segment.name in contents:
                data = contents[segment.name]
                if len(data) != segment.size:
                    raise ProgramError(f"{segment.name!r} takes {segment.size} bytes, not {len(data)}")
                self._bytes_of(segment)[:] = np.frombuffer(data, np.uint8)

    def context(self) -> dict[str, bytes]:
        """What the keystore keeps of the session between its units."""
        return {it.name: self._bytes_of(it).tobytes() for it in self.program.segments if it.data is None}

    @property
    def message(self) -> bytes:
        return self._memory[self.machine.data_memory :].tobytes()

    def _bytes_of(self, segment: Segment) -> NDArray[np.uint8]:
        if segment.in_cache:
            return self._caches.view(np.uint8)[segment.place, : segment.size]
        return self._memory[segment.place : segment.place + segment.size]

    def execute(self, message: bytes, *, stepping: bool = False) -> Iterator[NDArray[Any]]:
        """Yield chunks of EXECUTED rows, or a bundle's at a time. The next chunk overwrites the last."""
        data = self._memory[: self.machine.data_memory]
        self._memory = np.concatenate([data, np.frombuffer(message, np.uint8)])
        self.registers[: self.machine.registers] = 0
        self.registers[LENGTH_REGISTER] = len(message), 0
        executed, pc = np.zeros(self.machine.width if stepping else _CHUNK, EXECUTED), 0
        limit = left = _RUNAWAY + _RUNAWAY_PER_BYTE * len(message)
        state = (self.registers, self._memory, self._caches, np.full(len(self._caches), -1))
        while pc < len(self.code):
            pc, count, fault = _run(
                self.code, pc, *state, self.machine.register_bits, self.machine.width, executed
            )
            if fault:
                address = executed["address"][count]
                raise ProgramError(f"bundle {self.code['bundle'][pc]}: address {address} is outside memory")
            left -= count
            if left < 0 and pc < len(self.code):
                raise ProgramError(
                    f"bundle {self.code['bundle'][pc]}: still running after {limit:,} instructions "
                    f"on {len(message):,} bytes; a loop does not end"
                )
            yield executed[:count]


@inline
def _operate(op: int, it: Any, caches: Any, bits: int, a: Word, a_high: Word, b: Word, b_high: Word) -> Any:
    if op == Op.SBOX:
        return U(caches[it.table, a >> U(8 * it.byte) & U(255)]), U(0)
    if bits > 64:
        return wide(op, a, a_high, b, b_high)
    return narrow(op, bits, a, b), U(0)


@inline
def _address(bits: int, base: Word, base_high: Word, displacement: int) -> Any:
    """The sum wraps at the register's width, and is signed so that a fault just below zero reads as one."""
    if bits > 64 and np.int64(base_high) != np.int64(base) >> 63:
        return np.int64(2**63 - 1)  # too far for a row to hold
    unused = 64 - min(bits, 64)
    return np.int64(base + U(displacement) << U(unused)) >> unused


@jit
def _run(
    code: Any,
    pc: int,
    registers: Any,
    memory: Any,
    caches: Any,
    tags: Any,
    bits: int,
    width: int,
    executed: Any,
) -> tuple[int, int, bool]:
    """Execute whole bundles until `executed` is full. Returns the pc, the row count and a fault flag."""
    results = np.empty((width, 2), np.uint64)
    count = 0
    while pc < len(code) and count + width <= len(executed):
        first, target = pc, -1
        while True:
            it, row = code[pc], executed[count]
            a, a_high, b, b_high = (
                registers[it.a, 0],
                registers[it.a, 1],
                registers[it.b, 0],
                registers[it.b, 1],
            )
            low, high = U(0), U(0)
            row.pc, row.address, row.taken = pc, -1, False
            if it.op == Op.LI:
                low = U(it.immediate) & ~U(0) >> U(64 - min(it.bits, 64))
                high = ~U(0) if it.immediate < 0 and it.bits > 64 else U(0)
            elif it.op == Op.BNE or it.op == Op.BEQ:
                row.taken = (a != b or a_high != b_high) == (it.op == Op.BNE)
                target = it.immediate if row.taken else -1
            elif it.op >= Op.ROLX:
                if it.op == Op.SBOX_AT or it.op == Op.PTWN:
                    row.address, reach = extensions.reads(it, a, b)
                    if not 0 <= row.address < reach <= len(memory):
                        return pc, count, True
                low, high = extensions.execute(it, registers, memory, caches, tags, row.address)
            elif Op.LD <= it.op <= Op.STB:
                size = 1 if it.op == Op.LDB or it.op == Op.STB else it.bits // 8
                row.address = _address(bits, a, a_high, it.immediate)
                if not 0 <= row.address <= len(memory) - size:
                    return pc, count, True
                if it.op == Op.ST or it.op == Op.STB:
                    low, high = b, b_high
                else:
                    for offset in range(min(size, 8)):
                        low |= U(memory[row.address + offset]) << U(8 * offset)
                    for offset in range(8, size):
                        high |= U(memory[row.address + offset]) << U(8 * offset - 64)
            elif it.op != Op.NOP:
                low, high = _operate(it.op, it, caches, it.bits, a, a_high, b, b_high)
                if it.then != Op.NOP:
                    low, high = _operate(
                        it.then, it, caches, bits, low, high, registers[it.c, 0], registers[it.c, 1]
                    )
            results[pc - first, 0], results[pc - first, 1], row.value = low, high, low
            pc, count = pc + 1, count + 1
            if it.ends_bundle:
                break
        # A bundle reads everything before it writes anything.
        for slot in range(pc - first):
            it = code[first + slot]
            if it.dest >= 0:
                registers[it.dest, 0], registers[it.dest, 1] = results[slot, 0], results[slot, 1]
            elif it.op == Op.ST or it.op == Op.STB:
                address = executed[count - (pc - first) + slot].address
                for offset in range(1 if it.op == Op.STB else it.bits // 8):
                    memory[address + offset] = results[slot, offset // 8] >> U(8 * (offset % 8))
        if target >= 0:
            pc = target
    return pc, count, False
