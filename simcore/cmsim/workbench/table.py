"""Measures kernels for the table."""

import statistics
from collections.abc import Sequence
from fractions import Fraction

from cmsim.elements.catalogue import Element, name_of, resolve_cost
from cmsim.elements.custom import core_of
from cmsim.elements.designs import design_of
from cmsim.elements.physical import ESTIMATED, cycle_time, has_assumed_clock, silicon
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.isa.program import Program
from cmsim.processors.kernels.choosing import Design, Kernel, form_of, kernel_of
from cmsim.processors.kernels.core_designs import CoreDesign, check_runs
from cmsim.processors.kernels.core_kernels import kernel_bytes, kernel_on, setup_cycles
from cmsim.processors.kernels.verification import MESSAGE_BYTES
from cmsim.processors.timing.vliw import execute
from cmsim.published import thesis
from cmsim.support.names import CIPHER_NAMES, cipher_name
from cmsim.workbench.documents import KernelRow
from cmsim_traces.units import SECOND

ROUNDS = {name: rounds for name, (_, rounds) in thesis.CIPHERS.items()} | {
    "rc6": 20, "aes-192": 12, "aes-256": 14, "des": 16, "seal": 1, "md5": 64, "sha1": 80,
}  # fmt: skip


def kernel_table(elements: Sequence[Element], ciphers: Sequence[str] = ()) -> list[KernelRow]:
    """Without `ciphers`, it has every one that each element runs."""
    designs = [(element, core_of(element) or design_of(element)) for element in elements]
    every = tuple(dict.fromkeys(cipher for _, design in designs for cipher in design.ciphers))
    wanted = list(dict.fromkeys(cipher_name(name, every + CIPHER_NAMES) for name in ciphers or every))
    for cipher in (it for it in wanted if it not in every):
        for element, design in designs:
            check_runs(name_of(element), design.ciphers, cipher)
    return [
        core_row(element, design, cipher)
        if isinstance(design, CoreDesign)
        else row_of(element, design, kernel_of(design, cipher))
        for cipher in wanted
        for element, design in designs
        if cipher in design.ciphers
    ]


def _plain(cycles: int | Fraction) -> int | float:
    return int(cycles) if cycles == int(cycles) else round(float(cycles), 2)


def core_row(element: Element, design: CoreDesign, cipher: str) -> KernelRow:
    """From the cost that a study uses; so an SMP's figures are its processors' together."""
    cost, cycle, name = resolve_cost(element, cipher, "iss"), cycle_time(element), name_of(element)
    assert cost, "the core runs the cipher"
    assert cycle, "whatever executes has a clock"
    program, area = kernel_on(CIPHERS[cipher], design.machine).program, silicon(element, "area")
    per_block = cost.encrypt.per_block_ps / cycle * CIPHERS[cipher].block_bytes / cost.block_bytes
    published = thesis.CYCLES_PER_ROUND.get(name, {}).get(cipher)
    return KernelRow(
        cipher=cipher,
        element=name,
        cycles_per_block=_plain(per_block),
        cycles_per_unit=_plain(cost.encrypt.fixed_ps / cycle),
        cycles_per_round=round(float(per_block / ROUNDS[cipher]), 2),
        lower_bound=None,
        proven_optimal=False,
        mb_per_s=round(MESSAGE_BYTES * SECOND / int(cost.service_times([MESSAGE_BYTES])[0]) / 1e6, 3),
        code_bytes=kernel_bytes(cipher, design.machine)[0],
        fits=True,
        unrolled=False,
        unrolled_cycles_per_block=None,
        unrolled_code_bytes=None,
        context_bytes=program.context_bytes,
        published_cycles_per_round=float(published) if published else None,
        area_mm2=round(area[0], 3) if area else None,
        estimated_clock=has_assumed_clock(element),
        scheduled_by="compiler",
        setup_cycles=setup_cycles(cipher, design.machine, design.core),
    )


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
        cycles_per_block=_plain(kernel.cycles.per_block),
        cycles_per_unit=_plain(kernel.cycles.fixed),
        cycles_per_round=per_round,
        lower_bound=bound,
        proven_optimal=bound is not None and per_round == bound,
        mb_per_s=round(float(SECOND / cycle) / cycles_per_byte(kernel) / 1e6, 3),
        code_bytes=kernel.code_bytes,
        fits=kernel.fits,
        unrolled=kernel.variant.unrolled,
        unrolled_cycles_per_block=_plain(unrolled.cycles.per_block) if unrolled else None,
        unrolled_code_bytes=unrolled.code_bytes if unrolled else None,
        context_bytes=kernel.program.context_bytes,
        published_cycles_per_round=float(published) if published else None,
        area_mm2=round(area[0], 3) if area else None,
        estimated_clock=name in ESTIMATED,
        scheduled_by="optimizer" if looped else kernel.origin,
    )
