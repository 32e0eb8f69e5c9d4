"""What a session's move to another element costs."""

import math

from cmsim.elements.catalogue import Element, cycle_at, parts_of
from cmsim.elements.custom import CustomElement, core_of, kernels_of
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.isa.operations import Op


def context_bytes(element: Element, suite: str) -> int:
    """As its kernel has it; on an element that has none, as cm-4wc's does, or else the thesis's 1 KiB."""
    from cmsim.elements.designs import design_of
    from cmsim.processors.kernels.choosing import kernel_of

    own = kernels_of(element) if isinstance(element, CustomElement) else {}
    return sum(
        kernel_of(design_of(element if cipher in own else "cm-4wc"), cipher).program.context_bytes
        if cipher in own or cipher in CIPHERS
        else 1024
        for cipher in parts_of(element, suite)
    )


def reload_ps(element: Element, clock: str | None) -> int:
    """To fill a PTLU module's tables, if it has one."""
    design = core_of(element)
    if not design or Op.PTWN not in design.machine.operations:
        return 0
    from cmsim.processors.kernels.core_kernels import reload_cycles

    return math.ceil(reload_cycles(design.machine, design.core) * (cycle_at(element, clock) or 0))
