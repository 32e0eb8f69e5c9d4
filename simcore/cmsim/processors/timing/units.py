"""Which cycles still have an issue slot and a unit. Units are pipelined, and the oldest asks first."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim.processors.timing.cores import Core
from cmsim.support.jit import inline

SLOT, ALU, ROTATOR, MULTIPLIER, PORT, SBOX_CACHE = range(6)  # the last is the first of 16
_KINDS = SBOX_CACHE + 16
_HORIZON = 1 << 15  # cycles: no instruction issues this long before an older one
_NO_LIMIT = 1 << 30
_CYCLE = np.dtype([("cycle", "i8"), ("used", "u1", _KINDS)], align=True)
# The cycles from `full_from` up to `full_to` are known to have no room, which saves searching them again.
_UNIT = np.dtype([(name, "i8") for name in ("count", "full_from", "full_to", "newest")])


def idle_units(core: Core) -> tuple[NDArray[Any], NDArray[Any]]:
    units = np.zeros(_KINDS, _UNIT)
    counts = core.issue_width, core.alus, core.rotators, core.multipliers, core.memory_ports
    units["count"] = [it or _NO_LIMIT for it in (*counts, *[core.sbox_ports] * 16)]
    return units, np.zeros(_HORIZON, _CYCLE)


@inline
def reserve(units: Any, cycles: Any, kind: int, ready: int) -> int:
    """The first cycle from `ready` in which it can issue."""
    slots, unit = units[SLOT], units[kind]
    if slots.count == _NO_LIMIT and unit.count == _NO_LIMIT:
        return ready
    cycle = ready = max(ready, slots.newest - _HORIZON + 1)
    while True:
        if unit.full_from <= cycle < unit.full_to:
            cycle = unit.full_to
        row = cycles[cycle & _HORIZON - 1]
        if row.cycle != cycle:
            row.cycle = cycle
            for other in range(_KINDS):
                row.used[other] = 0
        if row.used[SLOT] < slots.count and row.used[kind] < unit.count:
            break
        cycle += 1
    row.used[SLOT] += 1
    row.used[kind] += 1
    if ready <= unit.full_to and cycle >= unit.full_from:
        unit.full_from, unit.full_to = min(ready, unit.full_from), max(cycle, unit.full_to)
    elif cycle - ready > 8:
        unit.full_from, unit.full_to = ready, cycle
    slots.newest = max(slots.newest, cycle)
    return cycle
