"""The one way in which cmsim compiles a function."""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# Numba notices a change only in a function's own file, so the cache is named by all that it can read.
_LIBRARY = Path(__file__).parents[1]
_COMPILED_SOURCES = (
    "support/jit.py",
    "support/prefetch.py",
    "support/registers.py",
    "processors/ciphers/des_tables.py",
    "processors/isa/*.py",
    "processors/timing/*.py",
    "engines/*.py",
    "engines/compiled/*.py",
    "study/run/estimation.py",
    "study/run/records.py",
)


def _cache_homes() -> Iterator[Path]:
    yield Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "cmsim")  # noqa: PTH111
    if home := os.environ.get("CMSIM_HOME"):
        yield Path(home, "cache")
    if numbas := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(numbas, "cmsim")


@cache
def _cache_folder() -> str | None:
    digest = hashlib.sha256(numba.__version__.encode())
    for pattern in _COMPILED_SOURCES:
        for source in sorted(_LIBRARY.glob(pattern)):
            digest.update(source.read_bytes())
    for home in _cache_homes():
        folder = home / digest.hexdigest()[:16]
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return str(folder)
    return None


def _compile(function: Function, **options: bool) -> Function:
    folder, before = _cache_folder(), numba.config.CACHE_DIR
    numba.config.CACHE_DIR = folder or before
    try:
        compiled = numba.njit(function, nogil=True, cache=folder is not None, error_model="numpy", **options)
    finally:
        numba.config.CACHE_DIR = before
    return cast(Function, compiled)


def jit(function: Function) -> Function:
    """Compile without the GIL, so that points run in parallel and a worker's heartbeat goes on."""
    return _compile(function)


def jit_in_place(function: Function) -> Function:
    """As `jit`, for a function that neither creates nor returns an array.

    It and its helpers count no references, which would cost two atomic operations per array per call.
    """
    return _compile(function, _nrt=False)


def inline(function: Function) -> Function:
    """A helper of compiled functions."""
    return cast(Function, numba.njit(function, nogil=True, error_model="numpy", forceinline=True))
