"""The compiled engine. Its state lives in arrays, so that it can stop after any step and resume."""

from collections.abc import Iterator
from typing import Any

from numpy.typing import NDArray

from cmsim.replay import offload, plain
from cmsim.system.contract import Hardware
from cmsim.system.workload import Workload


def simulate(workload: Workload, hardware: Hardware) -> Iterator[NDArray[Any]]:
    return (plain.simulate if hardware.is_plain else offload.simulate)(workload, hardware)
