"""How many processors meet the goal, for each element and cipher."""

from collections.abc import Sequence

from pydantic import BaseModel

from cmsim.elements.cost import CostSource
from cmsim.study.goal import describe_measure
from cmsim.study.plan import Plan, goal_of
from cmsim.study.point import Point, delay_us, meets
from cmsim_traces.units import format_delay


class Answer(BaseModel, frozen=True):
    element: str
    cipher: str
    cost_source: CostSource
    processors: int | None  # the fewest of those simulated
    reason: str


def answers_of(plan: Plan, points: Sequence[Point]) -> list[Answer]:
    answers = []
    for cost in plan.costs:
        series = {
            it.processors: it for it in points if (it.element, it.cipher) == (cost.element, cost.cipher)
        }
        count, reason = _answer(plan, cost.element, series)
        answers.append(
            Answer(
                element=cost.element,
                cipher=cost.cipher,
                cost_source=cost.source,
                processors=count,
                reason=reason,
            )
        )
    return answers


def _answer(plan: Plan, element: str, series: dict[int, Point]) -> tuple[int | None, str]:
    goal = goal_of(plan)
    measure = describe_measure(goal.measure, goal.statistic, plan.trace.kind)
    if count := min((count for count, point in series.items() if meets(point, goal)), default=None):
        untried = "" if count == 1 or count - 1 in series else f"; {count - 1} was not simulated"
        return (
            count,
            f"{count} x {element} keep{'s' * (count == 1)} {measure} under {goal.limit_text}{untried}",
        )
    if len(series) < len(plan.study.processors):
        return (
            None,
            f"{element} has no answer yet: {len(series)} of {len(plan.study.processors)} points finished",
        )
    most = series[max(series)]
    if most.overloaded:
        return (
            None,
            f"{most.processors} x {element} is still overloaded: {', '.join(most.overloaded_resources)}",
        )
    delay = format_delay(delay_us(most, goal.measure, goal.statistic))
    return None, f"{most.processors} x {element} still misses {goal.limit_text}: {measure} is {delay}"
