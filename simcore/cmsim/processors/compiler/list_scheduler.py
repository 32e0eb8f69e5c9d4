"""Fills bundles cycle by cycle, taking the most urgent ready instructions first."""

from collections.abc import Mapping, Sequence
from graphlib import TopologicalSorter

from cmsim.processors.compiler.dependences import Dependences
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OpClass
from cmsim.processors.isa.program import Bundle, Reg
from cmsim.processors.isa.rules import ProgramError


def seat(options: Mapping[int, Sequence[int]]) -> dict[int, int] | None:
    """Who sits in which unit, given the units that each may take. None if they cannot share a bundle."""
    seats: dict[int, int] = {}

    def find(who: int, tried: set[int]) -> bool:
        for unit in options[who]:
            if unit not in tried:
                tried.add(unit)
                if unit not in seats or find(seats[unit], tried):
                    seats[unit] = who
                    return True
        return False

    return seats if all(find(who, set()) for who in reversed(list(options))) else None


def by_critical_path(graph: Dependences) -> list[int]:
    height = [0] * len(graph.instructions)
    for at in reversed(list(TopologicalSorter(dict(enumerate(graph.before))).static_order())):
        for earlier, cycles in graph.before[at].items():
            height[earlier] = max(height[earlier], height[at] + cycles)
    return sorted(range(len(height)), key=lambda at: -height[at])


def as_written(graph: Dependences) -> list[int]:
    """This keeps fewer values alive. An instruction moves up only if an earlier one waits for it."""
    order: dict[int, None] = {}

    def visit(at: int) -> None:
        if at not in order:
            for earlier in graph.before[at]:
                visit(earlier)
            order[at] = None

    for at in range(len(graph.instructions)):
        visit(at)
    return list(order)


def schedule(
    graph: Dependences, urgency: list[int], machine: Machine, window: int, arriving: Mapping[Reg, int]
) -> list[Bundle]:
    """The block ends only when all its results are ready, with its branch in the last bundle.

    It looks only `window` instructions ahead, which limits the values alive.
    """
    code, waiting = graph.instructions, as_written(graph)
    rank = {at: (code[at].kind is OpClass.BRANCH, position) for position, at in enumerate(urgency)}
    issued: dict[int, int] = {}
    unit_of: dict[int, int] = {}
    bundles: list[Bundle] = []
    end = max(arriving.values(), default=0)

    def units(at: int, cycle: int) -> list[int] | None:
        """Those that have its operands by then. None if it must wait."""
        it, halves = code[at], set()
        if it.kind is OpClass.BRANCH and (len(waiting) > 1 or cycle + 1 < end):
            return None
        for earlier, cycles in graph.before[at].items():
            if issued.get(earlier, cycle + 1) + cycles > cycle:
                return None
            if cycles and issued[earlier] + cycles == cycle and code[earlier].dest:
                halves.add(machine.half(unit_of[earlier]))
        if arriving and any(
            arriving.get(register, 0) > cycle for register in (*it.reads, it.dest) if register
        ):
            return None
        if not machine.units_for(it):
            raise ProgramError(f"no unit of {machine.name} can execute '{it}'")
        return [unit for unit in machine.units_for(it) if halves <= {machine.half(unit)}]

    while waiting or len(bundles) < end:
        cycle, chosen, seats = len(bundles), dict[int, list[int]](), dict[int, int]()
        while len(chosen) < machine.width:
            # Each choice starts the search again: what only had to follow it can join it.
            for at in sorted(waiting[:window], key=rank.__getitem__):
                options = units(at, cycle)
                if not options or machine.cache_conflict([code[other] for other in (*chosen, at)]):
                    continue
                if fuller := seat(chosen | {at: options}):
                    seats, chosen[at], issued[at] = fuller, options, cycle
                    end = max(
                        end, cycle + machine.latency(code[at]) + (machine.half_bypass and bool(code[at].dest))
                    )
                    waiting.remove(at)
                    break
            else:
                break
        unit_of |= {at: unit for unit, at in seats.items()}
        bundles.append(tuple(code[seats[unit]] if unit in seats else None for unit in range(machine.width)))
    return bundles
