"""The elements that are general-purpose cores: an instruction set, and the core that times it."""

from typing import NamedTuple

from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.ciphers.cipher import Cipher
from cmsim.processors.ciphers.modes import CBC
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.risc import INSTRUCTION_SETS
from cmsim.processors.timing.cores import PRESETS, Core
from cmsim.published import icbc, ptlu
from cmsim.support.names import CIPHER_NAMES, MODERN_CIPHER_NAMES
from cmsim_traces.errors import InputError


class CoreDesign(NamedTuple):
    """A general-purpose core, or several that work as one element."""

    machine: Machine
    core: Core
    processors: int = 1  # that share each unit, in interleaved CBC
    graphs: tuple[Cipher, ...] = ()  # its user's ciphers, which come before ours

    def graph_for(self, cipher: str) -> Cipher:
        return next((it for it in self.graphs if it.name == cipher), None) or CIPHERS[cipher]

    @property
    def ciphers(self) -> list[str]:
        """The ciphers that it runs. Of the papers' ciphers, a rival design runs only those of its own."""
        names = list(CIPHER_NAMES)
        if self.machine.name.startswith("arc"):
            names = ["3des", "des", *MODERN_CIPHER_NAMES]
        if self.machine.name.startswith("ptlu"):
            names = [name for name in names if name in (*ptlu.CIPHERS, *MODERN_CIPHER_NAMES)]
        own = [cipher.name for cipher in self.graphs]
        if self.processors > 1:  # which can share a unit only by interleaving it
            names = [name for name in names if name in icbc.CIPHERS and name not in own]
            own = [cipher.name for cipher in self.graphs if cipher.mode is CBC]
        return list(dict.fromkeys(names + own))


def _design(instruction_set: str, preset: str, processors: int = 1) -> CoreDesign:
    return CoreDesign(INSTRUCTION_SETS[instruction_set], PRESETS[preset], processors)


CORES = {
    "alpha-21264": _design("alpha", "baseline"),
    "alpha-21264-ext": _design("alpha-ext", "4w"),
    "alpha-21264-ext-sbox": _design("alpha-ext", "4w+"),
    **{name: _design(name, "single-issue") for name in ("risc-32", "risc-32-zkn", "risc-64", *ptlu.MODULES)},
    **{name: _design(name, "arc") for name in ("arc", "arc-desrnd", "arc-desrnd2")},
    **{f"smp-{count}": _design("risc-32", "single-issue", count) for count in (2, 4, 8, 16)},
    "mips-4w": _design("mips", "network"),
}


def check_runs(element: str, ciphers: list[str], cipher: str) -> None:
    """Refuse a cipher that is not among the element's."""
    if cipher not in ciphers:
        raise InputError(f"{element} cannot run {cipher}; it runs {', '.join(ciphers)}")
