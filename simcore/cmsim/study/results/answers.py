"""How many processors meet the goal, for each line of a study."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from cmsim.elements.cost import CostSource
from cmsim.study.plan.lines import Line, Plan, goal_of
from cmsim.study.results.point import Point, delay_us, meets
from cmsim.study.settings.goal import describe_measure
from cmsim_traces.units import format_delay


class Answer(BaseModel, frozen=True):
    element: str
    cipher: str
    settings: dict[str, Any] = {}
    cost_source: CostSource
    processors: int | None  # the fewest of those simulated
    reason: str


def points_by_line(plan: Plan, points: Sequence[Point]) -> list[list[Point]]:
    lines: dict[str, list[Point]] = {repr((it.element, it.cipher, it.settings)): [] for it in plan.lines}
    for point in points:
        lines.get(repr((point.element, point.cipher, point.settings)), []).append(point)
    return list(lines.values())


def answer_for(line: Line, processors: int | None, reason: str) -> Answer:
    return Answer(**line.model_dump(include=set(Answer.model_fields)), processors=processors, reason=reason)


def answers_of(plan: Plan, points: Sequence[Point]) -> list[Answer]:
    return [
        answer_for(line, *_answer(plan, line.element, {point.processors: point for point in own}))
        for line, own in zip(plan.lines, points_by_line(plan, points), strict=True)
    ]


def _answer(plan: Plan, element: str, series: dict[int, Point]) -> tuple[int | None, str]:
    if count := min((count for count, point in series.items() if meets(point, goal_of(plan))), default=None):
        untried = "" if count == 1 or count - 1 in series else f"; {count - 1} was not simulated"
        return count, verdict(plan, series[count]) + untried
    if len(series) < len(plan.study.processors):
        return (
            None,
            f"{element} has no answer yet: {len(series)} of {len(plan.study.processors)} points finished",
        )
    return None, verdict(plan, series[max(series)])


def verdict(plan: Plan, point: Point) -> str:
    goal, system = goal_of(plan), f"{point.processors} x {point.element}"
    measure = describe_measure(goal.measure, goal.statistic, plan.trace.kind)
    if point.overloaded:
        return f"{system} is still overloaded: {', '.join(point.overloaded_resources)}"
    if point.dropped_requests:
        return f"{system} still drops {point.dropped_requests:,} of {point.requests:,} requests"
    doubt = ""
    if interval := point.intervals_us.get(f"{goal.measure}.{goal.statistic}"):
        close = ", which is too close to call" * (interval[0] <= goal.limit_us < interval[1])
        doubt = f" (95% interval {format_delay(interval[0])} to {format_delay(interval[1])}{close})"
    if meets(point, goal):
        return f"{system} keep{'s' * (point.processors == 1)} {measure} under {goal.limit_text}{doubt}"
    delay = format_delay(delay_us(point, goal.measure, goal.statistic))
    return f"{system} still misses {goal.limit_text}: {measure} is {delay}{doubt}"
