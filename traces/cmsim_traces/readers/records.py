"""The one interface of readers: a format recognises a file, and yields its requests in batches."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.readers.source import Source
from cmsim_traces.trace import OPTIONAL_COLUMNS, Kind

_BATCH_ROWS = 1 << 16

# One request: the fields of Records in their order, and then its optional columns.
# A named tuple would cost a call for each request.
Row = tuple[int, ...]


@dataclass
class Records:
    """Requests in file order. A time is split in two because a trace may outlast 64 bits of picoseconds."""

    seconds: NDArray[np.int64] | NDArray[np.uint32]
    picoseconds: NDArray[np.int64] | None  # None when all are 0
    size: NDArray[np.uint32]
    session: NDArray[np.uint32] | NDArray[np.uint64]  # equal keys are one session, in merged files too
    decrypt: NDArray[np.bool_]
    device: NDArray[np.generic] | None = None  # the server or disk, for --device
    optional: dict[str, NDArray[np.signedinteger]] = field(default_factory=dict)  # of OPTIONAL_COLUMNS


def in_batches(rows: Iterable[Row], optional: Sequence[str] = ()) -> Iterator[Records]:
    """Batches of the requests of a reader that finds them one at a time, with those `optional` columns."""
    remaining = iter(rows)
    while batch := list(itertools.islice(remaining, _BATCH_ROWS)):
        seconds, picoseconds, size, session, decrypt, device, *others = np.array(batch, np.int64).T
        yield Records(
            seconds=seconds.copy(),  # a view would keep all the columns in memory
            picoseconds=picoseconds.copy() if picoseconds.any() else None,
            size=size.astype(np.uint32),
            session=session.astype(np.uint64),
            decrypt=decrypt.astype(np.bool_),
            device=device,
            optional={
                name: column.astype(OPTIONAL_COLUMNS[name])
                for name, column in zip(optional, others, strict=True)
            },
        )


@dataclass(frozen=True)
class Format:
    """A trace format: how to tell a file of it from its start, and how to read one."""

    name: str
    kind: Kind
    recognises: Callable[[Source], bool]
    read: Callable[[Source], Iterator[Records]]
    has_units: bool = False  # whether --time-unit and --size-unit apply
    has_names: bool = False  # whether --columns applies
