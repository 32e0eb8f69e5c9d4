"""HP Labs' traces, as DiskSim reads them: a text header, a form feed, and records of big-endian words."""

import re
import struct
from collections.abc import Iterator

from cmsim_traces.readers.binary import Cursor
from cmsim_traces.readers.records import Format, Records, Row, in_batches
from cmsim_traces.readers.source import Source
from cmsim_traces.units import MICROSECOND

_RECORD_START = struct.Struct(">I2H")  # length, version, type
# In brackets what is skipped:
# (length, version, type), seconds, us, (start, stop), bytes, (block), device, (driver type, cylinder), flags
_IO_RECORD = struct.Struct(">8x2I8xI4xI8xI")
_HEADER_AND_FIRST_RECORD = re.compile(rb"[^\0\f]*\f(?=\0\0\0.\0[\1-\4])", re.DOTALL)
_LONGEST_HEADER = 1 << 20
_NOT_AN_IO = 4  # a type of record
_READ_FLAG = 1


def _recognises(source: Source) -> bool:
    return source.head.startswith(b"$$TR_IOREC") or bool(_HEADER_AND_FIRST_RECORD.match(source.head))


def _read(source: Source) -> Iterator[Records]:
    return in_batches(_rows(source))


def _rows(source: Source) -> Iterator[Row]:
    cursor = Cursor(source)
    form_feed = cursor.peek(_LONGEST_HEADER).find(b"\f")
    if form_feed < 0:
        raise source.error("no form feed ends its text header")
    cursor.record(form_feed + 1)
    source.assume("times are in us", "sizes are in bytes", "reads are decrypted")
    while cursor.peek(1):
        length, version, record_type = _RECORD_START.unpack(cursor.start_of_record(_RECORD_START.size))
        if not 1 <= version <= 4:
            raise source.error(
                f"damaged record at byte {cursor.offset}: its version is {version}, not 1 to 4"
            )
        if record_type == _NOT_AN_IO:
            cursor.record(length, shortest=_RECORD_START.size)
            source.assume("records of type 4 are no I/Os, and are left out")
            continue
        record = cursor.record(length, shortest=_IO_RECORD.size)
        seconds, microseconds, size, device, flags = _IO_RECORD.unpack_from(record)
        carry, microseconds = divmod(microseconds, 10**6)
        disk = (device >> 8) & 0xFF
        yield seconds + carry, microseconds * MICROSECOND, size, disk, bool(flags & _READ_FLAG), disk


FORMAT = Format("disksim-hpl", "disk", _recognises, _read)
