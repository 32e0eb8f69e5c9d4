"""What an engine is given and what it reports. Times are picoseconds.

An engine's `simulate(workload, hardware)` yields slices of completions, which between them hold every unit
once, in order of completion. The engine advances only while it is being iterated, which lets its caller show
progress and cancel. It may reuse a slice's memory for the next.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.support.records import Bool, Int16, Int32, Int64, Record, UInt8, UInt32, dtype_of

MAX_PROCESSORS = 4096  # the most elements, public-key processors or hosts in one system
UNLIMITED = 2**62
WAIT, DROP, FALL_BACK = range(3)  # what a unit does when the InQ is full
THESIS, ROUND_ROBIN, HASH, SHORTEST = range(4)  # the scheduler's policies
ON_ELEMENT, IN_SOFTWARE, DROPPED, HANDSHAKE = range(4)  # the kinds of completion
HOST = -1  # in place of an element's index, for a unit that reached no element


class SystemLimits(NamedTuple):
    """What real offload adds to the thesis's system. These defaults add nothing."""

    hosts: int = 1
    submit: int = 0  # a host's time to submit one unit
    in_flight: int = UNLIMITED  # the most units that one host has admitted and not collected
    has_cutoff: bool = False  # small units stay on their host; see Hardware.stays
    has_bus: bool = False
    bus_latency: int = 0
    inq: int = UNLIMITED  # places
    when_full: int = WAIT
    outq: int = UNLIMITED  # places
    poll: int = 0  # the time between collections, or 0 to collect by batch
    batch: int = 1  # so many results are collected together
    batch_timer: int = 0  # or fewer, once the first has waited this long
    shared_channel: bool = False  # the keystore loads one context at a time
    keystore: int = UNLIMITED  # the sessions that it holds
    key_setup: int = 0  # added to the load of a session that the keystore does not hold
    interleave: int = 1  # chains in a session
    policy: int = THESIS

    @property
    def may_fall_back(self) -> bool:
        """Whether a host does a unit itself when the InQ is full."""
        return self.when_full == FALL_BACK


class Hardware(NamedTuple):
    """A system as tables of times. A unit type is a unit's size and direction; see Workload."""

    designs: NDArray[np.int64]  # of each element
    service: NDArray[np.int64]  # by design, cipher and unit type
    context_load: NDArray[np.int64]  # by cipher
    public_key_processors: int  # 0 if the elements do the handshakes
    handshake: NDArray[np.int64]  # by design, full and then resumed; public-key processors take design 0's
    software: NDArray[np.int64]  # on a host, by cipher and unit type
    stays: NDArray[np.bool_]  # by unit type: it is below the cutoff, and so stays on its host
    transfer: NDArray[np.int64]  # by unit type: one crossing's use of the bus
    limits: SystemLimits = SystemLimits()

    @property
    def processors(self) -> int:
        return len(self.designs)

    @property
    def is_plain(self) -> bool:
        """Whether this is the thesis's system, for which the compiled engine has faster loops."""
        designs, ciphers, _ = self.service.shape
        full_handshake, resumed_handshake = self.handshake[0].tolist()
        return (
            designs == 1
            and ciphers == 1
            and full_handshake == resumed_handshake
            and self.public_key_processors > 0
            and self.limits == SystemLimits()
        )


class Completion(Record):
    """An engine's record of one finished unit, or of a handshake that an element did."""

    arrival: Int64  # of its request
    entered: Int64  # when it was ready for the InQ
    started: Int64  # on its element, which may first load a context
    finished: Int64  # when it was collected
    load: Int64  # the context load's time, with any wait for the keystore and any key setup
    request: Int32
    session: Int32
    unit_type: UInt32  # for a handshake, 1 if it is resumed
    element: Int16
    loaded: Bool  # its element loaded a context for it
    last: Bool  # it completes its request
    kind: UInt8
    lost: Bool  # a unit of its request has been dropped
    keyed: Bool  # its session was not in the keystore
    cipher: UInt8
    owner: Int32  # its host

    # The EXTRA_TIMES.
    host: Int64  # from `entered` until it left its host, or started in software
    throttled: Int64  # the part of that spent at the limit on units in flight
    blocked: Int64  # and the part spent waiting for room in the InQ
    bus_in: Int64
    bus_out: Int64
    outq: Int64  # from the end of its processing until collection, without `bus_out`
    stalled: Int64  # the part of that for which it held up its element


COMPLETION = dtype_of(Completion)
Completions = NDArray[Any]  # a slice of COMPLETION records


class BriefCompletion(Record):
    """The part of a completion that gives its delays. It is quicker to write than the whole."""

    arrival: Int64
    entered: Int64
    finished: Int64
    last: Bool
    kind: UInt8
    lost: Bool


# The parts of a unit's time that only SystemLimits can make more than 0.
EXTRA_TIMES = ("host", "throttled", "blocked", "bus_in", "bus_out", "outq", "stalled")


def hashed(session: int) -> int:
    """A session's 32-bit hash, by which the HASH policy picks its element.

    Sessions are numbered in turn, so their numbers alone would spread more evenly than addresses do.
    """
    mixed = ((session + 1) * 0x45D9F3B) & 0xFFFFFFFF
    mixed = ((mixed ^ (mixed >> 16)) * 0x45D9F3B) & 0xFFFFFFFF
    return mixed ^ (mixed >> 16)
