"""The four stages, one cycle at a time. It shares no timing code with `vliw`, so each checks the other."""

from collections import OrderedDict
from collections.abc import Iterator
from typing import NamedTuple

from cmsim.processors.isa.simulator import Processor

STAGES = ("fetch", "decode", "execute", "write back")


class Cycle(NamedTuple):
    stages: tuple[int | None, ...]  # the bundle in each of STAGES
    mispredicted: bool  # by the bundle in execute, which discards the two behind it


class _Fetched(NamedTuple):
    bundle: int  # past the program's end, this marks the end
    predicted_taken: bool


def step(processor: Processor, message: bytes) -> Iterator[Cycle]:
    end, capacity = len(processor.program.bundles), processor.machine.btb_entries
    targets = dict(processor.program.branches())
    loops = [number for number, target in targets.items() if target <= number]
    btb = OrderedDict.fromkeys(loops[max(0, len(loops) - capacity) :])  # the least recently used first
    executed = processor.execute(message, stepping=True)
    pipeline: list[_Fetched | None] = [None] * len(STAGES)
    pc = 0
    while True:
        pipeline = [_Fetched(pc, pc in btb), *pipeline[:-1]]
        pc = targets[pc] if pc in btb else pc + 1
        current = pipeline[2]
        running = current is not None and current.bundle < end
        taken = running and bool(next(executed)["taken"].any())
        wrong = current is not None and taken != current.predicted_taken
        yield Cycle(tuple(it.bundle if it and it.bundle < end else None for it in pipeline), wrong)
        if current is None:
            continue
        if not running:
            return
        if taken or current.bundle in btb:
            btb[current.bundle] = None
            btb.move_to_end(current.bundle)
            if len(btb) > capacity:
                btb.popitem(last=False)
        if wrong:
            pc, pipeline[:2] = targets[current.bundle] if taken else current.bundle + 1, [None, None]
