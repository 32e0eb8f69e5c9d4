"""A paper's claim beside our measurement. The verdict follows from the comparison."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from pydantic import BaseModel

Verdict = Literal["reproduced", "reproduced with a fitted value", "differs", "cannot be tested"]


class Row(BaseModel, frozen=True):
    """One claim in the table of `cmsim reproduce`."""

    paper: str
    claim: str
    published: str
    measured: str | None  # None if it cannot be tested
    verdict: Verdict
    reason: str  # empty if it is reproduced


class Finding(NamedTuple):
    """What we measured, in words, and whether that agrees with the paper."""

    agrees: bool
    text: str


def judge(
    paper: str, claim: str, published: str, ours: Finding | None, why: str, fitted: Finding | None = None
) -> Row:
    """A claim's row, with its verdict.

    `why` explains a shortfall, and is dropped if there is none. `fitted` is what the same experiment gives
    with a value that was chosen to match the paper.
    """
    verdict = _verdict(ours, fitted)
    measured = None
    if ours:
        measured = f"{ours.text}; {fitted.text}" if fitted else ours.text
    reason = "" if verdict == "reproduced" else why
    return Row(
        paper=paper, claim=claim, published=published, measured=measured, verdict=verdict, reason=reason
    )


def _verdict(ours: Finding | None, fitted: Finding | None) -> Verdict:
    if not ours:
        return "cannot be tested"
    if ours.agrees:
        return "reproduced"
    if fitted and fitted.agrees:
        return "reproduced with a fitted value"
    return "differs"


def near(ours: float, published: float, text: str, *, tolerance: float = 0.01) -> Finding:
    """A finding that agrees if our value is within `tolerance`, as a share, of the published one."""
    return Finding(abs(ours - published) <= tolerance * published, text)


class Source(NamedTuple):
    """A paper, or a part of one. Each method tests one kind of its claims, and gives the row.

    They take the claim's name, what was published, what we measured, and `why`: the reason that the row
    gives if the two differ.
    """

    name: str
    tolerance: float = 0.15

    def figure(self, claim: str, published: float, ours: float, *, why: str, unit: str = "") -> Row:
        """The paper gives a number, and ours must be within the tolerance of it."""
        finding = near(ours, published, f"{_rounded(ours)}{unit}", tolerance=self.tolerance)
        return self.states(claim, f"{published:,.7g}{unit}", finding, why=why)

    def limit(self, claim: str, limit: float, ours: Mapping[str, float], *, why: str, unit: str = "%") -> Row:
        """The paper gives a limit, and all of our values must be under it."""
        worst = greatest(ours)
        text = f"up to {_rounded(ours[worst])}{unit}"
        if len(ours) > 1 and ours[worst] > 0:
            text += f" ({worst})"
        return self.states(claim, f"under {limit:g}{unit}", Finding(ours[worst] < limit, text), why=why)

    def ranks(
        self,
        claim: str,
        published: Sequence[str],
        ours: Mapping[str, float],
        *,
        why: str,
        least: bool = False,
    ) -> Row:
        """The paper names those that have the most, or the least. Ours must be the same, in any order."""
        ranked = sorted(ours, key=lambda name: ours[name], reverse=not least)
        leaders = ranked[: len(published)]
        finding = Finding(set(leaders) == set(published), listed(only(ours, leaders)))
        return self.states(claim, ", ".join(published), finding, why=why)

    def states(
        self, claim: str, published: str, ours: Finding, *, why: str, fitted: Finding | None = None
    ) -> Row:
        """The paper states something else, and the caller has found whether it holds."""
        return judge(self.name, claim, published, ours, why, fitted)

    def untested(self, claim: str, published: str, *, why: str) -> Row:
        """The paper states something that we cannot measure."""
        return judge(self.name, claim, published, None, why)


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 3):.3g}"


def only(values: Mapping[str, float], names: Iterable[str]) -> dict[str, float]:
    return {name: values[name] for name in names}


def without(values: Mapping[str, float], *names: str) -> dict[str, float]:
    return {name: value for name, value in values.items() if name not in names}


def column(table: Mapping[str, Mapping[str, float]], category: str) -> dict[str, float]:
    """Each series' value in one category."""
    return {name: values[category] for name, values in table.items()}


def row_means(table: Mapping[str, Mapping[str, float]]) -> dict[str, float]:
    """Each series' mean over its categories."""
    return {name: mean_of(values) for name, values in table.items()}


def mean_of(values: Mapping[str, float]) -> float:
    return fmean(values.values())


def greatest(values: Mapping[str, float]) -> str:
    """The name of the greatest value."""
    return max(values, key=lambda name: values[name])


def percent_over(value: float, base: float) -> float:
    """By how many percent the value exceeds the base."""
    return 100 * (value / base - 1)


def listed(values: Mapping[str, float], unit: str = "") -> str:
    """Named values in a line of text, as in "rc4 12.5%, idea 3%"."""
    return ", ".join(f"{name} {_rounded(value)}{unit}" for name, value in values.items())
