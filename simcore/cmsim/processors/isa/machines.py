"""Machines, as tables."""

from dataclasses import dataclass

from cmsim.processors.isa.operations import CRYPTOMANIAC, OPERATIONS, Op, OpClass
from cmsim.processors.isa.program import SMALL_BITS, Instruction

Pair = tuple[OpClass, OpClass]
_TINY, _SHORT = OpClass.TINY, OpClass.SHORT
PAIRS = {"short-tiny": (_SHORT, _TINY), "tiny-short": (_TINY, _SHORT), "tiny-tiny": (_TINY, _TINY)}


@dataclass(frozen=True)
class Machine:
    """The defaults are the 4-wide combining CryptoManiac of thesis chapter 5."""

    name: str
    width: int = 4
    pairs: frozenset[Pair] = frozenset(PAIRS.values())
    operations: frozenset[Op] = CRYPTOMANIAC
    register_bits: int = 32
    registers: int = 32
    literal_bits: int = SMALL_BITS
    multipliers: int = 2
    multiply_latency: int = 3
    load_latency: int = 1
    half_bypass: bool = False  # a result reaches the other half of the units a cycle late
    sbox_caches: int = 4
    instruction_memory: int = 1024
    data_memory: int = 4096
    stages: int = 4
    btb_entries: int = 16
    mispredict_penalty: int = 2  # a branch resolves in the third stage

    def can_pair(self, first: Op, second: Op) -> bool:
        one_lookup = first is not Op.SBOX or second is not Op.SBOX
        return one_lookup and (OPERATIONS[first].kind, OPERATIONS[second].kind) in self.pairs

    def latency(self, instruction: Instruction) -> int:
        kind = instruction.kind
        return (
            self.multiply_latency
            if kind is OpClass.LONG
            else self.load_latency
            if kind is OpClass.LOAD
            else 1
        )

    def half(self, unit: int) -> int:
        """Units of one half bypass to each other. With full bypass there is only one."""
        return int(self.half_bypass and 2 * unit >= self.width)

    def units_for(self, instruction: Instruction) -> range:
        """The slots that can execute it. A machine with fewer units than S-box caches shares the caches."""
        if instruction.uses_sbox and self.width >= self.sbox_caches:
            return range(instruction.table, self.width, self.sbox_caches)
        if instruction.kind is OpClass.LONG:
            return range(min(self.multipliers, self.width))
        return range(self.width)

    def cache_conflict(self, instructions: list[Instruction]) -> bool:
        tables = [instruction.table for instruction in instructions if instruction.uses_sbox]
        return self.width < self.sbox_caches and len(set(tables)) < len(tables)


MACHINES = {
    machine.name: machine
    for machine in (
        Machine("cm-4wc"),
        Machine("cm-3wc", width=3),
        Machine("cm-2wc", width=2),
        Machine("cm-4wnc", pairs=frozenset()),
        Machine("cm-8wc", width=8),
    )
}
# The variations of cm-4wc that sections 5.4 and 5.5 study.
VARIATIONS = {
    machine.name: machine
    for machine in (
        Machine("cm-4wc-half-bypass", half_bypass=True),
        *(Machine(f"cm-4wc-{name}", pairs=frozenset({pair})) for name, pair in PAIRS.items()),
    )
}
