"""A queue that both cmsim and Ciw express: M/M/4 at 70% load, as disk requests of one unit each."""

import time

import ciw
import numpy as np

from cmsim.engines.workload import Workload, prepare
from cmsim_traces.arrivals import Shaping
from cmsim_traces.streams import Stream
from cmsim_traces.trace import Trace
from systems import BLOCK_BYTES

SERVERS = 4
BLOCK_TIME = 1_000_000  # picoseconds
_LOAD = 0.7
_MEAN_BLOCKS = 200
_UNIT_BYTES = 1 << 20  # more than any request has
_REQUESTS = 4_000_000
_CIW_REQUESTS = 30_000


def workload() -> Workload:
    stream = Stream("M/M/4", 0)
    mean_gap = _MEAN_BLOCKS * BLOCK_TIME / SERVERS / _LOAD
    gaps = stream.exponential(mean_gap, _REQUESTS).astype(np.int64)
    blocks = np.ceil(stream.exponential(_MEAN_BLOCKS, _REQUESTS)).astype(np.uint32)
    trace = Trace(
        name="M/M/4",
        format="synthetic",
        kind="disk",
        coarse=False,
        resolution=1,
        time=gaps.cumsum() - gaps[0],
        size=BLOCK_BYTES * blocks,
        session=np.zeros(_REQUESTS, np.uint32),
        decrypt=np.zeros(_REQUESTS, np.bool_),
    )
    return prepare(trace, Shaping(), _UNIT_BYTES)


def seconds_per_unit(queue: Workload) -> float:
    """Ciw's CPU time for each request. It replays the queue's first ones, so it too draws no numbers."""
    requests = queue.requests[:_CIW_REQUESTS]
    gaps = np.diff(requests["arrival"], prepend=0)
    sizes = np.array(queue.unit_sizes)[requests["last_type"] // 2]
    services = sizes / BLOCK_BYTES * BLOCK_TIME
    network = ciw.create_network(
        arrival_distributions=[ciw.dists.Sequential(gaps.tolist())],
        service_distributions=[ciw.dists.Sequential(services.tolist())],
        number_of_servers=[SERVERS],
    )
    simulation = ciw.Simulation(network)
    start = time.thread_time()
    simulation.simulate_until_max_customers(_CIW_REQUESTS)
    return (time.thread_time() - start) / _CIW_REQUESTS
