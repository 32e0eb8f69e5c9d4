"""Measures kernels for the table of `cmsim kernel table`."""

import math
import statistics
from collections.abc import Sequence
from fractions import Fraction

from cmsim.elements.catalogue import Element, name_of, resolve_cost
from cmsim.elements.custom import core_of
from cmsim.elements.designs import design_of
from cmsim.elements.instruction_use import unused_instructions, without_instructions
from cmsim.elements.physical import ESTIMATED, cycle_time, has_assumed_clock, silicon
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.isa.program import Program
from cmsim.processors.isa.rules import ProgramError
from cmsim.processors.kernels.choosing import Design, Kernel, form_of, kernel_of
from cmsim.processors.kernels.core_designs import CoreDesign, check_runs
from cmsim.processors.kernels.core_kernels import kernel_bytes, kernel_on, setup_cycles
from cmsim.processors.kernels.verification import MESSAGE_BYTES
from cmsim.processors.timing.vliw import execute
from cmsim.published import thesis
from cmsim.support.names import CIPHER_NAMES, cipher_name
from cmsim.workbench.documents import KernelRow
from cmsim_traces.units import SECOND

# The thesis counts 18 rounds of RC6, and the standard 20.
ROUNDS = {name: rounds for name, (_, rounds) in thesis.CIPHERS.items()} | {
    "rc6": 20, "aes-192": 12, "aes-256": 14, "des": 16, "seal": 1, "md5": 64, "sha1": 80,
}  # fmt: skip


def kernel_table(elements: Sequence[Element], ciphers: Sequence[str] = ()) -> list[KernelRow]:
    """A row for each cipher on each element that runs it. Without `ciphers`, all that they run."""
    designs = [(element, core_of(element) or design_of(element)) for element in elements]
    runnable = tuple(dict.fromkeys(cipher for _, design in designs for cipher in design.ciphers))
    wanted = dict.fromkeys(cipher_name(name, runnable + CIPHER_NAMES) for name in ciphers or runnable)
    for cipher in wanted:
        if cipher not in runnable:  # the first element's refusal says what it does run
            for element, design in designs:
                check_runs(name_of(element), design.ciphers, cipher)
    return [
        _row(element, design, cipher)
        for cipher in wanted
        for element, design in designs
        if cipher in design.ciphers
    ]


def _row(element: Element, design: Design | CoreDesign, cipher: str) -> KernelRow:
    if isinstance(design, CoreDesign):
        row = core_row(element, design, cipher)
    else:
        row = row_of(element, design, kernel_of(design, cipher))
    row.gain = gain_of(element, row)
    row.instructions_unused = unused_instructions(element, cipher)
    return row


def gain_of(element: Element, row: KernelRow) -> float | None:
    """How many times as fast a row's block is for the element's declared instructions, if that is known."""
    plain = without_instructions(element)
    if not plain:
        return None
    design = core_of(plain) or design_of(plain)
    if row.cipher not in design.ciphers:  # its only kernel is assembly that needs them
        return None
    try:
        if isinstance(design, CoreDesign):
            before = core_row(plain, design, row.cipher).cycles_per_block
        else:
            before = _plain(kernel_of(design, row.cipher).cycles.per_block)
    except ProgramError:  # only they let it run the cipher
        return None
    return round(before / row.cycles_per_block, 3)


def _cycle_ps(element: Element) -> Fraction:
    cycle_ps = cycle_time(element)
    assert cycle_ps, "whatever executes has a clock"
    return cycle_ps


def _area_mm2(element: Element) -> float | None:
    known = silicon(element, "area")
    if not known:
        return None
    area, _source = known
    return round(area, 3)


def _published_cycles_per_round(element: Element, cipher: str) -> float | None:
    cycles = thesis.CYCLES_PER_ROUND.get(name_of(element), {}).get(cipher)
    return float(cycles) if cycles else None


def _plain(cycles: int | Fraction) -> int | float:
    """Cycles as a whole number where they are one, and else to two decimals."""
    return int(cycles) if cycles == int(cycles) else round(float(cycles), 2)


