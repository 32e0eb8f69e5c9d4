"""The claims of thesis chapter 5 and section 6.2, tested on executed kernels."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from statistics import fmean

from cmsim.elements.physical import cycle_time
from cmsim.processors.isa.listing import Variant
from cmsim.processors.isa.machines import MACHINES, PAIRS, VARIATIONS
from cmsim.processors.kernels.choosing import Design, form_of, modes_of
from cmsim.published import thesis
from cmsim.reproduction.claims import Finding, Row, judge, near
from cmsim.workbench.documents import KernelRow
from cmsim.workbench.table import cycles_per_round, kernel_table

_table_2 = partial(judge, "CryptoManiac thesis, Table 2")
_design = partial(judge, "CryptoManiac thesis, chapter 5")
_speed = partial(judge, "CryptoManiac thesis, section 6.2")
_Table = Mapping[tuple[str, str], KernelRow]
_PUBLISHED = [name for name in MACHINES if name in thesis.CYCLES_PER_ROUND]
_OVERLAP = (
    "The optimizer overlaps rounds and reorders sums, where the thesis schedules one round at a time. "
    "Part of our instruction set is assumed, too."
)
_OUR_KERNELS = "Our rounds are shorter than Table 2's, and our blocks also count chaining, whitening and I/O."


@cache
def rows() -> list[Row]:
    table = {(row.element, row.cipher): row for row in kernel_table(list(MACHINES), list(thesis.CIPHERS))}
    return [*_cycles(table), *_physical(), *_memories(table), *_variations(), *_rates(table), *_widths(table)]


def _cycles(table: _Table) -> Iterator[Row]:
    for cipher in thesis.CIPHERS:
        for element in _PUBLISHED:
            row = table[element, cipher]
            ours, published = row.cycles_per_round or 0, row.published_cycles_per_round or 0
            bound = "proven optimal" if row.proven_optimal else f"lower bound {row.lower_bound:g}"
            why = _OVERLAP if ours < published else f"No schedule of our graph has under {row.lower_bound:g}."
            finding = Finding(ours == published, f"{ours:g} ({bound})")
            yield _table_2(f"Cycles a round: {cipher} on {element}", f"{published:g}", finding, why)


def _physical() -> Iterator[Row]:
    for element in _PUBLISHED:
        area, power = thesis.AREA_MM2[element], thesis.POWER_W[element]
        figures = (
            f"{float(cycle_time(element) or 0) / 1000:.2f} ns, {area:.2f} mm\u00b2, {1000 * power:.0f} mW"
        )
        why = "These come from logic synthesis, and are inputs of the model."
        yield _design(f"Table 3: cycle, area and power of {element}", figures, None, why)


def _memories(table: _Table) -> Iterator[Row]:
    own = [table[element, cipher] for element in _PUBLISHED for cipher in thesis.CIPHERS]
    code, context = max(row.code_bytes for row in own), max(row.context_bytes for row in own)
    yield _design(
        "Any kernel fits instruction memory", "1 KiB", Finding(code <= 1024, f"at most {code} B"), ""
    )
    yield _design(
        "A session's context is small", "at most 5 kB", Finding(context <= 5000, f"at most {context} B"), ""
    )


def _round(machine: str, cipher: str) -> float:
    design = Design((MACHINES | VARIATIONS)[machine])
    kernel = form_of(design, cipher, Variant(modes_of(design, cipher)[0], decrypt=False))
    assert kernel, "every variation ships these kernels"
    return cycles_per_round(kernel.program)[0] or 0


def _variations() -> Iterator[Row]:
    slower = {it: _round("cm-4wc-half-bypass", it) / _round("cm-4wc", it) - 1 for it in thesis.CIPHERS}
    worst = max(slower, key=slower.__getitem__)
    text = f"rounds up to {slower[worst]:.0%} longer ({worst}), {fmean(slower.values()):.0%} on average"
    why = (
        "The thesis does not say which units are connected. Here a value reaches the other half "
        "one cycle late; the thesis also spends a slot on a move."
    )
    yield _design(
        "Section 5.4: a half crossbar is slower", "up to 40%", near(slower[worst], 0.4, text, 0.25), why
    )

    def gain(machine: str) -> float:
        return fmean(_round("cm-4wnc", it) / _round(machine, it) - 1 for it in thesis.CIPHERS)

    alone = {pair: gain(f"cm-4wc-{pair}") for pair in PAIRS}
    text = ", ".join(f"{pair} {it:+.0%}" for pair, it in (alone | {"all three": gain("cm-4wc")}).items())
    finding = Finding(
        max(alone, key=alone.__getitem__) == "short-tiny", f"rounds a second over no pairs: {text}"
    )
    yield _design("Section 5.5: the pair that matters most", "short-tiny", finding, _OVERLAP)
    wider = _round("cm-4wc", "aes-128") / _round("cm-8wc", "aes-128") - 1
    why = "Overlapped AES rounds are bound by slots alone, so they gain more from width than the thesis's do."
    yield _design(
        "Section 5.5: AES rounds on 8 units against 4", "+33%", near(wider, 0.33, f"{wider:+.0%}", 0.15), why
    )


def _alpha_rate(cipher: str) -> float:
    block, rounds = thesis.CIPHERS[cipher]
    cycles = rounds * float(thesis.CYCLES_PER_ROUND["alpha-21264"][cipher])
    return block / (cycles * float(cycle_time("alpha-21264") or 0)) * 1e6


def _rates(table: _Table) -> Iterator[Row]:
    rate = {cipher: table["cm-4wc", cipher].mb_per_s for cipher in thesis.CIPHERS}
    ratio = {cipher: rate[cipher] / _alpha_rate(cipher) for cipher in rate}
    aes, times = rate["aes-128"], ratio["aes-128"]
    yield _speed("AES on cm-4wc", "64 MB/s", near(aes, 64, f"{aes:.1f} MB/s", 0.05), _OUR_KERNELS)
    text = f"{times:.2f} times its published rate"
    yield _speed("AES against the Alpha", "2.25 times", near(times, 2.25, text, 0.05), _OUR_KERNELS)
    behind = [cipher for cipher in ratio if ratio[cipher] < 1]
    text = f"{', '.join(behind) or 'none'}; RC4 is {ratio['rc4']:.2f} times the Alpha"
    why = "Our RC4 overlaps each byte's output with the next byte's swap, keeping table accesses in order."
    yield _speed("Kernels slower than on the Alpha", "only RC4", Finding(behind == ["rc4"], text), why)
    mean = fmean(ratio.values())
    text = f"{mean:.2f} times, from {min(ratio.values()):.2f} to {max(ratio.values()):.2f}"
    why = "The thesis says 1.2 times faster, which is 2.2 times, as its Table 2 gives. " + _OUR_KERNELS
    yield _speed("Mean speed against the Alpha", "2.2 times", near(mean, 2.2, text, 0.1), why)
    slowest = min(rate.values())
    finding = Finding(slowest >= thesis.LINES["HDTV"], f"the slowest gives {slowest:.1f} MB/s")
    yield _speed("Every kernel saturates T-3 and HDTV", "5.375 and 8 MB/s", finding, _OUR_KERNELS)
    below = [cipher for cipher in rate if rate[cipher] < thesis.LINES["OC-3"]]
    finding = Finding(len(below) == 2, f"{len(below)}: {', '.join(below)}")
    yield _speed("Kernels below OC-3", "2", finding, "The thesis's own Table 2 puts only 3DES below it.")


def _widths(table: _Table) -> Iterator[Row]:
    def gain(element: str, over: str, cipher: str) -> float:
        return table[element, cipher].mb_per_s / table[over, cipher].mb_per_s - 1

    wide = gain("cm-8wc", "cm-4wc", "aes-128")
    finding = near(wide, 0.3, f"{wide:+.0%}, at an estimated clock", 0.15)
    yield _speed("AES rate on 8 units against 4", "nearly +30%", finding, _OUR_KERNELS)
    combining = fmean(gain("cm-4wc", "cm-4wnc", cipher) for cipher in thesis.CIPHERS)
    finding = Finding(combining > 0.1, f"{combining:+.0%} on average")
    yield _speed("Rate with combining against without", "over +10%", finding, _OUR_KERNELS)
