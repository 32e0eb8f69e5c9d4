"""A machine's rules. A cycle count means something only for a program that keeps them."""

from collections.abc import Iterator

from cmsim.isa.machines import Machine
from cmsim.isa.operations import OPERATIONS, OpClass
from cmsim.isa.program import IMMEDIATE_BITS, SMALL_BITS, Instruction, Program, Reg
from cmsim_traces.errors import InputError

INSTRUCTION_BYTES = 4


class ProgramError(InputError):
    """A program that its machine cannot run."""


def code_bytes(program: Program, machine: Machine) -> int:
    """Empty slots are stored too."""
    return len(program.bundles) * machine.width * INSTRUCTION_BYTES


def check(program: Program, machine: Machine) -> None:
    if (needed := code_bytes(program, machine)) > machine.instruction_memory:
        raise ProgramError(
            f"the code needs {needed} bytes, and {machine.name} has {machine.instruction_memory}"
        )
    for number in range(len(program.bundles)):
        for problem in _bundle_problems(program, number, machine):
            raise ProgramError(f"bundle {number}: {problem}")


def _bundle_problems(program: Program, number: int, machine: Machine) -> Iterator[str]:
    bundle = program.bundles[number]
    if len(bundle) > machine.width:
        yield f"it has {len(bundle)} slots, and {machine.name} has {machine.width}"
    instructions = [slot for slot in bundle if slot]
    for op in (op for it in instructions for op in (it.op, it.then)):
        if op is not None and op not in machine.operations:
            yield f"{op.name.lower()} is not in the instruction set of {machine.name}"
    for slot, instruction in enumerate(bundle):
        if instruction:
            yield from (f"'{instruction}' {problem}" for problem in _problems(instruction, slot, machine))
            if instruction.kind is OpClass.BRANCH and not 0 <= instruction.immediate <= len(program.bundles):
                yield f"'{instruction}' jumps out of the program"
    written = [instruction.dest for instruction in instructions if instruction.dest]
    if len(set(written)) < len(written):
        yield "two instructions write the same register"
    if sum(instruction.kind is OpClass.BRANCH for instruction in instructions) > 1:
        yield "it has two branches"
    if machine.cache_conflict(instructions):
        yield "a shared S-box cache is read twice"
    for instruction in instructions:
        latency = machine.latency(instruction)
        for later in _reachable(program, number, latency - 1):
            if any(slot and instruction.dest in (slot.dest, *slot.reads) for slot in program.bundles[later]):
                yield f"'{instruction}' takes {latency} cycles, too long for bundle {later}"


def _problems(instruction: Instruction, slot: int, machine: Machine) -> Iterator[str]:
    ops = [op for op in (instruction.op, instruction.then) if op]
    if instruction.then and not machine.can_pair(*ops):
        yield f"is not a pair that {machine.name} combines"
    if len(instruction.sources) != sum(OPERATIONS[op].sources for op in ops) - (len(ops) - 1):
        yield "has the wrong number of sources"
    if (instruction.dest is None) != (instruction.kind in (OpClass.STORE, OpClass.BRANCH)):
        yield "takes no destination" if instruction.dest else "needs a destination"
    if instruction.uses_sbox and not (
        0 <= instruction.table < machine.sbox_caches and 0 <= instruction.byte < 4
    ):
        yield "names an S-box cache or a byte that does not exist"
    if slot not in machine.units_for(instruction):
        yield f"cannot run in slot {slot}, which lacks its multiplier or S-box table"
    for operand in (instruction.dest or 0, *instruction.sources):
        if isinstance(operand, Reg) and not 0 <= operand.number < machine.registers:
            yield f"names {operand}, and there are {machine.registers} registers"
        if isinstance(operand, int) and not 0 <= operand < 2**SMALL_BITS:
            yield f"has the constant {operand}, which does not fit {SMALL_BITS} bits"
    if not -(2 ** (IMMEDIATE_BITS - 1)) <= instruction.immediate < 2 ** (IMMEDIATE_BITS - 1):
        yield f"has an immediate that does not fit {IMMEDIATE_BITS} bits"


def _reachable(program: Program, number: int, cycles: int) -> Iterator[int]:
    """The bundles that may issue within so many cycles after this one."""
    targets = [slot.immediate for slot in program.bundles[number] if slot and slot.kind is OpClass.BRANCH]
    for following in (number + 1, *targets):
        if cycles > 0 and 0 <= following < len(program.bundles):
            yield following
            yield from _reachable(program, following, cycles - 1)
