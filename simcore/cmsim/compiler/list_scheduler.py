"""Fills bundles cycle by cycle, taking the most urgent ready instructions first."""

from collections.abc import Sequence
from graphlib import TopologicalSorter

from cmsim.compiler.dependences import Dependences
from cmsim.isa.machines import Machine
from cmsim.isa.operations import OpClass
from cmsim.isa.program import Bundle, Instruction
from cmsim.isa.rules import ProgramError


def assign_slots(instructions: Sequence[Instruction], machine: Machine) -> Bundle | None:
    """A slot for each instruction, or None if they cannot share a bundle."""
    if len(instructions) > machine.width or machine.cache_conflict(list(instructions)):
        return None
    slots: list[Instruction | None] = [None] * machine.width

    def seat(instruction: Instruction, tried: set[int]) -> bool:
        for unit in machine.units_for(instruction):
            if unit not in tried:
                tried.add(unit)
                if (sitting := slots[unit]) is None or seat(sitting, tried):
                    slots[unit] = instruction
                    return True
        return False

    return tuple(slots) if all(seat(instruction, set()) for instruction in reversed(instructions)) else None


def by_critical_path(graph: Dependences) -> list[int]:
    height = [0] * len(graph.instructions)
    for at in reversed(list(TopologicalSorter(dict(enumerate(graph.before))).static_order())):
        for earlier, cycles in graph.before[at].items():
            height[earlier] = max(height[earlier], height[at] + cycles)
    return sorted(range(len(height)), key=lambda at: -height[at])


def as_written(graph: Dependences) -> list[int]:
    """This keeps fewer values alive."""
    return list(range(len(graph.instructions)))


def schedule(graph: Dependences, urgency: list[int], machine: Machine) -> list[Bundle]:
    """The block ends only when all its results are ready, with its branch in the last bundle."""
    code = graph.instructions
    waiting = sorted(urgency, key=lambda at: code[at].kind is OpClass.BRANCH)
    issued: dict[int, int] = {}
    bundles: list[Bundle] = []
    end = 0
    while waiting or len(bundles) < end:
        cycle, chosen = len(bundles), list[Instruction]()
        bundle: Bundle = (None,) * machine.width
        position = 0
        while position < len(waiting):
            at = waiting[position]
            position += 1
            if code[at].kind is OpClass.BRANCH and (len(waiting) > 1 or cycle + 1 < end):
                continue
            if any(
                it not in issued or issued[it] + cycles > cycle for it, cycles in graph.before[at].items()
            ):
                continue
            if fuller := assign_slots([*chosen, code[at]], machine):
                bundle, issued[at], end = fuller, cycle, max(end, cycle + machine.latency(code[at]))
                chosen.append(code[at])
                waiting.remove(at)
                position = 0  # what only had to follow this one can join it
            elif not chosen:
                raise ProgramError(f"no unit of {machine.name} can execute '{code[at]}'")
        bundles.append(bundle)
    return bundles
