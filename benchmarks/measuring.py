"""A measured figure beside its target."""

import operator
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
