"""Gives each instruction of a bundle a unit that can execute it."""

from collections.abc import Mapping, Sequence

from cmsim.processors.isa.program import Bundle, Instruction


def seat(options: Mapping[int, Sequence[int]]) -> dict[int, int] | None:
    """Which instruction sits in each unit, given the units that each may take. None if they do not all fit.

    This is bipartite matching: an instruction may take a unit whose holder can move to another.
    """
    seats: dict[int, int] = {}

    def find_seat(instruction: int, tried: set[int]) -> bool:
        for unit in options[instruction]:
            if unit not in tried:
                tried.add(unit)
                if unit not in seats or find_seat(seats[unit], tried):
                    seats[unit] = instruction
                    return True
        return False

    all_seated = all(find_seat(instruction, set()) for instruction in reversed(list(options)))
    return seats if all_seated else None


def bundle_of(seats: Mapping[int, int], instructions: Sequence[Instruction], width: int) -> Bundle:
    """The bundle whose seats name these instructions by position."""
    return tuple(instructions[seats[unit]] if unit in seats else None for unit in range(width))
