"""`disk-array`: synthetic traffic to nine disks at the 16.7 MiB/s that the thesis states."""

import numpy as np

from cmsim_traces.streams import Stream
from cmsim_traces.trace import Trace, number_sessions
from cmsim_traces.units import MICROSECOND
from cmsim_traces.workloads.sizes import sizes_from_quantiles

SECONDS = 60
DISKS = 9
SECTOR = 512
SECTORS = round(16.7 * 2**20 * SECONDS / SECTOR)
REQUESTS = round(SECTORS * SECTOR / 8400)

# Bytes, from DiskSim's 16 ms drives; the smallest and largest are assumed.
_SIZES = {0: 1024, 0.5: 6000, 0.9: 19000, 0.99: 38000, 1: 65536}


def disk_array(seed: int) -> Trace:
    stream = Stream("disk-array", seed)
    # A Poisson process with a known count has uniform times; dealing them out gives nine independent ones.
    time = np.sort(stream.below(SECONDS * 10**6, REQUESTS))
    disk = stream.below(DISKS, REQUESTS).astype(np.uint32)
    number_sessions(disk)
    sectors = sizes_from_quantiles(
        {share: size / SECTOR for share, size in _SIZES.items()}, REQUESTS, SECTORS
    )
    stream.shuffle(sectors)
    read = stream.below(3, REQUESTS) < 2
    size = sectors * np.uint32(SECTOR)
    return Trace(
        "disk-array",
        "synthetic",
        "disk",
        False,
        MICROSECOND,
        time - time[0],
        size,
        disk,
        read,
        synthetic=True,
    )
