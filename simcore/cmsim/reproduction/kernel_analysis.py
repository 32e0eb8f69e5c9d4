"""The claims of thesis chapter 5 and section 6.2, tested on executed kernels."""

from collections.abc import Iterator, Mapping
from functools import cache
from statistics import fmean

from cmsim.elements.physical import cycle_time
from cmsim.processors.isa.listing import Variant
from cmsim.processors.isa.machines import MACHINES, PAIRS, VARIATIONS
from cmsim.processors.kernels.choosing import Design, form_of, modes_of
from cmsim.published import thesis
from cmsim.reproduction.claims import Finding, Row, Source, greatest, mean_of, near
from cmsim.workbench.documents import KernelRow
from cmsim.workbench.table import cycles_per_round, kernel_table

_Kernels = Mapping[tuple[str, str], KernelRow]  # by element and cipher

_TABLE_2 = Source("CryptoManiac thesis, Table 2")
_CHAPTER_5 = Source("CryptoManiac thesis, chapter 5")
_SECTION_6_2 = Source("CryptoManiac thesis, section 6.2")
_PUBLISHED_DESIGNS = [name for name in MACHINES if name in thesis.CYCLES_PER_ROUND]
_OVERLAP = (
    "The optimizer overlaps rounds and reorders sums, where the thesis schedules one round at a time. "
    "Part of our instruction set is assumed, too."
)
_OUR_KERNELS = "Our rounds are shorter than Table 2's, and our blocks also count chaining, whitening and I/O."


@cache
def rows() -> list[Row]:
    """The claims' rows, from the kernels that cmsim ships."""
    kernels = {(row.element, row.cipher): row for row in kernel_table(list(MACHINES), list(thesis.CIPHERS))}
    return [
        *_cycles(kernels),
        *_physical(),
        *_memories(kernels),
        _half_crossbar(),
        _pairs(),
        _rounds_on_8_units(),
        *_against_the_alpha(kernels),
        *_against_line_rates(kernels),
        *_against_other_designs(kernels),
    ]


def _cycle_ps(element: str) -> float:
    cycle_ps = cycle_time(element)
    assert cycle_ps, "the thesis states the clock"
    return float(cycle_ps)


def _cycles(kernels: _Kernels) -> Iterator[Row]:
    for cipher in thesis.CIPHERS:
        for element in _PUBLISHED_DESIGNS:
            kernel = kernels[element, cipher]
            ours = kernel.cycles_per_round or 0
            published = kernel.published_cycles_per_round or 0
            bound = "proven optimal" if kernel.proven_optimal else f"lower bound {kernel.lower_bound:g}"
            finding = Finding(ours == published, f"{ours:g} ({bound})")
            why = (
                _OVERLAP
                if ours < published
                else f"No schedule of our graph has under {kernel.lower_bound:g}."
            )
            yield _TABLE_2.states(
                f"Cycles a round: {cipher} on {element}", f"{published:g}", finding, why=why
            )


def _physical() -> Iterator[Row]:
    why = "These come from logic synthesis, and are inputs of the model."
    for element in _PUBLISHED_DESIGNS:
        cycle_ns = _cycle_ps(element) / 1000
        milliwatts = 1000 * thesis.POWER_W[element]
        figures = f"{cycle_ns:.2f} ns, {thesis.AREA_MM2[element]:.2f} mm\u00b2, {milliwatts:.0f} mW"
        yield _CHAPTER_5.untested(f"Table 3: cycle, area and power of {element}", figures, why=why)


def _memories(kernels: _Kernels) -> Iterator[Row]:
    in_table_2 = [kernels[element, cipher] for element in _PUBLISHED_DESIGNS for cipher in thesis.CIPHERS]
    code_bytes = max(kernel.code_bytes for kernel in in_table_2)
    finding = Finding(code_bytes <= 1024, f"at most {code_bytes} B")
    yield _CHAPTER_5.states("Any kernel fits instruction memory", "1 KiB", finding, why="")

    context_bytes = max(kernel.context_bytes for kernel in in_table_2)
    finding = Finding(context_bytes <= 5000, f"at most {context_bytes} B")
    yield _CHAPTER_5.states("A session's context is small", "at most 5 kB", finding, why="")


def _round_cycles(machine: str, cipher: str) -> float:
    design = Design((MACHINES | VARIATIONS)[machine])
    kernel = form_of(design, cipher, Variant(modes_of(design, cipher)[0], decrypt=False))
    assert kernel, "every variation ships these kernels"
    cycles, _bound = cycles_per_round(kernel.program)
    return cycles or 0


def _longer_by(slower: str, faster: str, cipher: str) -> float:
    """By what share a round takes longer on one machine than on another."""
    return _round_cycles(slower, cipher) / _round_cycles(faster, cipher) - 1


def _half_crossbar() -> Row:
    longer = {cipher: _longer_by("cm-4wc-half-bypass", "cm-4wc", cipher) for cipher in thesis.CIPHERS}
    worst = greatest(longer)
    text = f"rounds up to {longer[worst]:.0%} longer ({worst}), {mean_of(longer):.0%} on average"
    why = (
        "The thesis does not say which units are connected. Here a value reaches the other half "
        "one cycle late; the thesis also spends a slot on a move."
    )
    finding = near(longer[worst], 0.4, text, tolerance=0.25)
    return _CHAPTER_5.states("Section 5.4: a half crossbar is slower", "up to 40%", finding, why=why)


