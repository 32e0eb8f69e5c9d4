"""From a graph to a program for a general-purpose core: selection, tidying, ordering, registers."""

from cmsim.processors.ciphers.graph import Graph
from cmsim.processors.compiler.risc.calls import program_code
from cmsim.processors.compiler.risc.rolled import RolledSelection
from cmsim.processors.compiler.risc.routines import finished
from cmsim.processors.compiler.risc.selection import Selection
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import Program


def compile_for_core(graph: Graph, machine: Machine, *, setup: bool = False) -> Program:
    """A graph's program in the machine's code style, with one instruction in each bundle.

    With `setup` the graph is a key setup, which leaves its tables in memory for the kernel.
    """
    selection: Selection
    if machine.code_style == "rolled":
        selection = RolledSelection(graph, machine, setup)
        code = program_code(selection.steps(), selection.code)
    else:
        selection = Selection(graph, machine, setup)
        code = finished(selection.routine(), selection.code)
    return Program(tuple((instruction,) for instruction in code), selection.code.layout.segments)
