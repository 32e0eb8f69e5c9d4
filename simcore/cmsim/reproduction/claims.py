"""A paper's claim beside our measurement. The verdict follows from the comparison."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from pydantic import BaseModel

Verdict = Literal["reproduced", "reproduced with a fitted value", "differs", "cannot be tested"]


class Row(BaseModel, frozen=True):
    paper: str
    claim: str
    published: str
    measured: str | None
    verdict: Verdict
    reason: str


class Finding(NamedTuple):
    agrees: bool
    text: str


def judge(
    paper: str, claim: str, published: str, ours: Finding | None, why: str, fitted: Finding | None = None
) -> Row:
    """`fitted` is the same experiment with a value chosen to match the paper. `why` explains a shortfall."""
    verdict: Verdict = "cannot be tested"
    if ours:
        verdict = (
            "reproduced"
            if ours.agrees
            else "reproduced with a fitted value"
            if fitted and fitted.agrees
            else "differs"
        )
    measured = ours and (f"{ours.text}; {fitted.text}" if fitted else ours.text)
    reason = "" if verdict == "reproduced" else why
    return Row(
        paper=paper, claim=claim, published=published, measured=measured, verdict=verdict, reason=reason
    )


class Paper(NamedTuple):
    """Short ways to state a paper's claims. A figure agrees if it is within `tolerance` of the paper's."""

    name: str
    tolerance: float = 0.15

    def figure(self, claim: str, published: float, ours: float, why: str, unit: str = "") -> Row:
        finding = near(ours, published, f"{_rounded(ours)}{unit}", self.tolerance)
        return judge(self.name, claim, f"{published:,.7g}{unit}", finding, why)

    def holds(self, claim: str, published: str, agrees: bool, ours: str, why: str) -> Row:
        return judge(self.name, claim, published, Finding(agrees, ours), why)

    def limit(self, claim: str, limit: float, ours: Mapping[str, float], why: str, unit: str = "%") -> Row:
        worst = max(ours, key=ours.__getitem__)
        text = f"up to {_rounded(ours[worst])}{unit}" + f" ({worst})" * (len(ours) > 1 and ours[worst] > 0)
        return self.holds(claim, f"under {limit:g}{unit}", ours[worst] < limit, text, why)

    def ranks(
        self,
        claim: str,
        published: Sequence[str],
        ours: Mapping[str, float],
        why: str,
        *,
        least: bool = False,
    ) -> Row:
        """The paper names those that have the most, or the least."""
        first = sorted(ours, key=ours.__getitem__, reverse=not least)[: len(published)]
        return self.holds(
            claim, ", ".join(published), set(first) == set(published), listed(only(ours, first)), why
        )

    def untested(self, claim: str, published: str, why: str) -> Row:
        return judge(self.name, claim, published, None, why)


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 3):.3g}"


def only(values: Mapping[str, float], names: Iterable[str]) -> dict[str, float]:
    return {name: values[name] for name in names}


def without(values: Mapping[str, float], *names: str) -> dict[str, float]:
    return {name: value for name, value in values.items() if name not in names}


def listed(values: Mapping[str, float], unit: str = "") -> str:
    return ", ".join(f"{name} {_rounded(value)}{unit}" for name, value in values.items())


def near(ours: float, published: float, text: str, tolerance: float = 0.01) -> Finding:
    return Finding(abs(ours - published) <= tolerance * published, text)
