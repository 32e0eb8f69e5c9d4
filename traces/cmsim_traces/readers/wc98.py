"""The 1998 World Cup access logs: 20-byte big-endian records, no header."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source, ahead

RECORD = np.dtype(
    [(name, ">u4") for name in ("time", "client", "object", "size")]
    + [(name, "u1") for name in ("method", "status", "type", "server")]
)
NO_SIZE = 0xFFFFFFFF
YEAR = 366 * 86400  # seconds
_LAST_METHOD = 8
_LAST_TYPE = 12
_SAMPLE_RECORDS = 100


def _recognises(source: Source) -> bool:
    if source.is_text or len(source.head) < RECORD.itemsize:
        return False
    count = min(len(source.head) // RECORD.itemsize, _SAMPLE_RECORDS)
    head = np.frombuffer(source.head, RECORD, count)
    valid = (head["time"] > 0) & (head["method"] <= _LAST_METHOD) & (head["type"] <= _LAST_TYPE)
    return bool(valid.all() and np.ptp(head["time"]) < YEAR)


def _read(source: Source) -> Iterator[Records]:
    if source.is_text:
        raise source.error(
            "this is text, but wc98 is a binary format; leave out --format to have it detected"
        )
    source.assume("times are whole seconds", "a session is a client", "responses are encrypted")
    source.took(time="timestamp", size="size", session="clientID")
    is_recognised = _recognises(source)
    first_second = int.from_bytes(source.head[:4])
    offset = 0
    for block in ahead(source.blocks()):
        if extra := len(block) % RECORD.itemsize:
            start = offset + len(block) - extra
            raise source.error(f"incomplete record at byte {start}: it has {extra} of 20 bytes")
        rows = np.frombuffer(block, RECORD)
        seconds = rows["time"].astype(np.uint32)
        if is_recognised:
            _check_times(source, seconds, first_second, offset)
        size = rows["size"].astype(np.uint32)
        size[size == NO_SIZE] = 0
        yield Records(
            seconds=seconds,
            picoseconds=None,
            size=size,
            session=rows["client"].astype(np.uint32),
            decrypt=np.zeros(len(rows), np.bool_),
            device=rows["server"],
        )
        offset += len(block)
    if not is_recognised:
        source.warn("the first records do not look like wc98; check --format")


def _check_times(source: Source, seconds: NDArray[np.uint32], first_second: int, offset: int) -> None:
    """Refuse a time far from the file's first. A broken download can end in zeros, which mean 1970."""
    if first_second - YEAR <= int(seconds.min()) and int(seconds.max()) <= first_second + YEAR:
        return
    row = np.argmax(abs(seconds.astype(np.int64) - first_second) > YEAR)
    start = offset + row * RECORD.itemsize
    raise source.error(f"damaged record at byte {start}: its time is over a year from the first one's")


FORMAT = Format("wc98", "network", _recognises, _read)
