"""What a session's move to another element costs."""

import math

from cmsim.elements.catalogue import Element, cycle_at, parts_of
from cmsim.elements.custom import CustomElement, core_of, kernels_of
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.isa.operations import Op

_THESIS_CONTEXT_BYTES = 1024


def context_bytes(element: Element, suite: str) -> int:
    """The size of a session's context: that of the element's own kernel, or of cm-4wc's, or else 1 KiB."""
    from cmsim.elements.designs import design_of
    from cmsim.processors.kernels.choosing import kernel_of

    own_kernels = kernels_of(element) if isinstance(element, CustomElement) else {}
    total = 0
    for cipher in parts_of(element, suite):
        if cipher in own_kernels or cipher in CIPHERS:
            design = design_of(element if cipher in own_kernels else "cm-4wc")
            total += kernel_of(design, cipher).program.context_bytes
        else:
            total += _THESIS_CONTEXT_BYTES
    return total


def reload_ps(element: Element, clock: str | None) -> int:
    """The time to fill the element's PTLU tables, or 0 if it has none."""
    design = core_of(element)
    if not design or Op.PTWN not in design.machine.operations:
        return 0
    from cmsim.processors.kernels.core_kernels import reload_cycles

    cycle_ps = cycle_at(element, clock) or 0
    return math.ceil(reload_cycles(design.machine, design.core) * cycle_ps)
