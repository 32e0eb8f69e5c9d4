"""Compiles the semantics in the table of operations, and picks among them by an operation's number."""

import inspect
from collections.abc import Callable, Mapping
from typing import TypeVar, cast

from cmsim.processors.isa import arithmetic, desrnd, extensions, state
from cmsim.processors.isa.operations import OPERATIONS, Op
from cmsim.processors.isa.semantics import Computes, Extends
from cmsim.processors.isa.state import Decoded, State, Wide, Word
from cmsim.support.jit import inline, jit_in_place

_Result = TypeVar("_Result")
_UNKNOWN = "the ISS met an operation whose semantics are not in OPERATIONS"


def _make_semantics_compilable() -> None:
    """Register every function of the modules of semantics, which must not import Numba themselves."""
    for module in (state, arithmetic, extensions, desrnd):
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                inline(function)


def _switch(name: str, parameters: str, cases: Mapping[Op, Callable[..., _Result]]) -> Callable[..., _Result]:
    """A function of an operation's number and these parameters, which calls that operation's case.

    Numba inlines only the functions that code names, so this writes an `if` for each row of the table.
    LLVM makes a jump table of them.
    """
    lines = [f"def {name}(op, {parameters}):"]
    lines += [f"    if op == {op.value}: return {op.name}({parameters})" for op in cases]
    lines.append(f"    raise NotImplementedError({_UNKNOWN!r})")
    namespace: dict[str, object] = {"__name__": __name__} | {op.name: case for op, case in cases.items()}
    exec("\n".join(lines), namespace)
    return inline(cast(Callable[..., _Result], namespace[name]))


_make_semantics_compilable()
_COMPUTES = {op: row.semantics for op, row in OPERATIONS.items() if isinstance(row.semantics, Computes)}
_EXTENDS = {op: row.semantics for op, row in OPERATIONS.items() if isinstance(row.semantics, Extends)}
_narrow = _switch("narrow", "first, second, bits", {op: it.narrow for op, it in _COMPUTES.items()})
_wide = _switch("wide", "first, second", {op: it.wide for op, it in _COMPUTES.items() if it.wide})
_execute = _switch("execute", "instruction, state", {op: it.execute for op, it in _EXTENDS.items()})
_span = _switch("span", "instruction, state", {op: it.span for op, it in _EXTENDS.items() if it.span})


@jit_in_place
def _compute_wide(op: int, first: Wide, second: Wide) -> Wide:
    """Not inlined, since few machines need it and the ISS's loop is faster without."""
    return _wide(op, first, second)


@inline
def compute(op: int, first: Wide, second: Wide, bits: int) -> Wide:
    """The result of an operation that `Computes`."""
    if bits > 64:
        return _compute_wide(op, first, second)
    return Wide(_narrow(op, first.low, second.low, bits), Word(0))


@jit_in_place
def execute_extension(instruction: Decoded, storage: State) -> Wide:
    return _execute(instruction.op, instruction, storage)


@inline
def extension_span(instruction: Decoded, storage: State) -> tuple[int, int]:
    return _span(instruction.op, instruction, storage)
