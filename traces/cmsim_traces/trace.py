"""The Trace: requests in time order, as read-only columns."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from cmsim_traces.units import SECOND

Kind = Literal["network", "disk"]
MAX_REQUEST_BYTES = 2**32 - 1
_SLICE = 1 << 20


class TraceInfo(BaseModel, frozen=True):
    """What a trace holds. `requests` and `sessions` count empty requests too."""

    name: str
    hash: str
    format: str
    kind: Kind
    synthetic: bool
    coarse: bool
    requests: int
    empty_requests: int
    bytes: int
    duration_s: float
    sessions: int
    warnings: list[str]

    @property
    def label(self) -> str:
        return f"{self.name} (synthetic)" if self.synthetic else self.name


@dataclass(frozen=True, eq=False)
class Trace:
    """Equal requests give equal columns, whatever file they came from, so the hash names the traffic."""

    name: str
    format: str
    kind: Kind
    coarse: bool  # every time in the file was a whole second
    resolution: int  # picoseconds per step of `time`: the coarsest exact power of ten, at most a second
    time: NDArray[np.int64]  # sorted, from 0
    size: NDArray[np.uint32]
    session: NDArray[np.uint32]  # numbered in order of first appearance
    decrypt: NDArray[np.bool_]
    synthetic: bool = False
    warnings: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for column in (self.time, self.size, self.session, self.decrypt):
            column.flags.writeable = False

    @cached_property
    def info(self) -> TraceInfo:
        digest = hashlib.sha256(f"{self.kind} {self.coarse} {self.resolution} {len(self.time)}".encode())
        for column in (self.time, self.size, self.session, self.decrypt):
            digest.update(np.ascontiguousarray(column, column.dtype.newbyteorder("<")).data)
        return TraceInfo(
            name=self.name,
            hash=digest.hexdigest()[:32],
            format=self.format,
            kind=self.kind,
            synthetic=self.synthetic,
            coarse=self.coarse,
            requests=len(self.time),
            empty_requests=len(self.size) - int(np.count_nonzero(self.size)),
            bytes=int(self.size.sum(dtype=np.uint64)),
            duration_s=int(self.time[-1]) * self.resolution / SECOND,
            sessions=int(self.session.max()) + 1,
            warnings=list(self.warnings),
        )


def number_sessions(keys: NDArray[np.uint32]) -> None:
    """Replace each key, in place, by its session's rank in order of first appearance."""
    if int(keys.max()) > max(2 * len(keys), 1 << 22):  # too sparse to index a table
        keys[:] = np.unique(keys, return_inverse=True)[1]
    first = np.full(int(keys.max()) + 1, len(keys), np.uint32)
    starts = range(0, len(keys), _SLICE)
    for start in starts:
        part = keys[start : start + _SLICE]
        np.minimum.at(first, part, np.arange(start, start + len(part), dtype=np.uint32))
    used = np.flatnonzero(first < len(keys))
    rank = np.empty_like(first)
    rank[used[np.argsort(first[used])]] = np.arange(len(used))
    for start in starts:
        keys[start : start + _SLICE] = rank[keys[start : start + _SLICE]]
