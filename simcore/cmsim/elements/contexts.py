"""What a session's move to another element costs."""

import math

from cmsim.elements.catalogue import Element, cycle_at, parts_of
from cmsim.elements.custom import CustomElement, ciphers_with_kernels, core_of
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.isa.operations import Op
from cmsim.support.names import PAPERS_CIPHER_NAMES

_THESIS_CONTEXT_BYTES = 1024


def context_bytes(element: Element, suite: str) -> int:
    """The size of a session's context: that of the element's own kernel, or of cm-4wc's, or else 1 KiB."""
    return sum(_context_bytes(element, cipher) for cipher in parts_of(element, suite))


def _context_bytes(element: Element, cipher: str) -> int:
    from cmsim.elements.designs import design_of
    from cmsim.processors.kernels.choosing import kernel_of
    from cmsim.processors.kernels.core_kernels import kernel_on

    if isinstance(element, CustomElement):
        if cipher in ciphers_with_kernels(element):
            if core := core_of(element):
                return kernel_on(core.graph_for(cipher), core.machine).program.context_bytes
            return kernel_of(design_of(element), cipher).program.context_bytes
        # Our GHASH tables say nothing of a design whose GCM is given as a time.
        if cipher in element.costs and cipher not in PAPERS_CIPHER_NAMES:
            return _THESIS_CONTEXT_BYTES
    if cipher in CIPHERS:
        return kernel_of(design_of("cm-4wc"), cipher).program.context_bytes
    return _THESIS_CONTEXT_BYTES


def reload_ps(element: Element, clock: str | None) -> int:
    """The time to fill the element's PTLU tables, or 0 if it has none."""
    design = core_of(element)
    if not design or Op.PTWN not in design.machine.operations:
        return 0
    from cmsim.processors.kernels.core_kernels import reload_cycles

    cycle_ps = cycle_at(element, clock) or 0
    return math.ceil(reload_cycles(design.machine, design.core) * cycle_ps)
