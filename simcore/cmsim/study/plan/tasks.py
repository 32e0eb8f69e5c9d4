"""A plan's tasks: one for each point to simulate."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cmsim.study.plan.ids import PointIds
from cmsim.study.plan.lines import Line, Plan, goal_of
from cmsim.study.plan.resolved import ResolvedSystem, resolve
from cmsim.study.settings.goal import Goal


class Task(NamedTuple):
    """One point to simulate."""

    id: str
    line: Line
    system: ResolvedSystem
    processors: int
    goal: Goal
    engine: str  # "simpy" or "compiled"
    synthetic: bool

    @property
    def spec(self) -> dict[str, Any]:
        """What tells this task from the others of its plan."""
        spec = {"element": self.line.element, "cipher": self.line.cipher, "processors": self.processors}
        if self.line.settings:
            spec["settings"] = self.line.settings
        return spec


def tasks_of(plan: Plan) -> Iterator[Task]:
    ids = PointIds(plan)
    for line in plan.lines:
        system = resolve(plan, line)
        for processors in plan.study.processors:
            yield _task(plan, ids, line, system, processors)


def task_on(plan: Plan, line: Line, processors: int) -> Task:
    return _task(plan, PointIds(plan), line, resolve(plan, line), processors)


def _task(plan: Plan, ids: PointIds, line: Line, system: ResolvedSystem, processors: int) -> Task:
    return Task(
        id=ids.of(line, system, processors),
        line=line,
        system=system,
        processors=processors,
        goal=goal_of(plan),
        engine="simpy" if plan.policy or plan.study.engine == "simpy" else "compiled",
        synthetic=plan.trace.synthetic,
    )
