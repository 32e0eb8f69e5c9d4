"""Makes a machine's program of what a `Writer` has collected, with the compiler's own passes."""

from dataclasses import replace

from cmsim.processors.compiler import RegisterError
from cmsim.processors.compiler.blocks import Block, block_starts, linked
from cmsim.processors.compiler.combining import combine
from cmsim.processors.compiler.dependences import Dependences, dependences
from cmsim.processors.compiler.list_scheduler import by_critical_path, schedule
from cmsim.processors.compiler.registers import allocate
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import Bundle, Program
from cmsim.processors.public_key.writer import Writer

# How far the list scheduler looks ahead; less needs fewer registers.
_CRYPTOMANIAC_WINDOWS = (28, 18, 8, 2)
_CORE_WINDOWS = (10, 4, 1)
# A core's code is ordered for a typical pipeline, and not for the one that will run it.
_TYPICAL_MULTIPLY = 4
_TYPICAL_LOAD = 2


def program_of(writer: Writer, *, for_core: bool) -> Program:
    machine = writer.machine
    if for_core:
        machine = replace(machine, multiply_latency=_TYPICAL_MULTIPLY, load_latency=_TYPICAL_LOAD)
    graphs = _graphs(writer.finished(), writer, machine)
    for window in _CORE_WINDOWS if for_core else _CRYPTOMANIAC_WINDOWS:
        blocks = [schedule(it, by_critical_path(it), machine, window=window, arriving={}) for it in graphs]
        if for_core:
            blocks = [_for_core(block, writer) for block in blocks]
        starts = block_starts(blocks)
        code = [tuple(it and linked(it, starts) for it in bundle) for block in blocks for bundle in block]
        bundles, registers = allocate(code, writer.machine)
        if registers <= machine.registers:
            return Program(bundles, tuple(writer.segments))
    raise RegisterError(f"the kernel needs {registers} registers, and the machine has {machine.registers}")


def _graphs(blocks: list[Block], writer: Writer, machine: Machine) -> list[Dependences]:
    reads = [set(block.reads()) for block in blocks]
    graphs = []
    for number, block in enumerate(blocks):
        needed_elsewhere = set().union(*reads[:number], *reads[number + 1 :])
        combined = combine(block, needed_elsewhere, machine, repeat=False)
        graphs.append(dependences(combined, needed_elsewhere, machine, writer.fresh))
    return graphs


def _for_core(block: list[Bundle], writer: Writer) -> list[Bundle]:
    """A core waits by itself, so it needs no empty bundles. Its registers may be wider than a word."""
    bits = writer.word_bits if writer.word_bits < writer.machine.register_bits else 0
    return [(replace(instruction, bits=bits),) for (instruction,) in block if instruction]
