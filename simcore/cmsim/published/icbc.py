"""Figures published by Dongara and Vijaykumar on interleaved CBC (2003). None of them is our measurement."""

from typing import NamedTuple

INPUT_BYTES, LINE_BYTES = 16 << 10, 32
MEMORY_CYCLES = {1: 100, 2: 160, 4: 260}  # by clock in GHz: 100, 80 and 65 ns
TABLE_3 = {1: 20, 2: 40, 4: 80, 8: 160, 16: 320}  # by processors
HARDWARE_BARRIER_CYCLES = 100
SEMI_PARALLEL = ("aes-128", "twofish", "idea")  # in their initialisation


class Measured(NamedTuple):
    """Both of its Table 2s, on INPUT_BYTES. Pairs are for 4 and 16 processors."""

    line_cycles: int
    serial_percent: float
    barrier_percent: tuple[float, float]
    max_speedup: tuple[float, float]
    speedup: tuple[float, float]

    @property
    def cycles(self) -> float:
        """On one processor."""
        return self.line_cycles * INPUT_BYTES / LINE_BYTES / (1 - self.serial_percent / 100)

    def barrier_cycles(self, processors: int) -> float:
        """Of all its software barriers, on the line through the paper's two values."""
        four, sixteen = self.barrier_percent
        return (four + (sixteen - four) * (processors - 4) / 12) / 100 * self.cycles * (processors > 1)


CIPHERS = {
    "3des": Measured(7364, 1.15, (0.20, 0.48), (3.84, 12.79), (3.65, 11.41)),
    "rc6": Measured(2804, 0.32, (0.35, 0.84), (3.91, 13.52), (3.66, 12.90)),
    "idea": Measured(4768, 0.19, (0.21, 0.50), (3.94, 14.42), (3.90, 14.40)),
    "rc4": Measured(2208, 0.77, (0.15, 0.35), (3.89, 13.66), (3.63, 11.82)),
    "mars": Measured(2614, 0.99, (0.37, 0.89), (3.83, 12.39), (3.62, 11.26)),
    "aes-128": Measured(1906, 1.60, (0.88, 2.11), (3.69, 10.14), (3.48, 9.22)),
    "blowfish": Measured(1998, 3.25, (0.47, 1.11), (3.58, 9.59), (3.16, 8.46)),
    "twofish": Measured(1926, 1.36, (1.17, 2.79), (3.68, 9.69), (3.35, 7.38)),
}


def one_barrier(processors: int) -> float:
    """An estimate: RC4 has the least barrier time, and needs at least one."""
    return CIPHERS["rc4"].barrier_cycles(processors)


def equation_1(processors: int, serial: float, barriers: float) -> float:
    """The highest speedup, where both are fractions of one processor's time."""
    return 1 / ((1 - serial) / processors + serial + barriers)
