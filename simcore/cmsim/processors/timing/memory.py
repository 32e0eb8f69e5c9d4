"""Caches and TLBs. They see accesses in program order; a line also knows when its data arrives."""

from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from cmsim.processors.timing.cores import CACHES, Core, Replacement, geometry
from cmsim.support.jit import inline, jit_in_place

L1I, L1D, L2, ITLB, DTLB = range(len(CACHES))
_LRU, _FIFO, _RANDOM = range(3)
_CACHE = np.dtype(
    [
        (name, "i8")
        for name in ("first", "sets", "ways", "shift", "policy", "accesses", "misses", "clock", "seed")
    ]
    + [("bus_free", "i8")]
)
_LINE = np.dtype(
    [("tag", "i8"), ("stamp", "i8"), ("ready", "i8"), ("dirty", "?"), ("unused", "?")], align=True
)


def empty_caches(core: Core) -> tuple[NDArray[Any], NDArray[Any]]:
    """A row for each of CACHES, and all their lines."""
    caches, first = np.zeros(len(CACHES), _CACHE), 0
    for at, name in enumerate(CACHES):
        sets, ways, line = geometry(core, name)
        policy = get_args(Replacement).index(getattr(getattr(core, name), "replacement", "lru"))
        caches[at] = first, sets, ways, line.bit_length() - 1, policy, 0, 0, 0, 1, 0
        first += sets * ways
    lines = np.zeros(first, _LINE)
    lines["tag"] = -1
    return caches, lines


@inline
def _find(cache: Any, lines: Any, address: int) -> tuple[int, bool]:
    """The line that has the address, or else the one to replace."""
    tag = address >> cache.shift
    first = oldest = cache.first + (tag & cache.sets - 1) * cache.ways
    for at in range(first, first + cache.ways):
        if lines[at].tag == tag:
            return at, True
        if lines[at].stamp < lines[oldest].stamp:
            oldest = at
    if cache.policy == _RANDOM and lines[oldest].tag >= 0:
        cache.seed = cache.seed * 48271 % 0x7FFFFFFF
        return first + (cache.seed >> 8) % cache.ways, False
    return oldest, False


@inline
def _touch(cache: Any, line: Any, address: int, hit: bool) -> None:
    cache.clock += 1
    if not hit:
        line.tag, line.dirty, line.unused = address >> cache.shift, False, False
    if not hit or cache.policy == _LRU:
        line.stamp = cache.clock


@inline
def _count(cache: Any, lines: Any, address: int) -> tuple[int, bool]:
    at, hit = _find(cache, lines, address)
    cache.accesses += 1
    cache.misses += not hit
    return at, hit


@jit_in_place
def _second_level(core: Any, caches: Any, lines: Any, address: int, now: int, write: bool) -> int:
    cache = caches[L2]
    at, hit = _count(cache, lines, address)
    _touch(cache, lines[at], address, hit)
    if not hit and not write:  # a write-back waits in a buffer, and delays nothing
        start = max(now, cache.bus_free) if core.bus_cycles else now
        lines[at].ready, cache.bus_free = start + core.memory_latency, start + core.bus_cycles
    return int(max(now + core.l2_latency, lines[at].ready))


@jit_in_place
def _fill(core: Any, caches: Any, lines: Any, which: int, at: int, address: int, now: int) -> None:
    lines[at].ready = _second_level(core, caches, lines, address, now, False)
    if lines[at].dirty:
        _second_level(core, caches, lines, lines[at].tag << caches[which].shift, now, True)
    _touch(caches[which], lines[at], address, False)


@inline
def access(core: Any, caches: Any, lines: Any, which: int, address: int, now: int, write: bool) -> int:
    """When L1 has the line: `now`, if it is there already."""
    tlb, cache = caches[ITLB + which], caches[which]
    at, hit = _count(tlb, lines, address)
    _touch(tlb, lines[at], address, hit)
    if not hit:
        lines[at].ready = now + core.tlb_penalty
    now = max(now, lines[at].ready)
    at, hit = _count(cache, lines, address)
    if hit:
        _touch(cache, lines[at], address, True)
    else:
        _fill(core, caches, lines, which, at, address, now)
    line = lines[at]
    ready, first_use = max(now, line.ready), not hit or line.unused
    line.dirty, line.unused = line.dirty or write, False
    if first_use and core.prefetch and which == L1D:
        following = address + (1 << cache.shift)
        at, hit = _find(cache, lines, following)
        if not hit:
            _fill(core, caches, lines, which, at, following, now)
            lines[at].unused = True
    return int(ready)
