"""The ISS's compiled loop, which executes decoded bundles."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.processors.isa.arithmetic import byte_of, truncated
from cmsim.processors.isa.datapath import compute, execute_extension, extension_span
from cmsim.processors.isa.interpreter import interpret
from cmsim.processors.isa.state import (
    NO_ADDRESS,
    NO_REGISTER,
    Action,
    Decoded,
    Executed,
    State,
    Wide,
    Word,
    read_register,
    read_word,
)
from cmsim.support.jit import inline, jit_in_place
from cmsim.support.records import Table

_FARTHEST_ADDRESS = 2**63 - 1
_NO_JUMP = -1


class Stop(NamedTuple):
    """Where and why the loop stopped."""

    pc: int
    logged: int  # rows of the log that it filled
    is_fault: bool  # the instruction at `pc` reached outside memory, and the next row has the address


@inline
def _look_up(instruction: Decoded, state: State, source: Wide) -> Wide:
    entry = state.tables[instruction.table, byte_of(source.low, instruction.byte)]
    return Wide(Word(entry), Word(0))


@inline
def _second_of_pair(instruction: Decoded, state: State, first_result: Wide, register_bits: int) -> Wide:
    if instruction.then_action == Action.LOOK_UP:
        return _look_up(instruction, state, first_result)
    third = read_register(state, instruction.third)
    if instruction.then_action == Action.INTERPRET:
        return Wide(
            interpret(state.meanings, instruction.then, first_result.low, third.low, Word(0)), Word(0)
        )
    return compute(instruction.then, first_result, third, register_bits)


@inline
def _constant(instruction: Decoded) -> Wide:
    low = truncated(Word(instruction.immediate), min(instruction.bits, 64))
    if instruction.immediate < 0 and instruction.bits > 64:
        return Wide(low, ~Word(0))
    return Wide(low, Word(0))


@inline
def _address(base: Wide, displacement: int, register_bits: int) -> int:
    """The sum wraps at the register's width, and is signed so that a fault just below zero reads as one."""
    if register_bits > 64 and np.int64(base.high) != np.int64(base.low) >> 63:
        return _FARTHEST_ADDRESS  # the log cannot hold the true one
    unused_bits = 64 - min(register_bits, 64)
    at_the_top = (base.low + Word(displacement)) << Word(unused_bits)
    return int(np.int64(at_the_top) >> unused_bits)


@inline
def _load(state: State, address: int, size: int) -> Wide:
    if size <= 8:
        return Wide(read_word(state, address, size), Word(0))
    return Wide(read_word(state, address, 8), read_word(state, address + 8, size - 8))


@inline
def _write_result(instruction: Decoded, state: State, result: Wide, address: int) -> None:
    if instruction.dest != NO_REGISTER:
        state.registers[instruction.dest, 0] = result.low
        state.registers[instruction.dest, 1] = result.high
    elif instruction.action == Action.STORE:
        for offset in range(instruction.access_bytes):
            half = result.low if offset < 8 else result.high
            state.memory[address + offset] = byte_of(half, offset & 7)


@jit_in_place
def run_bundles(
    code: Table[Decoded],
    pc: int,
    state: State,
    register_bits: int,
    results: NDArray[np.uint64],
    log: Table[Executed],
) -> Stop:
    """Execute whole bundles from `pc` until the program ends, the log is full or an access faults.

    `results` has a row for each slot. It holds a bundle's results, since a bundle reads everything before it
    writes anything.
    """
    logged = 0
    while pc < len(code) and logged + len(results) <= len(log):
        slots = 0
        target = _NO_JUMP
        while True:
            instruction = code[pc + slots]
            action = instruction.action
            first = read_register(state, instruction.first)
            second = read_register(state, instruction.second)
            result = Wide(Word(0), Word(0))
            row = log[logged + slots]
            row.pc = pc + slots
            row.address = NO_ADDRESS
            row.taken = False

            if action == Action.COMPUTE:
                result = compute(instruction.op, first, second, instruction.bits)
            elif action == Action.LOOK_UP:
                result = _look_up(instruction, state, first)
            elif action == Action.LOAD or action == Action.STORE:
                size = instruction.access_bytes
                row.address = _address(first, instruction.immediate, register_bits)
                if not 0 <= row.address <= len(state.memory) - size:
                    return Stop(pc + slots, logged + slots, is_fault=True)
                result = _load(state, row.address, size) if action == Action.LOAD else second
            elif action == Action.CONSTANT:
                result = _constant(instruction)
            elif action == Action.BRANCH:
                are_equal = first.low == second.low and first.high == second.high
                if are_equal == instruction.if_equal:
                    row.taken = True
                    target = instruction.immediate
            elif action == Action.CALL:
                result = Wide(Word(pc + slots + 1), Word(0))
                target = instruction.immediate
            elif action == Action.RETURN:
                target = int(np.int64(min(first.low, Word(len(code)))))
            elif action == Action.INTERPRET:
                third = read_register(state, instruction.third)
                result = Wide(
                    interpret(state.meanings, instruction.op, first.low, second.low, third.low), Word(0)
                )
            elif action != Action.NOTHING:
                if action == Action.READING_EXTENSION:
                    row.address, end = extension_span(instruction, state)
                    if not 0 <= row.address < end <= len(state.memory):
                        return Stop(pc + slots, logged + slots, is_fault=True)
                result = execute_extension(instruction, state)
            if instruction.then_action != Action.NOTHING:
                result = _second_of_pair(instruction, state, result, register_bits)

            row.value = result.low
            results[slots, 0] = result.low
            results[slots, 1] = result.high
            slots += 1
            if instruction.ends_bundle:
                break

        for slot in range(slots):
            result = Wide(results[slot, 0], results[slot, 1])
            _write_result(code[pc + slot], state, result, log[logged + slot].address)
        logged += slots
        pc = pc + slots if target == _NO_JUMP else target
    return Stop(pc, logged, is_fault=False)
