"""HP Labs' traces, as DiskSim reads them: a text header, a form feed, and records of big-endian words."""

import re
import struct
from collections.abc import Iterator

from cmsim_traces.readers.binary import BATCH_ROWS, Cursor
from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source
from cmsim_traces.units import MICROSECOND

# length, version, type, seconds, us, (start, stop), bytes, (block), device, (driver type, cylinder), flags
_RECORD = struct.Struct(">I2H2I8xI4xI8xI")
_START = re.compile(rb"[^\0\f]*\f(?=\0\0\0.\0[\1-\4])", re.S)
_LONGEST_HEADER = 1 << 20
_NOT_AN_IO = 4


def _recognises(source: Source) -> bool:
    return source.head.startswith(b"$$TR_IOREC") or bool(_START.match(source.head))


def _read(source: Source) -> Iterator[Records]:
    cursor = Cursor(source)
    if not (header := cursor.peek(_LONGEST_HEADER).find(b"\f") + 1):
        raise source.error("no form feed ends its text header")
    cursor.record(header, 1)
    source.assume("times are in us", "sizes are in bytes", "reads are decrypted")
    rows = []
    while cursor.peek(1):
        offset, (length, version, kind) = cursor.offset, struct.unpack(">I2H", cursor.start_of_record(8))
        if not 1 <= version <= 4:
            raise source.error(f"damaged record at byte {offset}: its version is {version}, not 1 to 4")
        record = cursor.record(length, 8 if kind == _NOT_AN_IO else _RECORD.size)
        if kind == _NOT_AN_IO:
            source.assume("records of type 4 are no I/Os, and are left out")
            continue
        seconds, microseconds, size, device, flags = _RECORD.unpack_from(record)[3:]
        carry, microseconds = divmod(microseconds, 10**6)
        rows.append(
            (
                seconds + carry,
                microseconds * MICROSECOND,
                size,
                disk := device >> 8 & 255,
                bool(flags & 1),
                disk,
            )
        )
        if len(rows) == BATCH_ROWS:
            yield Records.of(rows)
            rows.clear()
    yield Records.of(rows)


FORMAT = Format("disksim-hpl", "disk", _recognises, _read)
