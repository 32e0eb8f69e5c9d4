"""Figures published by Fiskiran and Lee on parallel table lookups (2005). None of them is our measurement."""

from fractions import Fraction

CIPHERS = ("des", "3des", "rc4", "blowfish", "aes-128", "aes-192", "aes-256", "twofish", "mars")


def _by_cipher(row: str) -> dict[str, float]:
    return {cipher: float(it) for cipher, it in zip(CIPHERS, row.split(), strict=True) if it != "-"}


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
# Table 5, at 90 nm: square micrometres and nanoseconds.
AREAS = {
    "ALU": (19122, 0.55),
    "shifter": (6660, 0.45),
    "shift-permute unit": (7432, 0.55),
    "8 tables": (322464, 0.37),
    "XMUX tree": (33972, 0.18),
    "PTLU module": (356436, 0.55),
    "32 kB cache": (1012722, 0.63),
    "256 kB cache": (6913820, 0.88),
}


def _cycles_per_block() -> dict[str, dict[str, Fraction]]:
    base = {cipher: Fraction(cycles) for cipher, cycles in BASE_CYCLES.items()}
    found = {"risc-64": base, "risc-32": {cipher: base[cipher] for cipher in TABLE_7}}
    found["ptlu-64"] = {cipher: base[cipher] / Fraction(str(it)) for cipher, it in SPEEDUPS.items()}
    for module, speedup in zip(MODULES, TABLE_7["3des"][-3:], strict=True):
        both = {"3des": base["3des"] / Fraction(str(speedup)), "aes-128": Fraction(AES_CYCLES[module])}
        found[module] = found.get(module, {}) | both
    return found


CYCLES_PER_BLOCK = _cycles_per_block()
