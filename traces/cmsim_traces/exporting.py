"""Writes a trace in other tools' formats, and says what each of them loses."""

import zlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import polars as pl

from cmsim_traces.errors import InputError
from cmsim_traces.readers.disksim_ascii import SECTOR
from cmsim_traces.readers.wc98 import NO_SIZE, RECORD, YEAR
from cmsim_traces.trace import Trace
from cmsim_traces.units import SECOND

_SLICE = 1 << 18
_JUNE_1998 = 897_000_000
_SYNTHETIC = "the label that the trace is synthetic"


class Export(NamedTuple):
    losses: list[str]
    blocks: Iterator[bytes]


def _slices(trace: Trace) -> Iterator[slice]:
    return (slice(start, start + _SLICE) for start in range(0, len(trace.time), _SLICE))


def _times(trace: Trace, rows: slice, origin: int, digits: int, fewest_decimals: int = 0) -> pl.Series:
    """As exact text, in a unit of 10^digits picoseconds."""
    if not trace.coarse and trace.resolution == SECOND and not origin % SECOND:
        origin += SECOND // 2  # whole seconds would make it coarse, and a study would spread them
    decimals = next(
        it
        for it in range(fewest_decimals, 13)
        if not (origin % 10 ** max(digits - it, 0) or trace.resolution % 10 ** max(digits - it, 0))
    )
    time = pl.lit(pl.Series(trace.time[rows])).cast(pl.Int128) * trace.resolution + pl.lit(origin, pl.Int128)
    text = (time // 10**digits).cast(pl.String)
    if decimals:
        text += "." + (time % 10**digits).cast(pl.String).str.zfill(digits).str.head(decimals)
    return pl.select(text).to_series()


def _csv(trace: Trace) -> Export:
    def blocks() -> Iterator[bytes]:
        for rows in _slices(trace):
            columns = {"time": _times(trace, rows, max(trace.origin, 0), 12), "session": trace.session[rows]}
            frame = pl.DataFrame(columns | {"bytes": trace.size[rows]}).with_columns(
                direction=pl.when(pl.lit(pl.Series(trace.decrypt[rows])))
                .then(pl.lit("decrypt"))
                .otherwise(pl.lit("encrypt"))
            )
            if trace.synthetic or trace.kind == "disk":
                frame = frame.with_columns(kind=pl.lit("synthetic " * trace.synthetic + trace.kind))
            yield frame.write_csv(include_header=not rows.start).encode()

    return Export([], blocks())


def _wc98(trace: Trace) -> Export:
    if trace.span >= YEAR * SECOND:
        raise InputError("wc98 cannot hold more than a year; take a window with --start and --duration")
    first = trace.origin // SECOND if YEAR < trace.origin // SECOND < 2**32 - YEAR else _JUNE_1998

    def blocks() -> Iterator[bytes]:
        for rows in _slices(trace):
            records = np.zeros(len(trace.time[rows]), RECORD)
            records["time"] = first + trace.time[rows] // (SECOND // trace.resolution)
            records["client"], records["size"] = (
                trace.session[rows],
                np.minimum(trace.size[rows], NO_SIZE - 1),
            )
            records["status"] = 0x42  # HTTP/1.0 and 200
            yield records.tobytes()

    losses = {
        "fractions of a second": not trace.coarse,
        "which requests are decrypted": trace.decrypt.any(),
        "that this is a disk trace": trace.kind == "disk",
        "a byte of the largest request": trace.size.max() == NO_SIZE,
        _SYNTHETIC: trace.synthetic,
    }
    return Export([loss for loss, applies in losses.items() if applies], blocks())


def _disksim(trace: Trace) -> Export:
    def blocks() -> Iterator[bytes]:
        for rows in _slices(trace):
            columns = {
                "time": _times(trace, rows, 0, 9, fewest_decimals=1),  # integers would pass for nanoseconds
                "device": trace.session[rows],
                "block": np.zeros_like(trace.session[rows]),
                "count": np.minimum(-(-trace.size[rows].astype(np.int64) // SECTOR), NO_SIZE // SECTOR),
                "flags": trace.decrypt[rows].astype(np.uint8),
            }
            yield pl.DataFrame(columns).write_csv(include_header=False, separator=" ").encode()

    losses = {
        "exact sizes, which are rounded up to 512-byte blocks": (trace.size % SECTOR).any(),
        "that this is a network trace": trace.kind == "network",
        _SYNTHETIC: trace.synthetic,
    }
    return Export([loss for loss, applies in losses.items() if applies], blocks())


WRITERS: dict[str, Callable[[Trace], Export]] = {"csv": _csv, "wc98": _wc98, "disksim-ascii": _disksim}


def gzipped(blocks: Iterator[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(wbits=31)
    yield from map(packer.compress, blocks)
    yield packer.flush()
