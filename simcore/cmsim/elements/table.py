"""Measures kernels for the table."""

import statistics
from collections.abc import Sequence

from cmsim.elements.catalogue import Element, name_of
from cmsim.elements.documents import KernelRow
from cmsim.elements.kernels import Design, Kernel, design_of, form_of, kernel_of
from cmsim.elements.physical import ESTIMATED, cycle_time, silicon
from cmsim.isa.program import Program
from cmsim.names import cipher_name
from cmsim.papers import thesis
from cmsim.timing.vliw import execute
from cmsim_traces.units import SECOND

MESSAGE_BYTES = 4096  # as in thesis section 6.2


def kernel_table(elements: Sequence[Element], ciphers: Sequence[str] = ()) -> list[KernelRow]:
    """Without `ciphers`, it has every one that each element runs."""
    designs = [(element, design_of(element)) for element in elements]
    every = tuple(dict.fromkeys(cipher for _, design in designs for cipher in design.ciphers))
    return [
        row_of(element, design, kernel_of(design, cipher))
        for cipher in dict.fromkeys(cipher_name(name, every) for name in ciphers or every)
        for element, design in designs
        if cipher in design.ciphers
    ]


def cycles_per_round(program: Program) -> tuple[float | None, float | None]:
    """And its lower bound. Several round loops count equally."""
    loops = program.round_loops
    if not loops:
        return None, None
    bounds = [loop.bound / loop.rounds for loop in loops if loop.bound]
    found = statistics.fmean(len(program.body_of(loop)) / loop.rounds for loop in loops)
    return found, statistics.fmean(bounds) if len(bounds) == len(loops) else None


def cycles_per_byte(kernel: Kernel) -> float:
    size = MESSAGE_BYTES + -MESSAGE_BYTES % kernel.block_bytes
    return execute(kernel.processor(), bytes(size)).cycles / size


def row_of(element: Element, design: Design, kernel: Kernel, looped: Program | None = None) -> KernelRow:
    """`looped` is the kernel's round loop, if the solver has just given it a bound."""
    with_loop, unrolled = (
        form_of(design, kernel.cipher, kernel.variant._replace(unrolled=it)) for it in (False, True)
    )
    per_round, bound = cycles_per_round(looped or (with_loop or kernel).program)
    name, cycle, area = name_of(element), cycle_time(element), silicon(element, "area")
    published = thesis.CYCLES_PER_ROUND.get(name, {}).get(kernel.cipher)
    assert cycle, "whatever executes has a clock"
    return KernelRow(
        cipher=kernel.cipher,
        element=name,
        cycles_per_block=kernel.cycles.per_block,
        cycles_per_unit=kernel.cycles.fixed,
        cycles_per_round=per_round,
        lower_bound=bound,
        proven_optimal=bound is not None and per_round == bound,
        mb_per_s=round(float(SECOND / cycle) / cycles_per_byte(kernel) / 1e6, 3),
        code_bytes=kernel.code_bytes,
        fits=kernel.fits,
        unrolled=kernel.variant.unrolled,
        unrolled_cycles_per_block=unrolled.cycles.per_block if unrolled else None,
        unrolled_code_bytes=unrolled.code_bytes if unrolled else None,
        context_bytes=kernel.program.context_bytes,
        published_cycles_per_round=float(published) if published else None,
        area_mm2=round(area[0], 3) if area else None,
        estimated_clock=name in ESTIMATED,
        scheduled_by="optimizer" if looped else kernel.origin,
    )
