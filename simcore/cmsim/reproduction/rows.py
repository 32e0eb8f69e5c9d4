"""The scorecard's rows, and their totals."""

from collections.abc import Iterable
from typing import Literal, get_args

from pydantic import BaseModel, Field

SourceName = Literal["thesis", "icbc", "ptlu", "arc", "network"]
Verdict = Literal[
    "reproduced",
    "reproduced with a fitted value",
    "better than published",
    "differs",
    "arithmetic only",
    "cannot be tested",
]
SOURCES: tuple[SourceName, ...] = get_args(SourceName)
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
Totals = dict[SourceName, dict[Verdict, int]]


class Row(BaseModel, frozen=True):
    """One claim in the table of `cmsim reproduce`."""

    source: SourceName
    paper: str  # its name, and the part of it that makes the claim
    claim: str
    published: str
    measured: str | None  # None if it cannot be tested
    tolerance: float | None = Field(
        description="A share of the published figure. It is 0 where the claim must hold exactly as stated, "
        "and null where it cannot be tested."
    )
    verdict: Verdict
    reason: str  # empty if it is reproduced

    @property
    def tolerance_text(self) -> str:
        if self.tolerance is None:
            return ""
        return f"{self.tolerance:.0%}" if self.tolerance else "exact"


def totals_of(rows: Iterable[Row]) -> Totals:
    """How many rows have each verdict, for each paper that has rows."""
    totals: Totals = {}
    for row in rows:
        totals.setdefault(row.source, dict.fromkeys(VERDICTS, 0))[row.verdict] += 1
    return totals


def totals_table(totals: Totals) -> list[list[str]]:
    """The totals as text, with the headings first. Several papers get a last line that adds them up."""
    lines: dict[str, list[int]] = {
        source: [counts[verdict] for verdict in VERDICTS] for source, counts in totals.items()
    }
    if len(lines) > 1:
        lines["all"] = [sum(counts) for counts in zip(*lines.values(), strict=True)]
    cells = [[name, *map(str, counts), str(sum(counts))] for name, counts in lines.items()]
    return [["paper", *VERDICTS, "rows"], *cells]
