"""Optimizes one cipher for one element, for the command line and the API."""

from dataclasses import replace

from cmsim.elements.catalogue import Element
from cmsim.elements.designs import design_of
from cmsim.processors.ciphers.cipher import Cipher
from cmsim.processors.isa.rules import code_bytes
from cmsim.processors.kernels.choosing import kernel_of
from cmsim.processors.kernels.listings import variants_of, write_listing
from cmsim.processors.optimizer.kernels import optimize
from cmsim.processors.optimizer.search import Solver
from cmsim.workbench.arguments import with_assembly
from cmsim.workbench.documents import Optimization
from cmsim.workbench.table import row_of

_QUESTIONS = 8  # one hard question may take this share of the time limit


def run_optimization(cipher: Cipher, element: Element, seconds: float) -> Optimization:
    design, variants, solver = (
        design_of(element),
        variants_of(cipher),
        Solver(seconds, max(1, seconds / _QUESTIONS)),
    )
    machine = design.machine
    programs = optimize(cipher, machine, variants, solver)
    assembly = write_listing(cipher, machine, programs, "the super optimizer")
    # The figures come from reading that text back, with room for it if nothing fits.
    needed = max(machine.instruction_memory, code_bytes(programs[variants[0]], machine))
    design, name = with_assembly(
        design._replace(machine=replace(machine, instruction_memory=needed)), assembly
    )
    row = row_of(element, design, kernel_of(design, name), programs[variants[0]])
    row.fits = needed == machine.instruction_memory
    return Optimization(row=row, assembly=assembly, cut_short=solver.cut_short)
