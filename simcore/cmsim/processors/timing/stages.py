"""The stages of a superscalar core, out of order or in order.

Each executed instruction in turn gets its cycles of fetch, dispatch, issue, completion and commit. No later
instruction can delay an earlier one, so one pass with tables of a fixed size is enough.
"""

from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.processors.isa.rules import INSTRUCTION_BYTES
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.isa.state import NO_ADDRESS, NO_REGISTER, SBOX_BYTES, Executed
from cmsim.processors.timing.branches import PredictorState, predict_and_learn, untrained_predictor
from cmsim.processors.timing.cores import MOST_SBOX_CACHES, Core
from cmsim.processors.timing.demands import Demand, Work
from cmsim.processors.timing.memory import L1I, Memory, access_code, access_data, empty_memory
from cmsim.processors.timing.parameters import Parameters, parameters_of
from cmsim.processors.timing.units import ALUS, Units, idle_units, reserve
from cmsim.support.jit import inline, jit_in_place
from cmsim.support.records import Int64, Record, Table, table

_CODE_ADDRESS = 1 << 40  # far from all data
_MESSAGE_STRIDE = 1 << 28  # the caches see each message this far beyond the last, so that it arrives cold
_HISTORY = 8192  # instructions: more than any queue or window holds
_STORED_BYTES = 1 << 15
_SECTOR_BYTES = 32  # an S-box cache fills a sector at a time
_SECTORS = SBOX_BYTES // _SECTOR_BYTES
_ABSENT = 0  # the arrival of a sector that has not been asked for
_FRONT_END = 2  # cycles from fetch to the earliest issue


class Progress(Record):
    """The core's counters, and the cycles that its stages have reached."""

    instructions: Int64
    ordered: Int64  # those of them that took a place in the load-store queue
    branches: Int64
    taken: Int64
    predicted: Int64
    fetch_cycle: Int64
    fetched: Int64  # instructions, in that cycle
    fetched_blocks: Int64  # taken branches, in that cycle
    code_line: Int64  # the cache line of the last fetch
    next_issue: Int64  # the earliest, on an in-order core
    store_addresses_known: Int64  # the cycle by which every store so far has its address
    last_commit: Int64
    message_start: Int64  # its address in the ISS
    message_offset: Int64  # what the caches see added to that


class _Past(Record):
    """The cycles of an earlier instruction."""

    dispatch: Int64
    commit: Int64


class _StoredByte(Record):
    address: Int64
    ready: Int64  # the cycle from which a load can have it


class _SboxCache(Record):
    table: Int64  # the address of the table that it holds, in units of SBOX_BYTES
    arrivals: Annotated[list[int], (np.int64, _SECTORS)]


class Pipeline(NamedTuple):
    """All that the model remembers from one instruction to the next."""

    core: Parameters
    progress: Progress
    past: Table[_Past]  # a ring of the latest instructions
    ordered_commits: NDArray[np.int64]  # a ring of the commits of the latest ordered ones
    ready: NDArray[np.int64]  # the cycle from which each register has its value
    stored: Table[_StoredByte]  # the latest stores, by the low bits of each byte's address
    sbox_caches: Table[_SboxCache]
    predictor: PredictorState
    units: Units
    memory: Memory


def cold_pipeline(processor: Processor, core: Core) -> Pipeline:
    parameters = parameters_of(core)
    progress = table(Progress, 1, code_line=NO_ADDRESS, message_start=processor.machine.data_memory)
    return Pipeline(
        core=parameters,
        progress=progress[0],
        past=table(_Past, _HISTORY),
        ordered_commits=np.zeros(_HISTORY, np.int64),
        ready=np.zeros(len(processor.registers), np.int64),
        stored=table(_StoredByte, _STORED_BYTES),
        sbox_caches=table(_SboxCache, MOST_SBOX_CACHES, table=NO_ADDRESS),
        predictor=untrained_predictor(),
        units=idle_units(core),
        memory=empty_memory(core, parameters),
    )


@jit_in_place
def start_message(progress: Progress) -> None:
    """Begin a run on a new message, once the last run has left the pipeline."""
    _start_fetch_cycle(progress, progress.last_commit)
    progress.message_offset += _MESSAGE_STRIDE


