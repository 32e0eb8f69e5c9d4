"""Cones: the pieces of straight-line code that compute one word from a few others, with no side effect."""

import itertools
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cmsim.processors.ciphers.graph import Access, Constant, Lookup, Loop, Region, Value, signed
from cmsim.processors.declared.steps import WORD_BITS, Kind, Meaning, Steps, table_of

_KINDS = {kind.name.lower(): kind for kind in Kind if kind > Kind.LOOK_UP}
_AT_ANY_WIDTH = ("xor", "and", "add", "sub", "mul", "mulmod", "resize")
_KEPT_CONES = 12  # the smallest, for each node and number of leaves
_MOST_NODES_WITH_CONSTANT_LEAF = 8  # in a larger cone, a constant is part of what it computes


class Cone(NamedTuple):
    """Some nodes, and the leaves that they read. A constant may be a leaf, or a part of its node."""

    leaves: frozenset[Value]
    nodes: frozenset[Value]


_NOTHING = Cone(frozenset(), frozenset())


def is_function(node: Value, stored: Container[Region]) -> bool:
    """Whether a node's result is a word that depends on its arguments alone, as a meaning's step does."""
    if max(value.bits for value in (node, *node.args)) > WORD_BITS:
        return False
    if isinstance(node, Lookup):
        return node.op == "sbox" and bool(node.table.data) and node.table not in stored
    if isinstance(node, Access):
        return node.op == "load" and bool(node.region.data) and node.region not in stored
    return node.op in _AT_ANY_WIDTH or (node.op in _KINDS and node.bits == WORD_BITS)


def number_in(value: Value, stored: Container[Region]) -> int | None:
    """The number that a value always has, if it is a constant or is loaded from a fixed place in a table."""
    if isinstance(value, Constant):
        return value.number
    if not (isinstance(value, Access) and is_function(value, stored)):
        return None
    (index,) = value.args
    if not isinstance(index, Constant):
        return None
    start = signed(index.number) + value.offset
    return int.from_bytes((value.region.data or b"")[start : start + value.bits // 8], "little")


def cones_in(
    body: Sequence[Value | Loop], stored: Container[Region], most_leaves: int, most_nodes: int
) -> dict[Value, list[Cone]]:
    """The cones that end in each function of a body. None reaches into a loop, or out of this body."""
    cones: dict[Value, list[Cone]] = {}

    def choices(arg: Value) -> list[Cone]:
        as_leaf = Cone(frozenset([arg]), frozenset())
        return [as_leaf, *cones.get(arg, ())] if number_in(arg, stored) is None else [_NOTHING, as_leaf]

    for node in body:
        if isinstance(node, Value) and is_function(node, stored) and number_in(node, stored) is None:
            joined = _joined(node, [choices(arg) for arg in node.args], most_leaves)
            cones[node] = _smallest(cone for cone in joined if len(cone.nodes) <= most_nodes)
    return cones


def _joined(node: Value, choices: Sequence[Sequence[Cone]], most_leaves: int) -> Iterator[Cone]:
    """The cones of a node, from a choice for each of its one or two arguments."""
    for first, second in itertools.product(choices[0], choices[1] if len(choices) > 1 else [_NOTHING]):
        leaves = first.leaves | second.leaves
        if len(leaves) > most_leaves:
            continue
        nodes = first.nodes | second.nodes | {node}
        is_large = len(nodes) > _MOST_NODES_WITH_CONSTANT_LEAF
        if leaves.isdisjoint(nodes) and not (is_large and any(isinstance(it, Constant) for it in leaves)):
            yield Cone(leaves, nodes)


def _smallest(cones: Iterator[Cone]) -> list[Cone]:
    by_count: dict[int, list[Cone]] = {}
    for cone in sorted(dict.fromkeys(cones), key=lambda cone: len(cone.nodes)):
        by_count.setdefault(len(cone.leaves), []).append(cone)
    return [cone for alike in by_count.values() for cone in alike[:_KEPT_CONES]]


def meaning_of(
    nodes: Sequence[Value], leaves: Container[Value], stored: Container[Region]
) -> tuple[Meaning, list[Value]]:
    """What a cone's nodes compute, given in order, and its leaves in the order of the meaning's inputs."""
    steps = Steps()
    positions: dict[Value, int] = {}
    inputs: list[Value] = []
    for node in nodes:
        for arg in node.args:
            if arg in positions:
                continue
            number = None if arg in leaves else number_in(arg, stored)
            if number is not None:
                positions[arg] = steps.add(Kind.CONSTANT, number)
            else:
                positions[arg] = steps.add(Kind.INPUT, len(inputs))
                inputs.append(arg)
        positions[node] = _add_node(steps, node, [positions[arg] for arg in node.args])
    return tuple(steps.written), inputs


def _add_node(steps: Steps, node: Value, args: Sequence[int]) -> int:
    if isinstance(node, Lookup):
        shifted = steps.with_constant(Kind.SHIFT_RIGHT, args[0], 8 * node.source_byte)
        return steps.add(
            Kind.LOOK_UP, steps.with_constant(Kind.AND, shifted, 0xFF), table=node.table.data or b""
        )
    if isinstance(node, Access):
        index = steps.with_constant(Kind.ADD, args[0], node.offset % 2**WORD_BITS)
        return steps.add(Kind.LOOK_UP, index, table=_at_every_address(node.region, node.bits))
    whole = args[0] if node.op == "resize" else steps.add(_KINDS[node.op], args[0], args[1])
    if node.bits == WORD_BITS and node.op != "resize":
        return whole
    return steps.with_constant(Kind.AND, whole, 2**node.bits - 1)


@lru_cache(maxsize=64)
def _at_every_address(region: Region, bits: int) -> bytes:
    """A table of what a load of so many bits reads at each byte of a fixed region."""
    data = region.data or b""
    return table_of([int.from_bytes(data[at : at + bits // 8], "little") for at in range(len(data))])
