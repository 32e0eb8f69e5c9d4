"""The CryptoManiac's four stages, one cycle at a time.

This model shares no timing code with `vliw`, so each checks the other.
"""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cmsim.processors.isa.simulator import Processor

STAGES = ("fetch", "decode", "execute", "write back")
_EXECUTE = STAGES.index("execute")


class Cycle(NamedTuple):
    stages: tuple[int | None, ...]  # the bundle in each of STAGES
    mispredicted: bool  # by the bundle in execute, which discards the two behind it


class _Fetched(NamedTuple):
    bundle: int  # past the program's end, this marks the end
    predicted_taken: bool


class _Btb:
    """The branch target buffer: the bundles whose branches are predicted taken."""

    def __init__(self, capacity: int, loop_branches: Sequence[int]) -> None:
        self._capacity = capacity
        self._bundles: OrderedDict[int, None] = OrderedDict()  # the least recently used first
        for bundle in loop_branches:
            self.use(bundle)

    def __contains__(self, bundle: int) -> bool:
        return bundle in self._bundles

    def use(self, bundle: int) -> None:
        self._bundles[bundle] = None
        self._bundles.move_to_end(bundle)
        if len(self._bundles) > self._capacity:
            self._bundles.popitem(last=False)


def step(processor: Processor, message: bytes) -> Iterator[Cycle]:
    """Run a kernel, and yield what the pipeline holds in each cycle."""
    end = len(processor.program.bundles)
    targets = dict(processor.program.branches())
    loop_branches = [bundle for bundle, target in targets.items() if target <= bundle]
    btb = _Btb(processor.machine.btb_entries, loop_branches)
    executed = processor.execute(message, stepping=True)
    pipeline: list[_Fetched | None] = [None] * len(STAGES)
    next_bundle = 0
    while True:
        fetched = _Fetched(next_bundle, predicted_taken=next_bundle in btb)
        pipeline = [fetched, *pipeline[:-1]]
        next_bundle = targets[next_bundle] if fetched.predicted_taken else next_bundle + 1
        stages = tuple(held.bundle if held and held.bundle < end else None for held in pipeline)

        executing = pipeline[_EXECUTE]
        if executing is None:
            yield Cycle(stages, mispredicted=False)
            continue
        if executing.bundle >= end:
            yield Cycle(stages, mispredicted=False)  # the last bundle writes back
            return
        taken = bool(next(executed)["taken"].any())
        mispredicted = taken != executing.predicted_taken
        yield Cycle(stages, mispredicted)

        if taken or executing.bundle in btb:
            btb.use(executing.bundle)
        if mispredicted:
            pipeline[:_EXECUTE] = [None] * _EXECUTE
            next_bundle = targets[executing.bundle] if taken else executing.bundle + 1
