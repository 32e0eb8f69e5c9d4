"""What a reader yields, and how its batches become a Trace."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.readers.source import Source
from cmsim_traces.trace import Kind, Trace, number_sessions
from cmsim_traces.units import NEVER, SECOND, format_time


@dataclass
class Records:
    """Requests in file order. A time is split in two because a trace may outlast 64 bits of picoseconds."""

    seconds: NDArray[np.int64]
    picoseconds: NDArray[np.int64] | None  # None when all are 0
    size: NDArray[np.uint32]
    session: NDArray[np.uint32]
    decrypt: NDArray[np.bool_]


@dataclass(frozen=True)
class Format:
    name: str
    kind: Kind
    recognises: Callable[[Source], bool]
    read: Callable[[Source], Iterator[Records]]
    has_units: bool = False  # whether --time-unit and --size-unit apply


def assemble(source: Source, format: str, kind: Kind, records: Iterable[Records]) -> Trace:
    batches = [batch for batch in records if len(batch.size)]
    if source.skipped_lines:
        source.warn(f"skipped {source.skipped_lines} bad line(s); the first is {source.first_skipped}")
    if not batches:
        raise source.error("; ".join(["the file holds no requests", *source.warnings]))
    time, resolution = _time_column(source, batches)
    size = np.concatenate([batch.size for batch in batches])
    session = np.concatenate([batch.session for batch in batches])
    decrypt = np.concatenate([batch.decrypt for batch in batches])
    coarse = all(batch.picoseconds is None for batch in batches)
    batches.clear()
    if (time[1:] < time[:-1]).any():
        order = np.argsort(time, kind="stable")
        time, size, session, decrypt = time[order], size[order], session[order], decrypt[order]
    number_sessions(session)
    return Trace(
        name=PurePath(source.name).name,
        format=format,
        kind=source.options.kind or kind,
        coarse=coarse,
        resolution=resolution,
        time=time,
        size=size,
        session=session,
        decrypt=decrypt,
        warnings=tuple(source.warnings),
    )


def _time_column(source: Source, batches: list[Records]) -> tuple[NDArray[np.int64], int]:
    """Times since the earliest record, and their resolution in picoseconds."""
    seconds = np.concatenate([batch.seconds for batch in batches])
    seconds -= seconds.min()
    if all(batch.picoseconds is None for batch in batches):
        return seconds, SECOND
    fraction = np.concatenate(
        [
            np.zeros_like(batch.seconds) if batch.picoseconds is None else batch.picoseconds
            for batch in batches
        ]
    )
    fraction -= fraction[seconds == 0].min()
    resolution, common = SECOND, int(np.gcd.reduce(fraction))
    while common % resolution:
        resolution //= 10
    exact = resolution
    while (int(seconds.max()) + 1) * (SECOND // resolution) > NEVER:
        resolution *= 10
    if resolution != exact:
        source.warn(f"the trace is so long that its times were rounded down to {format_time(resolution)}")
    seconds *= SECOND // resolution
    fraction //= resolution
    seconds += fraction
    return seconds, resolution
