"""The compiled engine. Its state lives in arrays, so that it can stop after any step and resume."""

from collections.abc import Iterator
from typing import Any

from numpy.typing import NDArray

from cmsim.engines.compiled import disk, network, offload
from cmsim.engines.contract import Hardware
from cmsim.engines.statistics import Statistics
from cmsim.engines.workload import Workload


def replay(
    workload: Workload, hardware: Hardware, totals: Statistics, *, logged: bool
) -> Iterator[NDArray[Any]]:
    """Count every unit in `totals`. Unless `logged`, a step may yield no completions, which is faster."""
    if not hardware.is_plain:
        return totals.counting(offload.simulate(workload, hardware))
    return (network.replay if workload.chained else disk.replay)(workload, hardware, totals, logged)


def simulate(workload: Workload, hardware: Hardware) -> Iterator[NDArray[Any]]:
    return replay(workload, hardware, Statistics(workload, hardware, 0), logged=True)
