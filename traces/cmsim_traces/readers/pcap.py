"""Packet captures, pcap and pcapng."""

from collections.abc import Iterator

from cmsim_traces.readers.records import Format, Records
from cmsim_traces.readers.source import Source

_MAGICS = {bytes.fromhex(it)[::order] for it in ("a1b2c3d4", "a1b23c4d", "a1b2cd34") for order in (1, -1)}


def _recognises(source: Source) -> bool:
    is_pcapng = source.head[:4] == b"\n\r\r\n" and source.head[8:12] in (
        b"\x1a\x2b\x3c\x4d",
        b"\x4d\x3c\x2b\x1a",
    )
    return is_pcapng or source.head[:4] in _MAGICS


def _read(source: Source) -> Iterator[Records]:
    from cmsim_traces.readers.packets import (
        read_packets,
    )  # dpkt is slow to load, and every file is tried here

    return read_packets(source)


FORMAT = Format("pcap", "network", _recognises, _read)
