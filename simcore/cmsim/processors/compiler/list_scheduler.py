"""Fills bundles cycle by cycle, taking the most urgent ready instructions first."""

from collections.abc import Mapping
from graphlib import TopologicalSorter

from cmsim.processors.compiler.dependences import Dependences
from cmsim.processors.compiler.seating import bundle_of, seat
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OpClass
from cmsim.processors.isa.program import Bundle, Reg
from cmsim.processors.isa.rules import ProgramError


def by_critical_path(graph: Dependences) -> list[int]:
    """An order of urgency: first the instruction with the longest chain of others waiting for it."""
    height = [0] * len(graph.instructions)
    in_order = list(TopologicalSorter(dict(enumerate(graph.before))).static_order())
    for position in reversed(in_order):
        for earlier, cycles in graph.before[position].items():
            height[earlier] = max(height[earlier], height[position] + cycles)
    return sorted(range(len(height)), key=lambda position: -height[position])


def as_written(graph: Dependences) -> list[int]:
    """An order of urgency that keeps few values alive. An instruction moves up only for one that needs it."""
    order: dict[int, None] = {}

    def visit(position: int) -> None:
        if position not in order:
            for earlier in graph.before[position]:
                visit(earlier)
            order[position] = None

    for position in range(len(graph.instructions)):
        visit(position)
    return list(order)


def schedule(
    graph: Dependences, urgency: list[int], machine: Machine, *, window: int, arriving: Mapping[Reg, int]
) -> list[Bundle]:
    """A block's bundles. They end only when all its results are ready, with its branch in the last.

    The scheduler looks only `window` instructions ahead, which limits the values alive.
    `arriving` gives the cycles in which the last results of the block before come.
    """
    return _ListScheduler(graph, urgency, machine, window, arriving).run()


class _ListScheduler:
    """Instructions are known by their positions in the block."""

    def __init__(
        self,
        graph: Dependences,
        urgency: list[int],
        machine: Machine,
        window: int,
        arriving: Mapping[Reg, int],
    ) -> None:
        self._code = graph.instructions
        self._before = graph.before
        self._machine = machine
        self._window = window
        self._arriving = arriving
        self._rank = {
            position: (self._code[position].kind is OpClass.BRANCH, rank)
            for rank, position in enumerate(urgency)
        }
        self._waiting = as_written(graph)
        self._cycle_of: dict[int, int] = {}
        self._unit_of: dict[int, int] = {}
        self._end = max(arriving.values(), default=0)  # when every result so far is ready

    def run(self) -> list[Bundle]:
        bundles: list[Bundle] = []
        while self._waiting or len(bundles) < self._end:
            bundles.append(self._fill_bundle(cycle=len(bundles)))
        return bundles

    def _fill_bundle(self, cycle: int) -> Bundle:
        chosen: dict[int, list[int]] = {}  # with the units that each may take
        seats: dict[int, int] = {}
        # Each choice starts the search again: what only had to follow it can join it.
        while len(chosen) < self._machine.width and (fuller := self._choose_one(chosen, cycle)):
            seats = fuller
        self._unit_of |= {position: unit for unit, position in seats.items()}
        return bundle_of(seats, self._code, self._machine.width)

    def _choose_one(self, chosen: dict[int, list[int]], cycle: int) -> dict[int, int] | None:
        """Add to `chosen` the most urgent instruction that can join them, and return the new seats."""
        for position in sorted(self._waiting[: self._window], key=self._rank.__getitem__):
            units = self._ready_units(position, cycle)
            if not units or self._machine.cache_conflict([self._code[at] for at in (*chosen, position)]):
                continue
            if seats := seat(chosen | {position: units}):
                chosen[position] = units
                self._issue(position, cycle)
                return seats
        return None

    def _issue(self, position: int, cycle: int) -> None:
        instruction = self._code[position]
        ready = cycle + self._machine.latency(instruction)
        if self._machine.half_bypass and instruction.dest:
            ready += 1
        self._end = max(self._end, ready)
        self._cycle_of[position] = cycle
        self._waiting.remove(position)

    def _ready_units(self, position: int, cycle: int) -> list[int]:
        """The units that can execute an instruction in this cycle, and have its operands by then."""
        machine = self._machine
        instruction = self._code[position]
        if instruction.kind is OpClass.BRANCH and (len(self._waiting) > 1 or cycle + 1 < self._end):
            return []
        halves = set()  # in which an operand has only just been made, and so has not reached the other
        for earlier, cycles in self._before[position].items():
            if earlier not in self._cycle_of:
                return []
            ready = self._cycle_of[earlier] + cycles
            if ready > cycle:
                return []
            if cycles and ready == cycle and self._code[earlier].dest:
                halves.add(machine.half(self._unit_of[earlier]))
        for register, arrival in self._arriving.items():
            if arrival > cycle and register in (*instruction.reads, instruction.dest):
                return []
        units = machine.units_for(instruction)
        if not units:
            raise ProgramError(f"no unit of {machine.name} can execute '{instruction}'")
        return [unit for unit in units if halves <= {machine.half(unit)}]
