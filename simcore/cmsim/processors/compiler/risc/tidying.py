"""Clears away what selection left: dead code, rotations that can join an xor, and the loops' copies."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from cmsim.processors.compiler.blocks import rename
from cmsim.processors.compiler.risc.emitter import move
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import AnyOp, Op, OpClass
from cmsim.processors.isa.program import Instruction, Operand, Reg

_Blocks = list[list[Instruction]]
_Copies = Mapping[Reg, Operand]  # they happen all at once
_WITH_XOR: dict[AnyOp, Op] = {Op.ROL: Op.ROLX, Op.ROR: Op.RORX}


def tidied(blocks: _Blocks, carries: Mapping[int, _Copies], machine: Machine) -> _Blocks:
    """The blocks, tidied. `carries` has, by block, the copies into the registers that loops carry."""
    blocks = _without_dead_code(blocks, carries)
    if Op.ROLX in machine.operations:
        uses = _uses(blocks, carries)
        blocks = [_with_rotating_xors(block, uses) for block in blocks]
        blocks = _without_dead_code(blocks, carries)
    fresh = map(Reg, itertools.count(-1, -1))  # selection has used only positive numbers
    uses = _uses(blocks, carries)
    return [_with_copies(block, carries.get(number, {}), uses, fresh) for number, block in enumerate(blocks)]


def _copied(carries: Mapping[int, _Copies]) -> list[Operand]:
    return [source for copies in carries.values() for source in copies.values()]


def _uses(blocks: _Blocks, carries: Mapping[int, _Copies]) -> Counter[Operand]:
    read = [source for block in blocks for instruction in block for source in instruction.sources]
    return Counter(read + _copied(carries))


def _without_dead_code(blocks: _Blocks, carries: Mapping[int, _Copies]) -> _Blocks:
    needed = set(_copied(carries))
    kept_blocks = []
    for block in reversed(blocks):
        kept = []
        for instruction in reversed(block):
            if instruction.dest is None or instruction.dest in needed:
                needed.update(instruction.sources)
                kept.append(instruction)
        kept_blocks.append(kept[::-1])
    return kept_blocks[::-1]


def _with_rotating_xors(block: list[Instruction], uses: Counter[Operand]) -> list[Instruction]:
    """The block with ROLX or RORX for each xor of a rotation that can be one."""
    makers: dict[Operand | None, Instruction] = {}

    def fused(xor: Instruction) -> Instruction:
        for turned, other in (xor.sources, xor.sources[::-1]):
            rotate = makers.get(turned)
            may_be_replaced = other in makers and uses[other] == 1  # the result goes into that register
            if rotate and rotate.op in _WITH_XOR and may_be_replaced:
                source, distance = rotate.sources
                if isinstance(distance, int) and rotate.bits == xor.bits:
                    return replace(xor, op=_WITH_XOR[rotate.op], sources=(source, other), immediate=distance)
        return xor

    result = []
    for instruction in block:
        result.append(fused(instruction) if instruction.op is Op.XOR else instruction)
        makers[instruction.dest] = result[-1]
    return result


def _with_copies(
    block: list[Instruction], copies: _Copies, uses: Counter[Operand], fresh: Iterator[Reg]
) -> list[Instruction]:
    """The block with its copies done: by making a value in its carried register, or else by a move."""
    if not copies:
        return block
    end = len(block)
    if block and block[-1].kind is OpClass.BRANCH:
        end -= 2  # the index's step and the branch stay last
    body = block[:end]
    names = _made_in_place(body, copies, uses)
    body += _moves({dest: source for dest, source in copies.items() if source not in names}, fresh)
    return [rename(instruction, names) for instruction in body] + block[end:]


def _made_in_place(body: list[Instruction], copies: _Copies, uses: Counter[Operand]) -> dict[Reg, Reg]:
    """The values that can be made in their carried registers, because the old value is dead by then."""
    made_at = {instruction.dest: at for at, instruction in enumerate(body)}
    last_read = {source: at for at, instruction in enumerate(body) for source in instruction.sources}
    uses_here = Counter(source for instruction in body for source in instruction.sources)
    names = {}
    for dest, source in copies.items():
        if not isinstance(source, Reg) or source not in made_at:
            continue
        old_value_is_dead = last_read.get(dest, -1) <= made_at[source] and dest not in copies.values()
        only_this_copy_needs_it = uses[source] == uses_here[source] + 1
        if old_value_is_dead and only_this_copy_needs_it:
            names[source] = dest
    return names


def _moves(copies: _Copies, fresh: Iterator[Reg]) -> Iterator[Instruction]:
    """Moves that do simultaneous copies one at a time. A register is overwritten only after it is read."""
    waiting = dict(copies)
    while waiting:
        dest = next((register for register in waiting if register not in waiting.values()), None)
        if dest is None:  # the rest form a ring, which a spare register breaks
            dest = next(iter(waiting))
            saved = next(fresh)
            yield move(saved, dest)
            waiting = {other: saved if source == dest else source for other, source in waiting.items()}
        yield move(dest, waiting.pop(dest))
