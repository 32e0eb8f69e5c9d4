"""A queue that both cmsim and Ciw express: M/M/4 at 70% load, as disk requests of one unit each."""

import time

import ciw
import numpy as np

from cmsim.engines.workload import Workload, prepare
from cmsim_traces.arrivals import Shaping
from cmsim_traces.streams import Stream
from cmsim_traces.trace import Trace

SERVERS, BLOCK_TIME = 4, 1_000_000
_LOAD, _MEAN_BLOCKS = 0.7, 200
_REQUESTS, _CIW_REQUESTS = 4_000_000, 30_000


def workload() -> Workload:
    stream, nothing = Stream("M/M/4", 0), np.zeros(_REQUESTS, np.uint32)
    gaps = stream.exponential(_MEAN_BLOCKS * BLOCK_TIME / SERVERS / _LOAD, _REQUESTS).astype(np.int64)
    sizes = 8 * np.ceil(stream.exponential(_MEAN_BLOCKS, _REQUESTS)).astype(np.uint32)
    trace = Trace(
        "M/M/4", "synthetic", "disk", False, 1, gaps.cumsum() - gaps[0], sizes, nothing, nothing > 0
    )
    return prepare(trace, Shaping(), 1 << 20)


def seconds_per_unit(queue: Workload) -> float:
    """Ciw replays its first requests, so neither side's time includes drawing random numbers."""
    first = queue.requests[:_CIW_REQUESTS]
    services = np.array(queue.unit_sizes)[first["last_job"] // 2] / 8 * BLOCK_TIME
    network = ciw.create_network(
        arrival_distributions=[ciw.dists.Sequential(np.diff(first["arrival"], prepend=0).tolist())],
        service_distributions=[ciw.dists.Sequential(services.tolist())],
        number_of_servers=[SERVERS],
    )
    simulation, start = ciw.Simulation(network), time.thread_time()
    simulation.simulate_until_max_customers(_CIW_REQUESTS)
    return (time.thread_time() - start) / _CIW_REQUESTS
