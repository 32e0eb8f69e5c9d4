"""Figures published by Dongara and Vijaykumar on interleaved CBC (2003). None of them is our measurement."""

from typing import NamedTuple

INPUT_BYTES = 16 << 10
LINE_BYTES = 32
TABLE_2_PROCESSORS = (4, 16)
MEMORY_CYCLES = {1: 100, 2: 160, 4: 260}  # by clock in GHz: 100, 80 and 65 ns
TABLE_3 = {1: 20, 2: 40, 4: 80, 8: 160, 16: 320}  # the bus's cycles to bring each processor a line
HARDWARE_BARRIER_CYCLES = 100
SEMI_PARALLEL = ("aes-128", "twofish", "idea")  # in their initialisation


class Measured(NamedTuple):
    """A cipher's row in the paper's two Table 2s, on INPUT_BYTES. Pairs are for TABLE_2_PROCESSORS."""

    line_cycles: int
    serial_percent: float
    barrier_percent: tuple[float, float]
    max_speedup: tuple[float, float]
    speedup: tuple[float, float]

    @property
    def cycles(self) -> float:
        """The cycles that the whole input takes on one processor."""
        return self.line_cycles * INPUT_BYTES / LINE_BYTES / (1 - self.serial_percent / 100)

    @property
    def serial_cycles(self) -> float:
        return self.cycles * self.serial_percent / 100

    def cycles_for(self, size: int) -> float:
        """The cycles that an input of any size takes on one processor."""
        return self.serial_cycles + self.line_cycles * size / LINE_BYTES

    def bound(self, processors: int, size: int) -> float:
        """Equation 1 for an input of any size. The serial code and the barriers do not grow with it."""
        alone = self.cycles_for(size)
        return equation_1(processors, self.serial_cycles / alone, self.barrier_cycles(processors) / alone)

    def barrier_cycles(self, processors: int) -> float:
        """The cycles of all the cipher's software barriers, on the line through the paper's two values."""
        if processors <= 1:
            return 0
        on_4, on_16 = self.barrier_percent
        percent = on_4 + (on_16 - on_4) * (processors - 4) / (16 - 4)
        return percent / 100 * self.cycles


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
    """An estimate of one barrier's cycles: RC4 has the least barrier time, and needs at least one."""
    return CIPHERS["rc4"].barrier_cycles(processors)


def equation_1(processors: int, serial: float, barriers: float) -> float:
    """The highest speedup, where `serial` and `barriers` are fractions of one processor's time."""
    return 1 / ((1 - serial) / processors + serial + barriers)
