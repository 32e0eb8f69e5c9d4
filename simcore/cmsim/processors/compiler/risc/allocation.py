"""Register allocation by linear scan. Spilled values go to the stack, and constants are made again."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from cmsim.processors.ciphers.graph import Region
from cmsim.processors.compiler.layout import Layout
from cmsim.processors.compiler.risc.ordering import move
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op, OpClass
from cmsim.processors.isa.program import LENGTH_REGISTER, Instruction, Reg

_REGISTERS = 29  # of 32, one is zero and two serve the spilled values
_SCRATCH = Reg(_REGISTERS), Reg(_REGISTERS + 1)
_LENGTH = Reg(LENGTH_REGISTER)
_TIED = (Op.ROLX, Op.RORX)


def _lives(blocks: list[list[Instruction]]) -> tuple[dict[Reg, list[int]], Counter[Reg]]:
    """Each register's first and last position, and its uses, of which those in loops count more."""
    code, starts = [it for block in blocks for it in block], [0, *itertools.accumulate(map(len, blocks))]
    loops = [(starts[it.immediate], at) for at, it in enumerate(code) if it.kind is OpClass.BRANCH]
    lives, weights = {_LENGTH: [-1, -1]}, Counter[Reg]()
    for at, it in enumerate(code):
        weight = 8 ** sum(top <= at <= end for top, end in loops)
        for register in (*it.reads, it.dest) if it.dest else it.reads:
            lives.setdefault(register, [at, at])[1] = at
            weights[register] += weight
    for top, end in loops:
        for life in lives.values():
            if life[0] < top <= life[1] < end:
                life[1] = end
    return lives, weights


def _scan(blocks: list[list[Instruction]]) -> tuple[dict[Reg, Reg], list[Reg]]:
    """The registers given out, and the values that got none."""
    lives, weights = _lives(blocks)
    ties = {it.dest: it.sources[1] for block in blocks for it in block if it.op in _TIED}
    names: dict[Reg, Reg] = {}
    holders: dict[Reg, Reg] = {}
    spilled = []
    for value, (first, _) in lives.items():
        holders = {name: held for name, held in holders.items() if lives[held][1] > first or held == _LENGTH}
        wanted = names.get(tie) if isinstance(tie := ties.get(value), Reg) else None
        free = (it for it in (wanted, *_NAMES) if it and it not in holders)
        if not (name := next(free, None)):
            rivals = (it for it in (*holders.values(), value) if it != _LENGTH)
            loser = min(rivals, key=lambda it: weights[it] / (1 + lives[it][1] - lives[it][0]))
            spilled.append(loser)
            if loser == value:
                continue
            name = names.pop(loser)
        names[value], holders[name] = name, value
    return names, spilled


_NAMES = [Reg(number) for number in range(_REGISTERS)]


def allocate(
    blocks: list[list[Instruction]], constants: Mapping[Reg, Instruction], layout: Layout, machine: Machine
) -> list[list[Instruction]]:
    names, spilled = _scan(blocks)
    size, stacked = machine.register_bits // 8, [it for it in spilled if it not in constants]
    stack = layout.address(Region.table("stack", [0] * len(stacked), size)) if stacked else 0
    slots = {value: stack + size * at for at, value in enumerate(stacked)}

    def rewritten(it: Instruction) -> Iterator[Instruction]:
        if it.dest in constants and it.dest not in names:
            return
        sources = [names.get(source, source) if isinstance(source, Reg) else source for source in it.sources]
        for place, source in enumerate(it.sources):
            if isinstance(source, Reg) and source not in names:
                sources[place] = scratch = _SCRATCH[place]
                if source in constants:
                    yield replace(constants[source], dest=scratch)
                else:
                    yield Instruction(Op.LD, scratch, (0,), immediate=slots[source], role="memory")
        home = dest = it.dest and names.get(it.dest, _SCRATCH[1])
        if it.op in _TIED and dest != sources[1]:
            if sources[1] != _SCRATCH[1]:
                yield move(_SCRATCH[1], sources[1])
            dest = sources[1] = _SCRATCH[1]
        if not (it.op is Op.OR and sources == [dest, 0]):
            yield replace(it, dest=dest, sources=tuple(sources))
        if it.dest and it.dest in slots:
            yield Instruction(Op.ST, None, (0, _SCRATCH[1]), immediate=slots[it.dest], role="memory")
        elif home and dest and home != dest:
            yield move(home, dest)

    return [[new for it in block for new in rewritten(it)] for block in blocks]
