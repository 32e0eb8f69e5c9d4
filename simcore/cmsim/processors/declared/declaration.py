"""A declared instruction: its operands, its meaning and its timing."""

import itertools
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from cmsim.processors.ciphers import aes
from cmsim.processors.declared.parsing import parse_meaning
from cmsim.processors.declared.steps import WORD_MASK, Meaning, evaluate, table_of

MOST_OPERANDS = 3  # as many as a CryptoManiac's pair reads
UnitName = Literal["alu", "rotator", "multiplier"]
Pairing = Literal["tiny", "short"]
_KNOWN_TABLES = {
    "aes_sbox": table_of(list(aes.BOX.data or b"")),
    "aes_inverse_sbox": table_of(list(aes.INVERSE_BOX.data or b"")),
}


@dataclass(frozen=True)
class Declaration:
    """An instruction that reads up to three registers, and writes one with a 32-bit result."""

    name: str
    operands: tuple[str, ...]
    text: str  # of its meaning
    immediates: tuple[tuple[str, tuple[int, ...]], ...] = ()  # each one's name, and the values it may have
    tables: tuple[tuple[str, bytes], ...] = ()
    latency: int = 1
    unit: UnitName = "alu"
    pairing: Pairing | None = None  # its class in a CryptoManiac's pairs; without one it takes a whole slot

    @cached_property
    def meaning(self) -> Meaning:
        """Its inputs are the operands, and then the immediates."""
        inputs = [*self.operands, *dict(self.immediates)]
        return parse_meaning(self.text, inputs, _KNOWN_TABLES | dict(self.tables))

    @cached_property
    def forms(self) -> list["Declared"]:
        """The instruction with each choice of its immediates."""
        choices = itertools.product(*dict(self.immediates).values())
        return [Declared(self, immediates) for immediates in choices]


class Declared(NamedTuple):
    """A declared instruction with values for its immediates. It stands wherever a built-in `Op` does."""

    declaration: Declaration
    immediates: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        """Its mnemonic, such as `xrol.16`."""
        return ".".join([self.declaration.name, *map(str, self.immediates)])

    @property
    def commutative(self) -> bool:
        """Whether it has two operands whose order makes no difference, as far as random ones show."""
        if len(self.declaration.operands) != 2:
            return False
        first, second = np.random.default_rng(0).integers(0, WORD_MASK, (2, 4096), endpoint=True)
        immediates = [np.array([number]) for number in self.immediates]
        forwards = evaluate(self.declaration.meaning, [first, second, *immediates])
        return np.array_equal(forwards, evaluate(self.declaration.meaning, [second, first, *immediates]))
