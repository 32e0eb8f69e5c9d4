"""Which cycles still have an issue slot and a functional unit free.

Units are pipelined, so an instruction holds one only in the cycle of its issue. The oldest asks first.
"""

from typing import Annotated, NamedTuple

import numpy as np

from cmsim.processors.timing.cores import MOST_SBOX_CACHES, Core
from cmsim.support.jit import inline
from cmsim.support.records import Int64, Record, Table, table

# A pool is a set of equal units. The ports of S-box cache N are the pool FIRST_SBOX_CACHE + N.
ISSUE_SLOTS, ALUS, ROTATORS, MULTIPLIERS, MEMORY_PORTS, FIRST_SBOX_CACHE = range(6)
_POOLS = FIRST_SBOX_CACHE + MOST_SBOX_CACHES

_HORIZON = 1 << 15  # cycles: no instruction issues this long before an older one
_NO_LIMIT = 1 << 30
_LONG_SEARCH = 8  # cycles


class _Pool(Record):
    size: Int64
    # The cycles from `full_from` up to `full_to` are known to have no room, which saves searching them again.
    full_from: Int64
    full_to: Int64
    latest_issue: Int64  # kept only for ISSUE_SLOTS


class _Bookings(Record):
    """What is in use in one cycle."""

    cycle: Int64
    used: Annotated[list[int], (np.uint8, _POOLS)]  # by pool


class Units(NamedTuple):
    pools: Table[_Pool]
    calendar: Table[_Bookings]  # a ring, with a row for each cycle up to the horizon


def idle_units(core: Core) -> Units:
    sizes = [core.issue_width, core.alus, core.rotators, core.multipliers, core.memory_ports]
    sizes += [core.sbox_ports] * MOST_SBOX_CACHES
    pools = table(_Pool, _POOLS, size=[size or _NO_LIMIT for size in sizes])
    return Units(pools, table(_Bookings, _HORIZON))


@inline
def _bookings_in(units: Units, cycle: int) -> _Bookings:
    """A cycle's row of the calendar, which is cleared if it still holds an older cycle."""
    bookings = units.calendar[cycle & (_HORIZON - 1)]
    if bookings.cycle != cycle:
        bookings.cycle = cycle
        for pool in range(_POOLS):
            bookings.used[pool] = 0
    return bookings


@inline
def _remember_full(pool: _Pool, start: int, end: int) -> None:
    """Note that a search found no room in these cycles, if they join the known stretch or are many."""
    if start <= pool.full_to and end >= pool.full_from:
        pool.full_from = min(start, pool.full_from)
        pool.full_to = max(end, pool.full_to)
    elif end - start > _LONG_SEARCH:
        pool.full_from = start
        pool.full_to = end


@inline
def reserve(units: Units, pool_number: int, ready: int) -> int:
    """Book an issue slot and a unit of a pool, in the first cycle from `ready` that has both. Returns it."""
    slots = units.pools[ISSUE_SLOTS]
    pool = units.pools[pool_number]
    if slots.size == _NO_LIMIT and pool.size == _NO_LIMIT:
        return ready
    earliest = max(ready, slots.latest_issue - _HORIZON + 1)
    cycle = earliest
    while True:
        if pool.full_from <= cycle < pool.full_to:
            cycle = pool.full_to
        bookings = _bookings_in(units, cycle)
        if bookings.used[ISSUE_SLOTS] < slots.size and bookings.used[pool_number] < pool.size:
            break
        cycle += 1
    bookings.used[ISSUE_SLOTS] += 1
    bookings.used[pool_number] += 1
    _remember_full(pool, earliest, cycle)
    slots.latest_issue = max(slots.latest_issue, cycle)
    return cycle
