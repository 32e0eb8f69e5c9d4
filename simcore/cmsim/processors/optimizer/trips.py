"""Turns a loop's schedule into instructions: for single trips, and for the bundles that repeat."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from cmsim.processors.compiler.combining import paired
from cmsim.processors.compiler.seating import bundle_of, seat
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.program import Bundle, Instruction, Operand, Reg
from cmsim.processors.optimizer.extraction import Extracted
from cmsim.processors.optimizer.problem import INDEX, Schedule, Source, Step, Use


class Index(NamedTuple):
    """A trip's index, as a base and what to add to it."""

    base: Operand
    offset: int


class Placed(NamedTuple):
    instruction: Instruction
    row: int
    half: int


@dataclass
class Trips:
    """Writes the instructions of a scheduled loop, for any of its trips."""

    loop: Extracted
    schedule: Schedule
    stride: int  # by how much the index grows in a trip
    values: dict[tuple[int, int], Operand]  # where each result is, by its step's value and its trip

    def stage(self, step: Step) -> int:
        return step.time // self.schedule.interval

    def row(self, step: Step) -> int:
        return step.time % self.schedule.interval

    def origin(self, step: Step) -> Instruction:
        return self.loop.origins[step.node]

    def straight(
        self, trips: Iterable[int], zeroth: Index, fresh: Iterator[Reg], until: int | None = None
    ) -> Iterator[Instruction]:
        """Straight-line code for these trips, where `zeroth` is the index of trip 0.

        It has the steps from the start of trip 0, up to the cycle `until` if that is given.
        """
        interval = self.schedule.interval
        due = [(trip * interval + step.time, trip, step) for trip in trips for step in self.schedule.steps]

        def order(entry: tuple[int, int, Step]) -> tuple[int, bool]:
            time, _, step = entry
            return time, self.origin(step).dest is None  # a bundle's loads come before its stores

        for time, trip, step in sorted(due, key=order):
            if time >= 0 and (until is None or time < until):
                dest = next(fresh)
                self.values[step.value, trip] = dest
                index = Index(zeroth.base, zeroth.offset + trip * self.stride)
                yield self._instruction(step, dest, partial(self._value_in, trip), index)

    def repeating(self, registers: Mapping[int, Reg], newest: Index) -> Iterator[Placed]:
        """The steps as they stand in the loop's code, where each value has one register for all trips.

        `newest` is the index of the trip in the first stage, before the index register steps.
        """
        for step in self.schedule.steps:
            trips_behind = self.stage(step)
            if self.schedule.index_row < self.row(step):
                trips_behind += 1  # the register has already stepped
            index = Index(newest.base, newest.offset - trips_behind * self.stride)
            instruction = self._instruction(
                step, registers[step.value], lambda use: registers[use.node], index
            )
            yield Placed(instruction, self.row(step), step.half)

    def _value_in(self, trip: int, use: Use) -> Operand:
        return self.values[use.node, trip - use.distance]

    def _instruction(
        self, step: Step, dest: Reg, read: Callable[[Use], Operand], index: Index
    ) -> Instruction:
        def operand(source: Source) -> Operand:
            if isinstance(source, Use):
                return read(source)
            return index.base if source == INDEX else self.loop.invariants[source.number]

        origin = self.origin(step)
        sources = tuple(map(operand, step.sources))
        if step.first is not None:
            return paired(self.loop.origins[step.first], origin, dest, sources)
        immediate = origin.immediate + index.offset if INDEX in step.sources else origin.immediate
        return replace(origin, dest=dest if origin.dest else None, sources=sources, immediate=immediate)


def seated(placed: list[Placed], interval: int, machine: Machine) -> list[Bundle]:
    """A bundle for each row, with each instruction in a unit of its half."""
    instructions = [entry.instruction for entry in placed]
    bundles = []
    for row in range(interval):
        options = {
            number: [
                unit for unit in machine.units_for(entry.instruction) if machine.half(unit) == entry.half
            ]
            for number, entry in enumerate(placed)
            if entry.row == row
        }
        seats = seat(options)
        assert seats is not None, "the solver has checked that the units suffice"
        bundles.append(bundle_of(seats, instructions, machine.width))
    return bundles
