"""What an engine is given and what it reports. Times are picoseconds."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cmsim.system.workload import Workload


class Hardware(NamedTuple):
    processors: int
    public_key_processors: int
    handshake: int
    context_load: int
    service: NDArray[np.int64]  # by job; see Workload


COMPLETION = np.dtype(
    [
        ("arrival", "i8"),  # of its request
        ("entered", "i8"),  # the InQ
        ("started", "i8"),  # on its element, which may first load a context
        ("finished", "i8"),
        ("request", "i4"),
        ("session", "i4"),
        ("job", "u4"),
        ("element", "i2"),
        ("loaded", "?"),  # it needed a context load
        ("last", "?"),  # it completes its request
    ]
)

# An engine yields every unit once, in order of completion. It advances only while it is being iterated,
# which gives progress and cancelling, and it may reuse a slice's memory for the next.
Engine = Callable[[Workload, Hardware], Iterator[NDArray[Any]]]
