"""The ISS. It executes a program bundle by bundle and reports what it did; timing models count the cycles."""

import copy
from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from cmsim.processors.isa.decoding import decode
from cmsim.processors.isa.execution import run_bundles
from cmsim.processors.isa.interpreter import Meanings
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import LENGTH_REGISTER, Program, Segment
from cmsim.processors.isa.rules import ProgramError
from cmsim.processors.isa.state import NO_ADDRESS, SBOX_ENTRIES, Executed, State
from cmsim.support.records import Table, table

_CHUNK_ROWS = 1 << 14
# A kernel that executes more instructions than these is taken to be stuck.
_RUNAWAY = 1_000_000
_RUNAWAY_PER_BYTE = 10_000


class Processor:
    """One element's registers, data memory and S-box caches, with a program loaded."""

    def __init__(self, program: Program, machine: Machine, runaway: int = _RUNAWAY) -> None:
        self.program = program
        self._runaway = runaway
        self.machine = machine
        meanings = Meanings()
        self.code, literals = decode(program, machine, meanings)
        self._meanings = meanings.rows()
        self.registers = np.zeros((machine.registers + len(literals), 2), np.uint64)
        self.registers[machine.registers :, 0] = literals
        self._memory = np.zeros(machine.data_memory, np.uint8)
        self._tables = np.zeros((machine.sbox_caches, SBOX_ENTRIES), "<u4")
        self.load({segment.name: segment.data for segment in program.segments if segment.data})

    def copy(self) -> "Processor":
        """A processor with its own storage. The two share the decoded program, which is slow to make."""
        twin = copy.copy(self)
        twin.registers = self.registers.copy()
        twin._memory = self._memory.copy()
        twin._tables = self._tables.copy()
        twin._meanings = copy.copy(self._meanings)
        return twin

    def load(self, contents: Mapping[str, bytes]) -> None:
        """Fill those of the program's segments that `contents` names."""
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
        """The message, as the last run left it."""
        return self._memory[self.machine.data_memory :].tobytes()

    def execute(self, message: bytes, *, stepping: bool = False) -> Iterator[Table[Executed]]:
        """Run the program on a message, and yield `Executed` rows in chunks, or a bundle at a time.

        Each chunk overwrites the one before.
        """
        state = self._start(message)
        results = np.zeros((self.machine.width, 2), np.uint64)
        log = table(Executed, self.machine.width if stepping else _CHUNK_ROWS)
        limit = self._runaway + _RUNAWAY_PER_BYTE * len(message)
        executed = 0
        pc = 0
        while pc < len(self.code):
            pc, logged, is_fault = run_bundles(self.code, pc, state, self.machine.register_bits, results, log)
            if is_fault:
                raise self._error_at(pc, f"address {log['address'][logged]} is outside memory")
            executed += logged
            if executed > limit and pc < len(self.code):
                problem = f"still running after {limit:,} instructions on {len(message):,} bytes"
                raise self._error_at(pc, f"{problem}; a loop does not end")
            yield log[:logged]

    def _start(self, message: bytes) -> State:
        """Put the message after data memory, and clear every register but the one that has its length."""
        data = self._memory[: self.machine.data_memory]
        self._memory = np.concatenate([data, np.frombuffer(message, np.uint8)])
        self.registers[: self.machine.registers] = 0
        self.registers[LENGTH_REGISTER, 0] = len(message)
        copied_from = np.full(len(self._tables), NO_ADDRESS)
        return State(self.registers, self._memory, self._tables, copied_from, self._meanings)

    def _bytes_of(self, segment: Segment) -> NDArray[np.uint8]:
        if segment.in_cache:
            return self._tables.view(np.uint8)[segment.place, : segment.size]
        return self._memory[segment.place : segment.place + segment.size]

    def _error_at(self, pc: int, problem: str) -> ProgramError:
        return ProgramError(f"bundle {self.code['bundle'][pc]}: {problem}")
