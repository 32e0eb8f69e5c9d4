"""Packet captures, pcap and pcapng."""

from collections.abc import Iterator

from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source

_PCAP_MAGICS = (0xA1B2C3D4, 0xA1B23C4D, 0xA1B2CD34)  # microseconds, nanoseconds, and the modified format
_PCAPNG_SECTION = b"\n\r\r\n"
_PCAPNG_MAGIC = 0x1A2B3C4D


def _holds(data: bytes, magic: int) -> bool:
    """Whether four bytes are that number, in either byte order."""
    return data in (magic.to_bytes(4, "big"), magic.to_bytes(4, "little"))


def _recognises(source: Source) -> bool:
    if source.head.startswith(_PCAPNG_SECTION):
        return _holds(source.head[8:12], _PCAPNG_MAGIC)
    return any(_holds(source.head[:4], magic) for magic in _PCAP_MAGICS)


def _read(source: Source) -> Iterator[Records]:
    # dpkt is slow to load, and every file is tried as a capture first.
    from cmsim_traces.readers.packets import Capture

    return iter(Capture(source).records())


FORMAT = Format("pcap", "network", _recognises, _read)
