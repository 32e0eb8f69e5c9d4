"""Times a program's runs on a general-purpose core. The model itself is in `stages`."""

from typing import NamedTuple

from cmsim.processors.isa.simulator import Processor
from cmsim.processors.timing.cores import CACHES, Core
from cmsim.processors.timing.demands import demands_of
from cmsim.processors.timing.stages import advance, cold_pipeline, start_message
from cmsim.support.steps import checkpoint


class Timed(NamedTuple):
    """What one run took."""

    cycles: int
    instructions: int
    branches: int
    taken: int
    predicted: int
    accesses: dict[str, int]  # by cache
    misses: dict[str, int]


class CoreModel:
    """A core with a program loaded. Its caches and predictor stay warm, but each message arrives cold."""

    def __init__(self, processor: Processor, core: Core) -> None:
        self._processor = processor
        self._demands = demands_of(processor, core)
        self._pipeline = cold_pipeline(processor, core)

    def run(self, message: bytes) -> Timed:
        """Time a run from its first fetch, into an empty pipeline, to its last commit."""
        before = self._totals()
        start_message(self._pipeline.progress)
        for executed in self._processor.execute(message):
            advance(self._pipeline, self._demands, executed)
            checkpoint()
        after = self._totals()
        return Timed(
            cycles=after.cycles - before.cycles,
            instructions=after.instructions - before.instructions,
            branches=after.branches - before.branches,
            taken=after.taken - before.taken,
            predicted=after.predicted - before.predicted,
            accesses={name: after.accesses[name] - before.accesses[name] for name in CACHES},
            misses={name: after.misses[name] - before.misses[name] for name in CACHES},
        )

    def _totals(self) -> Timed:
        """What all the runs so far have taken."""
        progress = self._pipeline.progress
        caches = dict(zip(CACHES, self._pipeline.memory.caches, strict=True))
        return Timed(
            cycles=int(progress.last_commit),
            instructions=int(progress.instructions),
            branches=int(progress.branches),
            taken=int(progress.taken),
            predicted=int(progress.predicted),
            accesses={name: int(cache.accesses) for name, cache in caches.items()},
            misses={name: int(cache.misses) for name, cache in caches.items()},
        )
