"""Points arranged for reading: a panel per trace, cipher and swept value, and in it a series per element."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cmsim.elements.catalogue import Element, name_of
from cmsim.elements.cost import SOURCE_LABELS
from cmsim.elements.physical import ASSUMED_CLOCK, has_assumed_clock
from cmsim.study.plan.lines import goal_of
from cmsim.study.results.answers import Answer, points_by_line
from cmsim.study.results.point import STAGES, Point, delay_us
from cmsim.study.results.result import Result
from cmsim.study.settings.goal import Goal
from cmsim.study.settings.spec import Study
from cmsim.study.settings.sweeps import describe, varied
from cmsim_traces.trace import Kind
from cmsim_traces.units import format_delay, parse_time


def subject(answer: Answer) -> str:
    """What one panel's lines share."""
    return f"{answer.cipher} ({describe(answer.settings)})" if answer.settings else answer.cipher


def study_letter(place: int) -> str:
    return chr(ord("A") + place)


@dataclass(frozen=True)
class Series:
    answer: Answer
    points: list[Point]
    element: Element
    study: int | None = None  # its place among the studies that a panel overlays
    clock: str | None = None  # its study's common one

    @property
    def assumes_clock(self) -> bool:
        return has_assumed_clock(self.element) and not self.clock

    @property
    def deciding(self) -> Point | None:
        """The point that its answer rests on: the first to meet the goal, or else the largest."""
        wanted = (it for it in self.points if it.processors == self.answer.processors)
        return next(wanted, self.points[-1] if self.points else None)

    @property
    def insight(self) -> str:
        """Where that point's delay comes from."""
        if not (point := self.deciding) or point.failure or not point.stages_us:
            return ""
        whole, longest = (
            sum(point.stages_us.values()) or 1,
            sorted(point.stages_us.items(), key=lambda it: -it[1]),
        )
        shares = ", ".join(
            f"{STAGES[stage]} {time / whole:.0%}" for stage, time in longest[:3] if time >= 0.005 * whole
        )
        cut = f"; the warm-up was {point.warmup_s:.4g} s" * (point.warmup_settled is not None)
        doubt = ", and the delay had not settled by then" * (point.warmup_settled is False)
        return f"Mean request delay {format_delay(point.request_delay_us.mean)}: {shares}{cut}{doubt}"

    @property
    def label(self) -> str:
        assumed = f", {ASSUMED_CLOCK} assumed" * self.assumes_clock
        label = f"{self.answer.element} ({SOURCE_LABELS[self.answer.cost_source]}{assumed})"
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
        words = ["Synthetic trace"] * self.synthetic + [f"Costs: {', '.join(sources)}"]
        if clocks := sorted({series.clock for series in self.series if series.clock}):
            words.append(f"Common clock: {', '.join(clocks)}")
        if any(series.assumes_clock for series in self.series):
            words.append("No scaling for process")
        return ". ".join(words)

    @property
    def counts(self) -> list[int]:
        return sorted({point.processors for series in self.series for point in series.points})

    def cell(self, point: Point | None) -> str:
        if point is None:
            return ""
        if point.failure:
            return "overloaded" if point.overloaded else f"drops {point.dropped_requests:,}"
        delay = delay_us(point, self.goal.measure, self.goal.statistic)
        interval = point.intervals_us.get(f"{self.goal.measure}.{self.goal.statistic}")
        return format_delay(delay) + (f" \u00b1 {format_delay(interval[1] - delay)}" if interval else "")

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
        for answer, points in zip(result.answers, points_by_line(result, result.points), strict=True):
            swept = {path: it for path, it in answer.settings.items() if path.startswith("elements.")}
            element = next(it for it in varied(result.study, swept).elements if name_of(it) == answer.element)
            title = f"{subject(answer)} on {first.trace.label}{remark}"
            empty = Panel(title, first.trace.kind, first.trace.synthetic, goal_of(first), [])
            panels.setdefault(title, empty).series.append(
                Series(answer, points, element, clock=result.study.clock)
            )
    return list(panels.values())


def gathered(results: Sequence[Result]) -> list[Panel]:
    """Results that differ only in their elements and costs share panels."""
    groups: dict[str, list[Result]] = {}
    for result in results:
        key = result.study.model_dump_json(
            exclude={"name", "trace", "elements", "costs", "ciphers", "processors", "engine"}
        )
        groups.setdefault(result.trace.hash + key, []).append(result)

    shares_a_trace = len({it.trace.hash for it in results}) < len(groups)

    def remark(study: Study, is_alone: bool) -> str:
        tick = f", {study.arrivals.tick} tick" * bool(parse_time(study.arrivals.tick))
        return tick + f": {study.name}" * bool(study.name and is_alone and shares_a_trace)

    return [
        panel
        for group in groups.values()
        for panel in panels_of(group, remark(group[0].study, len(group) == 1))
    ]


def overlaid(results: Sequence[Result]) -> list[Panel]:
    """Several studies, with the first one's goal."""
    traces = list(dict.fromkeys(result.trace.label for result in results))
    kinds = {result.trace.kind for result in results}
    synthetic = any(result.trace.synthetic for result in results)
    kind = kinds.pop() if len(kinds) == 1 else None
    panels: dict[str, Panel] = {}
    for place, result in enumerate(results):
        for series in (series for panel in panels_of([result]) for series in panel.series):
            cipher = subject(series.answer)
            empty = Panel(f"{cipher} on {', '.join(traces)}", kind, synthetic, goal_of(results[0]), [])
            panels.setdefault(cipher, empty).series.append(replace(series, study=place))
    return list(panels.values())
