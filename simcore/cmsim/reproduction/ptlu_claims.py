"""The claims of the PTLU paper, tested on executed kernels."""

from collections.abc import Iterator

from cmsim.analysis.documents import PTLU, Analysis
from cmsim.published import ptlu
from cmsim.reproduction.claims import Paper, Row, listed

_PAPER = Paper(PTLU.name)
_OWN_CODE = "The paper prints only its AES round. Our kernels are unrolled, and written from the standards."
_REASONS = {
    "des": "Ours permutes a block with five swaps of bit fields, and folds P into the tables.",
    "twofish": "Ours folds the key-dependent S-boxes and the MDS matrix into four tables, at key setup.",
    "mars": "Ours keeps the state in registers and has no loop or call within a block.",
    "rc4": "Each of RC4's three lookups depends on the last, so ours gains only by not computing addresses.",
    "blowfish": "Ours has little in a round but lookups, so removing their address arithmetic gains more.",
}
_REASONS["3des"] = _REASONS["des"]
_POINTS = 10  # of a block's time, by which two shares may differ


def rows(found: Analysis) -> Iterator[Row]:
    lookups, share = found.table("lookups")["loads from tables"], found.table("share")
    cycles, speedups = found.table("cycles")["risc-64"], found.table("speedup")["ptlu-64"]
    for cipher in ptlu.CIPHERS:
        yield _PAPER.figure(
            f"Table 1: lookups in a block of {cipher}", ptlu.LOOKUPS[cipher], lookups[cipher], _OWN_CODE
        )
    for cipher in ptlu.CIPHERS:
        stated = {kind: row[cipher] for kind, row in ptlu.SHARES.items() if cipher in row}
        ours = {kind: share[kind][cipher] for kind in stated}
        agrees = all(abs(ours[kind] - stated[kind]) <= _POINTS for kind in stated)
        claim, why = (
            f"Table 3: shares of {cipher}, each within {_POINTS} points",
            _REASONS.get(cipher, _OWN_CODE),
        )
        why += " We count a lookup's address arithmetic with it."
        yield _PAPER.holds(claim, listed(stated, "%"), agrees, listed(ours, "%"), why)
    yield from _areas()
    for cipher in ptlu.CIPHERS:
        why = _REASONS.get(cipher, _OWN_CODE)
        yield _PAPER.figure(
            f"Table 6: base cycles of {cipher}", ptlu.BASE_CYCLES[cipher], cycles[cipher], why
        )
        yield _PAPER.figure(
            f"Table 6: speedup of {cipher}", ptlu.SPEEDUPS[cipher], speedups[cipher], why, "x"
        )
    yield from _scaling(found.table("scaling"))
    yield from _aes(found.table("aes")["aes-128"], found.table("cycles")["ptlu-64"])


def _areas() -> Iterator[Row]:
    why, area = "It comes from logic synthesis and CACTI.", {name: it.area_um2 for name, it in ptlu.AREAS.items()}
    for name, (size, delay) in ptlu.AREAS.items():
        yield _PAPER.untested(f"Table 5: {name}, at 90 nm", f"{size:,} \u00b5m\u00b2, {delay} ns", why)
    ratios = {
        "the tables, of the module": ("8 tables", "PTLU module", 90.5),
        "the module, of a 32 kB cache": ("PTLU module", "32 kB cache", 35),
        "the module, of a 256 kB cache": ("PTLU module", "256 kB cache", 5),
        "the XMUX tree, of the tables": ("XMUX tree", "8 tables", 11),
    }
    for claim, (part, whole, published) in ratios.items():
        yield _PAPER.figure(
            f"Area of {claim} (from the published areas)", published, 100 * area[part] / area[whole], why, "%"
        )
    yield _PAPER.untested("The XMUX tree's own share of the speedup", "4.6x", "We have no module without it.")


def _scaling(table: dict[str, dict[str, float]]) -> Iterator[Row]:
    wide = (
        "The paper gives no window or memory system for its superscalars. Ours never miss, and overlap "
        "the blocks of ECB."
    )
    for cipher in ptlu.TABLE_7:
        for name, published in list(table[f"{cipher} (published)"].items())[1:]:
            why = _REASONS.get(cipher, _OWN_CODE) if name in ptlu.MODULES else wide
            yield _PAPER.figure(f"Table 7: {cipher} on {name}", published, table[cipher][name], why, "x")


def _aes(ours: dict[str, float], by_cipher: dict[str, float]) -> Iterator[Row]:
    for name, published in ptlu.AES_CYCLES.items():
        claim = f"Table 8: cycles of AES-128 on {name}"
        if name not in ours:
            yield _PAPER.untested(claim, str(published), "We have no model of it.")
        else:
            why = "Our optimizer overlaps its rounds." if name == "cm-4wc" else _OWN_CODE
            yield _PAPER.figure(claim, published, ours[name], why)
    ratio = ptlu.AES_CYCLES["ARM9TDMI"] / ours["ptlu-32"]
    yield _PAPER.figure("ptlu-32 against the ARM9's published cycles", 5.6, ratio, _OWN_CODE, "x")
    why = "Our CryptoManiac kernel is faster than the thesis's."
    yield _PAPER.figure(
        "ptlu-128 against the CryptoManiac, in cycles", 2.8, ours["cm-4wc"] / ours["ptlu-128"], why, "x"
    )
    per_round = (by_cipher["aes-256"] - by_cipher["aes-128"]) / 4
    yield _PAPER.figure("Cycles in a round of AES at 64 bits", 10, per_round, _OWN_CODE)
