"""The claims of the ARC article. Its tables are lost, so these are the figures in its text."""

from collections.abc import Iterator

from cmsim.analysis.documents import ARC, Analysis, Table
from cmsim.reproduction.claims import Row, Source

_PAPER = Source(ARC.name)


def rows(analysis: Analysis) -> Iterator[Row]:
    """The claims' rows, from the experiment `arc`."""
    yield from _speedups(analysis.table("cycles"))
    yield from _code_saved(analysis.table("code"))
    reads = analysis.table("reads")["arc"]["des"]
    why = "A block's own words are among our reads."
    yield _PAPER.figure("Memory reads in a round of software", 10, reads, why=why)

    ours = ", ".join(f"{design} {rates['3des']:.0f}" for design, rates in analysis.table("rate").items())
    yield _PAPER.untested("Data rate at 200 MHz", "in a lost table", why=f"Ours for 3DES, in Mbit/s: {ours}.")


def _speedups(cycles: Table) -> Iterator[Row]:
    in_software = [design for design in cycles if "desrnd" not in design]
    for cipher, published in {"des": 47, "3des": 92}.items():
        for design in in_software:
            one_round = cycles[design][cipher] / cycles["arc-desrnd"][cipher]
            two_rounds = cycles[design][cipher] / cycles["arc-desrnd2"][cipher]
            why = (
                f"The text does not say which designs it compares. Two rounds a cycle give {two_rounds:.0f}x."
            )
            yield _PAPER.figure(f"Speedup of {cipher} over {design}", published, one_round, why=why, unit="x")


def _code_saved(code_bytes: Table) -> Iterator[Row]:
    in_software = code_bytes["arc"]["des"]
    saved = in_software - code_bytes["arc-desrnd"]["des"]
    why = (
        "Ours is the unrolled kernel and its tables alone. The article's C library also has code that stays."
    )
    yield _PAPER.figure("Code saved in DES-CBC", 63, 100 * saved / in_software, why=why, unit="%")
    yield _PAPER.figure("Code saved in DES-CBC, in bytes", 4096, saved, why=why)