@jit_in_place
def advance(pipeline: Pipeline, demands: Table[Demand], executed: Table[Executed]) -> None:
    """Take the next executed instructions through every stage."""
    for row in executed:
        demand = demands[row.pc]
        fetched = _fetch(pipeline, row.pc)
        dispatched = _dispatch(pipeline, demand, fetched)
        issued = _issue(pipeline, demand, row.address, dispatched)
        completed = _complete(pipeline, demand, row, issued)
        _commit(pipeline, demand, dispatched, completed)


@inline
def _earlier(pipeline: Pipeline, distance: int) -> _Past:
    """The instruction that came this many before the current one."""
    return pipeline.past[(pipeline.progress.instructions - distance) & (_HISTORY - 1)]


@inline
def _start_fetch_cycle(progress: Progress, cycle: int) -> None:
    progress.fetch_cycle = cycle
    progress.fetched = 0
    progress.fetched_blocks = 0


@inline
def _fetch(pipeline: Pipeline, pc: int) -> int:
    """Fetch waits for room in its cycle, for room in its queue, and for the instruction cache."""
    core = pipeline.core
    progress = pipeline.progress
    cycle = progress.fetch_cycle
    if 0 < core.fetch_width <= progress.fetched or 0 < core.fetch_blocks <= progress.fetched_blocks:
        cycle += 1
    if core.fetch_queue:
        cycle = max(cycle, _earlier(pipeline, core.fetch_queue).dispatch)
    if not core.perfect_memory:
        cache = pipeline.memory.caches[L1I]
        address = _CODE_ADDRESS + INSTRUCTION_BYTES * pc
        line = address >> cache.offset_bits
        if line == progress.code_line:
            cache.accesses += 1  # a certain hit
        else:
            progress.code_line = line
            cycle = access_code(pipeline.memory, address, cycle)
    if cycle > progress.fetch_cycle:
        _start_fetch_cycle(progress, cycle)
    progress.fetched += 1
    return cycle


@inline
def _dispatch(pipeline: Pipeline, demand: Demand, fetched: int) -> int:
    """Dispatch is in order, and waits for a place in the window and in the load-store queue."""
    core = pipeline.core
    cycle = max(fetched + 1, _earlier(pipeline, 1).dispatch)
    if core.issue_width:
        cycle = max(cycle, _earlier(pipeline, core.issue_width).dispatch + 1)
    if core.window:
        cycle = max(cycle, _earlier(pipeline, core.window).commit)
    if demand.is_ordered and core.load_store_queue:
        leaving = pipeline.progress.ordered - core.load_store_queue
        cycle = max(cycle, pipeline.ordered_commits[leaving & (_HISTORY - 1)])
    return cycle


@inline
def _issue(pipeline: Pipeline, demand: Demand, address: int, dispatched: int) -> int:
    """Issue waits for the sources, for the stores that a load may depend on, and for a unit."""
    core = pipeline.core
    progress = pipeline.progress
    # An access's first source is its base, so its address can be formed before the other sources are ready.
    cycle = max(dispatched + 1, pipeline.ready[demand.first])
    if core.in_order:
        cycle = max(cycle, progress.next_issue)
    if demand.adds_address and core.address_generation:
        cycle = reserve(pipeline.units, ALUS, cycle) + 1
    if demand.work == Work.WRITE:
        progress.store_addresses_known = max(progress.store_addresses_known, cycle)
    elif demand.is_ordered:
        cycle = max(cycle, _stores_allow_load(pipeline, address, demand.access_bytes))
    cycle = max(cycle, pipeline.ready[demand.second], pipeline.ready[demand.third])
    progress.next_issue = reserve(pipeline.units, demand.pool, cycle)
    return progress.next_issue


@inline
def _stores_allow_load(pipeline: Pipeline, address: int, size: int) -> int:
    """The cycle from which no earlier store holds up a load of these bytes."""
    cycle = pipeline.progress.store_addresses_known if pipeline.core.loads_wait else 0
    for byte_address in range(address, address + size):
        stored = pipeline.stored[byte_address & (_STORED_BYTES - 1)]
        if stored.address == byte_address:
            cycle = max(cycle, stored.ready)
    return cycle


