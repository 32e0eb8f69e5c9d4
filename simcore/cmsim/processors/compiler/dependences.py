"""What must come before what in a block, once its carried values have their registers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from cmsim.processors.compiler.blocks import Block, move, rename
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op, OpClass
from cmsim.processors.isa.program import Instruction, Operand, Reg


@dataclass
class Dependences:
    """A block's instructions, and the order that they must keep. They refer to each other by position."""

    instructions: list[Instruction]  # a branch, if any, is the last
    before: list[dict[int, int]]  # for each instruction: those it waits for, and by how many cycles


def dependences(block: Block, needed_later: set[Reg], machine: Machine, fresh: Iterator[Reg]) -> Dependences:
    """A block's dependences. Its exits become direct writes where that is safe, and moves elsewhere."""
    builder = _Builder(machine, fresh)
    for instruction in block.instructions:
        builder.append(instruction)

    # Each carried register needs a value that is made in this block, and that serves nothing else.
    exits: dict[Reg, Reg] = {}
    for carried, source in block.exits.items():
        if source == carried:
            continue
        is_shared = source in needed_later or source in exits.values()
        if isinstance(source, Reg) and builder.makes(source) and not is_shared:
            exits[carried] = source
        else:
            exits[carried] = builder.copy(source)

    names = {builder.overwrite(carried, source): carried for carried, source in exits.items()}
    if block.branch:
        assert exits.keys().isdisjoint(block.branch.reads), "the branch reads what the block replaces"
        builder.append(block.branch)
    return Dependences([rename(instruction, names) for instruction in builder.instructions], builder.before)


class _Builder:
    """Finds each instruction's dependences as it is appended."""

    def __init__(self, machine: Machine, fresh: Iterator[Reg]) -> None:
        self.instructions: list[Instruction] = []
        self.before: list[dict[int, int]] = []
        self._machine = machine
        self._fresh = fresh
        self._writers: dict[Reg | None, int] = {}
        self._accesses: dict[str, list[int]] = defaultdict(list)  # by segment

    def makes(self, register: Reg) -> bool:
        return register in self._writers

    def append(self, instruction: Instruction) -> None:
        waits = {}
        for earlier in self._accesses[instruction.segment]:
            if may_overlap(self.instructions[earlier], instruction, self._machine):
                waits[earlier] = memory_gap(self.instructions[earlier])
        for register in instruction.reads:
            if self.makes(register):
                writer = self._writers[register]
                waits[writer] = self._machine.latency(self.instructions[writer])
        position = len(self.instructions)
        if instruction.segment:
            self._accesses[instruction.segment].append(position)
        self._writers[instruction.dest] = position
        self.instructions.append(instruction)
        self.before.append(waits)

    def copy(self, source: Operand) -> Reg:
        dest = next(self._fresh)
        self.append(move(dest, source))
        return dest

    def overwrite(self, carried: Reg, source: Reg) -> Reg:
        """Order a carried register's new value after the reads of its old one.

        Returns the register that can take the carried one's name: `source`, or a copy of it.
        """
        readers = [at for at, it in enumerate(self.instructions) if carried in it.reads]
        if any(self._waits_for(reader, self._writers[source]) for reader in readers):
            source = self.copy(source)  # the old value is still needed after the new one is made
        writer = self._writers[source]
        for reader in readers:
            if reader != writer:
                self.before[writer].setdefault(reader, 0)
        return source

    def _waits_for(self, later: int, earlier: int) -> bool:
        """Whether one instruction waits for another, directly or through others."""
        seen: set[int] = set()
        stack = [later]
        while stack:
            new = self.before[stack.pop()].keys() - seen
            seen |= new
            stack.extend(new)
        return earlier in seen


def memory_gap(earlier: Instruction) -> int:
    """The cycles by which an overlapping access must follow this one. A bundle loads before it stores."""
    return 1 if earlier.kind is OpClass.STORE else 0


def may_overlap(first: Instruction, second: Instruction, machine: Machine) -> bool:
    """Whether two instructions may touch the same byte, and at least one of them writes it."""
    if not first.segment or first.segment != second.segment or OpClass.STORE not in (first.kind, second.kind):
        return False
    if first.sources[0] != second.sources[0]:
        return True  # different bases could be any distance apart
    low, high = sorted((first, second), key=lambda access: access.immediate)
    low_bytes = 1 if low.op in (Op.LDB, Op.STB) else machine.register_bits // 8
    return high.immediate - low.immediate < low_bytes
