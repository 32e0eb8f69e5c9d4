"""More traffic of the same kind: further clients, each a copy of one in the trace at a random offset."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.errors import InputError
from cmsim_traces.streams import Stream
from cmsim_traces.trace import Trace, number_sessions
from cmsim_traces.units import MICROSECOND, NEVER, SECOND

MOST_REQUESTS = 200_000_000


def grown_count(requests: int, span: int, copies: int, rate: Fraction | None) -> int:
    if not span and (rate or copies > 1):
        raise InputError("every request comes at the same instant, so there is no rate to grow")
    count = max(1, round(rate * span / SECOND)) if rate else requests * copies
    if count > max(MOST_REQUESTS, requests):
        raise InputError(
            f"that makes {count:,} requests, and the limit is {MOST_REQUESTS:,}; take a shorter window"
        )
    return count


def grown(trace: Trace, rows: slice, start: int, span: int, count: int, seed: int) -> Trace:
    """`count` requests made from those rows, within `span` picoseconds from `start`.

    The rows themselves stay where they are. A copy that passes the end of the span goes on at its start.
    """
    stream, resolution = Stream("copies", seed), trace.resolution
    while not trace.coarse and resolution > MICROSECOND and (start + span) // resolution < NEVER // 100:
        resolution //= 10  # or the copies would fall on the same few instants
    first, steps = -(-start // resolution), max(1, span // resolution)
    if steps > NEVER // 2:
        raise InputError("the trace is too long to grow; take a window with --start and --duration")
    times, clients = trace.time[rows] * (trace.resolution // resolution), trace.session[rows].copy()
    number_sessions(clients)
    sessions, size, decrypt = int(clients.max()) + 1, trace.size[rows], trace.decrypt[rows]
    whole, rest = divmod(count, len(times))
    extra = _some_clients(clients, rest, stream)
    time, session = np.empty(count, np.int64), np.empty(count, np.uint32)
    for copy in range(whole + bool(rest)):
        taken = slice(None) if copy < whole else extra
        part = slice(copy * len(times), (copy + 1) * len(times))
        time[part], session[part] = times[taken], clients[taken] + np.uint32(copy * sessions)
        if copy:
            time[part] = first + (time[part] - first + stream.below(steps, sessions)[clients[taken]]) % steps
    order = _sort(time)
    session = session[order]
    number_sessions(session)
    size = np.concatenate([np.tile(size, whole), size[extra]])[order]
    decrypt = np.concatenate([np.tile(decrypt, whole), decrypt[extra]])[order]
    return replace(trace, resolution=resolution, time=time, size=size, session=session, decrypt=decrypt)


def _sort(time: NDArray[np.int64]) -> NDArray[np.uint32]:
    """In place, keeping ties in order. Returns where each was."""
    bits = len(time).bit_length()
    if int(time.max()) >> 63 - bits:
        order = np.argsort(time, kind="stable").astype(np.uint32)
        time.sort()
        return order
    # With its place in its low bits, a plain sort will do, which is several times as fast.
    time <<= bits
    time |= np.arange(len(time), dtype=np.uint32)
    time.sort()
    order = time.astype(np.uint32)
    order &= np.uint32(2**bits - 1)
    time >>= bits
    return order


def _some_clients(clients: NDArray[np.uint32], count: int, stream: Stream) -> NDArray[np.intp]:
    """The rows of random whole clients, and random rows of one more to make up the count."""
    if not count:
        return np.zeros(0, np.intp)
    turn = np.arange(int(clients.max()) + 1, dtype=np.uint32)
    stream.shuffle(turn)
    keys = turn[clients].astype(np.int64) << 31 | stream.below(2**31, len(clients))
    return np.sort(np.argsort(keys, kind="stable")[:count])


def grow(trace: Trace, copies: int, rate: Fraction | None, seed: int) -> Trace:
    """The result is synthetic, since most of its clients never existed."""
    count = grown_count(len(trace.time), trace.span, copies, rate)
    if count == len(trace.time):
        return trace
    bigger = grown(trace, slice(None), 0, trace.span, count, seed)
    note = f"{len(trace.time):,} requests became {count:,} by copying or dropping clients, with seed {seed}"
    return replace(bigger, synthetic=True, assumptions=(*trace.assumptions, note)).from_zero()
