"""A paper's claim beside our measurement. The verdict follows from the comparison."""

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


def near(ours: float, published: float, text: str, tolerance: float = 0.01) -> Finding:
    return Finding(abs(ours - published) <= tolerance * published, text)
