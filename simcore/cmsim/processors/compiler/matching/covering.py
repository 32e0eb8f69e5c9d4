"""Chooses where declared instructions go in a graph, and writes the graph again with them."""

import copy
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from cmsim.processors.ciphers.graph import Access, Graph, Lookup, Loop, Region, Value, is_constant
from cmsim.processors.compiler.matching.cones import Cone, cones_in, is_function, meaning_of
from cmsim.processors.compiler.matching.worth import saving
from cmsim.processors.declared.declaration import Declaration, Declared
from cmsim.processors.declared.recognition import ZERO, wirings_for
from cmsim.processors.isa.machines import Machine

_Body = Sequence[Value | Loop]
_NODES_FOR_A_STEP = 3  # of a meaning: the most that a graph is expected to take


@dataclass(frozen=True, eq=False, kw_only=True)
class Applied(Value):
    """A declared instruction in a graph. Its `args` are its operands."""

    instruction: Declared


class Standing(IntEnum):
    """How well an instruction suits a graph."""

    ABSENT = 0  # no piece of the graph computes it
    NO_QUICKER = 1  # than any such piece
    QUICKER = 2


class _Match(NamedTuple):
    instruction: Declared
    operands: tuple[Value, ...]
    nodes: list[Value]  # that compute the same, in order


def with_declared(graph: Graph, machine: Machine) -> Graph:
    """The graph with the machine's declared instructions wherever they are quicker than what they replace.

    If that is nowhere, the result is the same graph.
    """
    if not machine.declared:
        return graph
    covering = _Covering(graph, machine)
    return covering.rewritten() if covering.chosen else graph


def standings_in(graphs: Sequence[Graph], machine: Machine) -> dict[str, Standing]:
    """The best standing of each of the machine's declared instructions in any of these graphs, by name."""
    standings = {declaration.name: Standing.ABSENT for declaration in machine.declared}
    for graph in graphs:
        for name, standing in _Covering(graph, machine).standings.items():
            standings[name] = max(standings[name], standing)
    return standings


def _bodies(body: _Body) -> Iterator[_Body]:
    """This body, and then those of the loops within it."""
    yield body
    for node in body:
        if isinstance(node, Loop):
            yield from _bodies(node.body)


def _stored_in(graph: Graph) -> set[Region]:
    nodes = [node for body in _bodies(graph.body) for node in body]
    regions = {node.region for node in nodes if isinstance(node, Access) and node.op == "store"}
    return regions | {node.table for node in nodes if isinstance(node, Lookup) and node.op == "sbox_store"}


def _matches_in(
    body: _Body, stored: set[Region], declared: tuple[Declaration, ...]
) -> dict[Value, list[_Match]]:
    """The ways to compute each node of a body with one of these instructions."""
    order = {node: position for position, node in enumerate(body)}

    def matches_of(root: Value, cone: Cone) -> Iterator[_Match]:
        nodes = sorted(cone.nodes, key=order.__getitem__)
        meaning, inputs = meaning_of(nodes, cone.leaves, stored)
        for wiring in wirings_for(meaning, declared):
            operands = (root.graph.constant(0) if it == ZERO else inputs[it] for it in wiring.inputs)
            yield _Match(wiring.op, tuple(operands), nodes)

    most_leaves = max(len(declaration.operands) for declaration in declared)
    most_nodes = _NODES_FOR_A_STEP * max(len(declaration.meaning) for declaration in declared)
    matches = {}
    for root, cones in cones_in(body, stored, most_leaves, most_nodes).items():
        if found := [match for cone in cones if cone.leaves for match in matches_of(root, cone)]:
            matches[root] = found
    return matches


class _Covering:
    """`chosen` has the instruction that is to compute each node, for the nodes that get one."""

    def __init__(self, graph: Graph, machine: Machine) -> None:
        self.chosen: dict[Value, _Match] = {}
        self.standings: dict[str, Standing] = {}  # of the instructions that match anywhere
        self._graph = graph
        self._machine = machine
        self._stored = _stored_in(graph)
        self._uses = self._count_uses()
        for body in _bodies(graph.body):
            self._choose_in(body)

    def _is_dead(self, node: Value, uses: Counter[Value]) -> bool:
        return not uses[node] and is_function(node, self._stored)

    def _reads(self, node: Value) -> tuple[Value, ...]:
        return self.chosen[node].operands if node in self.chosen else node.args

    def _count_uses(self) -> Counter[Value]:
        """How often each value is read by what is itself needed, given the choices so far."""
        uses: Counter[Value] = Counter()

        def count(body: _Body) -> None:
            for node in reversed(body):
                if isinstance(node, Loop):
                    uses.update((*node.initial, node.stop, *node.following))
                    count(node.body)
                elif not self._is_dead(node, uses):
                    uses.update(self._reads(node))

        count(self._graph.body)
        return uses

    def _choose_in(self, body: _Body) -> None:
        """Choose for each node what saves most, counting the savings in the values that only it reads."""
        matches = _matches_in(body, self._stored, self._machine.declared)
        saved: Counter[Value] = Counter()
        for node in body:
            if isinstance(node, Loop) or self._is_dead(node, self._uses):
                continue
            saved[node] = sum(saved[arg] for arg in node.args if self._uses[arg] == 1)
            for match in matches.get(node, ()):
                here = saving(match.instruction, self._replaced(match), self._machine)
                self._note(match, Standing.QUICKER if here > 0 else Standing.NO_QUICKER)
                total = here + sum(saved[it] for it in set(match.operands) if self._uses[it] == 1)
                if here > 0 and total > saved[node]:
                    saved[node] = total
                    self.chosen[node] = match

    def _note(self, match: _Match, standing: Standing) -> None:
        operands = match.operands
        is_contrived = len(set(operands)) < len(operands) or any(is_constant(it, 0) for it in operands)
        if is_contrived and standing is Standing.NO_QUICKER:
            return  # with such operands most instructions compute a plain operation, which says nothing
        name = match.instruction.declaration.name
        self.standings[name] = max(self.standings.get(name, standing), standing)

    def _replaced(self, match: _Match) -> list[Value]:
        """The nodes of a match that nothing else needs, in order."""
        released: Counter[Value] = Counter()
        replaced: list[Value] = []
        for node in reversed(match.nodes):
            if not replaced or released[node] == self._uses[node]:
                replaced.append(node)
                released.update(node.args)
        return replaced[::-1]

    def rewritten(self) -> Graph:
        """A copy of the graph with the chosen instructions, and without what they have made needless."""
        uses = self._count_uses()
        copies: dict[Value, Value] = {}

        def renewed(values: Sequence[Value]) -> tuple[Value, ...]:
            return tuple(copies.get(value, value) for value in values)

        def copy_of(node: Value | Loop) -> Value | Loop:
            if isinstance(node, Loop):
                loop = replace(node, body=copied(node.body), initial=renewed(node.initial))
                return replace(loop, stop=copies.get(node.stop, node.stop), following=renewed(node.following))
            args = renewed(self._reads(node))
            if node in self.chosen:
                instruction = self.chosen[node].instruction
                copies[node] = Applied(node.graph, "declared", node.bits, args, instruction=instruction)
            else:
                copies[node] = replace(node, args=args)
            return copies[node]

        def copied(body: _Body) -> list[Value | Loop]:
            return [copy_of(node) for node in body if isinstance(node, Loop) or not self._is_dead(node, uses)]

        graph = copy.copy(self._graph)
        graph.body = copied(graph.body)
        graph.roles = {copies[node]: role for node, role in graph.roles.items() if node in copies}
        return graph
