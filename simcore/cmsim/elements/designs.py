"""The machine and kernels behind an element that is a CryptoManiac. Importing this loads Numba."""

from cmsim.elements.custom import CustomElement, core_of, graphs_of, kernels_of, machine_of
from cmsim.processors.isa.machines import MACHINES
from cmsim.processors.kernels.choosing import Design
from cmsim.processors.kernels.core_designs import CORES
from cmsim_traces.errors import InputError


def design_of(element: str | CustomElement) -> Design:
    """The element's machine and own kernels. It raises an InputError if the element is no CryptoManiac."""
    if isinstance(element, str):
        name = element
        if element in MACHINES:
            return Design(MACHINES[element], ())
    else:
        name = element.name
        if machine := machine_of(element):
            return Design(machine, tuple(kernels_of(element).items()), graphs_of(element))
    if core_of(element):
        raise InputError(
            f"{name} is a general-purpose core, and this needs a CryptoManiac: {', '.join(MACHINES)}"
        )
    raise InputError(f"{name} has no executable model; kernels run on {', '.join([*MACHINES, *CORES])}")
