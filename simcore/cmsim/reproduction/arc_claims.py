"""The claims of the ARC article. Its tables are lost, so these are the figures in its text."""

from collections.abc import Iterator

from cmsim.analysis.documents import ARC, Analysis, Table
from cmsim.reproduction.claims import UNKNOWN, Source, near
from cmsim.reproduction.rows import Row

_PAPER = Source("arc", ARC.name)
_WITHOUT_SHIFTER = "arc, no barrel shifter"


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
    """Both ciphers have one baseline: the ARC with a barrel shifter, which the article calls usual."""
    for cipher, published in {"des": 47, "3des": 92}.items():
        usual = cycles["arc"][cipher] / cycles["arc-desrnd"][cipher]
        without_shifter = cycles[_WITHOUT_SHIFTER][cipher] / cycles["arc-desrnd"][cipher]
        two_rounds = cycles["arc"][cipher] / cycles["arc-desrnd2"][cipher]
        why = (
            "The article does not say which designs it compares, and no one pair of them gives both of its "
            f"speedups. The fitted choice is a baseline without a barrel shifter. Two rounds a cycle give "
            f"{two_rounds:.0f}x."
        )
        finding = near(usual, published, f"{usual:.1f}x with a barrel shifter")
        fitted = near(without_shifter, published, f"{without_shifter:.1f}x without")
        yield _PAPER.states(f"Speedup of {cipher}", f"{published}x", finding, fitted=fitted, why=why)


def _code_saved(code_bytes: Table) -> Iterator[Row]:
    in_software = code_bytes["arc"]["des"]
    saved = in_software - code_bytes["arc-desrnd"]["des"]
    why = "Ours is the kernel and its tables alone. The article's C library also has code that stays."
    yield _PAPER.figure("Code saved in DES-CBC", 63, 100 * saved / in_software, why=why, unit="%")
    why = f"{UNKNOWN} The article does not print its code, and its table of sizes is lost."
    yield _PAPER.figure("Code saved in DES-CBC, in bytes", 4096, saved, why=why)
