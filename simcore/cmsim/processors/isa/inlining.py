"""How the ISS and the timing models compile their many small helpers."""

from collections.abc import Callable
from typing import TypeVar

from numba.extending import register_jitable

_Function = TypeVar("_Function", bound=Callable[..., object])


def inlined(function: _Function) -> _Function:
    """Leave a function as it is, and let compiled code inline it.

    Unlike `jit.inline`, this builds no entry from Python, which would double the time of a first run.
    """
    register_jitable(forceinline=True, error_model="numpy")(function)
    return function
