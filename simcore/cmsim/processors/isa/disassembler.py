"""From programs to the text that the assembler reads."""

import itertools
from collections.abc import Container, Iterator, Sequence

from cmsim.processors.isa.assembler import MESSAGE, Vector
from cmsim.processors.isa.listing import Variant
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OpClass
from cmsim.processors.isa.program import Instruction, Program, Segment

_BYTES_PER_LINE = 32


def header(cipher: str, block_bytes: int, comment: str) -> str:
    return f"; {comment}\n.cipher {cipher}\n.block {block_bytes}\n"


def labels_of(program: Program) -> dict[int, str]:
    rounds = {loop.start for loop in program.round_loops}
    backward = {target for number, target in program.branches() if target <= number}
    return {
        target: f"{'rounds' if target in rounds else 'loop' if target in backward else 'skip'}_{target}"
        for _, target in program.branches()
    }


def slots_of(program: Program, machine: Machine) -> list[list[str]]:
    """Every slot's text, with names for addresses and targets."""
    labels = labels_of(program)
    places = {it.name: it.place for it in program.segments if not it.in_cache} | {
        MESSAGE: machine.data_memory
    }

    def text(it: Instruction) -> str:
        if it.kind is OpClass.BRANCH:
            return it.text(labels[it.immediate])
        if it.segment not in places:
            return str(it)
        return it.text(f"{it.segment}{it.immediate - places[it.segment]:+}".removesuffix("+0"))

    return [[text(slot) if slot else "nop" for slot in bundle] or ["nop"] for bundle in program.bundles]


def section(
    variant: Variant,
    program: Program,
    machine: Machine,
    vectors: Sequence[Vector] = (),
    known_tables: Container[str] = (),
) -> str:
    """The contents of `known_tables` are left out."""
    lines = ["", f".kernel {variant}"]
    for segment in program.segments:
        lines += _declaration(segment, segment.name in known_tables)
    for vector in vectors:
        fields = (f"{name}={value.hex()}" for name, value in vector._asdict().items() if value)
        lines.append(f".vector {' '.join(fields)}")
    labels, slots = labels_of(program), slots_of(program, machine)
    loops = {loop.start: loop for loop in program.round_loops}
    widths = [max(map(len, column)) for column in itertools.zip_longest(*slots, fillvalue="")]
    for number in range(len(slots) + 1):
        if number in labels:
            lines.append(f"{labels[number]}:")
        if loop := loops.get(number):
            lines.append(f"    .rounds {loop.rounds}" + (f" bound {loop.bound}" if loop.bound else ""))
        if number < len(slots):
            lines.append("    " + " | ".join(map(str.ljust, slots[number], widths)).rstrip())
    return "\n".join(lines) + "\n"


def _declaration(segment: Segment, known: bool) -> Iterator[str]:
    cache = f" t{segment.place}" if segment.in_cache else ""
    if segment.data is None:
        yield f".context {segment.name} {segment.size}{cache}"
        return
    yield f".table {segment.name}{cache}"
    directive, size = (".byte", 1) if segment.size % 4 else (".word", 4)
    for start in range(0, 0 if known else segment.size, _BYTES_PER_LINE):
        row = segment.data[start : start + _BYTES_PER_LINE]
        entries = (f"0x{row[at : at + size][::-1].hex()}" for at in range(0, len(row), size))
        yield f"    {directive} {', '.join(entries)}"
