"""Caches and TLBs. They see accesses in program order, and each line knows when its data arrives."""

from enum import IntEnum
from typing import NamedTuple

from cmsim.processors.timing.cores import CACHES, Core, geometry
from cmsim.processors.timing.parameters import Parameters
from cmsim.support.jit import inline, jit_in_place
from cmsim.support.records import Bool, Int64, Record, Table, table

L1I, L1D, L2, ITLB, DTLB = range(len(CACHES))
_EMPTY = -1  # the tag of a line that holds nothing

# Random replacement draws from the MINSTD generator.
_RANDOM_MULTIPLIER = 48271
_RANDOM_MODULUS = 2**31 - 1


class _Replacement(IntEnum):
    LRU = 0
    FIFO = 1
    RANDOM = 2


class _Cache(Record):
    """A cache, or a TLB, which is a cache whose lines are pages."""

    first_line: Int64  # its place among all the caches' lines
    sets: Int64
    ways: Int64
    offset_bits: Int64  # of an address within a line
    replacement: Int64
    accesses: Int64
    misses: Int64
    clock: Int64  # counts uses, to order the lines by age
    random_state: Int64
    bus_free: Int64  # for L2: the cycle from which the bus to memory is free


class _Line(Record):
    tag: Int64
    stamp: Int64  # the cache's clock when the line was filled or, under LRU, last used
    arrival: Int64  # the cycle from which it has its data
    is_dirty: Bool
    is_prefetched: Bool  # and has not been used since


class Memory(NamedTuple):
    core: Parameters
    caches: Table[_Cache]  # in the order of CACHES
    lines: Table[_Line]


def empty_memory(core: Core, parameters: Parameters) -> Memory:
    caches = table(_Cache, len(CACHES))
    line_count = 0
    for cache, name in zip(caches, CACHES, strict=True):
        shape = geometry(core, name)
        cache.first_line = line_count
        cache.sets = shape.sets
        cache.ways = shape.ways
        cache.offset_bits = shape.line_bytes.bit_length() - 1
        cache.replacement = _Replacement[shape.replacement.upper()]
        cache.random_state = 1
        line_count += shape.sets * shape.ways
    lines = table(_Line, line_count, tag=_EMPTY)
    return Memory(parameters, caches, lines)


@inline
def _find(cache: _Cache, lines: Table[_Line], address: int) -> tuple[int, bool]:
    """The number of the line that has the address and True, or else of the line to replace and False."""
    tag = address >> cache.offset_bits
    first = cache.first_line + (tag & (cache.sets - 1)) * cache.ways
    oldest = first
    for number in range(first, first + cache.ways):
        if lines[number].tag == tag:
            return number, True
        if lines[number].stamp < lines[oldest].stamp:
            oldest = number
    if cache.replacement == _Replacement.RANDOM and lines[oldest].tag != _EMPTY:
        cache.random_state = cache.random_state * _RANDOM_MULTIPLIER % _RANDOM_MODULUS
        return first + (cache.random_state >> 8) % cache.ways, False
    return oldest, False


@inline
def _find_and_count(cache: _Cache, lines: Table[_Line], address: int) -> tuple[int, bool]:
    number, is_hit = _find(cache, lines, address)
    cache.accesses += 1
    if not is_hit:
        cache.misses += 1
    return number, is_hit


@inline
def _touch(cache: _Cache, line: _Line) -> None:
    """Note a hit on a line."""
    cache.clock += 1
    if cache.replacement == _Replacement.LRU:
        line.stamp = cache.clock


@inline
def _replace(cache: _Cache, line: _Line, address: int) -> None:
    """Give a line to a new address."""
    cache.clock += 1
    line.stamp = cache.clock
    line.tag = address >> cache.offset_bits
    line.is_dirty = False
    line.is_prefetched = False


@inline
def _read_l2(memory: Memory, address: int, now: int) -> int:
    """The cycle in which L2 delivers a line."""
    core = memory.core
    cache = memory.caches[L2]
    number, is_hit = _find_and_count(cache, memory.lines, address)
    line = memory.lines[number]
    if is_hit:
        _touch(cache, line)
    else:
        _replace(cache, line, address)
        start = max(now, cache.bus_free) if core.bus_cycles else now
        line.arrival = start + core.memory_latency
        cache.bus_free = start + core.bus_cycles
    return max(now + core.l2_latency, line.arrival)


@inline
def _write_to_l2(memory: Memory, address: int) -> None:
    """Write back a dirty line. It waits in a buffer, and delays nothing."""
    cache = memory.caches[L2]
    number, is_hit = _find_and_count(cache, memory.lines, address)
    line = memory.lines[number]
    if is_hit:
        _touch(cache, line)
    else:
        _replace(cache, line, address)


@jit_in_place
def _fill(memory: Memory, cache: _Cache, line: _Line, address: int, now: int) -> None:
    """Bring an address into this line of an L1 cache."""
    line.arrival = _read_l2(memory, address, now)
    if line.is_dirty:
        _write_to_l2(memory, line.tag << cache.offset_bits)
    _replace(cache, line, address)


@inline
def _translate(memory: Memory, tlb: _Cache, address: int, now: int) -> int:
    """The cycle in which a TLB has the address's page."""
    number, is_hit = _find_and_count(tlb, memory.lines, address)
    entry = memory.lines[number]
    if is_hit:
        _touch(tlb, entry)
    else:
        _replace(tlb, entry, address)
        entry.arrival = now + memory.core.tlb_penalty
    return max(now, entry.arrival)


@inline
def _use_l1(memory: Memory, cache: _Cache, address: int, now: int) -> tuple[int, bool]:
    """The number of the address's line, which is filled if need be, and whether it was a hit."""
    number, is_hit = _find_and_count(cache, memory.lines, address)
    line = memory.lines[number]
    if is_hit:
        _touch(cache, line)
    else:
        _fill(memory, cache, line, address, now)
    return number, is_hit


@inline
def _prefetch(memory: Memory, cache: _Cache, address: int, now: int) -> None:
    number, is_hit = _find(cache, memory.lines, address)
    line = memory.lines[number]
    if not is_hit:
        _fill(memory, cache, line, address, now)
        line.is_prefetched = True


@inline
def access_code(memory: Memory, address: int, now: int) -> int:
    """The cycle in which the instruction cache has an address. That is `now` if nothing misses."""
    translated = _translate(memory, memory.caches[ITLB], address, now)
    number, _ = _use_l1(memory, memory.caches[L1I], address, translated)
    line = memory.lines[number]
    return max(translated, line.arrival)


@inline
def access_data(memory: Memory, address: int, now: int, is_write: bool) -> int:
    """The cycle in which the data cache has an address. That is `now` if nothing misses."""
    cache = memory.caches[L1D]
    translated = _translate(memory, memory.caches[DTLB], address, now)
    number, is_hit = _use_l1(memory, cache, address, translated)
    line = memory.lines[number]
    arrival = max(translated, line.arrival)
    is_first_use = not is_hit or line.is_prefetched
    line.is_prefetched = False
    if is_write:
        line.is_dirty = True
    if is_first_use and memory.core.prefetch:
        _prefetch(memory, cache, address + (1 << cache.offset_bits), translated)
    return arrival
