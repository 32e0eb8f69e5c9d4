"""Points arranged for reading: a panel per trace and cipher, and in it a series per element."""

from collections.abc import Sequence
from dataclasses import dataclass

from cmsim.elements.cost import SOURCE_LABELS
from cmsim.study.answers import Answer
from cmsim.study.goal import Goal
from cmsim.study.plan import goal_of
from cmsim.study.point import Point, delay_us
from cmsim.study.result import Result
from cmsim_traces.trace import TraceInfo
from cmsim_traces.units import format_delay


@dataclass(frozen=True)
class Series:
    answer: Answer
    points: list[Point]
    study: str = ""  # set when a panel overlays several studies

    @property
    def label(self) -> str:
        label = f"{self.answer.element} ({SOURCE_LABELS[self.answer.cost_source]})"
        return f"{label}, {self.study}" if self.study else label


@dataclass(frozen=True)
class Panel:
    title: str
    trace: TraceInfo
    goal: Goal
    series: list[Series]

    @property
    def counts(self) -> list[int]:
        return sorted({point.processors for series in self.series for point in series.points})

    def cell(self, point: Point | None) -> str:
        if point is None:
            return ""
        return (
            "overloaded"
            if point.overloaded
            else format_delay(delay_us(point, self.goal.measure, self.goal.statistic))
        )

    @property
    def overloads(self) -> list[str]:
        """Which resource is overloaded, and where."""
        places: dict[str, dict[str, list[str]]] = {}
        for series in self.series:
            for point in series.points:
                for resource in point.overloaded_resources:
                    places.setdefault(resource, {}).setdefault(series.label, []).append(str(point.processors))
        return [
            f"Overloaded {resource}: "
            + "; ".join(f"{label} at {', '.join(at)}" for label, at in where.items())
            for resource, where in places.items()
        ]


def panels_of(results: Sequence[Result], remark: str = "") -> list[Panel]:
    """The results share a trace and a goal."""
    first = results[0]
    panels: dict[str, Panel] = {}
    for result in results:
        for answer in result.answers:
            title = f"{answer.cipher} on {first.trace.label}{remark}"
            points = [
                it for it in result.points if (it.element, it.cipher) == (answer.element, answer.cipher)
            ]
            panels.setdefault(answer.cipher, Panel(title, first.trace, goal_of(first), [])).series.append(
                Series(answer, points)
            )
    return list(panels.values())
