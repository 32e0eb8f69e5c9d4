"""Turns an experiment's measurements into a `Chart`."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TypeVar

from cmsim.analysis.documents import Chart, ChartKind

Name = TypeVar("Name")
Category = TypeVar("Category")


def grid(
    names: Iterable[Name], categories: Collection[Category], measure: Callable[[Name, Category], float]
) -> dict[Name, dict[Category, float]]:
    """`measure(name, category)` for every pair, by the series' name and then by category."""
    return {name: {category: measure(name, category) for category in categories} for name in names}


def chart(
    key: str,
    title: str,
    series: Mapping[str, Mapping[Category, float]],
    *,
    across: str,
    up: str,
    kind: ChartKind = "bars",
    log: bool = False,
    note: str = "",
) -> Chart:
    """A chart of the series, whose axes are titled `across` and `up`. A series may lack some categories."""
    categories = list(dict.fromkeys(category for values in series.values() for category in values))
    return Chart(
        key=key,
        title=title,
        x=across,
        y=up,
        kind=kind,
        log=log,
        note=note,
        categories=[str(category) for category in categories],
        series={name: [_rounded(values.get(it)) for it in categories] for name, values in series.items()},
    )


def _rounded(value: float | None) -> float | None:
    return None if value is None else float(f"{float(value):.7g}")
