"""What each instruction of a program asks of a core, worked out once from its operation's row."""

import math
from enum import IntEnum

import numpy as np

from cmsim.processors.declared.declaration import Declared
from cmsim.processors.isa.operations import OPERATIONS, Op, OpClass, Operation, Unit
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.isa.state import Action
from cmsim.processors.timing.cores import Core
from cmsim.processors.timing.units import ALUS, FIRST_SBOX_CACHE, MEMORY_PORTS, MULTIPLIERS, ROTATORS
from cmsim.support.records import Bool, Int32, Record, Table, table

_POOLS = {
    Unit.ALU: ALUS,
    Unit.ROTATOR: ROTATORS,
    Unit.MULTIPLIER: MULTIPLIERS,
    Unit.MEMORY_PORT: MEMORY_PORTS,
    Unit.SBOX_CACHE: MEMORY_PORTS,  # unless the lookup is a CACHED_LOOKUP
}
_FARTHEST_SHIFT = 31  # bits: what a shift by a register is charged for
_SBOX_ENTRY_BYTES = 4


class Work(IntEnum):
    """What an instruction does once it has issued."""

    COMPUTE = 0
    SLOW_SHIFT = 1
    BRANCH = 2
    READ = 3  # from the data cache
    WRITE = 4
    CACHED_LOOKUP = 5  # in an S-box cache
    EMPTY_SBOX_CACHE = 6
    JUMP = 7  # a call or a return, which needs no prediction


class Demand(Record):
    work: Int32
    pool: Int32  # of the unit that it issues to
    latency: Int32  # a read's comes from the memory system instead
    dest: Int32
    first: Int32  # the registers of its sources
    second: Int32
    third: Int32
    access_bytes: Int32
    sbox_cache: Int32
    adds_address: Bool  # its address is a sum, which some cores form on an ALU
    is_ordered: Bool  # it takes a place in the load-store queue, and keeps its order with stores


def demands_of(processor: Processor, core: Core) -> Table[Demand]:
    """A `Demand` for each pc."""
    code = processor.code
    demands = table(Demand, len(code), work=Work.COMPUTE, pool=ALUS, latency=1)
    for name in ("dest", "first", "second", "third", "access_bytes"):
        demands[name] = code[name]
    demands["sbox_cache"] = code["table"] % (core.sbox_caches or 1)
    is_declared = code["action"] == Action.INTERPRET
    for pc in np.flatnonzero(is_declared):
        (instruction,) = processor.program.bundles[code["bundle"][pc]]
        assert instruction and isinstance(instruction.op, Declared), "a core's bundle is one instruction"
        demands[pc].pool = _POOLS[instruction.operation.unit]
        demands[pc].latency = instruction.op.declaration.latency
    for op in set(code["op"][~is_declared].tolist()) - {Op.NOP}:
        operation = OPERATIONS[op]
        pcs = np.flatnonzero((code["op"] == op) & ~is_declared)
        demands["work"][pcs] = _work_of(operation)
        demands["pool"][pcs] = _POOLS[operation.unit]
        if operation.unit is Unit.MULTIPLIER:
            demands["latency"][pcs] = core.multiply_latency
        elif operation.unit is Unit.MEMORY_PORT:
            demands["adds_address"][pcs] = True
            demands["is_ordered"][pcs] = True
        elif operation.unit is Unit.SBOX_CACHE:
            for pc in pcs:
                _describe_lookup(demands[pc], core, is_aliased=bool(code["immediate"][pc]))
        if operation.shifts and core.shift_bits:
            for pc in pcs:
                _describe_shift(demands[pc], processor, core.shift_bits)
    return demands


def _work_of(operation: Operation) -> Work:
    if operation.kind is OpClass.BRANCH:
        return Work.BRANCH
    if operation.kind in (OpClass.CALL, OpClass.RETURN):
        return Work.JUMP
    if operation.kind is OpClass.STORE:
        return Work.WRITE
    if operation.unit in (Unit.MEMORY_PORT, Unit.SBOX_CACHE):
        return Work.READ
    if operation.empties_sbox_cache:
        return Work.EMPTY_SBOX_CACHE
    return Work.COMPUTE


def _describe_lookup(demand: Demand, core: Core, is_aliased: bool) -> None:
    """An aliased lookup must see earlier stores, so it goes to the data cache like a load."""
    demand.access_bytes = _SBOX_ENTRY_BYTES
    if is_aliased:
        demand.is_ordered = True
    elif core.sbox_caches:
        demand.work = Work.CACHED_LOOKUP
        demand.pool = FIRST_SBOX_CACHE + demand.sbox_cache


def _describe_shift(demand: Demand, processor: Processor, bits_per_cycle: int) -> None:
    amount = demand.second
    is_constant = amount >= processor.machine.registers
    distance = int(processor.registers[amount, 0]) if is_constant else _FARTHEST_SHIFT
    if distance > bits_per_cycle:
        demand.work = Work.SLOW_SHIFT
        demand.latency = math.ceil(distance / bits_per_cycle)
