"""From a program to the array of numbers that the ISS executes."""

import itertools

from cmsim.processors.declared.declaration import Declared
from cmsim.processors.isa.interpreter import Meanings
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import AnyOp, Op, operation_of
from cmsim.processors.isa.program import Instruction, Operand, Program, Reg
from cmsim.processors.isa.rules import check
from cmsim.processors.isa.semantics import (
    Branches,
    Computes,
    Extends,
    GivesConstant,
    IsInterpreted,
    Jumps,
    Loads,
    LooksUp,
    Semantics,
    Stores,
)
from cmsim.processors.isa.state import NO_REGISTER, Action, Decoded
from cmsim.support.records import Table, table

_NOP = Instruction(Op.NOP, None, ())
_ACTIONS = {
    Computes: Action.COMPUTE,
    LooksUp: Action.LOOK_UP,
    GivesConstant: Action.CONSTANT,
    Branches: Action.BRANCH,
    Loads: Action.LOAD,
    Stores: Action.STORE,
    Extends: Action.EXTENSION,
    IsInterpreted: Action.INTERPRET,
}


def decode(program: Program, machine: Machine, meanings: Meanings) -> tuple[Table[Decoded], list[int]]:
    """Check a program, and give a `Decoded` row for each instruction, whose index is its pc.

    The second result is the program's constant sources, which belong in the registers after the machine's.
    The program's declared instructions are added to `meanings`.
    """
    check(program, machine)
    bundles = [[slot for slot in bundle if slot] or [_NOP] for bundle in program.bundles]
    first_pcs = [0, *itertools.accumulate(map(len, bundles))]
    literals: dict[int, int] = {}  # each one's position

    def register_of(source: Operand) -> int:
        if isinstance(source, Reg):
            return source.number
        return machine.registers + literals.setdefault(source, len(literals))

    rows = []
    for number, bundle in enumerate(bundles):
        for count, instruction in enumerate(bundle, 1):
            fields = _own_fields(instruction, machine, meanings)
            fields["first"], fields["second"], fields["third"] = map(register_of, _sources(instruction))
            if fields["action"] in (Action.BRANCH, Action.CALL):
                fields["immediate"] = first_pcs[instruction.immediate]
            fields["bundle"] = number
            fields["ends_bundle"] = count == len(bundle)
            rows.append(fields)
    columns = {name: [row[name] for row in rows] for name in Decoded.__annotations__}
    return table(Decoded, len(rows), **columns), list(literals)


def _semantics_of(op: AnyOp | None) -> Semantics | None:
    return operation_of(op).semantics if op else None


def _number_of(op: AnyOp | None, meanings: Meanings) -> int:
    return meanings.start_of(op) if isinstance(op, Declared) else op or Op.NOP


def _action_of(semantics: Semantics | None) -> Action:
    if semantics is None:
        return Action.NOTHING
    if isinstance(semantics, Extends) and semantics.span:
        return Action.READING_EXTENSION
    if isinstance(semantics, Jumps):
        return Action.RETURN if semantics.returns else Action.CALL
    return _ACTIONS[type(semantics)]


def _own_fields(instruction: Instruction, machine: Machine, meanings: Meanings) -> dict[str, int]:
    """The fields that do not depend on the rest of the program."""
    semantics = _semantics_of(instruction.op)
    bits = instruction.bits or machine.register_bits
    fixed_size = semantics.size if isinstance(semantics, Loads | Stores) else None
    return {
        "op": _number_of(instruction.op, meanings),
        "action": _action_of(semantics),
        "then": _number_of(instruction.then, meanings),
        "then_action": _action_of(_semantics_of(instruction.then)),
        "dest": instruction.dest.number if instruction.dest else NO_REGISTER,
        "table": instruction.table,
        "byte": instruction.byte,
        "immediate": instruction.immediate,
        "bits": bits,
        "access_bytes": fixed_size or bits // 8,
        "if_equal": isinstance(semantics, Branches) and semantics.if_equal,
    }


def _sources(instruction: Instruction) -> tuple[Operand, Operand, Operand]:
    """Three sources, with 0 for those it lacks. A pair's second operation always has the third."""
    first, second, third = (*instruction.sources, 0, 0, 0)[:3]
    if instruction.then and instruction.operation.sources == 1:
        return first, 0, second
    return first, second, third
