"""The Trace: requests in time order, as read-only columns."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from cmsim_traces.units import NEVER, SECOND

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
    assumptions: list[str] = []
    resolution_s: float = 0
    mean_requests_per_s: float | None = None  # None if all came at once
    mean_bytes_per_s: float | None = None
    peak_requests_per_s: int = 0  # in the busiest second
    peak_bytes_per_s: int = 0
    size_percentiles: dict[str, int] = {}  # of the requests that are not empty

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
    assumptions: tuple[str, ...] = ()
    origin: int = 0  # the first request's time in its file, in picoseconds

    def __post_init__(self) -> None:
        for column in (self.time, self.size, self.session, self.decrypt):
            column.flags.writeable = False

    @cached_property
    def info(self) -> TraceInfo:
        digest = hashlib.sha256(f"{self.kind} {self.coarse} {self.resolution} {len(self.time)}".encode())
        for column in (self.time, self.size, self.session, self.decrypt):
            digest.update(np.ascontiguousarray(column, column.dtype.newbyteorder("<")).data)
        total, seconds = int(self.size.sum(dtype=np.uint64)), self.span / SECOND
        peak_requests, peak_bytes = self._peaks()
        return TraceInfo(
            name=self.name,
            hash=digest.hexdigest()[:32],
            format=self.format,
            kind=self.kind,
            synthetic=self.synthetic,
            coarse=self.coarse,
            requests=len(self.time),
            empty_requests=len(self.size) - int(np.count_nonzero(self.size)),
            bytes=total,
            duration_s=int(self.time[-1]) * self.resolution / SECOND,
            sessions=int(self.session.max()) + 1,
            warnings=list(self.warnings),
            assumptions=list(self.assumptions),
            resolution_s=self.resolution / SECOND,
            mean_requests_per_s=len(self.time) / seconds if seconds else None,
            mean_bytes_per_s=total / seconds if seconds else None,
            peak_requests_per_s=peak_requests,
            peak_bytes_per_s=peak_bytes,
            size_percentiles=self._percentiles(),
        )

    @property
    def span(self) -> int:
        """In picoseconds. A coarse trace's last second counts too."""
        return (int(self.time[-1]) + self.coarse) * self.resolution

    def row_at(self, time: int) -> int:
        """The first request at or after so many picoseconds."""
        step = max(0, -(-time // self.resolution))
        return len(self.time) if step > int(self.time[-1]) else int(np.searchsorted(self.time, step))

    def from_zero(self) -> "Trace":
        """With its first request at 0 and the coarsest exact resolution, as reading it would give."""
        time, resolution = self.time - self.time[0], self.resolution
        while resolution < SECOND and not (time % 10).any():
            time, resolution = time // 10, resolution * 10
        origin = self.origin + int(self.time[0]) * self.resolution
        return replace(self, time=time, resolution=resolution, origin=origin)

    def _peaks(self) -> tuple[int, int]:
        steps, requests, size, first = SECOND // self.resolution, 0, 0, 0
        while first < len(self.time):
            last_second = int(self.time[min(first + _SLICE, len(self.time)) - 1]) // steps
            end = int(np.searchsorted(self.time, min((last_second + 1) * steps - 1, NEVER), side="right"))
            seconds = self.time[first:end] // steps
            starts = np.append(0, np.flatnonzero(seconds[1:] != seconds[:-1]) + 1)
            requests = max(requests, int(np.diff(starts, append=end - first).max()))
            size = max(size, int(np.add.reduceat(self.size[first:end], starts, dtype=np.uint64).max()))
            first = end
        return requests, size

    def _percentiles(self) -> dict[str, int]:
        sizes = np.sort(self.size)
        sizes = sizes[np.searchsorted(sizes, np.uint32(1)) :]
        ranks = (
            {"min": 1} | {f"p{it}": -(-it * len(sizes) // 100) for it in (50, 90, 99)} | {"max": len(sizes)}
        )
        return {name: int(sizes[rank - 1]) for name, rank in ranks.items() if len(sizes)}


def dense(keys: NDArray[Any]) -> NDArray[np.uint32]:
    """Each key's rank among the distinct ones. Slices keep it from needing several copies of them."""
    order, ranks, count = np.argsort(keys), np.empty(len(keys), np.uint32), 0
    for start in range(0, len(keys), _SLICE):
        rows = order[start : start + _SLICE]
        part = keys[rows]
        counts = count + np.cumsum(part != np.append(keys[order[max(start - 1, 0)]], part[:-1]))
        ranks[rows], count = counts, int(counts[-1])
    return ranks


def number_sessions(keys: NDArray[np.uint32]) -> None:
    """Replace each key, in place, by its session's rank in order of first appearance."""
    if int(keys.max()) > max(2 * len(keys), 1 << 22):  # too sparse to index a table
        keys[:] = dense(keys)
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
