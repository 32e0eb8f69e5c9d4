"""From a graph to a program for a machine: lowering, combining, scheduling, registers."""

import itertools
from dataclasses import replace

from cmsim.ciphers.graph import Graph
from cmsim.compiler.combining import combine
from cmsim.compiler.dependences import dependences
from cmsim.compiler.list_scheduler import as_written, by_critical_path, schedule
from cmsim.compiler.lowering import Lowering
from cmsim.compiler.registers import allocate
from cmsim.isa.machines import Machine
from cmsim.isa.operations import OpClass
from cmsim.isa.program import Bundle, Program
from cmsim.isa.rules import ProgramError


def compile_graph(graph: Graph, machine: Machine) -> Program:
    lowered = Lowering(graph, machine)
    for frugal in (False, True):
        blocks = [_best_schedule(lowered, number, machine, frugal) for number in range(len(lowered.blocks))]
        bundles, registers = allocate(_link(blocks), machine.multiply_latency)
        if registers <= machine.registers:
            return Program(bundles, lowered.layout.segments)
    raise ProgramError(f"the kernel needs {registers} registers, and {machine.name} has {machine.registers}")


def _best_schedule(lowered: Lowering, number: int, machine: Machine, frugal: bool) -> list[Bundle]:
    """The shortest of a few heuristics' schedules or, if `frugal`, the one that needs fewest registers."""
    block = lowered.blocks[number]
    needed_later = {register for other in lowered.blocks if other is not block for register in other.reads()}
    schedules = []
    for repeat in (False,) if frugal else (False, True):
        combined = combine(block, needed_later, machine, repeat=repeat)
        graph = dependences(combined, needed_later, machine, lowered.fresh)
        for urgency in (as_written,) if frugal else (as_written, by_critical_path):
            schedules.append(schedule(graph, urgency(graph), machine))
    return min(schedules, key=len)


def _link(blocks: list[list[Bundle]]) -> list[Bundle]:
    starts = [0, *itertools.accumulate(map(len, blocks))]
    return [
        tuple(
            replace(slot, immediate=starts[slot.immediate]) if slot and slot.kind is OpClass.BRANCH else slot
            for slot in bundle
        )
        for block in blocks
        for bundle in block
    ]
