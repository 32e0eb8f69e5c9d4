"""Register allocation by linear scan. Spilled values go to the stack, and constants are made again."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from cmsim.processors.ciphers.graph import Region
from cmsim.processors.compiler.blocks import block_starts
from cmsim.processors.compiler.layout import Layout
from cmsim.processors.compiler.risc.emitter import move
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op, OpClass
from cmsim.processors.isa.program import LENGTH_REGISTER, Instruction, Operand, Reg

# Of 32 registers, one is zero and two serve the spilled values: one for each source of an instruction.
_REGISTERS = [Reg(number) for number in range(29)]
_SCRATCH = (Reg(29), Reg(30), Reg(28))  # the last is set aside only in code that has a third source
_LENGTH = Reg(LENGTH_REGISTER)
_TIED = (Op.ROLX, Op.RORX)  # their result replaces their second source
_LOOP_WEIGHT = 8  # a use counts so many times more for each loop around it

_Blocks = list[list[Instruction]]


@dataclass
class _Life:
    """The positions between which a value needs its register."""

    first: int
    last: int
    weighted_uses: int = 0

    @property
    def worth(self) -> float:
        """How much the value deserves a register: its uses for each instruction that it lives through."""
        return self.weighted_uses / (1 + self.last - self.first)


def allocate(
    blocks: _Blocks, constants: Mapping[Reg, Instruction], layout: Layout, machine: Machine, stack_name: str
) -> _Blocks:
    """The blocks on real registers. `constants` says how to make each constant again."""
    names, spilled = _scan(blocks)
    stacked = [value for value in spilled if value not in constants]
    addresses = {}
    if stacked:
        size = machine.register_bits // 8
        stack = layout.address(Region.table(stack_name, [0] * len(stacked), size))
        addresses = {value: stack + size * slot for slot, value in enumerate(stacked)}
    homes = _Homes(names, addresses, constants)
    return [[new for instruction in block for new in homes.rewrite(instruction)] for block in blocks]


def _lives(blocks: _Blocks) -> dict[Reg, _Life]:
    """Every value's life, in the order in which they start."""
    code = [instruction for block in blocks for instruction in block]
    starts = block_starts(blocks)
    loops = [(starts[it.immediate], end) for end, it in enumerate(code) if it.kind is OpClass.BRANCH]
    lives = {_LENGTH: _Life(-1, -1)}
    for position, instruction in enumerate(code):
        depth = sum(top <= position <= end for top, end in loops)
        for value in filter(None, (*instruction.reads, instruction.dest)):
            life = lives.setdefault(value, _Life(position, position))
            life.last = position
            life.weighted_uses += _LOOP_WEIGHT**depth
    # A value from before a loop that is read inside it is read again on the next trip.
    for top, end in loops:
        for life in lives.values():
            if life.first < top <= life.last < end:
                life.last = end
    return lives


def _scan(blocks: _Blocks) -> tuple[dict[Reg, Reg], list[Reg]]:
    """The register of each value that gets one, and the values that get none."""
    lives = _lives(blocks)
    ties = {it.dest: it.sources[1] for block in blocks for it in block if it.op in _TIED}
    has_third_source = any(len(it.sources) > 2 for block in blocks for it in block)
    usable = [it for it in _REGISTERS if not (has_third_source and it in _SCRATCH)]
    names: dict[Reg, Reg] = {}
    holders: dict[Reg, Reg] = {}  # the value in each register that is taken
    spilled = []
    for value, life in lives.items():
        holders = {
            register: held
            for register, held in holders.items()
            if lives[held].last > life.first or held == _LENGTH
        }
        tied_to = ties.get(value)
        choices = [names[tied_to], *usable] if isinstance(tied_to, Reg) and tied_to in names else usable
        register = next((choice for choice in choices if choice not in holders), None)
        if register is None:
            rivals = [rival for rival in (*holders.values(), value) if rival != _LENGTH]
            loser = min(rivals, key=lambda rival: lives[rival].worth)
            spilled.append(loser)
            if loser == value:
                continue
            register = names.pop(loser)
        names[value] = register
        holders[register] = value
    return names, spilled


@dataclass(frozen=True)
class _Homes:
    """Where each value is kept: in a register, on the stack, or nowhere if it is a constant to make again."""

    registers: Mapping[Reg, Reg]
    addresses: Mapping[Reg, int]
    constants: Mapping[Reg, Instruction]

    def rewrite(self, instruction: Instruction) -> Iterator[Instruction]:
        """The instruction on real registers, with the loads, moves and store that it then needs."""
        value = instruction.dest
        if value in self.constants and value not in self.registers:
            return
        sources: list[Operand] = []
        for position, source in enumerate(instruction.sources):
            if isinstance(source, int):
                sources.append(source)
            elif source in self.registers:
                sources.append(self.registers[source])
            else:
                yield self._fetch(source, _SCRATCH[position])
                sources.append(_SCRATCH[position])

        scratch = _SCRATCH[1]
        home = self.registers.get(value, scratch) if value else None
        dest = home
        if instruction.op in _TIED and dest != sources[1]:
            if sources[1] != scratch:
                yield move(scratch, sources[1])
            dest = sources[1] = scratch
        moves_to_itself = instruction.op is Op.OR and sources == [dest, 0]
        if not moves_to_itself:
            yield replace(instruction, dest=dest, sources=tuple(sources))

        if value and value in self.addresses:
            yield Instruction(Op.ST, None, (0, scratch), immediate=self.addresses[value], role="memory")
        elif home and home != dest:
            yield move(home, scratch)

    def _fetch(self, value: Reg, scratch: Reg) -> Instruction:
        if value in self.constants:
            return replace(self.constants[value], dest=scratch)
        return Instruction(Op.LD, scratch, (0,), immediate=self.addresses[value], role="memory")
