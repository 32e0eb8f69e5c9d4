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
from cmsim_traces.units import SECOND, TIME_UNITS

# The pcapng blocks that matter, each with its big-endian and its little-endian decoder.
_DECODERS = {
    pcapng.PCAPNG_BT_IDB: (pcapng.InterfaceDescriptionBlock, pcapng.InterfaceDescriptionBlockLE),
    pcapng.PCAPNG_BT_EPB: (pcapng.EnhancedPacketBlock, pcapng.EnhancedPacketBlockLE),
    pcapng.PCAPNG_BT_PB: (pcapng.PacketBlock, pcapng.PacketBlockLE),
}
_SECTION = pcapng.PCAPNG_BT_SHB.to_bytes(4)
_PCAP_HEADER_BYTES = 24
_SHORTEST_BLOCK = 12


class Frame(NamedTuple):
    """One captured packet. A snap length may have made `data` shorter than `length`."""

    time: int  # picoseconds
    link: int
    data: bytes
    length: int  # on the wire
    interface: int = 0  # pcapng's number for it


class _Interface(NamedTuple):
    link: int
    ticks_per_second: int
    offset_seconds: int


def frames(source: Source) -> Iterator[Frame]:
    cursor = Cursor(source)
    return _pcapng(source, cursor) if cursor.peek(4) == _SECTION else _pcap(source, cursor)


def _pcap(source: Source, cursor: Cursor) -> Iterator[Frame]:
    magic = int.from_bytes(cursor.peek(4))
    if magic not in pcap.MAGIC_TO_PKT_HDR:
        raise source.error("this is no pcap or pcapng file; leave out --format to have it detected")
    packet_header = pcap.MAGIC_TO_PKT_HDR[magic]
    header_bytes = packet_header.__hdr_len__
    is_little_endian = packet_header.__hdr_fmt__.startswith("<")
    file_header = pcap.LEFileHdr if is_little_endian else pcap.FileHdr
    link = file_header(cursor.record(_PCAP_HEADER_BYTES)).linktype & 0xFFFF  # the higher bits are flags
    has_nanoseconds = magic in (pcap.TCPDUMP_MAGIC_NANO, pcap.PMUDPCT_MAGIC_NANO)
    tick = TIME_UNITS["ns" if has_nanoseconds else "us"]
    while cursor.peek(1):
        header = packet_header(cursor.start_of_record(header_bytes))
        record = cursor.record(header_bytes + header.caplen)
        time = header.tv_sec * SECOND + header.tv_usec * tick
        yield Frame(time, link, record[header_bytes:], header.len)


def _pcapng(source: Source, cursor: Cursor) -> Iterator[Frame]:
    # Each section has its own byte order and interfaces.
    is_little_endian = False
    interfaces: list[_Interface] = []
    while cursor.peek(1):
        offset = cursor.offset
        start = cursor.start_of_record(_SHORTEST_BLOCK)
        if start.startswith(_SECTION):
            is_little_endian = int.from_bytes(start[8:]) != pcapng.BYTE_ORDER_MAGIC
            interfaces = []
        block_type, length = struct.unpack_from("<2I" if is_little_endian else ">2I", start)
        data = cursor.record(length, shortest=_SHORTEST_BLOCK)
        if block_type == pcapng.PCAPNG_BT_SPB:
            raise source.error(f"the packet at byte {offset} has no timestamp")
        if block_type not in _DECODERS:
            continue
        big_endian, little_endian = _DECODERS[block_type]
        try:
            block = little_endian(data) if is_little_endian else big_endian(data)
            if block_type == pcapng.PCAPNG_BT_IDB:
                interfaces.append(_interface(block, is_little_endian))
            else:
                yield _frame(block, interfaces[block.iface_id])
        except (dpkt.Error, struct.error, LookupError, ValueError):
            raise source.error(f"damaged record at byte {offset}") from None


def _frame(block: pcapng.EnhancedPacketBlock, interface: _Interface) -> Frame:
    ticks = (block.ts_high << 32) | block.ts_low
    time = ticks * SECOND // interface.ticks_per_second + interface.offset_seconds * SECOND
    return Frame(time, interface.link, block.pkt_data, block.pkt_len, block.iface_id)


def _interface(block: pcapng.InterfaceDescriptionBlock, is_little_endian: bool) -> _Interface:
    options = {option.code: option.data for option in block.opts}
    # The resolution is a negative power of 10, or of 2 if its top bit is set. The default is microseconds.
    resolution = options.get(pcapng.PCAPNG_OPT_IF_TSRESOL, b"\6")[0]
    base = 2 if resolution & 0x80 else 10
    offset = options.get(pcapng.PCAPNG_OPT_IF_TSOFFSET, b"")
    return _Interface(
        link=block.linktype,
        ticks_per_second=base ** (resolution & 0x7F),
        offset_seconds=int.from_bytes(offset, "little" if is_little_endian else "big", signed=True),
    )
