"""From a graph to a program for a general-purpose core: selection, tidying, ordering, registers."""

from cmsim.processors.ciphers.graph import Graph
from cmsim.processors.compiler.blocks import block_starts, linked
from cmsim.processors.compiler.risc.allocation import allocate
from cmsim.processors.compiler.risc.ordering import in_order
from cmsim.processors.compiler.risc.selection import Selection
from cmsim.processors.compiler.risc.tidying import tidied
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import Program


def compile_for_core(graph: Graph, machine: Machine, *, setup: bool = False) -> Program:
    """A graph's program, with one instruction in each bundle.

    With `setup` the graph is a key setup, which leaves its tables in memory for the kernel.
    """
    selected = Selection(graph, machine, setup)
    code = selected.code
    blocks = tidied(code.blocks, selected.carries, machine)
    blocks = [in_order(block) for block in blocks]
    blocks = allocate(blocks, code.constants, code.layout, machine)
    starts = block_starts(blocks)
    bundles = tuple((linked(instruction, starts),) for block in blocks for instruction in block)
    return Program(bundles, code.layout.segments)
