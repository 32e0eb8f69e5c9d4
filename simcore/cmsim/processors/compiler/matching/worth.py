"""Estimates what a declared instruction saves over the graph's nodes that it replaces."""

from collections.abc import Sequence

from cmsim.processors.ciphers.graph import Access, Constant, Lookup, Value
from cmsim.processors.declared.declaration import Declared
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op, OpClass, operation_of

# Time is counted in fifths of a cycle, so that a tiny and a short operation add up to their pair's cycle.
_CYCLE = 5
_IN_A_PAIR = {OpClass.TINY: 2, OpClass.SHORT: 3}
_NEEDED = 1000  # more than any instruction that is merely quicker saves
_CORE_MULTIPLY_CYCLES = 3  # on a typical core
_MULMOD_INSTRUCTIONS = 14  # on a core that has no instruction for it
_LOOKUP_INSTRUCTIONS = 4  # shift, mask, add and load


def saving(op: Declared, replaced: Sequence[Value], machine: Machine) -> int:
    """How much quicker the instruction is than those nodes, done one after another. It may be negative.

    An instruction that takes just as long as several still saves their slots.
    """
    working = [node for node in replaced if not _is_free(node)]
    if any(_is_lacking(node, machine) for node in working):
        return _NEEDED * len(working)
    if machine.interlocked:
        counts = [_core_instructions(node, working, machine) for node in working]
        multiplies = sum(node.op in ("mul", "mulmod", "mulh") for node in working)
        before = _CYCLE * (sum(counts) + multiplies * (_CORE_MULTIPLY_CYCLES - 1))
        saves_slots = sum(counts) > 1
    else:
        before = _cryptomaniac_time(working, machine)
        saves_slots = len(working) > 1 and op.declaration.latency > 1
    after = _class_time(operation_of(op).kind, machine) * op.declaration.latency
    return 1 if before == after and saves_slots else before - after


def _is_lacking(node: Value, machine: Machine) -> bool:
    """Whether only a declared instruction can compute a node."""
    return node.op in ("clmul", "clmulh") or (node.op == "mulh" and Op.MULHU not in machine.operations)


def _is_free(node: Value) -> bool:
    return node.op == "resize" and node.bits >= node.args[0].bits


def _class_time(kind: OpClass, machine: Machine) -> int:
    is_in_a_pair = any(kind in pair for pair in machine.pairs)
    return _IN_A_PAIR[kind] if is_in_a_pair else _CYCLE


def _cryptomaniac_time(nodes: Sequence[Value], machine: Machine) -> int:
    ops = [_cryptomaniac_op(node) for node in nodes]
    kinds = [operation_of(op).kind for op in ops]
    latencies = {OpClass.LONG: machine.multiply_latency, OpClass.LOAD: machine.load_latency}
    apart = sum(_CYCLE * latencies.get(kind, 1) for kind in kinds)
    if len(ops) == 2 and not machine.can_pair(*ops):
        return apart
    paired = apart - sum(_CYCLE - _class_time(kind, machine) for kind in kinds)
    return min(paired, _CYCLE) if len(ops) == 2 else paired


def _cryptomaniac_op(node: Value) -> Op:
    if isinstance(node, Access):
        return Op.LD
    return Op.AND if node.op == "resize" else Op[node.op.upper()]


def _core_instructions(node: Value, replaced: Sequence[Value], machine: Machine) -> int:
    """The instructions that a core spends on a node. It sees through a graph's shifts and its `or`."""
    has = machine.operations.__contains__
    users = [user for user in replaced if node in user.args]
    if isinstance(node, Lookup):
        return 1 if has(Op.SBOX_AT) or has(Op.PTRD_S) else _LOOKUP_INSTRUCTIONS
    if isinstance(node, Access):
        return 2  # an add and a load
    if node.op == "mulmod" and not has(Op.MULMOD):
        return _MULMOD_INSTRUCTIONS
    if node.op in ("rol", "ror"):
        return _rotation_instructions(node, users, machine)
    return 0 if any(_is_or(user) for user in users) else 1


def _rotation_instructions(node: Value, users: Sequence[Value], machine: Machine) -> int:
    amount = node.args[1]
    rotates = Op.ROR in machine.operations
    by_constant = 1 if rotates or Op.SHRP in machine.operations else 3
    if isinstance(amount, Access) and amount.region.data and machine.code_style == "unrolled":
        return by_constant  # once its loop is unrolled
    if not isinstance(amount, Constant):
        return 1 if rotates else 4  # two shifts, the second one's distance, and an or
    rightwards = amount.number if node.op == "ror" else -amount.number % node.bits
    moved_down = (1 << (node.bits - rightwards)) - 1
    wrapped = moved_down ^ ((1 << node.bits) - 1)
    for user in users:
        mask = user.args[-1]
        if user.op == "and" and isinstance(mask, Constant) and mask.number in (moved_down, wrapped):
            return 0  # the two are one shift
        if user.op == "resize" or (user.op == "and" and isinstance(mask, Constant)):
            return 1
    return by_constant


def _is_or(node: Value) -> bool:
    """Whether a node is `(x ^ y) ^ (x & y)`, which is how a graph writes `x | y`."""
    if node.op != "xor":
        return False
    either, both = node.args
    return (either.op, both.op) == ("xor", "and") and either.args[0] is both.args[0]
