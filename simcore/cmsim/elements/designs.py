"""The machine and kernels behind an element that is a CryptoManiac. Importing this loads Numba."""

from cmsim.elements.custom import CustomElement, core_of, kernels_of, machine_of
from cmsim.processors.isa.machines import MACHINES
from cmsim.processors.kernels.choosing import Design
from cmsim.processors.kernels.core_designs import CORES
from cmsim_traces.errors import InputError


def design_of(element: str | CustomElement) -> Design:
    machine = MACHINES.get(element) if isinstance(element, str) else machine_of(element)
    if machine is None:
        name = element if isinstance(element, str) else element.name
        if core_of(element):
            raise InputError(
                f"{name} is a general-purpose core, and this needs a CryptoManiac: {', '.join(MACHINES)}"
            )
        raise InputError(f"{name} has no executable model; kernels run on {', '.join([*MACHINES, *CORES])}")
    return Design(machine, () if isinstance(element, str) else tuple(kernels_of(element).items()))
