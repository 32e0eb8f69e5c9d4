"""Points arranged for reading: a panel per trace and cipher, and in it a series per element."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cmsim.elements.catalogue import Element, name_of
from cmsim.elements.cost import SOURCE_LABELS
from cmsim.study.answers import Answer
from cmsim.study.goal import Goal
from cmsim.study.plan import goal_of
from cmsim.study.point import Point, delay_us
from cmsim.study.result import Result
from cmsim_traces.trace import Kind
from cmsim_traces.units import format_delay


def study_letter(place: int) -> str:
    return chr(ord("A") + place)


@dataclass(frozen=True)
class Series:
    answer: Answer
    points: list[Point]
    element: Element
    study: int | None = None  # its place among the studies that a panel overlays

    @property
    def label(self) -> str:
        label = f"{self.answer.element} ({SOURCE_LABELS[self.answer.cost_source]})"
        return label if self.study is None else f"{study_letter(self.study)}: {label}"


@dataclass(frozen=True)
class Panel:
    title: str
    kind: Kind | None  # None if its traces differ in kind
    synthetic: bool
    goal: Goal
    series: list[Series]

    @property
    def provenance(self) -> str:
        """It repeats that a trace is synthetic, because a long title may be cut off."""
        sources = dict.fromkeys(SOURCE_LABELS[series.answer.cost_source] for series in self.series)
        return "Synthetic trace. " * self.synthetic + f"Costs: {', '.join(sources)}"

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
        elements = {name_of(element): element for element in result.study.elements}
        for answer in result.answers:
            title = f"{answer.cipher} on {first.trace.label}{remark}"
            points = [
                it for it in result.points if (it.element, it.cipher) == (answer.element, answer.cipher)
            ]
            panels.setdefault(
                answer.cipher, Panel(title, first.trace.kind, first.trace.synthetic, goal_of(first), [])
            ).series.append(Series(answer, points, elements[answer.element]))
    return list(panels.values())


def overlaid(results: Sequence[Result]) -> list[Panel]:
    """Several studies, with the first one's goal."""
    traces = list(dict.fromkeys(result.trace.label for result in results))
    kinds = {result.trace.kind for result in results}
    synthetic = any(result.trace.synthetic for result in results)
    kind = kinds.pop() if len(kinds) == 1 else None
    panels: dict[str, Panel] = {}
    for place, result in enumerate(results):
        for series in (series for panel in panels_of([result]) for series in panel.series):
            cipher = series.answer.cipher
            empty = Panel(f"{cipher} on {', '.join(traces)}", kind, synthetic, goal_of(results[0]), [])
            panels.setdefault(cipher, empty).series.append(replace(series, study=place))
    return list(panels.values())
