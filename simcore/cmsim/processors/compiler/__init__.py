"""From a graph to a program for a machine: lowering, combining, scheduling, registers."""

from cmsim.processors.ciphers.graph import Graph
from cmsim.processors.compiler.blocks import Block, block_starts, linked
from cmsim.processors.compiler.combining import combine
from cmsim.processors.compiler.dependences import dependences
from cmsim.processors.compiler.list_scheduler import as_written, by_critical_path, schedule
from cmsim.processors.compiler.lowering import Lowering
from cmsim.processors.compiler.registers import allocate
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import Bundle, Program
from cmsim.processors.isa.rules import ProgramError

_WINDOWS = (64, 32, 16, 8, 2)  # how far the list scheduler looks ahead; less needs fewer registers


class RegisterError(ProgramError):
    """A kernel needs more registers than its machine has. This compiler spills nothing."""


def compile_graph(graph: Graph, machine: Machine) -> Program:
    """A graph's program for a CryptoManiac, from the list scheduler."""
    try:
        return finish(Lowering(graph, machine), machine)
    except RegisterError:
        return finish(Lowering(graph, machine, frugal=True), machine)


def finish(lowered: Lowering, machine: Machine) -> Program:
    """Schedule the blocks that have no schedule yet, and give out registers."""
    for window in _WINDOWS:
        blocks = [
            block.bundles or _best_schedule(lowered, block, machine, window) for block in lowered.blocks
        ]
        starts = block_starts(blocks)
        code = [
            tuple(slot and linked(slot, starts) for slot in bundle) for block in blocks for bundle in block
        ]
        bundles, registers = allocate(code, machine)
        if registers <= machine.registers:
            loops = tuple(loop._replace(start=starts[loop.start]) for loop in lowered.round_loops)
            return Program(bundles, lowered.layout.segments, loops)
    raise RegisterError(f"the kernel needs {registers} registers, and {machine.name} has {machine.registers}")


def _best_schedule(lowered: Lowering, block: Block, machine: Machine, window: int) -> list[Bundle]:
    """The shortest of a few heuristics' schedules."""
    needed_later = {register for other in lowered.blocks if other is not block for register in other.reads()}
    schedules = []
    for repeat in (False, True):
        combined = combine(block, needed_later, machine, repeat=repeat)
        graph = dependences(combined, needed_later, machine, lowered.fresh)
        for urgency in (as_written, by_critical_path):
            schedules.append(schedule(graph, urgency(graph), machine, window=window, arriving=block.arriving))
    return min(schedules, key=len)
