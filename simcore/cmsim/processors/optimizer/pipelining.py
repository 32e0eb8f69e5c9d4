"""Lowers a graph with its inner loops software-pipelined: a prologue, the overlapped trips, an epilogue."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from cmsim.processors.ciphers.graph import Graph, Loop, indices
from cmsim.processors.compiler.blocks import Block
from cmsim.processors.compiler.list_scheduler import seat
from cmsim.processors.compiler.lowering import Lowering
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import Op
from cmsim.processors.isa.program import Bundle, Instruction, Operand, Reg, RoundLoop
from cmsim.processors.optimizer.extraction import Body, Extracted, extract, with_copies, with_spare_copies
from cmsim.processors.optimizer.problem import INDEX, LoopProblem, Schedule, Step, Use


class Shape(NamedTuple):
    """How to lay out the loops. The first two apply to round loops; other loops overlap no trips."""

    copies: int = 1  # of the body in one trip
    stages: int = 1
    unrolled: bool = False  # no loop with a fixed count remains


class Question(NamedTuple):
    free: LoopProblem  # for the lower bound
    problem: LoopProblem
    stages: int
    rounds: int


# Gives a schedule, or None to leave the loop to the list scheduler, and a lower bound.
Scheduler = Callable[[Question], tuple[Schedule | None, int]]


@dataclass
class _Trips:
    """The instructions of a scheduled loop, for any of its trips."""

    loop: Extracted
    schedule: Schedule
    values: dict[tuple[int, int], Operand]  # where a step's result is, by the trip that made it

    def stage(self, step: Step) -> int:
        return step.time // self.schedule.interval

    def value_for(self, trip: int, use: Use) -> Operand:
        return self.values[use.node, trip - use.distance]

    def instruction(
        self, step: Step, dest: Reg, read: Callable[[Use], Operand], index: tuple[Operand, int]
    ) -> Instruction:
        """`index` is the trip's index, as a base and what to add to it."""
        last = self.loop.origins[step.node]
        first = None if step.first is None else self.loop.origins[step.first]
        sources = tuple(
            read(it) if isinstance(it, Use) else index[0] if it == INDEX else self.loop.invariants[it.number]
            for it in step.sources
        )
        if first:
            lookup = first if first.uses_sbox else last
            return Instruction(first.op, dest, sources, last.op, lookup.table, lookup.byte)
        immediate = last.immediate + index[1] * (INDEX in step.sources)
        return replace(last, dest=last.dest and dest, sources=sources, immediate=immediate)


