"""A bus-based multiprocessor that encrypts one message in interleaved CBC. Time is in cycles."""

import math
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import simpy

_Steps = Generator[simpy.Event, object, None]


@dataclass(frozen=True)
class Smp:
    """A symmetric multiprocessor."""

    processors: int
    barrier_cycles: float = 0  # of one barrier
    prefetch: bool = True
    line_bytes: int = 32
    memory_cycles: int = 100  # of one bank; there are as many as processors
    bus_cycles: int = 20  # for a line
    requests: int = 8  # entries in the bus's request table. The paper says only that it is finite


@dataclass(frozen=True)
class Work:
    """A message to encrypt. The processors take turns at its Iblocks, the pieces that are interleaved."""

    size: int  # in bytes
    line_cycles: float  # to encrypt a cache line, if nothing misses
    serial_cycles: float = 0  # initialisation, on the first processor
    parallel_cycles: float = 0  # initialisation that all share
    barriers: float = 1
    iblock_bytes: int = 32
    cold_lines: Sequence[int] = ()  # of tables and keys, that a thread first reads in each line's time


class _Piece(NamedTuple):
    """The part of an Iblock that lies in one cache line."""

    line: int
    size: int


class Outcome(NamedTuple):
    """The time that a message took, and the lines that crossed the bus for it."""

    cycles: float
    input_lines: int  # from memory
    other_lines: int  # from another cache: tables, keys, and lines that two threads write


def simulate(smp: Smp, work: Work) -> Outcome:
    """Encrypt a message on a multiprocessor."""
    env = simpy.Environment()
    run = _Run(env, smp, work)
    env.process(run.main())
    env.run()
    return Outcome(float(env.now), run.input_lines, run.other_lines)


def cycles_of(smp: Smp, work: Work) -> float:
    """The time that a multiprocessor takes for a message."""
    return simulate(smp, work).cycles


class _Run:
    def __init__(self, env: simpy.Environment, smp: Smp, work: Work) -> None:
        self._env = env
        self._smp = smp
        self._work = work
        self._bus = simpy.Resource(env)
        self._request_table = simpy.Resource(env, smp.requests)
        self._banks = [simpy.Resource(env) for _ in range(smp.processors)]
        # The threads that cache each line of the message.
        self._holders: dict[int, set[int]] = defaultdict(set)
        self.input_lines = 0
        self.other_lines = 0

    def main(self) -> _Steps:
        processors = self._smp.processors
        yield self._env.timeout(self._work.serial_cycles + self._work.parallel_cycles / processors)
        if processors > 1:
            yield self._env.timeout(self._work.barriers * self._smp.barrier_cycles)
        yield self._env.all_of([self._env.process(self._thread(thread)) for thread in range(processors)])

    def _thread(self, thread: int) -> _Steps:
        pieces = self._pieces(thread)
        prefetched = None
        for number, (piece, misses) in enumerate(zip(pieces, self._cold_misses(thread, pieces), strict=True)):
            yield prefetched or self._env.process(self._read(thread, piece.line))
            if self._smp.prefetch and number + 1 < len(pieces):
                prefetched = self._env.process(self._read(thread, pieces[number + 1].line))
            yield from self._encrypt(piece, misses)
            yield from self._write(thread, piece.line)

    def _pieces(self, thread: int) -> list[_Piece]:
        """A thread's Iblocks, cut at the ends of cache lines."""
        iblock_bytes = self._work.iblock_bytes
        line_bytes = self._smp.line_bytes
        pieces = []
        for start in range(thread * iblock_bytes, self._work.size, iblock_bytes * self._smp.processors):
            end = min(start + iblock_bytes, self._work.size)
            for line in range(start // line_bytes, math.ceil(end / line_bytes)):
                size = min(end, (line + 1) * line_bytes) - max(start, line * line_bytes)
                pieces.append(_Piece(line, size))
        return pieces

    def _cold_misses(self, thread: int, pieces: Sequence[_Piece]) -> Iterator[int]:
        """For each piece, how many lines of tables and keys the thread reads there for the first time."""
        cold_lines = self._work.cold_lines if thread else ()  # the first processor has just written them
        bytes_done = 0
        missed_before = 0
        for piece in pieces:
            bytes_done += piece.size
            missed = sum(cold_lines[: math.ceil(bytes_done / self._smp.line_bytes)])
            yield missed - missed_before
            missed_before = missed

    def _read(self, thread: int, line: int) -> _Steps:
        """Bring a line of the message from memory.

        The bus is split: it is free while the bank works, and its table keeps the request until the reply.
        """
        if thread in self._holders[line]:
            return
        with self._request_table.request() as entry:
            yield entry
            yield from self._hold(self._banks[line % len(self._banks)], self._smp.memory_cycles)
            yield from self._hold(self._bus, self._smp.bus_cycles)
        self._holders[line].add(thread)
        self.input_lines += 1

    def _encrypt(self, piece: _Piece, misses: int) -> _Steps:
        """Compute for a piece's time, with its misses spread evenly through that."""
        between_misses = self._work.line_cycles * piece.size / self._smp.line_bytes / (misses + 1)
        for _ in range(misses):
            yield self._env.timeout(between_misses)
            yield from self._read_from_another_cache()
        yield self._env.timeout(between_misses)

    def _write(self, thread: int, line: int) -> _Steps:
        """A thread must be a line's only holder to write it, which is the cost of false sharing."""
        if self._holders[line] != {thread}:
            yield from self._read_from_another_cache()
            self._holders[line] = {thread}

    def _read_from_another_cache(self) -> _Steps:
        """Another cache is taken to be as slow as memory, but needs no bank."""
        with self._request_table.request() as entry:
            yield entry
            yield self._env.timeout(self._smp.memory_cycles)
            yield from self._hold(self._bus, self._smp.bus_cycles)
        self.other_lines += 1

    def _hold(self, resource: simpy.Resource, cycles: float) -> _Steps:
        with resource.request() as turn:
            yield turn
            yield self._env.timeout(cycles)
