"""What the SMP model needs to know of a cipher, from the ICBC paper or from the ISS."""

from fractions import Fraction
from functools import cache

from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.kernels.core_designs import CORES, CoreDesign
from cmsim.processors.kernels.core_kernels import cycles_on, keyed, sample_message, setup_cycles
from cmsim.processors.kernels.verification import Cycles
from cmsim.processors.timing.smp import Smp, Work, cycles_of
from cmsim.published import icbc
from cmsim.published.icbc import LINE_BYTES

_CORE = CORES["risc-32"]
_WARMING_LINES, _STEADY_ROUNDS = 32, 16
_PARALLEL_SHARE = 0.5  # assumed, of an initialisation that the paper calls semi-parallel


@cache
def cold_lines(cipher: str) -> tuple[int, ...]:
    """How many lines of its tables and keys a kernel first touches, in each line of a message."""
    processor, seen, counts = keyed(cipher, _CORE.machine), set[int](), []
    for seed in range(_WARMING_LINES):
        before = len(seen)
        for executed in processor.execute(sample_message(CIPHERS[cipher], LINE_BYTES, seed)):
            addresses = executed["address"]
            seen.update(
                (addresses[(addresses >= 0) & (addresses < _CORE.machine.data_memory)] // LINE_BYTES).tolist()
            )
        counts.append(len(seen) - before)
    return tuple(counts)


def line_cycles(cipher: str, design: CoreDesign = _CORE, decrypt: bool = False) -> Fraction:
    per_block = cycles_on(cipher, design.machine, design.core, None, decrypt).per_block
    return Fraction(per_block) * LINE_BYTES / CIPHERS[cipher].block_bytes


def published_work(cipher: str, processors: int, size: int = icbc.INPUT_BYTES) -> Work:
    """The paper's costs. It does not say how much of its initialisation is parallel."""
    paper = icbc.CIPHERS[cipher]
    barriers = paper.barrier_cycles(processors) / icbc.one_barrier(processors) if processors > 1 else 0
    serial = paper.cycles * paper.serial_percent / 100
    return Work(size, paper.line_cycles, serial, barriers=barriers, cold_lines=cold_lines(cipher))


def measured_work(cipher: str, size: int = icbc.INPUT_BYTES) -> Work:
    setup, split = setup_cycles(cipher, _CORE.machine, _CORE.core), cipher in icbc.SEMI_PARALLEL
    parallel = setup * _PARALLEL_SHARE * split
    line = float(line_cycles(cipher))
    return Work(size, line, setup - parallel, parallel, 1 + split, cold_lines=cold_lines(cipher))


@cache
def unit_cycles(processors: int, per_line: Fraction) -> Cycles:
    """In a session that is set up, with one software barrier. A block is a line for each processor."""
    smp = Smp(processors, icbc.one_barrier(processors))
    one, more = (
        cycles_of(smp, Work(rounds * processors * LINE_BYTES, float(per_line)))
        for rounds in (1, 1 + _STEADY_ROUNDS)
    )
    per_block = Fraction(round(more - one), _STEADY_ROUNDS)
    return Cycles(round(one) - per_block, per_block)