@inline
def _complete(pipeline: Pipeline, demand: Demand, row: Executed, issued: int) -> int:
    """Do an instruction's work. Returns the cycle from which its result can be used."""
    cycle = issued + demand.latency
    if demand.work == Work.READ:
        cycle = _access(pipeline, row.address, issued, is_write=False) + pipeline.core.load_latency
    elif demand.work == Work.WRITE:
        _access(pipeline, row.address, issued, is_write=True)
        _remember_store(pipeline, row.address, demand.access_bytes, cycle)
    elif demand.work == Work.CACHED_LOOKUP:
        cycle = _look_up(pipeline, pipeline.sbox_caches[demand.sbox_cache], row.address, issued)
    elif demand.work == Work.EMPTY_SBOX_CACHE:
        pipeline.sbox_caches[demand.sbox_cache].table = NO_ADDRESS
    elif demand.work == Work.SLOW_SHIFT:
        pipeline.progress.next_issue = cycle  # an in-order core waits for its shifter
    elif demand.work == Work.BRANCH:
        _resolve_branch(pipeline, row, cycle)
    elif demand.work == Work.JUMP:
        pipeline.progress.fetched_blocks += 1
    if demand.dest != NO_REGISTER:
        pipeline.ready[demand.dest] = cycle
    return cycle


@inline
def _access(pipeline: Pipeline, address: int, now: int, is_write: bool) -> int:
    """The cycle in which the data cache has one of the ISS's addresses."""
    if pipeline.core.perfect_memory:
        return now
    if address >= pipeline.progress.message_start:
        address += pipeline.progress.message_offset
    return access_data(pipeline.memory, address, now, is_write)


@inline
def _remember_store(pipeline: Pipeline, address: int, size: int, ready: int) -> None:
    for byte_address in range(address, address + size):
        stored = pipeline.stored[byte_address & (_STORED_BYTES - 1)]
        stored.address = byte_address
        stored.ready = ready


@inline
def _look_up(pipeline: Pipeline, cache: _SboxCache, address: int, issued: int) -> int:
    """A lookup in an S-box cache takes a cycle, once its sector has come from the data cache."""
    if pipeline.core.perfect_memory:
        return issued + 1
    wanted = address // SBOX_BYTES
    if cache.table != wanted:
        cache.table = wanted
        for sector in range(_SECTORS):
            cache.arrivals[sector] = _ABSENT
    sector = address % SBOX_BYTES // _SECTOR_BYTES
    if cache.arrivals[sector] == _ABSENT:
        in_data_cache = _access(pipeline, address, issued, is_write=False)
        cache.arrivals[sector] = in_data_cache + pipeline.core.load_latency
    return max(issued, cache.arrivals[sector]) + 1


@inline
def _resolve_branch(pipeline: Pipeline, row: Executed, completed: int) -> None:
    """Count a branch. After a wrong guess, the right path issues the penalty after the branch completes."""
    core = pipeline.core
    progress = pipeline.progress
    progress.branches += 1
    if row.taken:
        progress.taken += 1
        progress.fetched_blocks += 1
    if predict_and_learn(core.predictor, pipeline.predictor, row.pc, row.taken):
        progress.predicted += 1
    else:
        refetch = completed + core.mispredict_penalty - _FRONT_END
        _start_fetch_cycle(progress, max(progress.fetch_cycle + 1, refetch))


@inline
def _commit(pipeline: Pipeline, demand: Demand, dispatched: int, completed: int) -> None:
    """Commit is in order, and as wide as issue. The instruction then joins the past."""
    progress = pipeline.progress
    cycle = max(completed, progress.last_commit)
    if pipeline.core.issue_width:
        cycle = max(cycle, _earlier(pipeline, pipeline.core.issue_width).commit + 1)
    current = _earlier(pipeline, 0)
    current.dispatch = dispatched
    current.commit = cycle
    progress.last_commit = cycle
    progress.instructions += 1
    if demand.is_ordered:
        pipeline.ordered_commits[progress.ordered & (_HISTORY - 1)] = cycle
        progress.ordered += 1
