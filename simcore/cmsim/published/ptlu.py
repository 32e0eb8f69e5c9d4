"""Figures published by Fiskiran and Lee on parallel table lookups (2005). None of them is our measurement."""

from fractions import Fraction
from typing import NamedTuple

CIPHERS = ("des", "3des", "rc4", "blowfish", "aes-128", "aes-192", "aes-256", "twofish", "mars")


class Synthesized(NamedTuple):
    area_um2: int
    delay_ns: float


def _by_cipher(row: str) -> dict[str, float]:
    """A table's row, written in the order of CIPHERS with a dash for an empty cell."""
    return {cipher: float(cell) for cipher, cell in zip(CIPHERS, row.split(), strict=True) if cell != "-"}


LOOKUPS = _by_cipher("128 384 3 64 160 192 224 128 80")  # Table 1, in a block
# Table 3: the percentage of a block's cycles.
SHARES = {
    "table lookups": _by_cipher("38 44 54 36 72 72 72 43 34"),
    "arithmetic": _by_cipher("- - 14 26 - - - 15 10"),
    "logical": _by_cipher("21 24 26 34 24 24 24 32 18"),
    "multiplication": _by_cipher("- - - - - - - - 19"),
    "fixed shift or rotate": _by_cipher("8 9 - - - - - 4 5"),
    "variable rotate": _by_cipher("- - - - - - - - 8"),
    "bit permutation": _by_cipher("26 15 - - - - - - -"),
    "other": _by_cipher("7 8 6 4 4 4 4 6 6"),
}
# Table 6: a block's cycles on the base processor, and the speedup with the 64-bit module.
BASE_CYCLES = _by_cipher("1147 3384 18 408 870 1056 1272 1753 1677")
SPEEDUPS = _by_cipher("5.41 5.32 2.00 1.66 6.91 7.23 7.66 2.81 1.23")
# Table 7: speedups over the 32-bit base processor, by issue width and memory ports, and by module.
SUPERSCALAR = ((1, 1), (2, 1), (2, 2), (4, 1), (4, 2), (8, 1), (8, 2))
MODULES = ("ptlu-32", "ptlu-64", "ptlu-128")
TABLE_7 = {
    "3des": (1, 1.62, 1.85, 1.78, 2.32, 1.88, 2.73, 3.41, 5.32, 5.32),
    "aes-128": (1, 1.58, 1.71, 1.85, 2.23, 2.02, 2.49, 2.79, 6.91, 27.19),
}
# Table 8: cycles for a block of AES-128.
AES_CYCLES = {
    "ARM9TDMI": 1764, "Pentium III": 381, "IA-64": 190, "PA-8200": 280, "cm-4wc": 90, "ASIC": 10,
    "ptlu-32": 315, "ptlu-64": 126, "ptlu-128": 32,
}  # fmt: skip
# Table 5, at 90 nm.
AREAS = {
    "ALU": Synthesized(19122, 0.55),
    "shifter": Synthesized(6660, 0.45),
    "shift-permute unit": Synthesized(7432, 0.55),
    "8 tables": Synthesized(322464, 0.37),
    "XMUX tree": Synthesized(33972, 0.18),
    "PTLU module": Synthesized(356436, 0.55),
    "32 kB cache": Synthesized(1012722, 0.63),
    "256 kB cache": Synthesized(6913820, 0.88),
}


def _cycles_per_block() -> dict[str, dict[str, Fraction]]:
    """A block's cycles by element and cipher, for every pair that the tables give or imply."""
    base = {cipher: Fraction(cycles) for cipher, cycles in BASE_CYCLES.items()}

    def sped_up(cipher: str, speedup: float) -> Fraction:
        return base[cipher] / Fraction(str(speedup))  # the decimal as printed, not the nearest float

    cycles = {
        "risc-64": base,
        "risc-32": {cipher: base[cipher] for cipher in TABLE_7},
        "ptlu-64": {cipher: sped_up(cipher, speedup) for cipher, speedup in SPEEDUPS.items()},
    }
    for module, speedup in zip(MODULES, TABLE_7["3des"][len(SUPERSCALAR) :], strict=True):
        by_cipher = cycles.setdefault(module, {})
        by_cipher["3des"] = sped_up("3des", speedup)
        by_cipher["aes-128"] = Fraction(AES_CYCLES[module])
    return cycles


CYCLES_PER_BLOCK = _cycles_per_block()
