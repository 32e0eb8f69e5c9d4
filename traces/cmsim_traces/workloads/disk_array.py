"""`disk-array`: synthetic traffic to nine disks at the 16.7 MiB/s that the thesis states."""

import numpy as np

from cmsim_traces.streams import Stream
from cmsim_traces.trace import Trace, number_sessions
from cmsim_traces.units import MICROSECOND, SECTOR
from cmsim_traces.workloads.sizes import sizes_from_quantiles

SECONDS = 60
DISKS = 9
SECTORS = round(16.7 * 2**20 * SECONDS / SECTOR)
MEAN_BYTES = 8400
REQUESTS = round(SECTORS * SECTOR / MEAN_BYTES)

# Bytes, from DiskSim's 16 ms drives; the smallest and largest are assumed.
_SIZES = {0: 1024, 0.5: 6000, 0.9: 19000, 0.99: 38000, 1: 65536}


def disk_array(seed: int) -> Trace:
    stream = Stream("disk-array", seed)
    # A Poisson process with a known count has uniform times; dealing them out gives nine independent ones.
    time = np.sort(stream.below(SECONDS * 10**6, REQUESTS))
    disk = stream.below(DISKS, REQUESTS).astype(np.uint32)
    number_sessions(disk)
    sector_quantiles = {share: size / SECTOR for share, size in _SIZES.items()}
    sectors = sizes_from_quantiles(sector_quantiles, REQUESTS, SECTORS)
    stream.shuffle(sectors)
    is_read = stream.below(3, REQUESTS) < 2  # two reads to one write
    return Trace(
        name="disk-array",
        format="synthetic",
        kind="disk",
        coarse=False,
        resolution=MICROSECOND,
        time=time - time[0],
        size=sectors * np.uint32(SECTOR),
        session=disk,
        decrypt=is_read,
        synthetic=True,
    )
