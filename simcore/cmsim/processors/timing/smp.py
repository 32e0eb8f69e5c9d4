"""A bus-based multiprocessor that encrypts one message in interleaved CBC. Time is in cycles."""

from collections import defaultdict
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any

import simpy

_Steps = Generator[simpy.Event, Any, None]


@dataclass(frozen=True)
class Smp:
    processors: int
    barrier_cycles: float = 0  # of one barrier
    prefetch: bool = True
    line_bytes: int = 32
    memory_cycles: int = 100  # of one bank; there are as many as processors
    bus_cycles: int = 20  # for a line


@dataclass(frozen=True)
class Work:
    size: int
    line_cycles: float  # to encrypt a cache line, if nothing misses
    serial_cycles: float = 0  # initialisation, on the first processor
    parallel_cycles: float = 0  # initialisation that all share
    barriers: float = 1
    iblock_bytes: int = 32
    cold_lines: Sequence[int] = ()  # of tables and keys, that a thread first reads in each line's time


class _Run:
    def __init__(self, smp: Smp, work: Work) -> None:
        self.env, self._smp, self._work = simpy.Environment(), smp, work
        self._bus = simpy.Resource(self.env)
        self._banks = [simpy.Resource(self.env) for _ in range(smp.processors)]
        self._holders: dict[int, set[int]] = defaultdict(set)  # by line of the message
        self.env.process(self._main())

    def _main(self) -> _Steps:
        smp, work = self._smp, self._work
        yield self.env.timeout(work.serial_cycles + work.parallel_cycles / smp.processors)
        yield self.env.timeout(work.barriers * smp.barrier_cycles * (smp.processors > 1))
        yield self.env.all_of([self.env.process(self._thread(it)) for it in range(smp.processors)])

    def _hold(self, resource: simpy.Resource, cycles: float) -> _Steps:
        with resource.request() as turn:
            yield turn
            yield self.env.timeout(cycles)

    def _from_a_cache(self) -> _Steps:
        """It is taken to be as slow as memory, but needs no bank."""
        yield self.env.timeout(self._smp.memory_cycles)
        yield from self._hold(self._bus, self._smp.bus_cycles)

    def _read(self, thread: int, line: int) -> _Steps:
        """The bus is split: it is free while the bank works."""
        if thread not in self._holders[line]:
            yield from self._hold(self._banks[line % len(self._banks)], self._smp.memory_cycles)
            yield from self._hold(self._bus, self._smp.bus_cycles)
            self._holders[line].add(thread)

    def _pieces(self, thread: int) -> list[tuple[int, int]]:
        """Its Iblocks, cut at the ends of lines: each piece's line and size."""
        size, iblock, line = self._work.size, self._work.iblock_bytes, self._smp.line_bytes
        pieces = []
        for at in range(thread * iblock, size, iblock * self._smp.processors):
            end = min(at + iblock, size)
            for number in range(at // line, -(-end // line)):
                pieces.append((number, min(end, (number + 1) * line) - max(at, number * line)))
        return pieces

    def _thread(self, thread: int) -> _Steps:
        smp, pieces, done, fetched = self._smp, self._pieces(thread), 0, 0
        cold = self._work.cold_lines if thread else ()  # the first processor has just written them
        arriving = None
        for number, (line, size) in enumerate(pieces, 1):
            yield arriving or self.env.process(self._read(thread, line))
            ahead = smp.prefetch and number < len(pieces)
            arriving = self.env.process(self._read(thread, pieces[number][0])) if ahead else None
            done += size
            misses = sum(cold[: -(-done // smp.line_bytes)]) - fetched
            fetched += misses
            share = self._work.line_cycles * size / smp.line_bytes / (misses + 1)
            for _ in range(misses):
                yield self.env.timeout(share)
                yield from self._from_a_cache()
            yield self.env.timeout(share)
            if self._holders[line] != {thread}:  # false sharing: it must take the line to write it
                yield from self._from_a_cache()
                self._holders[line] = {thread}


def cycles_of(smp: Smp, work: Work) -> float:
    run = _Run(smp, work)
    run.env.run()
    return float(run.env.now)
