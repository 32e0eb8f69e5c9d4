"""Small workloads, and ways to run them."""

import numpy as np
import pytest

from cmsim.replay import engine as compiled
from cmsim.system import model
from cmsim.system.contract import Hardware
from cmsim.system.statistics import Statistics
from cmsim.system.workload import prepare
from cmsim_traces.arrivals import Shaping
from cmsim_traces.trace import Trace

each_engine = pytest.mark.parametrize(
    "simulate", [model.simulate, compiled.simulate], ids=["simpy", "compiled"]
)


def workload_of(kind, times, sizes, sessions, decrypt=False, unit_bytes=1500):
    """Times are picoseconds. One size, session or direction stands for every request's."""
    columns = [
        np.broadcast_to(np.array(column, dtype), len(times)).copy()
        for column, dtype in ((times, "i8"), (sizes, "u4"), (sessions, "u4"), (decrypt, "?"))
    ]
    return prepare(Trace("test", "csv", kind, False, 1, *columns), Shaping(), unit_bytes)


def hardware_for(workload, cost, processors=1, public_key_processors=1, handshake=0, context_load=0):
    """`cost(size, decrypt)` is a unit's service time."""
    service = [cost(size, decrypt) for size in workload.unit_sizes for decrypt in (False, True)]
    return Hardware(processors, public_key_processors, handshake, context_load, np.array(service, np.int64))


def run(simulate, workload, hardware, warmup=0):
    """Every completion, and the statistics gathered slice by slice."""
    statistics, slices = Statistics(workload, warmup), []
    for completions in simulate(workload, hardware):
        statistics.add(completions)
        slices.append(completions.copy())
    return np.concatenate(slices), statistics
