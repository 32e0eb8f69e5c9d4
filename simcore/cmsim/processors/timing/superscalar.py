"""A superscalar core, out of order or in order, fed by the executed instructions.

Each instruction in turn gets its cycles of fetch, dispatch, issue, completion and commit. No later
instruction can delay an earlier one, so one pass with fixed-size tables is enough.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import SBOX_BYTES
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.timing.branches import PREDICTORS, new_predictor, predicts
from cmsim.processors.timing.cores import CACHES, Core
from cmsim.processors.timing.memory import L1D, L1I, access, empty_caches
from cmsim.processors.timing.units import ALU, MULTIPLIER, PORT, ROTATOR, SBOX_CACHE, idle_units, reserve
from cmsim.support.jit import inline, jit_in_place

_COMPUTE, _SHIFT, _BRANCH, _SYNC, _LOOKUP, _ALIASED, _LOAD, _STORE = range(8)  # the last three are ordered
_CODE_AT, _MESSAGE_STRIDE = 1 << 40, 1 << 28
_HISTORY, _STORES, _SECTOR_BYTES = 8192, 1 << 15, 32
_FRONT_END = 2  # cycles from fetch to the earliest issue

_SETTINGS = [name for name in Core.model_fields if name not in ("preset", "page", *CACHES)]
_COUNTS = ("instructions", "branches", "taken", "predicted")
_STATE = (
    "fetch",
    "fetched",
    "blocks",
    "code_line",
    "issue",
    "addresses_known",
    "ordered",
    "message_at",
    "offset",
)
_CORE = np.dtype([(name, "i8") for name in (*_SETTINGS, *_COUNTS, *_STATE)])
_STATIC = np.dtype(
    [(name, "i4") for name in ("kind", "unit", "latency", "size", "dest", "a", "b", "c", "table")]
)
_PAST = np.dtype([("dispatch", "i8"), ("commit", "i8"), ("ordered_commit", "i8")])
_STORED = np.dtype([("address", "i8"), ("ready", "i8")])
_SBOX = np.dtype([("table", "i8"), ("ready", "i8", SBOX_BYTES // _SECTOR_BYTES)])


class Timed(NamedTuple):
    cycles: int
    instructions: int
    branches: int
    taken: int
    predicted: int
    accesses: dict[str, int]  # by cache
    misses: dict[str, int]


def _statics(processor: Processor, core: Core) -> NDArray[Any]:
    code, statics = processor.code, np.zeros(len(processor.code), _STATIC)

    def are(*ops: Op) -> NDArray[np.bool_]:
        return np.isin(code["op"], ops)

    for name in ("dest", "a", "b", "c"):
        statics[name] = code[name]
    lookups, shifts = are(Op.SBOX_AT), are(Op.SLL, Op.SRL, Op.ROL, Op.ROR) & bool(core.shift_bits)
    kinds = {
        _SHIFT: shifts,
        _BRANCH: are(Op.BNE, Op.BEQ),
        _SYNC: are(Op.SBOXSYNC),
        _LOOKUP: lookups & (code["immediate"] == 0),
        _ALIASED: lookups & (code["immediate"] != 0),
        _LOAD: are(Op.LD, Op.LDB, Op.PTWN),
        _STORE: are(Op.ST, Op.STB),
    }
    statics["kind"] = np.select(list(kinds.values()), list(kinds), _COMPUTE)
    multiplies, rotates = are(Op.MUL, Op.MULMOD), are(Op.ROL, Op.ROR, Op.ROLX, Op.RORX, Op.XBOX)
    statics["unit"] = np.select([multiplies, rotates], [MULTIPLIER, ROTATOR], ALU)
    # A shift by a register is charged for the farthest that it could go.
    distance = np.where(
        code["b"] < processor.machine.registers, 31, processor.registers[code["b"], 0].astype(int)
    )
    shift_cycles = np.maximum(1, -(-distance // (core.shift_bits or 1)))
    statics["latency"] = np.select([multiplies, shifts], [core.multiply_latency or 1, shift_cycles], 1)
    statics["size"] = np.select([are(Op.LDB, Op.STB), lookups], [1, 4], code["bits"] // 8)
    statics["table"] = code["table"] % (core.sbox_caches or 1)
    return statics


class CoreModel:
    """Caches and predictors stay warm from one run to the next, but each message arrives cold."""

    def __init__(self, processor: Processor, core: Core) -> None:
        self._processor, self._statics = processor, _statics(processor, core)
        self._core = np.zeros(1, _CORE)
        for name in _SETTINGS:
            value = getattr(core, name)
            self._core[name] = PREDICTORS.index(value) if name == "predictor" else value
        self._core["message_at"], self._core["code_line"] = processor.machine.data_memory, -1
        self._caches, lines = empty_caches(core)
        self._past, self._now = np.zeros(_HISTORY, _PAST), 0
        ready, stores, sboxes = (
            np.zeros(len(processor.registers), int),
            np.zeros(_STORES, _STORED),
            np.zeros(16, _SBOX),
        )
        sboxes["table"] = -1
        self._tables = (
            self._past,
            ready,
            stores,
            sboxes,
            new_predictor(),
            *idle_units(core),
            self._caches,
            lines,
        )

    def _counts(self) -> NDArray[np.int64]:
        return np.concatenate(
            [*(self._core[name] for name in _COUNTS), self._caches["accesses"], self._caches["misses"]]
        )

    def run(self, message: bytes) -> Timed:
        """From the first fetch, into an empty pipeline, to the last commit."""
        start, before, core = self._now, self._counts(), self._core[0]
        core["fetch"], core["fetched"], core["blocks"] = start, 0, 0
        core["offset"] += _MESSAGE_STRIDE
        for executed in self._processor.execute(message):
            self.advance(executed)
        self._now = int(self._past["commit"].max())
        instructions, branches, taken, predicted, *rest = (self._counts() - before).tolist()
        accesses, misses = (dict(zip(CACHES, it, strict=False)) for it in (rest, rest[len(CACHES) :]))
        return Timed(self._now - start, instructions, branches, taken, predicted, accesses, misses)

    def advance(self, executed: NDArray[Any]) -> None:
        _advance(executed, self._statics, self._core, *self._tables)


@inline
def _back(number: int, distance: int) -> int:
    return number - distance & _HISTORY - 1


@inline
def _fetch(core: Any, past: Any, caches: Any, lines: Any, pc: int) -> int:
    cycle = core.fetch
    if 0 < core.fetch_width <= core.fetched or 0 < core.fetch_blocks <= core.blocks:
        cycle += 1
    if core.fetch_queue:
        cycle = max(cycle, past[_back(core.instructions, core.fetch_queue)].dispatch)
    if not core.perfect_memory:
        address = _CODE_AT + 4 * pc
        if address >> caches[L1I].shift == core.code_line:
            caches[L1I].accesses += 1
        else:
            core.code_line = address >> caches[L1I].shift
            cycle = access(core, caches, lines, L1I, address, cycle, False)
    if cycle > core.fetch:
        core.fetch, core.fetched, core.blocks = cycle, 0, 0
    core.fetched += 1
    return int(cycle)


@inline
def _dispatch(core: Any, past: Any, fetched: int, is_ordered: bool) -> int:
    number = core.instructions
    cycle = max(fetched + 1, past[_back(number, 1)].dispatch)
    if core.issue_width:
        cycle = max(cycle, past[_back(number, core.issue_width)].dispatch + 1)
    if core.window:
        cycle = max(cycle, past[_back(number, core.window)].commit)
    if is_ordered and core.load_store_queue:
        cycle = max(cycle, past[_back(core.ordered, core.load_store_queue)].ordered_commit)
    return int(cycle)


@inline
def _data(core: Any, caches: Any, lines: Any, address: int, now: int, write: bool) -> int:
    if core.perfect_memory:
        return now
    return access(core, caches, lines, L1D, address + core.offset * (address >= core.message_at), now, write)


@inline
def _from_sbox_cache(core: Any, sbox: Any, caches: Any, lines: Any, address: int, issue: int) -> int:
    if core.perfect_memory:
        return issue + 1
    if sbox.table != address // SBOX_BYTES:
        sbox.table = address // SBOX_BYTES
        for sector in range(len(sbox.ready)):
            sbox.ready[sector] = 0
    sector = address % SBOX_BYTES // _SECTOR_BYTES
    if not sbox.ready[sector]:
        sbox.ready[sector] = _data(core, caches, lines, address, issue, False) + core.load_latency
    return int(max(issue, sbox.ready[sector]) + 1)


@jit_in_place
def _advance(
    executed: Any, statics: Any, state: Any, past: Any, ready: Any, stores: Any, sboxes: Any, predictor: Any,
    units: Any, cycles: Any, caches: Any, lines: Any,
) -> None:  # fmt: skip
    core = state[0]
    for row in executed:
        it, address = statics[row.pc], row.address
        dispatch = _dispatch(core, past, _fetch(core, past, caches, lines, row.pc), it.kind >= _ALIASED)
        start = max(dispatch + 1, ready[it.a], core.issue if core.in_order else 0)
        if it.kind >= _LOAD and core.address_generation:
            start = reserve(units, cycles, ALU, start) + 1
        if it.kind == _STORE:
            core.addresses_known = max(core.addresses_known, start)
        start = max(start, ready[it.b], ready[it.c])
        if it.kind == _LOAD or it.kind == _ALIASED:
            start = max(start, core.addresses_known * core.loads_wait)
            for byte in range(address, address + it.size):
                if stores[byte & _STORES - 1].address == byte:
                    start = max(start, stores[byte & _STORES - 1].ready)
        cached = it.kind == _LOOKUP and core.sbox_caches > 0
        unit = SBOX_CACHE + it.table if cached else PORT if it.kind >= _LOOKUP else it.unit
        core.issue = issue = reserve(units, cycles, unit, start)
        done = issue + it.latency

        if cached:
            done = _from_sbox_cache(core, sboxes[it.table], caches, lines, address, issue)
        elif it.kind >= _LOOKUP:
            arrival = _data(core, caches, lines, address, issue, it.kind == _STORE)
            if it.kind == _STORE:
                for byte in range(address, address + it.size):
                    stores[byte & _STORES - 1].address, stores[byte & _STORES - 1].ready = byte, done
            else:
                done = arrival + core.load_latency
        elif it.kind == _SHIFT:
            core.issue = done if it.latency > 1 else issue  # an in-order core waits for its slow shifter
        elif it.kind == _SYNC:
            sboxes[it.table].table = -1
        elif it.kind == _BRANCH:
            is_right = predicts(core.predictor, predictor, row.pc, row.taken)
            core.branches += 1
            core.taken += row.taken
            core.predicted += is_right
            core.blocks += row.taken
            if not is_right:
                resumes = max(core.fetch + 1, done + core.mispredict_penalty - _FRONT_END)
                core.fetch, core.fetched, core.blocks = resumes, 0, 0
        if it.dest >= 0:
            ready[it.dest] = done

        number = core.instructions
        commit = max(done, past[_back(number, 1)].commit)
        if core.issue_width:
            commit = max(commit, past[_back(number, core.issue_width)].commit + 1)
        past[_back(number, 0)].dispatch, past[_back(number, 0)].commit = dispatch, commit
        core.instructions += 1
        if it.kind >= _ALIASED:
            past[_back(core.ordered, 0)].ordered_commit = commit
            core.ordered += 1
