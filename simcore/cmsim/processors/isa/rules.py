"""A machine's rules. A cycle count means something only for a program that keeps them."""

from collections.abc import Iterator
from dataclasses import replace

from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import NO_RESULT, OPERATIONS, Op, OpClass, operation_of
from cmsim.processors.isa.program import IMMEDIATE_BITS, SBOX_BYTES, Instruction, Program, Reg, successors
from cmsim.processors.isa.semantics import Computes
from cmsim_traces.errors import InputError

INSTRUCTION_BYTES = 4


class ProgramError(InputError):
    """A program that its machine cannot run."""


def code_bytes(program: Program, machine: Machine) -> int:
    """The size of a program in instruction memory, where empty slots are stored too."""
    return len(program.bundles) * machine.width * INSTRUCTION_BYTES


def with_room_for(program: Program, machine: Machine) -> Machine:
    """The machine, with its instruction memory enlarged if the program needs that."""
    return replace(machine, instruction_memory=max(machine.instruction_memory, code_bytes(program, machine)))


def check(program: Program, machine: Machine) -> None:
    """Raise a ProgramError for the first rule that the program breaks."""
    if (needed := code_bytes(program, machine)) > machine.instruction_memory:
        raise ProgramError(
            f"the code needs {needed} bytes, and {machine.name} has {machine.instruction_memory}"
        )
    for segment in program.segments:
        if segment.in_cache and (segment.place >= machine.sbox_caches or segment.size > SBOX_BYTES):
            raise ProgramError(f"{segment.name!r} does not fit an S-box cache of {machine.name}")
        if not segment.in_cache and segment.place + segment.size > machine.data_memory:
            raise ProgramError(
                f"{segment.name!r} ends at byte {segment.place + segment.size}, "
                f"and the data memory of {machine.name} has {machine.data_memory}"
            )
    for number in range(len(program.bundles)):
        for problem in _bundle_problems(program, number, machine):
            raise ProgramError(f"bundle {number}: {problem}")


def _bundle_problems(program: Program, number: int, machine: Machine) -> Iterator[str]:
    bundle = program.bundles[number]
    if len(bundle) > machine.width:
        yield f"it has {len(bundle)} slots, and {machine.name} has {machine.width}"
    instructions = [slot for slot in bundle if slot]
    yield from _unknown_operations(instructions, machine)
    for slot, instruction in enumerate(bundle):
        if instruction:
            for problem in _instruction_problems(instruction, slot, machine):
                yield f"'{instruction}' {problem}"
            has_target = instruction.kind in (OpClass.BRANCH, OpClass.CALL)
            if has_target and not 0 <= instruction.immediate <= len(program.bundles):
                yield f"'{instruction}' jumps out of the program"
    written = [instruction.dest for instruction in instructions if instruction.dest]
    if len(set(written)) < len(written):
        yield "two instructions write the same register"
    if sum(instruction.kind is OpClass.BRANCH for instruction in instructions) > 1:
        yield "it has two branches"
    if machine.cache_conflict(instructions):
        yield "a shared S-box cache is read twice"
    for slot, instruction in enumerate(bundle):
        if instruction and instruction.dest:
            for problem in _early_uses(program, number, slot, instruction, machine):
                yield f"'{instruction}' {problem}"


def _unknown_operations(instructions: list[Instruction], machine: Machine) -> Iterator[str]:
    for op in (op for instruction in instructions for op in instruction.ops):
        if not machine.has(op):
            yield f"{op.name.lower()} is not in the instruction set of {machine.name}"
        elif isinstance(op, Op) and op not in OPERATIONS:
            yield f"{op.name.lower()} has no row in the table of operations"


def _early_uses(
    program: Program, number: int, slot: int, producer: Instruction, machine: Machine
) -> Iterator[str]:
    """The uses of a result that come before it has arrived. There is no interlock, so code must wait."""
    latency = machine.latency(producer)
    reaches_every_unit = latency + 1 if machine.half_bypass else latency
    reached = {number}
    for waited in range(1, reaches_every_unit):
        reached = {following for bundle in reached for following in successors(program.bundles, bundle)}
        for later in sorted(reached):
            for user_slot, user in enumerate(program.bundles[later]):
                if user is None:
                    continue
                if waited < latency and producer.dest in user.operands:
                    yield f"takes {latency} cycles, too long for bundle {later}"
                if producer.dest in user.reads and machine.half(user_slot) != machine.half(slot):
                    yield f"has no bypass to slot {user_slot} of bundle {later}"


def _instruction_problems(instruction: Instruction, slot: int, machine: Machine) -> Iterator[str]:
    if instruction.then and not machine.can_pair(instruction.op, instruction.then):
        yield f"is not a pair that {machine.name} combines"
    if len(instruction.sources) != instruction.sources_needed:
        yield "has the wrong number of sources"
    if (instruction.dest is None) != (instruction.kind in NO_RESULT):
        yield "takes no destination" if instruction.dest else "needs a destination"
    if instruction.uses_sbox and not (
        0 <= instruction.table < machine.sbox_caches and 0 <= instruction.byte < 4
    ):
        yield "names an S-box cache or a byte that does not exist"
    if instruction.operation.replaces_source and instruction.dest != instruction.sources[-1]:
        yield "must replace its second source"
    if instruction.bits > machine.register_bits:
        yield f"is wider than the {machine.register_bits}-bit registers"
    if (instruction.bits or machine.register_bits) > 64 and _lacks_wide_form(instruction):
        yield "has no 128-bit form"
    if slot not in machine.units_for(instruction):
        yield f"cannot run in slot {slot}, which lacks its multiplier or S-box table"
    for operand in instruction.operands:
        if isinstance(operand, Reg) and not 0 <= operand.number < machine.registers:
            yield f"names {operand}, and there are {machine.registers} registers"
        if isinstance(operand, int) and not 0 <= operand < 2**machine.literal_bits:
            yield f"has the constant {operand}, which does not fit {machine.literal_bits} bits"
    if not -(2 ** (IMMEDIATE_BITS - 1)) <= instruction.immediate < 2 ** (IMMEDIATE_BITS - 1):
        yield f"has an immediate that does not fit {IMMEDIATE_BITS} bits"


def _lacks_wide_form(instruction: Instruction) -> bool:
    all_semantics = [operation_of(op).semantics for op in instruction.ops]
    return any(isinstance(semantics, Computes) and not semantics.wide for semantics in all_semantics)
