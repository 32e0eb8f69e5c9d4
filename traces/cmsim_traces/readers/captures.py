"""The frames of pcap and pcapng files.

dpkt decodes each record. Its own readers would take a cut-off file for a whole one, and every interface
for the first, so the walk through the file is ours.
"""

import struct
from collections.abc import Iterator
from typing import NamedTuple

import dpkt
from dpkt import pcap, pcapng

from cmsim_traces.readers.binary import Cursor
from cmsim_traces.readers.source import Source
from cmsim_traces.units import SECOND

_BLOCKS = {
    pcapng.PCAPNG_BT_IDB: (pcapng.InterfaceDescriptionBlock, pcapng.InterfaceDescriptionBlockLE),
    pcapng.PCAPNG_BT_EPB: (pcapng.EnhancedPacketBlock, pcapng.EnhancedPacketBlockLE),
    pcapng.PCAPNG_BT_PB: (pcapng.PacketBlock, pcapng.PacketBlockLE),
}
_SECTION = pcapng.PCAPNG_BT_SHB.to_bytes(4)


class Frame(NamedTuple):
    time: int  # picoseconds
    link: int
    data: bytes
    length: int  # on the wire


class _Interface(NamedTuple):
    link: int
    ticks: int  # in a second
    offset: int


def frames(source: Source) -> Iterator[Frame]:
    cursor = Cursor(source)
    return _pcapng(source, cursor) if cursor.peek(4) == _SECTION else _pcap(source, cursor)


def _pcap(source: Source, cursor: Cursor) -> Iterator[Frame]:
    magic = int.from_bytes(cursor.peek(4))
    if magic not in pcap.MAGIC_TO_PKT_HDR:
        raise source.error("this is no pcap or pcapng file; leave out --format to have it detected")
    record = pcap.MAGIC_TO_PKT_HDR[magic]
    header = (pcap.LEFileHdr if record.__hdr_fmt__[0] == "<" else pcap.FileHdr)(cursor.record(24, 24))
    tick = 10**3 if magic in (pcap.TCPDUMP_MAGIC_NANO, pcap.PMUDPCT_MAGIC_NANO) else 10**6
    while cursor.peek(1):
        it = record(cursor.start_of_record(record.__hdr_len__))
        data = cursor.record(record.__hdr_len__ + it.caplen, 0)[record.__hdr_len__ :]
        yield Frame(it.tv_sec * SECOND + it.tv_usec * tick, header.linktype & 0xFFFF, data, it.len)


def _pcapng(source: Source, cursor: Cursor) -> Iterator[Frame]:
    little, interfaces = False, list[_Interface]()
    while cursor.peek(1):
        offset, start = cursor.offset, cursor.start_of_record(12)
        if start[:4] == _SECTION:
            little, interfaces = int.from_bytes(start[8:]) != pcapng.BYTE_ORDER_MAGIC, []
        kind, length = struct.unpack_from("<2I" if little else ">2I", start)
        data = cursor.record(length, 12)
        if kind == pcapng.PCAPNG_BT_SPB:
            raise source.error(f"the packet at byte {offset} has no timestamp")
        try:
            block = _BLOCKS[kind][little](data) if kind in _BLOCKS else None
            if block is not None and kind == pcapng.PCAPNG_BT_IDB:
                interfaces.append(_interface(block, little))
            elif block is not None:
                link, ticks, seconds = interfaces[block.iface_id]
                time = (block.ts_high << 32 | block.ts_low) * SECOND // ticks + seconds * SECOND
                yield Frame(time, link, block.pkt_data, block.pkt_len)
        except (dpkt.Error, struct.error, LookupError, ValueError):
            raise source.error(f"damaged record at byte {offset}") from None


def _interface(block: pcapng.InterfaceDescriptionBlock, little: bool) -> _Interface:
    options = {option.code: option.data for option in block.opts}
    power = options.get(pcapng.PCAPNG_OPT_IF_TSRESOL, b"\6")[0]
    offset = int.from_bytes(
        options.get(pcapng.PCAPNG_OPT_IF_TSOFFSET, b""), "little" if little else "big", signed=True
    )
    return _Interface(block.linktype, 2 ** (power & 127) if power & 128 else 10**power, offset)
