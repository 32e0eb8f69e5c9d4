"""The one interface of readers: a format recognises a file, and yields its requests in batches."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.readers.source import Source
from cmsim_traces.trace import Kind


@dataclass
class Records:
    """Requests in file order. A time is split in two because a trace may outlast 64 bits of picoseconds."""

    seconds: NDArray[np.int64] | NDArray[np.uint32]
    picoseconds: NDArray[np.int64] | None  # None when all are 0
    size: NDArray[np.uint32]
    session: NDArray[np.uint32] | NDArray[np.uint64]  # equal keys are one session, in merged files too
    decrypt: NDArray[np.bool_]
    device: NDArray[Any] | None = None  # the server or disk, for --device

    @classmethod
    def of(cls, rows: list[tuple[int, int, int, int, bool, int]]) -> "Records":
        """From rows that hold the fields in order."""
        seconds, fraction, size, session, decrypt, device = np.array(rows, np.int64).reshape(-1, 6).T
        return cls(
            seconds.copy(),
            fraction.copy() if fraction.any() else None,
            size.astype(np.uint32),
            session.astype(np.uint64),
            decrypt.astype(np.bool_),
            device,
        )


@dataclass(frozen=True)
class Format:
    name: str
    kind: Kind
    recognises: Callable[[Source], bool]
    read: Callable[[Source], Iterator[Records]]
    has_units: bool = False  # whether --time-unit and --size-unit apply
    has_names: bool = False  # whether --columns does
