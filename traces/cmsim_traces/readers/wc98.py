"""The 1998 World Cup access logs: 20-byte big-endian records, no header."""

from collections.abc import Iterator

import numpy as np

from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source, ahead

RECORD = np.dtype(
    [(name, ">u4") for name in ("time", "client", "object", "size")]
    + [(name, "u1") for name in ("method", "status", "type", "server")]
)
NO_SIZE = 0xFFFFFFFF
_LAST_METHOD, _LAST_TYPE = 8, 12
YEAR = 366 * 86400


def _recognises(source: Source) -> bool:
    if source.is_text or len(source.head) < RECORD.itemsize:
        return False
    head = np.frombuffer(source.head, RECORD, min(len(source.head) // RECORD.itemsize, 100))
    valid = (head["time"] > 0) & (head["method"] <= _LAST_METHOD) & (head["type"] <= _LAST_TYPE)
    return bool(valid.all() and np.ptp(head["time"]) < YEAR)


def _read(source: Source) -> Iterator[Records]:
    if source.is_text:
        raise source.error(
            "this is text, but wc98 is a binary format; leave out --format to have it detected"
        )
    source.assume("times are whole seconds", "a session is a client", "responses are encrypted")
    offset, first, recognised = 0, int.from_bytes(source.head[:4]), _recognises(source)
    for block in ahead(source.blocks()):
        offset += len(block)
        if extra := len(block) % RECORD.itemsize:
            raise source.error(f"incomplete record at byte {offset - extra}: it has {extra} of 20 bytes")
        rows = np.frombuffer(block, RECORD)
        time = rows["time"].astype(np.uint32)
        # A broken download can end in zeros, which would otherwise be requests made in 1970.
        if recognised and max(int(time.max()) - first, first - int(time.min())) > YEAR:
            at = offset - len(block) + np.argmax(abs(time.astype(np.int64) - first) > YEAR) * RECORD.itemsize
            raise source.error(f"damaged record at byte {at}: its time is over a year from the first one's")
        size = rows["size"].astype(np.uint32)
        size[size == NO_SIZE] = 0
        client = rows["client"].astype(np.uint32)
        yield Records(time, None, size, client, np.zeros(len(rows), np.bool_), rows["server"])
    if not recognised:
        source.warn("the first records do not look like wc98; check --format")


FORMAT = Format("wc98", "network", _recognises, _read)
