"""From a graph to a program for a general-purpose core: selection, ordering, registers."""

import itertools
from dataclasses import replace

from cmsim.processors.ciphers.graph import Graph
from cmsim.processors.compiler.risc.allocation import allocate
from cmsim.processors.compiler.risc.ordering import in_order, tidied
from cmsim.processors.compiler.risc.selection import Selection
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OpClass
from cmsim.processors.isa.program import Program


def compile_for_core(graph: Graph, machine: Machine, *, setup: bool = False) -> Program:
    """Key setup keeps its loops, and leaves its tables in memory."""
    selected = Selection(graph, machine, setup)
    blocks = [in_order(block) for block in tidied(selected.code.blocks, selected.carries, machine)]
    blocks = allocate(blocks, selected.code.constants, selected.code.layout, machine)
    starts = [0, *itertools.accumulate(map(len, blocks))]
    bundles = tuple(
        (replace(it, immediate=starts[it.immediate]) if it.kind is OpClass.BRANCH else it,)
        for block in blocks
        for it in block
    )
    return Program(bundles, selected.code.layout.segments)
