"""The claims of the ARC article. Its tables are lost, so these are the figures in its text."""

from collections.abc import Iterator

from cmsim.analysis.documents import ARC, Analysis
from cmsim.reproduction.claims import Paper, Row

_PAPER = Paper(ARC.name)


def rows(found: Analysis) -> Iterator[Row]:
    cycles, code = found.table("cycles"), found.table("code")
    for cipher, published in (("des", 47), ("3des", 92)):
        for software in (name for name in cycles if "desrnd" not in name):
            two = cycles[software][cipher] / cycles["arc-desrnd2"][cipher]
            why = f"The text does not say which designs it compares. Two rounds a cycle give {two:.0f}x."
            speedup = cycles[software][cipher] / cycles["arc-desrnd"][cipher]
            yield _PAPER.figure(f"Speedup of {cipher} over {software}", published, speedup, why, "x")
    saved = code["arc"]["des"] - code["arc-desrnd"]["des"]
    why = (
        "Ours is the unrolled kernel and its tables alone. The article's C library also has code that stays."
    )
    yield _PAPER.figure("Code saved in DES-CBC", 63, 100 * saved / code["arc"]["des"], why, "%")
    yield _PAPER.figure("Code saved in DES-CBC, in bytes", 4096, saved, why)
    why = "A block's own words are among our reads."
    yield _PAPER.figure("Memory reads in a round of software", 10, found.table("reads")["arc"]["des"], why)
    ours = ", ".join(f"{name} {row['3des']:.0f}" for name, row in found.table("rate").items())
    yield _PAPER.untested("Data rate at 200 MHz", "in a lost table", f"Ours for 3DES, in Mbit/s: {ours}.")
