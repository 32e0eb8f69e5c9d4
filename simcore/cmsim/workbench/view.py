"""One kernel in detail: its slots, its round loop's dependences, and its pipeline."""

import itertools
from collections import defaultdict
from collections.abc import Iterator

from cmsim.elements.catalogue import Element, name_of
from cmsim.elements.custom import core_of
from cmsim.elements.designs import design_of
from cmsim.processors.compiler.dependences import may_overlap
from cmsim.processors.isa.disassembler import header, section, slots_of
from cmsim.processors.isa.operations import OpClass
from cmsim.processors.kernels.choosing import Kernel, form_of, kernel_of, modes_of
from cmsim.processors.kernels.core_designs import CoreDesign
from cmsim.processors.kernels.core_kernels import kernel_on
from cmsim.processors.kernels.listings import tables_of
from cmsim.processors.timing.stepping import step
from cmsim.workbench.arguments import AnyCipher, graph_for, mode_for, with_cipher
from cmsim.workbench.documents import Dependence, KernelView
from cmsim.workbench.table import core_row, row_of
from cmsim_traces.errors import InputError

_MOST_CYCLES = 2000
_MOST_PASSES = 4  # that one cycle of dependences is followed through
_Slot = tuple[int, int]


def view_of(
    element: Element, given: AnyCipher, mode: str | None, decrypt: bool, unrolled: bool
) -> KernelView:
    if core := core_of(element):
        return _listing(element, core, given, mode, decrypt)
    design, cipher = with_cipher(design_of(element), given)
    used = kernel_of(design, cipher, mode and mode_for(cipher, modes_of(design, cipher), mode, None), decrypt)
    kernel = form_of(design, cipher, used.variant._replace(unrolled=unrolled)) or (None if unrolled else used)
    if not kernel:
        raise InputError(f"{cipher} on {design.machine.name} has no unrolled kernel for {used.variant}")
    program, variant = kernel.program, kernel.variant
    bodies = [program.body_of(loop) for loop in program.round_loops]
    dependences = list(_dependences(kernel, bodies[0])) if bodies else []
    cycles = list(itertools.islice(step(kernel.processor(), bytes(kernel.block_bytes)), _MOST_CYCLES))
    return KernelView(
        row=row_of(element, design, used),
        mode=variant.mode,
        decrypt=decrypt,
        unrolled=variant.unrolled,
        assembly=header(cipher, kernel.block_bytes, f"{cipher} on {design.machine.name}")
        + section(variant, program, kernel.machine, known_tables=tables_of(cipher, variant.decrypt)),
        bundles=slots_of(program, kernel.machine),
        round_loops=[(body[0], body[-1]) for body in bodies],
        critical_cycles=_mark_critical(dependences),
        dependences=dependences,
        pipeline=[cycle.stages for cycle in cycles],
        mispredictions=[number for number, cycle in enumerate(cycles) if cycle.mispredicted],
    )


def _listing(
    element: Element, design: CoreDesign, given: AnyCipher, mode: str | None, decrypt: bool
) -> KernelView:
    """A core's rounds are unrolled, and it has no fixed schedule to show."""
    if not isinstance(given, str):
        raise InputError(f"only a built-in cipher can be shown on {name_of(element)}")
    cipher = graph_for(element, design, given)
    mode = mode_for(cipher.name, cipher.modes, mode or cipher.modes[0], None)
    lines = [str(bundle[0]) for bundle in kernel_on(cipher, design.machine, mode, decrypt).program.bundles]
    return KernelView(
        row=core_row(element, design, cipher.name),
        mode=mode,
        decrypt=decrypt,
        unrolled=True,
        assembly="".join(f"{at:5}  {line}\n" for at, line in enumerate(lines)),
        bundles=[[line] for line in lines],
        round_loops=[],
        critical_cycles=0,
        dependences=[],
        pipeline=[],
        mispredictions=[],
    )


def _dependences(kernel: Kernel, body: range) -> Iterator[Dependence]:
    """Through registers, and from a store to the loads that may read it."""
    slots = {(at, unit): it for at in body for unit, it in enumerate(kernel.program.bundles[at]) if it}
    for target, user in slots.items():
        nearest_first = sorted(slots, key=lambda source: (target[0] - 1 - source[0]) % len(body))
        makers = [next((it for it in nearest_first if slots[it].dest == read), None) for read in user.reads]
        if user.kind is OpClass.LOAD:
            stores = (it for it in slots if slots[it].kind is OpClass.STORE)
            makers += [it for it in stores if may_overlap(slots[it], user, kernel.machine)]
        for source in dict.fromkeys(filter(None, makers)):
            cycles = kernel.machine.latency(slots[source])
            yield Dependence(source=source, target=target, cycles=cycles, carried=source[0] >= target[0])


def _mark_critical(dependences: list[Dependence]) -> float:
    """Mark the cycle of dependences that takes longest per pass through the loop, and return that time."""
    leaving: dict[_Slot, list[Dependence]] = defaultdict(list)
    for edge in dependences:
        leaving[edge.source].append(edge)
    best, critical = 0.0, list[Dependence]()
    for start in dict.fromkeys(edge.target for edge in dependences if edge.carried):
        longest: dict[tuple[int, _Slot], tuple[int, list[Dependence]]] = {(0, start): (0, [])}
        for passes, slot in itertools.product(range(_MOST_PASSES), sorted(leaving)):
            if (passes, slot) in longest:
                cycles, path = longest[passes, slot]
                for edge in leaving[slot]:
                    key = passes + edge.carried, edge.target
                    if cycles + edge.cycles > longest.get(key, (0,))[0]:
                        longest[key] = cycles + edge.cycles, [*path, edge]
        for passes in range(1, _MOST_PASSES + 1):
            cycles, path = longest.get((passes, start), (0, []))
            if cycles / passes > best:
                best, critical = cycles / passes, path
    for edge in critical:
        edge.critical = True
    return best