class Pipelining(Lowering):
    def __init__(self, graph: Graph, machine: Machine, shape: Shape, scheduler: Scheduler) -> None:
        self._shape, self._scheduler = shape, scheduler
        super().__init__(graph, machine)

    def _loop(self, loop: Loop, previous: Loop | None) -> Loop | None:
        if any(isinstance(node, Loop) for node in loop.body):
            return super()._loop(loop, previous)
        shape = self._shape if loop.rounds else Shape(unrolled=self._shape.unrolled)
        span = indices(loop.start, loop.stop.detail, loop.step) if loop.stop.op == "const" else None
        copies = min(shape.copies, len(span)) if span else 1
        trips = len(span) // copies if span else None
        body, carried, counts = self._body(loop, copies)
        free = extract(with_copies(body, self.fresh, of_carried=False), self._machine).problem
        real = with_spare_copies(extract(with_copies(body, self.fresh, of_carried=True), self._machine))
        # A loop of unknown length may have just one trip, which a single test can catch for two stages.
        stages = min(shape.stages, trips or 2)
        schedule, bound = self._scheduler(
            Question(free._replace(computes_with_index=counts), real.problem, stages, loop.rounds * copies)
        )
        if schedule is None:
            result = super()._loop(loop, previous)
            if loop.rounds and copies == 1:
                self.round_loops[-1] = self.round_loops[-1]._replace(bound=bound)
            return result

        state, peeled = [self._operand(value) for value in loop.initial], len(span or ()) % copies
        for number in range(peeled):
            state = self._trip(loop, state, 0, loop.start + number * loop.step)
        start = loop.start + peeled * loop.step
        initial = zip(carried, [*state, *([self._constant(start % 2**32)] if counts else [])], strict=True)
        code = _Trips(real, schedule, {(real.feeds[register], -1): value for register, value in initial})
        if trips and (shape.unrolled or trips == 1):
            self._straight(code, range(trips), range(2**31), lambda trip: (0, start + trip * body.step))
            last = trips - 1
        else:
            top = self._overlapped(code, loop, start, body.step, trips)
            last = -1
            if loop.rounds:
                self.round_loops.append(RoundLoop(top, loop.rounds * copies, bound))
        results = (code.values[real.feeds[register], last] for register in carried)
        self._held.update(zip(loop.results, results, strict=False))
        return None

    def _trip(self, loop: Loop, state: list[Operand], index: Operand, shift: int) -> list[Operand]:
        self._held.update(zip((loop.index, *loop.carried), (index, *state), strict=True))
        self._shifts[loop.index] = shift
        self._lower(loop.body)
        following = [self._operand(value) for value in loop.following]
        del self._shifts[loop.index]
        return following

    def _body(self, loop: Loop, copies: int) -> tuple[Body, list[Reg], bool]:
        """Also its carried registers, and whether the last of them counts like the index."""
        index, counter, *carried = (next(self.fresh) for _ in range(2 + len(loop.carried)))
        self.blocks.append(Block())
        state: list[Operand] = list(carried)
        for copy in range(copies):
            state = self._trip(loop, state, index, copy * loop.step)
        step, block = copies * loop.step, self.blocks[-1]
        # Only a base address can follow the index through overlapping trips; arithmetic gets a counter.
        block.instructions = [
            replace(
                it,
                sources=tuple(
                    counter if source == index and (at or not it.segment) else source
                    for at, source in enumerate(it.sources)
                ),
            )
            for it in block.instructions
        ]
        block.exits = {
            to: counter if source == index else source for to, source in zip(carried, state, strict=True)
        }
        if counts := counter in block.reads():
            block.exits[counter] = self._emit(
                Op.ADD if step > 0 else Op.SUB, counter, self._constant(abs(step))
            )
        return Body(self.blocks.pop(), index, step), list(block.exits), counts

    def _straight(
        self, code: _Trips, trips: Iterable[int], times: range, index: Callable[[int], tuple[Operand, int]]
    ) -> None:
        """Add to the open block those steps of the trips that fall within `times`, counted from trip 0."""
        interval = code.schedule.interval
        due = [(trip * interval + step.time, trip, step) for trip in trips for step in code.schedule.steps]
        # A bundle's loads come before its stores.
        for time, trip, step in sorted(due, key=lambda it: (it[0], not code.loop.origins[it[2].node].dest)):
            if time in times:
                dest = code.values[step.value, trip] = next(self.fresh)
                read = partial(code.value_for, trip)
                self.blocks[-1].instructions.append(code.instruction(step, dest, read, index(trip)))

    def _overlapped(self, code: _Trips, loop: Loop, start: int, stride: int, trips: int | None) -> int:
        """Returns the loop's block. Afterwards `code.values` counts trips from the end: the last is -1."""
        schedule, ahead = code.schedule, code.schedule.stages - 1
        self._straight(
            code, range(ahead), range(ahead * schedule.interval), lambda trip: (0, start + trip * stride)
        )
        registers = {step.value: next(self.fresh) for step in schedule.steps}
        stop: tuple[Operand, int] = (0, start + trips * stride) if trips else (self._operand(loop.stop), 0)
        # The index register is offset so that the branch finds it equal to the stop's base.
        bias = stride * (schedule.index_row == schedule.interval - 1) - stop[1]
        index, before, top = next(self.fresh), self.blocks[-1], len(self.blocks)
        before.exits[index] = self._constant((start + ahead * stride + bias) % 2**32)
        guarded = bool(ahead and not trips)
        if guarded:
            sources = self._constant((start + stride) % 2**32), stop[0]
            before.branch = Instruction(Op.BEQ, None, sources, immediate=top + 1)
        bundles = self._bundles(
            code, registers, index, bias, stride, Instruction(Op.BNE, None, (index, stop[0]), immediate=top)
        )
        kernel = Block([slot for bundle in bundles for slot in bundle if slot], bundles=bundles)
        needed, written = set[Reg](), set[Reg | None]()
        for bundle in bundles:
            needed.update(it for slot in bundle if slot for it in slot.reads if it not in written)
            written.update(slot.dest for slot in bundle if slot)
        after = Block()
        for step in schedule.steps:
            register, latest = registers[step.value], (step.value, ahead - 1 - code.stage(step))
            origin = code.loop.origins[step.node]
            if origin.dest and latest in code.values and (register in needed or guarded):
                before.exits[register] = code.values[latest]
            late = step.time % schedule.interval + self._machine.latency(origin) + self._machine.half_bypass
            if late > schedule.interval:
                after.arriving[register] = late - schedule.interval
        self.blocks += [kernel, after]
        code.values = {(step.value, -1 - code.stage(step)): registers[step.value] for step in schedule.steps}
        self._straight(code, range(-ahead, 0), range(2**31), lambda trip: (stop[0], stop[1] + trip * stride))
        return top

    def _bundles(
        self, code: _Trips, registers: dict[int, Reg], index: Reg, bias: int, stride: int, branch: Instruction
    ) -> list[Bundle]:
        schedule, machine = code.schedule, self._machine
        advance = Instruction(Op.ADD if stride > 0 else Op.SUB, index, (index, self._constant(abs(stride))))
        placed = [(advance, schedule.index_row, schedule.index_half)]
        for step in schedule.steps:
            row = step.time % schedule.interval
            base = index, -bias - stride * (code.stage(step) + (schedule.index_row < row))
            placed.append(
                (
                    code.instruction(step, registers[step.value], lambda it: registers[it.node], base),
                    row,
                    step.half,
                )
            )
        placed.append((branch, schedule.interval - 1, schedule.branch_half))
        bundles = []
        for row in range(schedule.interval):
            seats = seat(
                {
                    number: [unit for unit in machine.units_for(it) if machine.half(unit) == half]
                    for number, (it, at, half) in enumerate(placed)
                    if at == row
                }
            )
            assert seats is not None, "the solver has checked that the units suffice"
            bundles.append(
                tuple(placed[seats[unit]][0] if unit in seats else None for unit in range(machine.width))
            )
        return bundles
