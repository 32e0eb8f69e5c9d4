"""A study's arrivals, prepared once for all the points that replay them."""

from collections.abc import Callable
from dataclasses import replace

from cmsim.engines.workload import Workload, prepare, with_overhead
from cmsim.study.plan.hardware import protocol_of
from cmsim.study.plan.lines import Plan
from cmsim.study.settings.spec import Study, shaping_of, unit_bytes_of
from cmsim.study.settings.sweeps import varied
from cmsim.support.cache import Cache
from cmsim.support.problems import StudyError
from cmsim_traces.arrivals import arrivals, growth
from cmsim_traces.loading import is_workload, load_trace
from cmsim_traces.streams import Stream
from cmsim_traces.trace import Trace
from cmsim_traces.units import format_time, parse_time

_BUDGET = 1 << 30


class Workloads:
    """Replication n has the same seed in every point, so the points compared see the same arrivals."""

    def __init__(self, plan: Plan, trace: Callable[[], Trace], cache: Cache | None = None) -> None:
        self._plan, self.trace, self._cache = plan, trace, cache or Cache(_BUDGET)

    def of(self, study: Study, replication: int = 0) -> Workload:
        seed = (
            int(Stream("replications", study.seed).below(2**53, replication)[-1])
            if replication
            else study.seed
        )
        shaping, protocol = replace(shaping_of(study), seed=seed), protocol_of(study)
        unit_bytes = unit_bytes_of(study, self._plan.trace.kind)

        def make() -> Workload:
            drawn_anew = is_workload(study.trace) and seed != self._plan.study.seed
            trace = load_trace(study.trace, study.read, seed) if drawn_anew else self.trace()
            return prepare(trace, shaping, unit_bytes, protocol)

        key = self._plan.trace.hash, shaping, unit_bytes, protocol
        workload = self._cache.get(key, make, lambda it: it.requests.nbytes)
        _check_warmup(study, int(workload.requests["arrival"][-1]))
        return workload

    def are_random(self, study: Study) -> bool:
        shaping, protocol = shaping_of(study), protocol_of(study)
        spread = self._plan.trace.coarse and shaping.spread == "random"
        drawn = (self._plan.trace.kind == "network" and 0 < protocol.resumed < 1) or len(protocol.mix) > 1
        return bool(is_workload(study.trace) or spread or drawn or shaping.rate or shaping.copies > 1)


def _check_warmup(study: Study, last_arrival: int) -> None:
    if study.warmup != "auto" and last_arrival < parse_time(study.warmup):
        problem = f"{study.warmup} leaves no request; the last arrives at {format_time(last_arrival)}"
        raise StudyError({"warmup": problem})


def units_per_count(plan: Plan, trace: Trace) -> int:
    """To simulate one point of every line, estimated where that is random. It fails as a run would."""
    workloads, known, total = Workloads(plan, lambda: trace), dict[object, int](), 0
    for line in plan.lines:
        study = varied(plan.study, line.settings)
        shaping, overhead = replace(shaping_of(study), seed=0), protocol_of(study).overhead
        key = shaping, overhead, (unit_bytes := unit_bytes_of(study, trace.kind)), study.warmup
        if key not in known:
            units, sized = 0, with_overhead(trace, overhead)
            for rows, times in arrivals(sized, shaping_of(study)):
                units += int(((sized.size[rows] - 1) // unit_bytes + 1).sum())
                last_arrival = int(times[-1])
            _check_warmup(study, last_arrival)
            known[key] = round(units * growth(sized, shaping))
        total += (
            known[key]
            * (study.replications if workloads.are_random(study) else 1)
            * (1 + (study.warmup == "auto"))
        )
    return total
