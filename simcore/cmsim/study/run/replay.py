"""One replication of a task, on either engine."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from numpy.typing import NDArray

from cmsim.engines.compiled import engine as compiled
from cmsim.engines.contract import Hardware
from cmsim.engines.reference import model
from cmsim.engines.reference.policy import Policy
from cmsim.engines.statistics import Statistics
from cmsim.engines.windows import Windowed
from cmsim.engines.workload import Workload
from cmsim.study.plan.hardware import hardware_of
from cmsim.study.plan.tasks import Task
from cmsim.study.run.warmup import Cut, automatic_cut
from cmsim.study.run.workloads import Workloads
from cmsim.study.settings.goal import Quantity
from cmsim.study.settings.statistics import statistic_named

Watch = Callable[[float], None]  # often hears what share of the work is done, and may raise to stop it
Observer = Callable[[NDArray[Any]], None]  # is shown each slice of completions


def windowed(quantity: Quantity) -> Windowed:
    """A quantity that has windows, as the engines' statistics take it."""
    percent = statistic_named(quantity.statistic).percent if quantity.is_delay else None
    return Windowed(quantity.measure, percent, quantity.per or 0)


class Run(NamedTuple):
    """One replication of a task, ready to replay."""

    task: Task
    workload: Workload
    hardware: Hardware
    steady: Callable[[], Workload]  # gives the same traffic without an opening rush
    policy: Policy | type | None = None  # a class gives each replay a policy of its own

    @classmethod
    def of(
        cls, workloads: Workloads, task: Task, replication: int = 0, policy: Policy | type | None = None
    ) -> "Run":
        workload = workloads.of(task.system, replication)
        hardware = hardware_of(task.system, task.processors, workload)

        def steady() -> Workload:
            if workload.chained and task.system.has_opening_rush:
                return workloads.of(task.system.with_steady_start(), replication)
            return workload

        return cls(task, workload, hardware, steady, policy)

    def replay(
        self,
        warmup: int,
        watch: Watch,
        observers: Sequence[Observer] = (),
        quantities: Sequence[Quantity] = (),
        series_of: str | None = None,
    ) -> Statistics:
        """Simulate the workload. Windows are counted only for those of `quantities` that have them."""
        windows = [windowed(quantity) for quantity in quantities if quantity.per]
        totals = Statistics(self.workload, self.hardware, warmup, windows, series_of)
        if self.task.engine == "simpy":
            policy = self.policy() if isinstance(self.policy, type) else self.policy
            steps = totals.counting(model.simulate(self.workload, self.hardware, policy))
        else:
            steps = compiled.replay(self.workload, self.hardware, totals, logged=bool(observers))
        for completions in steps:
            for observe in observers:
                observe(completions)
            watch(totals.count("requests") / len(self.workload.requests))
        return totals

    def measured(self, watch: Watch) -> tuple[Cut, Statistics]:
        """The warm-up's cut, and all that the task's goal needs measured after it.

        Finding an automatic cut takes a replay of its own, unless it turns out to cut nothing.
        """
        warmup = self.task.system.warmup
        quantities = self.task.goal.quantities
        if warmup != "auto":
            return Cut(warmup), self.replay(warmup, watch, quantities=quantities)
        cut, uncut = self._automatic_cut(watch)
        return cut, self.replay(cut.time, watch, quantities=quantities) if cut.time else uncut

    def warmup(self, watch: Watch) -> Cut:
        warmup = self.task.system.warmup
        return self._automatic_cut(watch)[0] if warmup == "auto" else Cut(warmup)

    def _automatic_cut(self, watch: Watch) -> tuple[Cut, Statistics]:
        goal = self.task.goal
        measure = goal.shown.measure
        uncut = self.replay(0, lambda _: watch(0), quantities=goal.quantities, series_of=measure)
        return automatic_cut(uncut.series[measure], self.workload, self.steady()), uncut
