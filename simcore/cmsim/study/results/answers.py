"""How many processors meet the goal, for each line of a study."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from cmsim.elements.cost import CostSource
from cmsim.study.plan.lines import Line, Plan, goal_of
from cmsim.study.results.point import Point, delay_us, meets
from cmsim.study.settings.goal import Goal, describe_measure
from cmsim_traces.units import format_delay


class Answer(BaseModel, frozen=True):
    element: str
    cipher: str
    settings: dict[str, Any] = {}
    cost_source: CostSource
    processors: int | None  # the fewest of those simulated
    reason: str


def points_by_line(plan: Plan, points: Sequence[Point]) -> list[list[Point]]:
    """The points of each of the plan's lines, in the plan's order."""
    by_line: dict[str, list[Point]] = {_line_key(line): [] for line in plan.lines}
    for point in points:
        by_line.get(_line_key(point), []).append(point)
    return list(by_line.values())


def _line_key(item: Line | Point) -> str:
    return repr((item.element, item.cipher, item.settings))


def answer_for(line: Line, processors: int | None, reason: str) -> Answer:
    return Answer(**line.model_dump(include=set(Answer.model_fields)), processors=processors, reason=reason)


def answers_of(plan: Plan, points: Sequence[Point]) -> list[Answer]:
    lines = zip(plan.lines, points_by_line(plan, points), strict=True)
    return [_answer(plan, line, line_points) for line, line_points in lines]


def _answer(plan: Plan, line: Line, points: list[Point]) -> Answer:
    goal = goal_of(plan)
    by_count = {point.processors: point for point in points}
    enough = [count for count, point in by_count.items() if meets(point, goal)]
    if enough:
        count = min(enough)
        reason = verdict(plan, by_count[count])
        if count > 1 and count - 1 not in by_count:
            reason += f"; {count - 1} was not simulated"
        return answer_for(line, count, reason)
    planned = len(plan.study.processors)
    if len(by_count) < planned:
        reason = f"{line.element} has no answer yet: {len(by_count)} of {planned} points finished"
        return answer_for(line, None, reason)
    return answer_for(line, None, verdict(plan, by_count[max(by_count)]))


def verdict(plan: Plan, point: Point) -> str:
    """One sentence on whether the point meets the plan's goal."""
    goal = goal_of(plan)
    system = f"{point.processors} x {point.element}"
    if point.overloaded:
        return f"{system} is still overloaded: {', '.join(point.overloaded_resources)}"
    if point.dropped_requests:
        return f"{system} still drops {point.dropped_requests:,} of {point.requests:,} requests"
    measure = describe_measure(goal.measure, goal.statistic, plan.trace.kind)
    if meets(point, goal):
        keep = "keeps" if point.processors == 1 else "keep"
        return f"{system} {keep} {measure} under {goal.limit_text}{_doubt(point, goal)}"
    delay = format_delay(delay_us(point, goal.measure, goal.statistic))
    return f"{system} still misses {goal.limit_text}: {measure} is {delay}{_doubt(point, goal)}"


def _doubt(point: Point, goal: Goal) -> str:
    """The interval of the goal's statistic in words, if the point has one."""
    interval = point.intervals_us.get(f"{goal.measure}.{goal.statistic}")
    if not interval:
        return ""
    low, high = interval
    close = ", which is too close to call" if low <= goal.limit_us < high else ""
    return f" (95% interval {format_delay(low)} to {format_delay(high)}{close})"
