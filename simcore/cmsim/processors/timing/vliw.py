"""The CryptoManiac's pipeline: a bundle a cycle, plus the fill and the mispredicted branches."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from cmsim.processors.isa.simulator import Processor
from cmsim.processors.isa.state import Action, Decoded, Executed
from cmsim.support.jit import inline, jit_in_place
from cmsim.support.records import Table

Btb = NDArray[np.int64]  # the branch target buffer: branches' pcs, the most recently used first
_EMPTY = -1


@dataclass(frozen=True)
class KernelRun:
    """What a kernel made of a message, and the cycles that it took."""

    output: bytes
    cycles: int
    tag: bytes | None = field(default=None, repr=False)  # in a mode that authenticates


def execute(processor: Processor, message: bytes) -> KernelRun:
    machine = processor.machine
    btb = _warm_btb(processor)
    cycles = machine.stages - 1  # to fill the pipeline
    for executed in processor.execute(message):
        cycles += _cycles(executed, processor.code, btb, machine.mispredict_penalty)
    return KernelRun(processor.message, cycles)


def _warm_btb(processor: Processor) -> Btb:
    """A buffer that holds the last loops' branches, since an element runs one kernel for unit after unit."""
    code = processor.code
    goes_back = code["immediate"] <= np.arange(len(code))
    loop_branches = np.flatnonzero((code["action"] == Action.BRANCH) & goes_back)
    btb = np.full(processor.machine.btb_entries, _EMPTY, np.int64)
    held = loop_branches[::-1][: len(btb)]
    btb[: len(held)] = held
    return btb


@inline
def _predict_and_learn(btb: Btb, pc: int, taken: bool) -> bool:
    """Whether the buffer guesses a branch's outcome. A hit predicts taken; a taken branch gets an entry."""
    entry = 0
    while entry < len(btb) and btb[entry] != pc:
        entry += 1
    is_hit = entry < len(btb)
    if len(btb) and (is_hit or taken):
        vacated = entry if is_hit else len(btb) - 1
        for later in range(vacated, 0, -1):
            btb[later] = btb[later - 1]
        btb[0] = pc
    return is_hit == taken


@jit_in_place
def _cycles(executed: Table[Executed], code: Table[Decoded], btb: Btb, mispredict_penalty: int) -> int:
    cycles = 0
    for row in executed:
        instruction = code[row.pc]
        if instruction.ends_bundle:
            cycles += 1
        if instruction.action == Action.BRANCH and not _predict_and_learn(btb, row.pc, row.taken):
            cycles += mispredict_penalty
    return cycles
