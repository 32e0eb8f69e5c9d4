"""Merges the batches of one or more files into a Trace, in time order."""

from collections.abc import Iterable
from pathlib import PurePath
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.errors import InputError
from cmsim_traces.readers.records import Records
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import Kind, Trace, dense, number_sessions
from cmsim_traces.units import NEVER, SECOND, format_time

_YEAR = 366 * 86400
_FEWEST_TO_DOMINATE = 10
_DEVICES_LISTED = 40


class Merger:
    def __init__(self) -> None:
        self._batches: list[Records] = []
        self._sources: list[Source] = []
        self._formats: dict[str, None] = {}
        self._kind: Kind | None = None
        self._starts: list[int] = []  # of each file that has requests
        self._devices: set[str] = set()

    def add(self, source: Source, format: str, kind: Kind, records: Iterable[Records]) -> None:
        batches = [kept for batch in records if len((kept := self._filtered(source, format, batch)).size)]
        if source.skipped_lines:
            source.warn(f"skipped {source.skipped_lines} bad line(s); the first is {source.first_skipped}")
        self._sources.append(source)
        if not batches:
            source.warn("the file holds no requests" + " of that --device" * bool(self._devices))
            return
        kind = source.kind or kind
        if self._kind not in (None, kind):
            raise source.error(f"this is a {kind} trace, and the files before it are {self._kind} traces")
        self._kind, self._formats[format] = kind, None
        self._starts.append(int(batches[0].seconds[0]))
        self._batches += batches

    def _filtered(self, source: Source, format: str, batch: Records) -> Records:
        device, batch.device = batch.device, None
        if not source.options.device or not len(batch.size):
            return batch
        if device is None:
            raise source.error(f"--device: this {format} file does not name its servers or disks")
        names, places = np.unique(device.astype(str), return_inverse=True)
        self._devices.update(names.tolist())
        rows = np.isin(names, _wanted(source))[places]
        fraction = None if batch.picoseconds is None else batch.picoseconds[rows]
        return Records(
            batch.seconds[rows], fraction, batch.size[rows], batch.session[rows], batch.decrypt[rows]
        )

    def trace(self) -> Trace:
        first, several = self._sources[0], len(self._sources) > 1
        name = PurePath(first.name).name + f" and {len(self._sources) - 1} more" * several
        if self._devices and (absent := [it for it in _wanted(first) if it not in self._devices]):
            present = sorted(self._devices, key=lambda it: (len(it), it))[:_DEVICES_LISTED]
            raise InputError(f"{name}: --device: it has no {absent[0]!r}; it has {', '.join(present)}")
        if not self._kind:
            raise first.error("; ".join(reversed(first.warnings)) + ", and no other file has any" * several)
        warnings = [
            f"{PurePath(source.name).name}: " * several + it
            for source in self._sources
            for it in source.warnings
        ]
        assumptions = list(dict.fromkeys(it for source in self._sources for it in source.assumptions))
        if self._devices:
            assumptions.append(
                f"only {len(_wanted(first))} of its {len(self._devices)} servers or disks are kept"
            )
        if several:
            assumptions.append(f"the clocks of the {len(self._sources)} files agree")
        if max(self._starts) - min(self._starts) > _YEAR:
            warnings.append("the files start over a year apart; do they count time from the same origin?")
        coarse = all(batch.picoseconds is None for batch in self._batches)
        time, resolution, origin = self._times(warnings)
        size, session, decrypt = map(self._column, ("size", "session", "decrypt"))
        session = dense(session) if session.dtype == np.uint64 else session
        if (time[1:] < time[:-1]).any():
            order = np.argsort(time, kind="stable")
            time.sort()
            size, session, decrypt = size[order], session[order], decrypt[order]
        number_sessions(session)
        if any(source.sessions_are_addresses for source in self._sources):
            warnings += _dominance(session)
        return Trace(
            name=name,
            format="+".join(self._formats),
            kind=self._kind,
            coarse=coarse,
            resolution=resolution,
            time=time,
            size=size,
            session=session,
            decrypt=decrypt,
            synthetic=any(source.synthetic for source in self._sources),
            warnings=tuple(warnings),
            assumptions=tuple(assumptions),
            origin=origin,
        )

    def _column(self, name: str) -> NDArray[Any]:
        """The batches let go of it, so that only one column is ever held twice."""
        return np.concatenate([vars(batch).pop(name) for batch in self._batches])

    def _times(self, warnings: list[str]) -> tuple[NDArray[np.int64], int, int]:
        """Steps since the earliest record; the step, and that record's own time, in picoseconds."""
        batches = self._batches
        low, high = min(int(it.seconds.min()) for it in batches), max(int(it.seconds.max()) for it in batches)
        start = min(
            0 if it.picoseconds is None else int(it.picoseconds[it.seconds == low].min())
            for it in batches
            if it.seconds.min() == low
        )
        resolution = SECOND
        for batch in batches:
            offsets = np.array([start]) if batch.picoseconds is None else batch.picoseconds - start
            while (offsets % resolution).any():
                resolution //= 10
        exact = resolution
        while (high - low + 1) * (SECOND // resolution) > NEVER:
            resolution *= 10
        if resolution != exact:
            warnings.append(
                f"the trace is so long that its times were rounded down to {format_time(resolution)}"
            )
        time, filled = np.empty(sum(len(batch.size) for batch in batches), np.int64), 0
        for batch in batches:
            part = time[filled : (filled := filled + len(batch.size))]
            np.subtract(vars(batch).pop("seconds"), low, out=part, dtype=np.int64)
            fraction = vars(batch).pop("picoseconds")
            if resolution != SECOND:
                part *= SECOND // resolution
                part += ((0 if fraction is None else fraction) - start) // resolution
        return time, resolution, low * SECOND + start


def _wanted(source: Source) -> list[str]:
    return [name.strip() for name in (source.options.device or "").split(",")]


def _dominance(session: NDArray[np.uint32]) -> list[str]:
    # An address with over half of the requests is the median.
    share = np.count_nonzero(session == np.sort(session)[len(session) // 2]) / len(session)
    if len(session) < _FEWEST_TO_DOMINATE or share <= 0.5:
        return []
    return [
        f"one address makes {share:.0%} of the requests, as a load balancer or proxy would. They form one "
        "session, which runs on one element at a time; log the real client or a connection id"
    ]