def core_row(element: Element, design: CoreDesign, cipher: str) -> KernelRow:
    """A general-purpose core's row, from the cost that a study uses. An SMP's processors count together."""
    cost = resolve_cost(element, cipher, "iss")
    assert cost, "the core runs the cipher"
    cycle_ps = _cycle_ps(element)
    program = kernel_on(CIPHERS[cipher], design.machine).program
    code_bytes, _table_bytes = kernel_bytes(cipher, design.machine)
    per_block = cost.encrypt.per_block_ps / cycle_ps * CIPHERS[cipher].block_bytes / cost.block_bytes
    message_ps = int(cost.service_times([MESSAGE_BYTES])[0])
    return KernelRow(
        cipher=cipher,
        element=name_of(element),
        cycles_per_block=_plain(per_block),
        cycles_per_unit=_plain(cost.encrypt.fixed_ps / cycle_ps),
        cycles_per_round=round(float(per_block / ROUNDS[cipher]), 2),
        lower_bound=None,
        proven_optimal=False,
        mb_per_s=round(MESSAGE_BYTES * SECOND / message_ps / 1e6, 3),
        code_bytes=code_bytes,
        fits=True,
        unrolled=False,
        unrolled_cycles_per_block=None,
        unrolled_code_bytes=None,
        context_bytes=program.context_bytes,
        published_cycles_per_round=_published_cycles_per_round(element, cipher),
        area_mm2=_area_mm2(element),
        estimated_clock=has_assumed_clock(element),
        scheduled_by="compiler",
        setup_cycles=setup_cycles(cipher, design.machine, design.core),
        instructions_used=program.declared_uses(),
    )


def cycles_per_round(program: Program) -> tuple[float | None, float | None]:
    """A round's cycles and their lower bound, where known. Several round loops count equally."""
    loops = program.round_loops
    if not loops:
        return None, None
    bounds = [loop.bound / loop.rounds for loop in loops if loop.bound]
    cycles = statistics.fmean(len(program.body_of(loop)) / loop.rounds for loop in loops)
    bound = statistics.fmean(bounds) if len(bounds) == len(loops) else None
    return cycles, bound


def cycles_per_byte(kernel: Kernel) -> float:
    """The cycles that a byte takes, counted by executing the kernel on a message of whole blocks."""
    size = math.ceil(MESSAGE_BYTES / kernel.block_bytes) * kernel.block_bytes
    return execute(kernel.processor(), bytes(size)).cycles / size


def row_of(element: Element, design: Design, kernel: Kernel, looped: Program | None = None) -> KernelRow:
    """A CryptoManiac's row. `looped` is the kernel with a round loop, if the solver has just bounded it."""
    with_loop = form_of(design, kernel.cipher, kernel.variant._replace(unrolled=False))
    unrolled = form_of(design, kernel.cipher, kernel.variant._replace(unrolled=True))
    per_round, bound = cycles_per_round(looped or (with_loop or kernel).program)
    hertz = float(SECOND / _cycle_ps(element))
    return KernelRow(
        cipher=kernel.cipher,
        element=name_of(element),
        cycles_per_block=_plain(kernel.cycles.per_block),
        cycles_per_unit=_plain(kernel.cycles.fixed),
        cycles_per_round=per_round,
        lower_bound=bound,
        proven_optimal=bound is not None and per_round == bound,
        mb_per_s=round(hertz / cycles_per_byte(kernel) / 1e6, 3),
        code_bytes=kernel.code_bytes,
        fits=kernel.fits,
        unrolled=kernel.variant.unrolled,
        unrolled_cycles_per_block=_plain(unrolled.cycles.per_block) if unrolled else None,
        unrolled_code_bytes=unrolled.code_bytes if unrolled else None,
        context_bytes=kernel.program.context_bytes,
        published_cycles_per_round=_published_cycles_per_round(element, kernel.cipher),
        area_mm2=_area_mm2(element),
        estimated_clock=name_of(element) in ESTIMATED,
        scheduled_by="optimizer" if looped else kernel.origin,
        instructions_used=kernel.program.declared_uses(),
    )
