"""One replication of a task, on either engine."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from numpy.typing import NDArray

from cmsim.engines.compiled import engine as compiled
from cmsim.engines.contract import Hardware
from cmsim.engines.reference import model
from cmsim.engines.reference.policy import Policy
from cmsim.engines.statistics import Statistics
from cmsim.engines.workload import Workload
from cmsim.study.plan.hardware import hardware_of
from cmsim.study.plan.tasks import Task
from cmsim.study.run.estimation import WarmUp
from cmsim.study.run.workloads import Workloads

Watch = Callable[[float], None]  # often hears what share of the work is done, and may raise to stop it
Observer = Callable[[NDArray[Any]], None]  # is shown each slice of completions


class Cut(NamedTuple):
    """Where the warm-up ends."""

    time: int
    settled: bool | None = None  # under `warmup: auto`, whether the delay had settled by then


class Run(NamedTuple):
    """One replication of a task, ready to replay."""

    task: Task
    workload: Workload
    hardware: Hardware
    policy: Policy | type | None = None  # a class gives each replay a policy of its own

    @classmethod
    def of(
        cls, workloads: Workloads, task: Task, replication: int = 0, policy: Policy | type | None = None
    ) -> "Run":
        workload = workloads.of(task.system, replication)
        hardware = hardware_of(task.system, task.processors, workload.unit_sizes)
        return cls(task, workload, hardware, policy)

    def replay(self, warmup: int, watch: Watch, observers: Sequence[Observer] = ()) -> Statistics:
        totals = Statistics(self.workload, self.hardware, warmup)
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

    def warmup(self, watch: Watch) -> Cut:
        """Finding an automatic warm-up's cut takes a replay."""
        system = self.task.system
        if system.warmup != "auto":
            return Cut(system.warmup)
        series = WarmUp(len(self.workload.requests), self.task.goal.measure)
        self.replay(0, lambda _: watch(0), [series.add])
        first, settled = series.cut()
        return Cut(int(self.workload.requests["arrival"][first]) if first else 0, settled)
