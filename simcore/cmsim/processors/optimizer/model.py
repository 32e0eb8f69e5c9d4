"""Modulo scheduling as a CP-SAT model: can a trip start every `interval` cycles?

The solver chooses at once the shape of each sum, which operations pair, and every instruction's time.
"""

import itertools
from collections import Counter, defaultdict
from typing import NamedTuple

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar, LinearExprT, LiteralT

from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.optimizer.problem import INDEX, CodeLimits, LoopProblem, Node, Schedule, Source, Use
from cmsim.processors.optimizer.variables import Copy, Input, Operation, Place, solved_steps


class _Reader(NamedTuple):
    """When and where an instruction reads its operands."""

    time: IntVar
    row: IntVar
    half: IntVar


class _Read(NamedTuple):
    """A read of a value from its register, which happens if all the conditions hold."""

    age: LinearExprT  # cycles since the value's instruction issued
    conditions: list[LiteralT]


class Model:
    """The constraints on a schedule, in `cp`. Without `limits` they are those of a lower bound."""

    def __init__(
        self, problem: LoopProblem, machine: Machine, interval: int, limits: CodeLimits | None
    ) -> None:
        self.cp = CpModel()
        self._problem = problem
        self._machine = machine
        self._interval = interval
        self._limits = limits
        halves = 1 + machine.half(machine.width - 1)
        self._cells = list(itertools.product(range(interval), range(halves)))
        self._uses = Counter(it.node for node in problem.nodes for it in node.sources if isinstance(it, Use))
        self._copy_of = {problem.nodes[copy].sources[0]: copy for copy in problem.copies}
        self._true = self._flag()
        self.cp.add_bool_or([self._true])

        # These three are by value, and the steps below fill them.
        self._operations: dict[int, Operation] = {}
        self._reads: dict[int, list[_Read]] = defaultdict(list)
        self._pairs: dict[int, list[tuple[IntVar, _Reader]]] = defaultdict(
            list
        )  # whether each user repeats it
        self._paired_lookups: list[tuple[Node, Place]] = []  # done as the first half of a pair

        parts_of_nodes = [self._add_operations(number) for number in range(len(problem.nodes))]
        for parts in parts_of_nodes:
            self._add_operands(parts)
        self._add_repeats()
        self._add_no_waste()
        self._add_memory_order()
        may_share_step = limits is None and problem.computes_with_index
        self._index_step = self._place(~self._true if may_share_step or problem.unrolled else self._true)
        self._branch = self._place(~self._true if problem.unrolled else self._true)
        if limits:  # without them, a schedule can be turned until its branch comes last
            self._add_loop_control()
        self._add_units()
        self._add_shared_caches()
        self._add_total_slots()
        if limits is None:
            self._pin_in_time()
        elif limits.registers is not None:
            self._add_registers(limits.registers)

    def _flag(self) -> IntVar:
        return self.cp.new_bool_var("")

    def _row(self) -> IntVar:
        return self.cp.new_int_var(0, self._interval - 1, "")

    def _time(self) -> IntVar:
        if self._limits:
            return self.cp.new_int_var(0, self._limits.stages * self._interval - 1, "")
        # Given its row, no operation need start more than an interval after its operands are there.
        reach = sum(
            len(node.sources) * (self._interval + self._machine.latency(node.outline) + 1)
            for node in self._problem.nodes
        )
        return self.cp.new_int_var(-reach, reach, "")

    def _place(self, present: LiteralT) -> Place:
        """Variables for an instruction that takes exactly one cell if it is present, and else none."""
        cells = {cell: self._flag() for cell in self._cells}
        place = Place(cells, self._row(), self._flag())
        self.cp.add_exactly_one([*cells.values(), ~present])
        for (row, half), is_here in cells.items():
            self.cp.add(place.row == row).only_enforce_if(is_here)
            self.cp.add_implication(is_here, place.half if half else ~place.half)
        return place

    def _add_operations(self, number: int) -> list[Operation]:
        """Add a node's operations: its partial sums if it has any, and last the one that gives its result."""
        nodes = self._problem.nodes
        first_partial_sum = len(nodes) + sum(node.operations - 1 for node in nodes[:number])
        partial_sums = range(first_partial_sum, first_partial_sum + nodes[number].operations - 1)
        parts = []
        for value in (*partial_sums, number):
            must_issue = value == number and self._problem.needs_own_instruction(number)
            issued = self._true if must_issue else self._flag()
            time = self._time()
            place = self._place(issued)
            stage = self.cp.new_int_var(
                time.domain.min() // self._interval, time.domain.max() // self._interval, ""
            )
            self.cp.add(time == stage * self._interval + place.row)
            self._operations[value] = Operation(value, number, nodes[number], time, issued, place)
            parts.append(self._operations[value])
        return parts

    def _add_operands(self, parts: list[Operation]) -> None:
        """Share a node's sources and partial sums among its operations.

        Any tree of a sum can be numbered in order of time, so only such numberings are searched.
        """
        node = parts[0].node
        for position, source in enumerate(node.sources):
            self._connect(source, parts, may_pair=self._problem.may_pair(node, position, self._machine))
        for position, partial_sum in enumerate(parts[:-1]):
            later = parts[position + 1 :]
            self._connect(Use(partial_sum.value), later, may_pair=self._machine.can_pair(node.op, node.op))
            self.cp.add(partial_sum.time <= later[0].time)
        for part in parts:
            self.cp.add(
                sum(operand.taken for operand in part.inputs)
                == min(max(2, node.sources_each), len(node.sources))
            )
            # Only an issued operation can be the second half of a pair, and then of only one.
            pairs = [operand.paired for operand in part.inputs if operand.paired is not None]
            self.cp.add_at_most_one([~part.issued, *pairs])

    def _connect(self, source: Source, users: list[Operation], *, may_pair: bool) -> None:
        """Make exactly one of `users` take the source: from a register, or by repeating it in a pair."""
        has_choice = len(users) > 1
        taken = [self._flag() for _ in users] if has_choice else [self._true]
        self.cp.add_exactly_one(taken)
        if not isinstance(source, Use):
            for user, takes in zip(users, taken, strict=True):
                user.inputs.append(Input(source, takes))
            return

        if has_choice:  # the reader stands for whichever user takes the source
            reader = _Reader(self._time(), self._row(), self._flag())
            self.cp.add(reader.time <= users[-1].time)
        else:
            reader = _Reader(users[0].time, users[0].place.row, users[0].place.half)
        paired = self._flag()
        copy = self._copy_for(source, users[0])
        pairs = []
        for user, takes in zip(users, taken, strict=True):
            pairs_here = None
            if may_pair:
                pairs_here = self._flag()
                pairs.append(pairs_here)
                self.cp.add_implication(pairs_here, takes)
            user.inputs.append(Input(source, takes, pairs_here, copy))
            if has_choice:
                self.cp.add(reader.time == user.time).only_enforce_if(takes)
                self.cp.add(reader.row == user.place.row).only_enforce_if(takes)
                self.cp.add(reader.half == user.place.half).only_enforce_if(takes)
        self.cp.add(paired == sum(pairs))
        self._read_source(source, copy, reader, [~paired])
        if may_pair:
            self._add_pair(self._operations[source.node], paired, reader)

    def _copy_for(self, source: Use, user: Operation) -> Copy | None:
        """The copy that a user may read in place of this source. A copy cannot read itself."""
        node = self._copy_of.get(source)
        if node is None or node == user.value:
            return None
        return Copy(Use(node), self._flag())

    def _add_pair(self, maker: Operation, paired: IntVar, reader: _Reader) -> None:
        """If `paired`, the reader does the maker's operation as its first half."""
        if self._uses[maker.value] <= 1:
            self.cp.add(maker.time == reader.time).only_enforce_if(~maker.issued)
        self._pairs[maker.value].append((paired, reader))
        if maker.node.op is Op.SBOX:  # then the reader needs a unit with that table
            place = self._place(paired)
            self.cp.add(place.row == reader.row)
            self.cp.add(place.half == reader.half)
            self._paired_lookups.append((maker.node, place))

    def _read_source(
        self, source: Source, copy: Copy | None, reader: _Reader, conditions: list[LiteralT]
    ) -> None:
        """On those conditions, the reader reads either the source or its copy."""
        if copy:
            self._read(copy.use, reader, [*conditions, copy.is_read])
            conditions = [*conditions, ~copy.is_read]
        if isinstance(source, Use):
            self._read(source, reader, conditions)

    def _read(self, use: Use, reader: _Reader, conditions: list[LiteralT]) -> None:
        """On those conditions, the reader reads the value from a register."""
        maker = self._operations[use.node]
        age = reader.time + use.distance * self._interval - maker.time
        latency = self._machine.latency(maker.node.outline)
        self.cp.add_bool_or([maker.issued]).only_enforce_if(conditions)
        self.cp.add(age >= latency).only_enforce_if(conditions)
        if self._machine.half_bypass:
            self.cp.add(age > latency).only_enforce_if([*conditions, reader.half, ~maker.place.half])
            self.cp.add(age > latency).only_enforce_if([*conditions, ~reader.half, maker.place.half])
        if self._limits:
            self.cp.add(age <= self._interval).only_enforce_if(conditions)
        self._reads[use.node].append(_Read(age, conditions))

    def _add_repeats(self) -> None:
        """The first half of a pair reads its own operands, again for each pair that repeats it."""
        for value, pairs in self._pairs.items():
            for paired, reader in pairs:
                for operand in self._operations[value].inputs:
                    self._read_source(operand.source, operand.copy, reader, [paired, operand.taken])

    def _add_no_waste(self) -> None:
        """A result that only pairs use takes no slot."""
        for value, reads in self._reads.items():
            issued = self._operations[value].issued
            if issued is self._true:
                continue
            happening = [self._flag() for _ in reads]
            for happens, read in zip(happening, reads, strict=True):
                self.cp.add_bool_and(read.conditions).only_enforce_if(happens)
                self.cp.add_bool_or([happens]).only_enforce_if(read.conditions)
            self.cp.add_bool_or(happening).only_enforce_if(issued)

    def _add_memory_order(self) -> None:
        for order in self._problem.orders:
            later = self._operations[order.second].time + order.distance * self._interval
            self.cp.add(later >= self._operations[order.first].time + order.gap)

    def _add_loop_control(self) -> None:
        """The branch comes last, and nothing reads the index before the bypass has brought it."""
        self.cp.add(self._branch.row == self._interval - 1)
        if not self._machine.half_bypass:
            return
        accesses = [it.place for it in self._operations.values() if INDEX in it.node.sources]
        for reader in (self._branch, *accesses):
            for row, half in self._cells:
                too_soon = reader.cells[(row + 1) % self._interval, 1 - half]
                self.cp.add_implication(self._index_step.cells[row, half], ~too_soon)

    def _demands(self) -> list[tuple[Node, Place]]:
        """Everything that may need a particular unit."""
        return [(it.node, it.place) for it in self._operations.values()] + self._paired_lookups

    def _add_units(self) -> None:
        """By Hall's theorem a bundle can be seated if no set of units is asked for more than it has."""
        machine = self._machine
        instructions = [self._index_step, self._branch, *(it.place for it in self._operations.values())]
        wishes = [(frozenset(machine.units_for(node.outline)), place) for node, place in self._demands()]
        for row, half in self._cells:
            here = frozenset(unit for unit in range(machine.width) if machine.half(unit) == half)
            self.cp.add(sum(place.cells[row, half] for place in instructions) <= len(here))
            choosy = [(units & here, place) for units, place in wishes if not here <= units]
            for scarce in _unions({units for units, _ in choosy}):
                askers = [place.cells[row, half] for units, place in choosy if units <= scarce]
                self.cp.add(sum(askers) <= len(scarce))

    def _add_shared_caches(self) -> None:
        """Where the units share the S-box caches, each cache is read at most once a cycle."""
        if self._machine.width >= self._machine.sbox_caches:
            return
        lookups = [(node.table, place) for node, place in self._demands() if node.op is Op.SBOX]
        for row, cache in itertools.product(range(self._interval), range(self._machine.sbox_caches)):
            readers = [place for table, place in lookups if table == cache]
            cells = [cell for cell in self._cells if cell[0] == row]
            self.cp.add_at_most_one(place.cells[cell] for place in readers for cell in cells)

    def _add_total_slots(self) -> None:
        """All instructions fit the trip's slots. The rows' limits imply this, but only one by one."""
        issued = sum(operation.issued for operation in self._operations.values())
        loop_control = sum(self._index_step.cells.values()) + sum(self._branch.cells.values())
        self.cp.add(issued + loop_control <= self._machine.width * self._interval)

    def _add_registers(self, count: int) -> None:
        """At most so many values are alive in any row."""
        lives = []
        for value, reads in self._reads.items():
            length = self.cp.new_int_var(0, self._interval, "")
            for read in reads:
                self.cp.add(length >= read.age).only_enforce_if(read.conditions)
            start = self._operations[value].place.row
            end = self.cp.new_int_var(0, 2 * self._interval, "")
            # A life may run past the last row, so the last trip's counts too.
            for earlier in (0, self._interval):
                lives.append(self.cp.new_interval_var(start - earlier, length, end - earlier, ""))
        self.cp.add_cumulative(lives, [1] * len(lives), count)

    def _pin_in_time(self) -> None:
        """Fix one operation's time, since without limits any schedule can be shifted."""
        if self._operations:
            self.cp.add(self._operations[max(self._problem.kept, default=0)].time == 0)

    def prefer_a_shorter_trip_than(self, solved: CpSolver) -> None:
        """Start from that solution, and minimise a trip's length: less is then left outside the loop."""
        for index in range(len(self.cp.proto.variables)):
            variable = self.cp.get_int_var_from_proto_index(index)
            self.cp.add_hint(variable, solved.value(variable))
        first = self._time()
        last = self._time()
        for operation in self._operations.values():
            self.cp.add(first <= operation.time)
            self.cp.add(last >= operation.time)
        self.cp.minimize(last - first)

    def schedule(self, solver: CpSolver) -> Schedule:
        """The schedule that the solver found, without any empty stages at its start."""
        steps = solved_steps(self._operations, solver)
        empty_stages = steps[0].time // self._interval if steps else 0
        return Schedule(
            interval=self._interval,
            steps=tuple(step._replace(time=step.time - empty_stages * self._interval) for step in steps),
            index_row=solver.value(self._index_step.row),
            index_half=solver.value(self._index_step.half),
            branch_half=solver.value(self._branch.half),
        )


def _unions(sets: set[frozenset[int]]) -> list[frozenset[int]]:
    """These sets of units, and the unions of those that overlap. Disjoint sets ask nothing new together."""
    found = set(sets)
    while more := {union | units for union in found for units in sets if union & units} - found:
        found |= more
    return sorted(found, key=sorted)