def _pairs() -> Row:
    def gain_over_no_pairs(machine: str) -> float:
        return fmean(_longer_by("cm-4wnc", machine, cipher) for cipher in thesis.CIPHERS)

    one_pair = {pair: gain_over_no_pairs(f"cm-4wc-{pair}") for pair in PAIRS}
    gains = one_pair | {"all three": gain_over_no_pairs("cm-4wc")}
    text = ", ".join(f"{pairs} {gain:+.0%}" for pairs, gain in gains.items())
    finding = Finding(greatest(one_pair) == "short-tiny", f"rounds a second over no pairs: {text}")
    return _CHAPTER_5.states("Section 5.5: the pair that matters most", "short-tiny", finding, why=_OVERLAP)


def _rounds_on_8_units() -> Row:
    gain = _longer_by("cm-4wc", "cm-8wc", "aes-128")
    finding = near(gain, 0.33, f"{gain:+.0%}", tolerance=0.15)
    why = "Overlapped AES rounds are bound by slots alone, so they gain more from width than the thesis's do."
    return _CHAPTER_5.states("Section 5.5: AES rounds on 8 units against 4", "+33%", finding, why=why)


def _alpha_mb_per_s(cipher: str) -> float:
    """The Alpha's rate, from the thesis's Table 2 and its clock."""
    block_bytes, rounds = thesis.CIPHERS[cipher]
    block_cycles = rounds * float(thesis.CYCLES_PER_ROUND["alpha-21264"][cipher])
    bytes_per_ps = block_bytes / (block_cycles * _cycle_ps("alpha-21264"))
    return bytes_per_ps * 1e6


def _cryptomaniac_rates(kernels: _Kernels) -> dict[str, float]:
    return {cipher: kernels["cm-4wc", cipher].mb_per_s for cipher in thesis.CIPHERS}


def _against_the_alpha(kernels: _Kernels) -> Iterator[Row]:
    rates = _cryptomaniac_rates(kernels)
    finding = near(rates["aes-128"], 64, f"{rates['aes-128']:.1f} MB/s", tolerance=0.05)
    yield _SECTION_6_2.states("AES on cm-4wc", "64 MB/s", finding, why=_OUR_KERNELS)

    speedups = {cipher: rate / _alpha_mb_per_s(cipher) for cipher, rate in rates.items()}
    text = f"{speedups['aes-128']:.2f} times its published rate"
    finding = near(speedups["aes-128"], 2.25, text, tolerance=0.05)
    yield _SECTION_6_2.states("AES against the Alpha", "2.25 times", finding, why=_OUR_KERNELS)

    slower = [cipher for cipher, speedup in speedups.items() if speedup < 1]
    text = f"{', '.join(slower) or 'none'}; RC4 is {speedups['rc4']:.2f} times the Alpha"
    finding = Finding(slower == ["rc4"], text)
    why = "Our RC4 overlaps each byte's output with the next byte's swap, keeping table accesses in order."
    yield _SECTION_6_2.states("Kernels slower than on the Alpha", "only RC4", finding, why=why)

    mean = mean_of(speedups)
    text = f"{mean:.2f} times, from {min(speedups.values()):.2f} to {max(speedups.values()):.2f}"
    finding = near(mean, 2.2, text, tolerance=0.1)
    why = f"The thesis says 1.2 times faster, which is 2.2 times, as its Table 2 gives. {_OUR_KERNELS}"
    yield _SECTION_6_2.states("Mean speed against the Alpha", "2.2 times", finding, why=why)


def _against_line_rates(kernels: _Kernels) -> Iterator[Row]:
    rates = _cryptomaniac_rates(kernels)
    slowest = min(rates.values())
    finding = Finding(slowest >= thesis.LINES["HDTV"], f"the slowest gives {slowest:.1f} MB/s")
    yield _SECTION_6_2.states(
        "Every kernel saturates T-3 and HDTV", "5.375 and 8 MB/s", finding, why=_OUR_KERNELS
    )

    below = [cipher for cipher, rate in rates.items() if rate < thesis.LINES["OC-3"]]
    finding = Finding(len(below) == 2, f"{len(below)}: {', '.join(below)}")
    why = "The thesis's own Table 2 puts only 3DES below it."
    yield _SECTION_6_2.states("Kernels below OC-3", "2", finding, why=why)


def _against_other_designs(kernels: _Kernels) -> Iterator[Row]:
    def gain(element: str, over: str, cipher: str) -> float:
        return kernels[element, cipher].mb_per_s / kernels[over, cipher].mb_per_s - 1

    of_width = gain("cm-8wc", "cm-4wc", "aes-128")
    finding = near(of_width, 0.3, f"{of_width:+.0%}, at an estimated clock", tolerance=0.15)
    yield _SECTION_6_2.states("AES rate on 8 units against 4", "nearly +30%", finding, why=_OUR_KERNELS)

    of_combining = fmean(gain("cm-4wc", "cm-4wnc", cipher) for cipher in thesis.CIPHERS)
    finding = Finding(of_combining > 0.1, f"{of_combining:+.0%} on average")
    yield _SECTION_6_2.states("Rate with combining against without", "over +10%", finding, why=_OUR_KERNELS)
