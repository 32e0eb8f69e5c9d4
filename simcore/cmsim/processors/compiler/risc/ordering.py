"""Puts a block's instructions in an order that suits a pipeline."""

import itertools
from collections import defaultdict
from collections.abc import Iterator

from cmsim.processors.declared.declaration import Declared
from cmsim.processors.isa.operations import OpClass
from cmsim.processors.isa.program import Instruction, Reg

# The order is made for a typical core, and not for the one that will run it.
_WIDTH = 4
_LATENCIES = {OpClass.LOAD: 2, OpClass.LONG: 4}
_LOOKAHEAD = 16  # looking further would keep more values alive than there are registers


def in_order(block: list[Instruction]) -> list[Instruction]:
    """The block after list scheduling, with the oldest ready instruction first. A branch stays last."""
    waits = list(_predecessors(block))
    ends_in_branch = bool(block) and block[-1].kind is OpClass.BRANCH
    movable = len(block) - 1 if ends_in_branch else len(block)
    upcoming = iter(range(movable))
    window = list(itertools.islice(upcoming, _LOOKAHEAD))
    cycle_of: dict[int, int] = {}  # in the order of issue

    def is_ready(position: int, cycle: int) -> bool:
        return all(at in cycle_of and cycle_of[at] + gap <= cycle for at, gap in waits[position].items())

    cycle = 0
    while window:
        issued = 0
        for position in list(window):
            if issued < _WIDTH and is_ready(position, cycle):
                cycle_of[position] = cycle
                window.remove(position)
                issued += 1
        window += itertools.islice(upcoming, issued)
        cycle += 1
    return [block[position] for position in cycle_of] + block[movable:]


def _latency(instruction: Instruction) -> int:
    if isinstance(instruction.op, Declared):
        return instruction.op.declaration.latency
    return _LATENCIES.get(instruction.kind, 1)


def _predecessors(block: list[Instruction]) -> Iterator[dict[int, int]]:
    """For each instruction, those that it follows and by how many cycles. A segment counts as a register."""
    writer: dict[Reg | str, int] = {}
    readers: dict[Reg | str, list[int]] = defaultdict(list)
    for position, instruction in enumerate(block):
        written = instruction.dest or instruction.segment
        reads: list[Reg | str] = list(instruction.reads)
        if instruction.segment:
            reads.append(instruction.segment)

        waits = dict.fromkeys(readers.pop(written, []), 0)
        if written in writer:
            waits[writer[written]] = 0
        for read in reads:
            if read in writer:
                waits[writer[read]] = _latency(block[writer[read]])
            readers[read].append(position)
        writer[written] = position
        yield waits
