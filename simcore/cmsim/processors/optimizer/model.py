"""Modulo scheduling as a CP-SAT model: can a trip start every `interval` cycles?

The solver chooses at once the shape of each sum, which operations pair, and every instruction's time.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ortools.sat.python import cp_model

from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OPERATIONS, Op, OpClass
from cmsim.processors.optimizer.problem import INDEX, LoopProblem, Node, Schedule, Source, Step, Use

Var = Any  # one of the solver's variables, or a constant in its place


class Limits(NamedTuple):
    """What real code must respect, and a lower bound leaves out.

    With them a value also lives at most one interval, since the machine has no rotating registers.
    """

    stages: int
    registers: int | None = None


@dataclass(eq=False)
class _Operation:
    """A node, or one of the two-source operations that make up its sum."""

    value: int
    node: int
    what: Node
    time: Var
    row: Var
    issued: Var  # it ends an instruction; otherwise it happens only as the first half of pairs
    places: dict[tuple[int, int], Var]  # by row and half
    half: Var
    inputs: list["_Input"] = field(default_factory=list)


class _Input(NamedTuple):
    """An operand that an operation may take."""

    source: Source
    taken: Var
    paired: Var | None = None  # the operation that makes it is done in the same instruction
    copied: tuple[Use, Var] | None = None  # a copy of it, and whether that is read instead


class Model:
    def __init__(self, problem: LoopProblem, machine: Machine, interval: int, limits: Limits | None) -> None:
        self.cp = cp_model.CpModel()
        self._problem, self._machine, self._interval, self._limits = problem, machine, interval, limits
        self._cells = list(itertools.product(range(interval), range(1 + machine.half(machine.width - 1))))
        self._operations: dict[int, _Operation] = {}
        self._lookups: list[tuple[Node, dict[tuple[int, int], Var]]] = []  # done as the first half of a pair
        self._reads: dict[int, list[tuple[Var, list[Var]]]] = defaultdict(
            list
        )  # when, and on what conditions
        self._pairs: dict[int, list[tuple[Var, Var, Var]]] = defaultdict(list)  # whether, when, in which half
        self._uses = Counter(it.node for node in problem.nodes for it in node.sources if isinstance(it, Use))
        self._copies = {problem.nodes[copy].sources[0]: copy for copy in problem.copies}
        self._add_operations()
        self._add_operands()
        self._add_repeats()
        self._add_no_waste()
        self._add_memory_order()
        self._add_loop_control()
        self._add_units()
        if limits is None:
            self._pin_in_time()
        elif limits.registers is not None:
            self._add_registers(limits.registers)

    def _flag(self) -> Var:
        return self.cp.new_bool_var("")

    def _time(self) -> Var:
        if self._limits:
            return self.cp.new_int_var(0, self._limits.stages * self._interval - 1, "")
        # Given its row, no operation need start more than an interval after its operands are there.
        nodes = self._problem.nodes
        reach = sum(
            len(it.sources) * (self._interval + self._machine.latency(it.outline) + 1) for it in nodes
        )
        return self.cp.new_int_var(-reach, reach, "")

    def _place(self, present: Var) -> tuple[dict[tuple[int, int], Var], Var, Var]:
        places = {cell: self._flag() for cell in self._cells}
        row, half = self.cp.new_int_var(0, self._interval - 1, ""), self._flag()
        self.cp.add_exactly_one([*places.values(), ~present])
        for (at, side), here in places.items():
            self.cp.add(row == at).only_enforce_if(here)
            self.cp.add_implication(here, half if side else ~half)
        return places, row, half

    def _in_row(self, time: Var, row: Var) -> None:
        low, high = time.domain.min(), time.domain.max()
        stage = self.cp.new_int_var(low // self._interval, high // self._interval, "")
        self.cp.add(time == stage * self._interval + row)

    def _add_operations(self) -> None:
        self._true = self._flag()
        self.cp.add_bool_or([self._true])
        nodes = self._problem.nodes
        partial_sums = itertools.count(len(nodes))
        self._parts: list[list[_Operation]] = []
        for number, node in enumerate(nodes):
            self._parts.append([])
            for value in (*itertools.islice(partial_sums, max(0, len(node.sources) - 2)), number):
                needed = value in self._problem.kept or OPERATIONS[node.op].kind is OpClass.STORE
                issued, time = self._true if needed else self._flag(), self._time()
                places, row, half = self._place(issued)
                self._in_row(time, row)
                self._operations[value] = _Operation(value, number, node, time, row, issued, places, half)
                self._parts[-1].append(self._operations[value])

    def _add_operands(self) -> None:
        """Any tree of a sum can be numbered in order of time, so only such numberings are searched."""
        for node, parts in zip(self._problem.nodes, self._parts, strict=True):
            for position, source in enumerate(node.sources):
                self._connect(source, parts, may_pair=self._problem.may_pair(node, position, self._machine))
            for at, part in enumerate(parts[:-1], 1):
                self._connect(Use(part.value), parts[at:], may_pair=self._machine.can_pair(node.op, node.op))
                self.cp.add(part.time <= parts[at].time)
            for part in parts:
                self.cp.add(sum(it.taken for it in part.inputs) == min(2, len(node.sources)))
                self.cp.add_at_most_one(
                    [~part.issued, *(it.paired for it in part.inputs if it.paired is not None)]
                )

    def _connect(self, source: Source, users: list[_Operation], *, may_pair: bool) -> None:
        """Exactly one of `users` takes the source."""
        taken = [self._flag() for _ in users] if len(users) > 1 else [self._true]
        self.cp.add_exactly_one(taken)
        if not isinstance(source, Use):
            for user, takes in zip(users, taken, strict=True):
                user.inputs.append(_Input(source, takes))
            return
        maker = self._operations[source.node]
        time, row, half = users[0].time, users[0].row, users[0].half
        if len(users) > 1:
            time, row, half = self._time(), self.cp.new_int_var(0, self._interval - 1, ""), self._flag()
            self.cp.add(time <= users[-1].time)
        paired, flags, copy = self._flag(), [], self._copies.get(source)
        copied = (Use(copy), self._flag()) if copy is not None and copy != users[0].value else None
        for user, takes in zip(users, taken, strict=True):
            if may_pair:
                flags.append(self._flag())
                self.cp.add_implication(flags[-1], takes)
            user.inputs.append(_Input(source, takes, flags[-1] if may_pair else None, copied))
            if len(users) > 1:
                for shared, own in ((time, user.time), (row, user.row), (half, user.half)):
                    self.cp.add(shared == own).only_enforce_if(takes)
        self.cp.add(paired == sum(flags))
        self._read_input(users[0].inputs[-1], time, half, [~paired])
        if may_pair:
            if self._uses[maker.value] <= 1:
                self.cp.add(maker.time == time).only_enforce_if(~maker.issued)
            self._pairs[maker.value].append((paired, time, half))
            if maker.what.op is Op.SBOX:
                self._look_up_in_pair(maker.what, paired, row, half)

    def _look_up_in_pair(self, lookup: Node, paired: Var, row: Var, half: Var) -> None:
        places, own_row, own_half = self._place(paired)
        self.cp.add(own_row == row)
        self.cp.add(own_half == half)
        self._lookups.append((lookup, places))

    def _read_input(self, operand: _Input, time: Var, half: Var, conditions: list[Var]) -> None:
        if operand.copied:
            self._read(operand.copied[0], time, half, [*conditions, operand.copied[1]])
            conditions = [*conditions, ~operand.copied[1]]
        if isinstance(operand.source, Use):
            self._read(operand.source, time, half, conditions)

    def _read(self, use: Use, time: Var, half: Var, conditions: list[Var]) -> None:
        """On those conditions, an instruction at that time reads the value from a register."""
        maker = self._operations[use.node]
        age, latency = (
            time + use.distance * self._interval - maker.time,
            self._machine.latency(maker.what.outline),
        )
        self.cp.add_bool_or([maker.issued]).only_enforce_if(conditions)
        self.cp.add(age >= latency).only_enforce_if(conditions)
        if self._machine.half_bypass:
            for apart in ([half, ~maker.half], [~half, maker.half]):
                self.cp.add(age > latency).only_enforce_if(conditions + apart)
        if self._limits:
            self.cp.add(age <= self._interval).only_enforce_if(conditions)
        self._reads[use.node].append((age, conditions))

    def _add_repeats(self) -> None:
        """The first half of a pair reads its own operands, again for each pair that repeats it."""
        for value, pairs in self._pairs.items():
            for (paired, time, half), it in itertools.product(pairs, self._operations[value].inputs):
                self._read_input(it, time, half, [paired, it.taken])

    def _add_no_waste(self) -> None:
        """A result that only pairs use takes no slot."""
        for value, reads in self._reads.items():
            if (issued := self._operations[value].issued) is not self._true:
                reasons = [self._flag() for _ in reads]
                for reason, (_, conditions) in zip(reasons, reads, strict=True):
                    self.cp.add_bool_and(conditions).only_enforce_if(reason)
                    self.cp.add_bool_or([reason]).only_enforce_if(conditions)
                self.cp.add_bool_or(reasons).only_enforce_if(issued)

    def _add_memory_order(self) -> None:
        for first, second, distance, gap in self._problem.orders:
            later = self._operations[second].time + distance * self._interval
            self.cp.add(later >= self._operations[first].time + gap)

    def _add_loop_control(self) -> None:
        counts = self._limits is not None or not self._problem.computes_with_index
        self._index, self._branch = (
            self._place(self._true if counts else ~self._true),
            self._place(self._true),
        )
        if not self._limits:
            return  # a schedule can be turned until its branch comes last
        self.cp.add(self._branch[1] == self._interval - 1)
        if self._machine.half_bypass:
            readers = [it.places for it in self._operations.values() if INDEX in it.what.sources]
            for places, (row, half) in itertools.product([self._branch[0], *readers], self._cells):
                self.cp.add_implication(
                    self._index[0][row, half], ~places[(row + 1) % self._interval, 1 - half]
                )

    def _add_units(self) -> None:
        """By Hall's theorem a bundle can be seated if no set of units is asked for more than it has."""
        machine, operations = self._machine, self._operations.values()
        slots = [self._index[0], self._branch[0], *(it.places for it in operations)]
        demands = [*((it.what, it.places) for it in operations), *self._lookups]
        wanted = [(frozenset(machine.units_for(what.outline)), places) for what, places in demands]
        every = frozenset(range(machine.width))
        for row, half in self._cells:
            here = frozenset(unit for unit in every if machine.half(unit) == half)
            self.cp.add(sum(places[row, half] for places in slots) <= len(here))
            for units in _unions({units & here for units, _ in wanted} - {here}):
                askers = [
                    places[row, half] for own, places in wanted if own & here <= units and not here <= own
                ]
                self.cp.add(sum(askers) <= len(units))
        if machine.width < machine.sbox_caches:
            for row, table in itertools.product(range(self._interval), range(machine.sbox_caches)):
                readers = [places for what, places in demands if (what.op, what.table) == (Op.SBOX, table)]
                self.cp.add_at_most_one(it[cell] for it in readers for cell in self._cells if cell[0] == row)
        self.cp.add(
            sum(it.issued for it in operations) + sum(self._index[0].values())
            < machine.width * self._interval
        )

    def _add_registers(self, count: int) -> None:
        """A life may run past the last row, so a copy of it starts one interval earlier."""
        lives = []
        for value, reads in self._reads.items():
            length = self.cp.new_int_var(0, self._interval, "")
            for age, conditions in reads:
                self.cp.add(length >= age).only_enforce_if(conditions)
            row, end = self._operations[value].row, self.cp.new_int_var(0, 2 * self._interval, "")
            lives += [self.cp.new_interval_var(row - it, length, end - it, "") for it in (0, self._interval)]
        self.cp.add_cumulative(lives, [1] * len(lives), count)

    def _pin_in_time(self) -> None:
        """Without limits, any schedule can be shifted."""
        if self._operations:
            self.cp.add(self._operations[max(self._problem.kept, default=0)].time == 0)

    def prefer_a_shorter_trip_than(self, solved: cp_model.CpSolver) -> None:
        """A short trip leaves little to do before and after the loop."""
        for variable in map(self.cp.get_int_var_from_proto_index, range(len(self.cp.proto.variables))):
            self.cp.add_hint(variable, solved.value(variable))
        first, last = self._time(), self._time()
        for it in self._operations.values():
            self.cp.add(first <= it.time)
            self.cp.add(last >= it.time)
        self.cp.minimize(last - first)

    def schedule(self, solver: cp_model.CpSolver) -> Schedule:
        def operands(operation: _Operation) -> list[_Input]:
            return [it for it in operation.inputs if solver.boolean_value(it.taken)]

        steps = []
        for it in self._operations.values():
            if not solver.boolean_value(it.issued):
                continue
            first, inputs = None, operands(it)
            for position, (source, _, paired, _) in enumerate(inputs):
                if isinstance(source, Use) and paired is not None and solver.boolean_value(paired):
                    maker = self._operations[source.node]
                    first, inputs = (
                        maker.node,
                        [*operands(maker), *inputs[:position], *inputs[position + 1 :]],
                    )
                    break
            sources = tuple(
                copied[0] if copied and solver.boolean_value(copied[1]) else source
                for source, _, _, copied in inputs
            )
            steps.append(
                Step(it.value, solver.value(it.time), solver.value(it.half), it.node, first, sources)
            )
        index_row, index_half, branch_half = map(solver.value, (*self._index[1:], self._branch[2]))
        idle = min((it.time for it in steps), default=0) // self._interval * self._interval
        steps = [it._replace(time=it.time - idle) for it in sorted(steps, key=lambda it: it.time)]
        return Schedule(self._interval, tuple(steps), index_row, index_half, branch_half)


def _unions(sets: set[frozenset[int]]) -> Iterator[frozenset[int]]:
    """Sets that share no unit ask nothing new together."""
    found = set(sets)
    while more := {a | b for a in found for b in sets if a & b} - found:
        found |= more
    return iter(sorted(found, key=sorted))
