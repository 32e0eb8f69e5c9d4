"""Which of an element's instructions its kernels use, and what to compare it with. This loads Numba."""

import re
from collections import Counter

from cmsim.elements.catalogue import Element
from cmsim.elements.custom import core_of
from cmsim.elements.designs import design_of
from cmsim.processors.ciphers.recording import is_recording
from cmsim.processors.compiler.matching import Standing, standings_in
from cmsim.processors.isa.program import Program
from cmsim.processors.kernels.choosing import Design, kernel_of
from cmsim.processors.kernels.core_designs import CoreDesign
from cmsim.processors.kernels.core_kernels import kernel_on
from cmsim.processors.variants import formulation
from cmsim.processors.variants.products import for_cryptomaniac

_WITHOUT_DECLARED = {"risc-32-zkn": "risc-32"}
_WHY_UNUSED = {
    Standing.ABSENT: "nothing there computes its meaning",
    Standing.NO_QUICKER: "the machine already does that work as quickly",
    Standing.QUICKER: "the compiler found no faster kernel with it",
}
_NEEDS_OPTIMIZING = (
    "it applies, but the list scheduler found no faster kernel with it; try `cmsim kernel optimize`"
)
_WRITTEN_WITHOUT = "the element's own assembly does not name it"


def without_instructions(element: Element) -> Element | None:
    """The element as it would be without the instructions that it declares, or None if it declares none."""
    if isinstance(element, str):
        return _WITHOUT_DECLARED.get(element)
    if not element.instructions:
        return None
    mnemonic = re.compile(rf"^[^;\n]*\b({'|'.join(element.instructions)})\b", re.IGNORECASE | re.MULTILINE)
    kernels = [text for text in element.kernels if is_recording(text) or not mnemonic.search(text)]
    return element.model_copy(update={"instructions": {}, "kernels": kernels})


def _program(design: Design | CoreDesign, cipher: str, decrypt: bool) -> Program:
    if isinstance(design, CoreDesign):
        return kernel_on(design.graph_for(cipher), design.machine, decrypt=decrypt).program
    return kernel_of(design, cipher, decrypt=decrypt).program


def unused_instructions(
    element: Element, cipher: str, design: Design | CoreDesign | None = None
) -> dict[str, str]:
    """For each of a user's instructions that the cipher uses in neither direction, the reason.

    `design` is the element's, if it has been given further ciphers.
    """
    if isinstance(element, str) or not element.instructions:
        return {}
    design = design or core_of(element) or design_of(element)
    used: Counter[str] = Counter()
    for decrypt in (False, True):
        used += _program(design, cipher, decrypt).declared_uses()
    unused = [name for name in element.instructions if name not in used]
    graph = design.graph_for(cipher)
    is_assembly = isinstance(design, Design) and design.assembly_for(cipher)
    if not unused or is_assembly or not graph:
        return dict.fromkeys(unused, _WRITTEN_WITHOUT)
    machine = design.machine
    form = formulation(graph, machine) if machine.interlocked else for_cryptomaniac(graph, machine)
    graphs = [form.graph(graph.modes[0], decrypt) for decrypt in (False, True)]
    standings = standings_in(graphs, machine)
    reasons = _WHY_UNUSED if machine.interlocked else _WHY_UNUSED | {Standing.QUICKER: _NEEDS_OPTIMIZING}
    return {name: reasons[standings[name]] for name in unused}
