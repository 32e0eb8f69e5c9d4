"""The claims of the PTLU paper, tested on executed kernels."""

from collections.abc import Iterator

from cmsim.analysis.documents import PTLU, Analysis, Table
from cmsim.published import ptlu
from cmsim.reproduction.claims import Finding, Row, Source, listed, without
from cmsim.workbench.table import ROUNDS

_PAPER = Source(PTLU.name)
_OWN_CODE = "The paper prints only its AES round. Our kernels are unrolled, and written from the standards."
_DES = "Ours permutes a block with five swaps of bit fields, and folds P into the tables."
_REASONS = {
    "des": _DES,
    "3des": _DES,
    "twofish": "Ours folds the key-dependent S-boxes and the MDS matrix into four tables, at key setup.",
    "mars": "Ours keeps the state in registers and has no loop or call within a block.",
    "rc4": "Each of RC4's three lookups depends on the last, so ours gains only by not computing addresses.",
    "blowfish": "Ours has little in a round but lookups, so removing their address arithmetic gains more.",
}
_POINTS = 10  # percentage points of a block's time, by which two shares may differ


def rows(analysis: Analysis) -> Iterator[Row]:
    """The claims' rows, from the experiment `ptlu`."""
    yield from _table_1(analysis.table("lookups")["loads from tables"])
    yield from _table_3(analysis.table("share"))
    yield from _table_5()
    yield from _table_6(analysis)
    yield from _table_7(analysis.table("scaling"))
    yield from _table_8(analysis)


def _reason(cipher: str) -> str:
    return _REASONS.get(cipher, _OWN_CODE)


def _table_1(lookups: dict[str, float]) -> Iterator[Row]:
    for cipher, published in ptlu.LOOKUPS.items():
        yield _PAPER.figure(
            f"Table 1: lookups in a block of {cipher}", published, lookups[cipher], why=_OWN_CODE
        )


def _table_3(shares: Table) -> Iterator[Row]:
    for cipher in ptlu.CIPHERS:
        published = {kind: row[cipher] for kind, row in ptlu.SHARES.items() if cipher in row}
        ours = {kind: shares[kind][cipher] for kind in published}
        agrees = all(abs(ours[kind] - published[kind]) <= _POINTS for kind in published)
        yield _PAPER.states(
            f"Table 3: shares of {cipher}, each within {_POINTS} points",
            listed(published, "%"),
            Finding(agrees, listed(ours, "%")),
            why=f"{_reason(cipher)} We count a lookup's address arithmetic with it.",
        )


def _table_5() -> Iterator[Row]:
    why = "It comes from logic synthesis and CACTI."
    for name, unit in ptlu.AREAS.items():
        figures = f"{unit.area_um2:,} \u00b5m\u00b2, {unit.delay_ns} ns"
        yield _PAPER.untested(f"Table 5: {name}, at 90 nm", figures, why=why)
    ratios = {
        "the tables, of the module": ("8 tables", "PTLU module", 90.5),
        "the module, of a 32 kB cache": ("PTLU module", "32 kB cache", 35),
        "the module, of a 256 kB cache": ("PTLU module", "256 kB cache", 5),
        "the XMUX tree, of the tables": ("XMUX tree", "8 tables", 11),
    }
    for name, (part, whole, published) in ratios.items():
        percent = 100 * ptlu.AREAS[part].area_um2 / ptlu.AREAS[whole].area_um2
        yield _PAPER.figure(
            f"Area of {name} (from the published areas)", published, percent, why=why, unit="%"
        )
    yield _PAPER.untested(
        "The XMUX tree's own share of the speedup", "4.6x", why="We have no module without it."
    )


def _table_6(analysis: Analysis) -> Iterator[Row]:
    cycles = analysis.table("cycles")["risc-64"]
    speedups = analysis.table("speedup")["ptlu-64"]
    for cipher in ptlu.CIPHERS:
        why = _reason(cipher)
        yield _PAPER.figure(
            f"Table 6: base cycles of {cipher}", ptlu.BASE_CYCLES[cipher], cycles[cipher], why=why
        )
        yield _PAPER.figure(
            f"Table 6: speedup of {cipher}", ptlu.SPEEDUPS[cipher], speedups[cipher], why=why, unit="x"
        )


def _table_7(speedups: Table) -> Iterator[Row]:
    superscalars = (
        "The paper gives no window or memory system for its superscalars. Ours never miss, and overlap "
        "the blocks of ECB."
    )
    for cipher in ptlu.TABLE_7:
        over_the_base = without(speedups[f"{cipher} (published)"], "1/1")
        for design, published in over_the_base.items():
            why = _reason(cipher) if design in ptlu.MODULES else superscalars
            ours = speedups[cipher][design]
            yield _PAPER.figure(f"Table 7: {cipher} on {design}", published, ours, why=why, unit="x")


def _table_8(analysis: Analysis) -> Iterator[Row]:
    cycles = analysis.table("aes")["aes-128"]
    for processor, published in ptlu.AES_CYCLES.items():
        claim = f"Table 8: cycles of AES-128 on {processor}"
        if processor in cycles:
            why = "Our optimizer overlaps its rounds." if processor == "cm-4wc" else _OWN_CODE
            yield _PAPER.figure(claim, published, cycles[processor], why=why)
        else:
            yield _PAPER.untested(claim, str(published), why="We have no model of it.")

    over_arm = ptlu.AES_CYCLES["ARM9TDMI"] / cycles["ptlu-32"]
    yield _PAPER.figure("ptlu-32 against the ARM9's published cycles", 5.6, over_arm, why=_OWN_CODE, unit="x")

    over_cryptomaniac = cycles["cm-4wc"] / cycles["ptlu-128"]
    why = "Our CryptoManiac kernel is faster than the thesis's."
    yield _PAPER.figure(
        "ptlu-128 against the CryptoManiac, in cycles", 2.8, over_cryptomaniac, why=why, unit="x"
    )

    at_64_bits = analysis.table("cycles")["ptlu-64"]
    extra_rounds = ROUNDS["aes-256"] - ROUNDS["aes-128"]
    per_round = (at_64_bits["aes-256"] - at_64_bits["aes-128"]) / extra_rounds
    yield _PAPER.figure("Cycles in a round of AES at 64 bits", 10, per_round, why=_OWN_CODE)
