"""What must come before what in a block, once its carried values have their registers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from cmsim.processors.compiler.blocks import Block, move, rename
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op, OpClass
from cmsim.processors.isa.program import Instruction, Reg


@dataclass
class Dependences:
    instructions: list[Instruction]  # a branch, if any, is the last
    before: list[dict[int, int]]  # for each instruction: those it waits for, and by how many cycles


def dependences(block: Block, needed_later: set[Reg], machine: Machine, fresh: Iterator[Reg]) -> Dependences:
    """The block's exits become direct writes where that is safe, and moves elsewhere."""
    graph = Dependences([], [])
    writer: dict[Reg | None, int] = {}
    accesses: dict[str, list[int]] = defaultdict(list)

    def append(instruction: Instruction) -> None:
        earlier, waits = graph.instructions, {}
        for at in accesses[instruction.segment]:
            if may_overlap(earlier[at], instruction, machine):
                waits[at] = int(earlier[at].kind is OpClass.STORE)  # a bundle's loads precede its stores
        for at in (writer[register] for register in instruction.reads if register in writer):
            waits[at] = machine.latency(earlier[at])
        if instruction.segment:
            accesses[instruction.segment].append(len(earlier))
        writer[instruction.dest] = len(graph.instructions)
        graph.instructions.append(instruction)
        graph.before.append(waits)

    def copy(source: Reg | int) -> Reg:
        append(move(dest := next(fresh), source))
        return dest

    for instruction in block.instructions:
        append(instruction)
    exits: dict[Reg, Reg] = {}
    for carried, source in block.exits.items():
        if source != carried:
            own = (
                isinstance(source, Reg)
                and source in writer
                and source not in (*needed_later, *exits.values())
            )
            exits[carried] = source if own and isinstance(source, Reg) else copy(source)

    branch_reads = block.branch.reads if block.branch else []
    if stale := next((carried for carried in exits if carried in branch_reads), None):
        raise AssertionError(f"the branch reads {stale}, which the block replaces")
    names = {}
    for carried, source in exits.items():
        readers = [at for at, it in enumerate(graph.instructions) if carried in it.reads]
        if any(_waits_for(graph, reader, writer[source]) for reader in readers):
            source = copy(source)  # the old value is still needed after the new one is made
        for reader in readers:
            if reader != writer[source]:
                graph.before[writer[source]].setdefault(reader, 0)
        names[source] = carried
    if block.branch:
        append(block.branch)
    graph.instructions = [rename(instruction, names) for instruction in graph.instructions]
    return graph


def _waits_for(graph: Dependences, later: int, earlier: int) -> bool:
    seen, stack = set[int](), [later]
    while stack:
        new = graph.before[stack.pop()].keys() - seen
        seen |= new
        stack.extend(new)
    return earlier in seen


def may_overlap(first: Instruction, second: Instruction, machine: Machine) -> bool:
    if not first.segment or first.segment != second.segment or OpClass.STORE not in (first.kind, second.kind):
        return False
    if first.sources[0] != second.sources[0]:
        return True
    low, high = sorted((first, second), key=lambda it: it.immediate)
    return high.immediate - low.immediate < (1 if low.op in (Op.LDB, Op.STB) else machine.register_bits // 8)
