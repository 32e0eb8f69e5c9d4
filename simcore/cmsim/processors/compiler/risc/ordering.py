"""Clears away what selection left, and puts each block in an order that suits a pipeline."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from cmsim.processors.compiler.blocks import rename
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op, OpClass
from cmsim.processors.isa.program import Instruction, Operand, Reg

_Copies = Mapping[Reg, Operand]
_LOOKAHEAD, _WIDTH = 16, 4  # looking further would keep more values alive than there are registers
_LATENCIES = {OpClass.LOAD: 2, OpClass.LONG: 4}
_FUSED = {Op.ROL: Op.ROLX, Op.ROR: Op.RORX}


def tidied(
    blocks: list[list[Instruction]], carries: Mapping[int, _Copies], machine: Machine
) -> list[list[Instruction]]:
    blocks = _alive(blocks, carries)
    if Op.ROLX in machine.operations:
        uses = _uses(blocks, carries)
        blocks = _alive([list(_with_rotating_xors(block, uses)) for block in blocks], carries)
    spare = map(Reg, itertools.count(-1, -1))
    elsewhere = _uses(blocks, carries)
    return [_with_copies(block, carries.get(at, {}), elsewhere, spare) for at, block in enumerate(blocks)]


def _uses(blocks: list[list[Instruction]], carries: Mapping[int, _Copies]) -> Counter[Operand]:
    copied = (source for copies in carries.values() for source in copies.values())
    return Counter([*(source for block in blocks for it in block for source in it.sources), *copied])


def _alive(blocks: list[list[Instruction]], carries: Mapping[int, _Copies]) -> list[list[Instruction]]:
    needed: set[Operand | None] = {
        None,
        *(source for copies in carries.values() for source in copies.values()),
    }
    kept: list[list[Instruction]] = []
    for block in reversed(blocks):
        kept.append([])
        for it in reversed(block):
            if it.dest in needed:
                needed.update(it.sources)
                kept[-1].append(it)
    return [block[::-1] for block in reversed(kept)]


def _with_rotating_xors(block: list[Instruction], uses: Counter[Operand]) -> Iterator[Instruction]:
    """ROLX replaces its other input, so that must have no further use."""
    made: dict[Operand | None, Instruction] = {}
    for it in block:
        for turned, other in (it.sources, it.sources[::-1]) if it.op is Op.XOR else ():
            rotate = made.get(turned)
            if rotate and rotate.op in _FUSED and other in made and uses[other] == 1:
                source, distance = rotate.sources
                if isinstance(distance, int) and rotate.bits == it.bits:
                    it = replace(it, op=_FUSED[rotate.op], sources=(source, other), immediate=distance)
                    break
        made[it.dest] = it
        yield it


def _with_copies(
    block: list[Instruction], copies: _Copies, uses: Counter[Operand], spare: Iterator[Reg]
) -> list[Instruction]:
    """A value is made in its carried register where the old one is dead by then, and else moved there."""
    if not copies:
        return block
    closing = 2 * bool(block and block[-1].kind is OpClass.BRANCH)  # the index's step, and the branch
    body, end = block[: len(block) - closing], block[len(block) - closing :]
    made: dict[Operand | None, int] = {it.dest: at for at, it in enumerate(body)}
    last_read = {source: at for at, it in enumerate(body) for source in it.sources}
    here = Counter(source for it in body for source in it.sources)
    names = {
        source: dest
        for dest, source in copies.items()
        if isinstance(source, Reg)
        and last_read.get(dest, -1) <= made.get(source, -2)
        and dest not in copies.values()
        and uses[source] == here[source] + 1
    }
    waiting = {dest: source for dest, source in copies.items() if source not in names}
    while waiting:
        dest = next((it for it in waiting if it not in waiting.values()), None)
        if dest is None:  # they form a ring
            dest, saved = next(iter(waiting)), next(spare)
            body.append(move(saved, dest))
            waiting = {other: saved if source == dest else source for other, source in waiting.items()}
        body.append(move(dest, waiting.pop(dest)))
    return [rename(it, names) for it in body] + end


def move(dest: Reg, source: Operand) -> Instruction:
    return Instruction(Op.OR, dest, (source, 0), role="move")


def _predecessors(block: list[Instruction]) -> Iterator[dict[int, int]]:
    """For each instruction, those that it follows and by how many cycles. A segment counts as a register."""
    writer: dict[object, int] = {}
    readers: dict[object, list[int]] = defaultdict(list)
    for at, it in enumerate(block):
        written = it.dest or it.segment
        waits = dict.fromkeys(readers.pop(written, []), 0)
        if written in writer:
            waits[writer[written]] = 0
        for read in (*it.reads, it.segment) if it.segment else it.reads:
            if read in writer:
                waits[writer[read]] = _LATENCIES.get(block[writer[read]].kind, 1)
            readers[read].append(at)
        writer[written] = at
        yield waits


def in_order(block: list[Instruction]) -> list[Instruction]:
    """List scheduling, the oldest ready instruction first."""
    closing = bool(block and block[-1].kind is OpClass.BRANCH)
    waits, upcoming = list(_predecessors(block)), iter(range(len(block) - closing))
    window, issued = list(itertools.islice(upcoming, _LOOKAHEAD)), dict[int, int]()
    for cycle in itertools.count():
        if not window:
            break
        room = _WIDTH
        for at in list(window):
            if room and all(issued.get(other, cycle + 1) + gap <= cycle for other, gap in waits[at].items()):
                issued[at], room = cycle, room - 1
                window.remove(at)
        window += itertools.islice(upcoming, _WIDTH - room)
    return [block[at] for at in issued] + block[len(issued) :]
