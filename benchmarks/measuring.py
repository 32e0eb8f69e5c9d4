"""A measured figure beside its target."""

import operator
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

COMPARISONS = {">=": operator.ge, "<=": operator.le, "<": operator.lt}


class Check(NamedTuple):
    name: str
    value: float
    comparison: str
    target: float

    @property
    def met(self) -> bool:
        return bool(COMPARISONS[self.comparison](self.value, self.target))

    def __str__(self) -> str:
        target = f"{self.comparison} {self.target:g}"
        return f"{self.name:<52}{self.value:>8.2f}   {target:<8}{'met' if self.met else 'MISSED'}"


def conclude(*checks: Check) -> int:
    """The exit status."""
    print("", *checks, sep="\n")
    return 0 if all(check.met for check in checks) else 1


@contextmanager
def one_core() -> Iterator[None]:
    if sys.platform == "linux":
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {max(cores)})
        yield
        os.sched_setaffinity(0, cores)
    else:
        yield
