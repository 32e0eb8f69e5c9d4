"""The VLIW pipeline: a bundle a cycle, plus the fill and the mispredicted branches."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.simulator import Processor
from cmsim.support.jit import jit


@dataclass(frozen=True)
class KernelRun:
    output: bytes
    cycles: int


def execute(processor: Processor, message: bytes) -> KernelRun:
    pipeline = Pipeline(processor.code, processor.machine)
    for executed in processor.execute(message):
        pipeline.advance(executed)
    return KernelRun(processor.message, pipeline.cycles)


class Pipeline:
    def __init__(self, code: NDArray[Any], machine: Machine) -> None:
        self._code, self._penalty = code, machine.mispredict_penalty
        self.cycles = machine.stages - 1
        # An element runs one kernel for unit after unit, so its loop branches are already in the buffer.
        branches = (code["op"] == Op.BNE) | (code["op"] == Op.BEQ)
        loops = np.flatnonzero(branches & (code["immediate"] <= np.arange(len(code))))
        self._btb = np.full(machine.btb_entries, -1, np.int64)  # most recently used first
        known = loops[::-1][: machine.btb_entries]
        self._btb[: len(known)] = known

    def advance(self, executed: NDArray[Any]) -> None:
        self.cycles += _cycles(executed, self._code, self._btb, self._penalty)


@jit
def _cycles(executed: Any, code: Any, btb: Any, penalty: int) -> int:
    cycles = 0
    for row in executed:
        cycles += code[row.pc].ends_bundle
        if code[row.pc].op != Op.BNE and code[row.pc].op != Op.BEQ:
            continue
        entry = 0
        while entry < len(btb) and btb[entry] != row.pc:
            entry += 1
        hit = entry < len(btb)  # a hit predicts taken
        if hit != row.taken:
            cycles += penalty
        if len(btb) and (hit or row.taken):
            for later in range(min(entry, len(btb) - 1), 0, -1):
                btb[later] = btb[later - 1]
            btb[0] = row.pc
    return cycles
