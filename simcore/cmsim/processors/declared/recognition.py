"""Tells which declared instructions compute the same as a piece of a graph, however either is written.

Both are evaluated on the same operands: a few to find the candidates, and then thousands to confirm them.
"""

import itertools
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cmsim.processors.declared.declaration import MOST_OPERANDS, Declaration, Declared
from cmsim.processors.declared.steps import WORD_MASK, Kind, Meaning, Step, Words, evaluate

ZERO = -1  # in place of an input's number
_RANDOM_TESTS = 4096
_FIRST_TESTS = 8
_EDGES = (
    0, 1, 2, 31, 32, 0xFF, 0x100, 0x7FFF, 0x8000, 0xFFFF, 0x10000, 2**31 - 1, 2**31, 0xFFFF0000,
    WORD_MASK - 1, WORD_MASK,
)  # fmt: skip


class Wiring(NamedTuple):
    """An instruction, and for each of its operands the number of a meaning's input, or ZERO."""

    op: Declared
    inputs: tuple[int, ...]


def _tests() -> Words:
    """A row of values for each input: random ones, and then every combination of the edge cases."""
    drawn = np.random.default_rng(0).integers(0, WORD_MASK, (MOST_OPERANDS, _RANDOM_TESTS), endpoint=True)
    edges = np.array(list(itertools.product(_EDGES, repeat=MOST_OPERANDS))).T
    return np.hstack([drawn, edges])


_TESTS = _tests()


def _wired(inputs: Sequence[int], tests: Words) -> list[Words]:
    return [np.zeros_like(tests[0]) if number == ZERO else tests[number] for number in inputs]


@lru_cache(maxsize=32)
def _by_first_results(declared: tuple[Declaration, ...]) -> dict[bytes, list[Wiring]]:
    """Every way to wire every form of these instructions, by its results on the first tests."""
    wirings = defaultdict(list)
    for declaration in declared:
        forms = declaration.forms
        immediates = [
            np.array(column)[:, np.newaxis] for column in zip(*(it.immediates for it in forms), strict=True)
        ]
        for inputs in itertools.product(range(ZERO, MOST_OPERANDS), repeat=len(declaration.operands)):
            results = evaluate(declaration.meaning, [*_wired(inputs, _TESTS[:, :_FIRST_TESTS]), *immediates])
            for form, row in zip(forms, results.reshape(len(forms), _FIRST_TESTS), strict=True):
                wirings[row.tobytes()].append(Wiring(form, inputs))
    return dict(wirings)


@lru_cache(maxsize=16384)
def wirings_for(meaning: Meaning, declared: tuple[Declaration, ...]) -> list[Wiring]:
    """For each of the instructions that can compute a meaning, one way in which it does."""
    first_results = evaluate(meaning, list(_TESTS[:, :_FIRST_TESTS]))
    candidates = _by_first_results(declared).get(first_results.tobytes())
    if not candidates:
        return []
    input_count = sum(step.kind is Kind.INPUT for step in meaning)
    expected = evaluate(meaning, list(_TESTS))
    found: dict[str, Wiring] = {}
    for wiring in candidates:
        declaration = wiring.op.declaration
        if declaration.name in found or max(wiring.inputs) >= input_count:
            continue
        immediates = [np.array([number]) for number in wiring.op.immediates]
        results = evaluate(declaration.meaning, [*_wired(wiring.inputs, _TESTS), *immediates])
        if np.array_equal(results, expected):
            found[declaration.name] = wiring
    return list(found.values())


def instruction_for(kind: Kind, declared: tuple[Declaration, ...]) -> Wiring | None:
    """An instruction that can do one step of that kind, and how."""
    meaning = (Step(Kind.INPUT, 0), Step(Kind.INPUT, 1), Step(kind, 0, 1))
    return next(iter(wirings_for(meaning, declared)), None)
