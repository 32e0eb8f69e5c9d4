"""What an engine is given and what it reports. Times are picoseconds.

Its `simulate` yields every unit once, in order of completion. It advances only while it is being iterated,
which gives progress and cancelling, and it may reuse a slice's memory for the next.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

MAX_PROCESSORS = 4096  # the most elements, public-key processors or hosts in one system
UNLIMITED = 2**62
WAIT, DROP, FALL_BACK = range(3)  # when the InQ is full
THESIS, ROUND_ROBIN, HASH, SHORTEST = range(4)
ON_ELEMENT, IN_SOFTWARE, DROPPED, HANDSHAKE = range(4)  # what a row of the log is
HOST = -1  # in place of an element's index


class SystemLimits(NamedTuple):
    """What real offload adds to the thesis's system. These defaults add nothing."""

    hosts: int = 1
    submit: int = 0
    in_flight: int = UNLIMITED  # for each host
    has_cutoff: bool = False
    has_bus: bool = False
    bus_latency: int = 0
    inq: int = UNLIMITED
    when_full: int = WAIT
    outq: int = UNLIMITED
    poll: int = 0
    batch: int = 1
    batch_timer: int = 0
    shared_channel: bool = False
    keystore: int = UNLIMITED
    key_setup: int = 0
    interleave: int = 1
    policy: int = THESIS


class Hardware(NamedTuple):
    """A unit type is a unit's size and direction; see Workload."""

    designs: NDArray[np.int64]  # of each element
    service: NDArray[np.int64]  # by design, cipher and unit_type
    context_load: NDArray[np.int64]  # by cipher
    public_key_processors: int  # 0 if the elements do the handshakes
    handshake: NDArray[np.int64]  # by design, full and then resumed; public-key processors take design 0's
    software: NDArray[np.int64]  # on a host, by cipher and unit_type
    stays: NDArray[np.bool_]  # by unit_type: it is below the cutoff
    transfer: NDArray[np.int64]  # by unit_type: one crossing's use of the bus
    limits: SystemLimits = SystemLimits()

    @property
    def processors(self) -> int:
        return len(self.designs)

    @property
    def is_plain(self) -> bool:
        """The thesis's system, for which there is a faster loop."""
        alike = self.service.shape[:2] == (1, 1) and self.handshake[0, 0] == self.handshake[0, 1]
        return bool(alike and self.public_key_processors and self.limits == SystemLimits())


# The parts of a unit's time that only SystemLimits can make more than 0.
EXTRA_TIMES = (
    "host",  # from `entered` until it left its host, or started in software
    "throttled",  # the part of that spent at the limit on units in flight
    "blocked",  # and the part spent waiting for room in the InQ
    "bus_in",
    "bus_out",
    "outq",  # from the end of its processing until collection, without `bus_out`
    "stalled",  # the part of that for which it held up its element
)
COMPLETION = np.dtype(
    [
        ("arrival", "i8"),  # of its request
        ("entered", "i8"),  # when it was ready for the InQ
        ("started", "i8"),  # on its element, which may first load a context
        ("finished", "i8"),  # when it was collected
        ("load", "i8"),  # with any wait for the keystore, and any key setup
        ("request", "i4"),
        ("session", "i4"),
        ("unit_type", "u4"),
        ("element", "i2"),
        ("loaded", "?"),
        ("last", "?"),  # it completes its request
        ("kind", "u1"),
        ("lost", "?"),  # a unit of its request has been dropped
        ("keyed", "?"),  # its session was not in the keystore
        ("cipher", "u1"),
        ("owner", "i4"),  # its host
        *((name, "i8") for name in EXTRA_TIMES),
    ]
)


def hashed(session: int) -> int:
    """Sessions are numbered in turn, so their numbers alone would spread more evenly than addresses do."""
    mixed = (session + 1) * 0x45D9F3B & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 16) * 0x45D9F3B & 0xFFFFFFFF
    return mixed ^ mixed >> 16
