"""What a captured frame's headers say: IP's, and those of TCP, UDP or ESP."""

import struct
from collections.abc import Hashable
from typing import NamedTuple

import dpkt
from dpkt import esp, ip, ip6, tcp, udp

from cmsim_traces.readers import links
from cmsim_traces.readers.captures import Frame
from cmsim_traces.trace import MAX_REQUEST_BYTES
from cmsim_traces.units import SECOND

TCP = 6
UDP = 17
ESP = 50
NAT_TRAVERSAL_PORT = 4500  # of ESP inside UDP (RFC 3948)
DAMAGE_ERRORS = (dpkt.Error, struct.error, LookupError, AttributeError, ValueError, RecursionError)
_PADDING = 128  # enough for the headers that a short snap length has cut
_LATEST = 2**40 * SECOND
_UDP_HEADER_BYTES = 8
_ESP_HEADER_BYTES = 8
_FRAGMENT_UNIT = 8  # bytes
_NAT_KEEPALIVE = b"\xff"
_WELL_KNOWN_PORTS = 1024
_SAMPLE_BYTES = 32
_SMALL_SEQUENCE = 1 << 16

End = tuple[bytes, int]  # an address and a port


class Segment(NamedTuple):
    """What the headers of a TCP, UDP or ESP packet say."""

    time: int  # picoseconds
    sender: End  # the port is 0 in ESP that is not inside UDP
    receiver: End
    protocol: int
    size: int  # of the payload, or of the whole ESP packet
    sample: bytes  # the start of that
    sequence: int = 0  # TCP's
    acknowledged: int = 0
    flags: int = 0
    is_outgoing: bool = False  # whether the capturing host is known to have sent it

    @property
    def is_in_udp(self) -> bool:
        return self.protocol == UDP or (self.protocol == ESP and self.receiver[1] != 0)

    @property
    def is_distinctive(self) -> bool:
        """Whether its content is random enough to tell it from other connections' packets."""
        if self.protocol == TCP:
            return self.sequence >= _SMALL_SEQUENCE
        return 2 * len(set(self.sample)) > _SAMPLE_BYTES


class Fragment(NamedTuple):
    """The part of its datagram that a packet holds, in bytes of IP's payload."""

    offset: int
    length: int
    is_last: bool


class Packet(NamedTuple):
    """An IP packet."""

    time: int
    place: Hashable  # where it was seen: the interface, and what the link's header says of its way
    hides_interface: bool  # whether `place` can be the same on two interfaces
    addresses: tuple[bytes, bytes]
    identifier: int  # IP's, which a datagram's fragments share; 0 in IPv6 that is not fragmented
    protocol: int
    fragment: Fragment | None
    segment: Segment | None  # None in later fragments, and in other protocols


def protocol_name(number: int) -> str:
    return str(ip.get_ip_proto_name(number) or f"IP protocol {number}")


def packet_of(frame: Frame) -> Packet | None:
    """The IP packet in a frame, if any. Sizes come from the headers, since the data may be cut off."""
    is_cut = len(frame.data) < frame.length
    data = frame.data + bytes(_PADDING) if is_cut else frame.data
    link = links.LINKS[frame.link](data)
    header = links.ip_header(link)
    if header is None:
        return None
    protocol, transport, length = _ip_payload(header)
    identifier, fragment = _fragment(header, length)
    segment = None
    if protocol in (TCP, UDP, ESP) and not (fragment and fragment.offset):
        segment = _segment(frame.time, header, transport, length, uncaptured=frame.length - len(data))
        if not 0 <= segment.size <= MAX_REQUEST_BYTES or not 0 <= frame.time < _LATEST:
            raise dpkt.UnpackError
        if links.is_outgoing(link):
            segment = segment._replace(is_outgoing=True)
    return Packet(
        time=frame.time,
        place=(frame.interface, links.way_of(link)),
        hides_interface=links.hides_interface(link),
        addresses=(header.src, header.dst),
        identifier=identifier,
        protocol=protocol,
        fragment=fragment,
        segment=segment,
    )


def _ip_payload(header: ip.IP | ip6.IP6) -> tuple[int, dpkt.Packet | bytes, int]:
    """An IP packet's protocol, its payload, and that payload's length, or 0 if the header gives none."""
    if isinstance(header, ip.IP):
        return header.p, header.data, header.len - 4 * header.hl if header.len else 0
    length = header.plen
    for extension in header.all_extension_headers:
        if isinstance(extension, ip6.IP6ESPHeader):
            return ESP, extension, length
        if header.plen:
            length -= extension.length
        if getattr(extension, "frag_off", 0):
            return extension.nxt, b"", length
    return header.p, header.data, length


def _fragment(header: ip.IP | ip6.IP6, length: int) -> tuple[int, Fragment | None]:
    """A packet's identifier, and which part of its datagram it holds if that is not the whole."""
    if isinstance(header, ip.IP):
        identifier = header.id
        offset = header.offset
        has_more = header.mf
    elif (extension := header.extension_hdrs.get(ip.IP_PROTO_FRAGMENT)) is not None:
        identifier = extension.id
        offset = extension.frag_off
        has_more = extension.m_flag
    else:
        return 0, None
    if not offset and not has_more:
        return identifier, None
    return identifier, Fragment(offset * _FRAGMENT_UNIT, length, is_last=not has_more)


def _segment(
    time: int, header: ip.IP | ip6.IP6, transport: dpkt.Packet | bytes, length: int, *, uncaptured: int
) -> Segment:
    """The segment that is an IP packet's payload. With segmentation offload, its `length` may be 0."""
    if isinstance(transport, esp.ESP | ip6.IP6ESPHeader):
        if not transport.spi:  # no association has it, so it is the padding of a frame that was cut
            raise dpkt.UnpackError
        size = length or _ESP_HEADER_BYTES + len(transport.data) + uncaptured
        sample = (transport.pack_hdr() + transport.data)[:_SAMPLE_BYTES]
        return Segment(time, (header.src, 0), (header.dst, 0), ESP, size, sample)
    if not isinstance(transport, tcp.TCP | udp.UDP):
        raise dpkt.UnpackError
    sender = (header.src, transport.sport)
    receiver = (header.dst, transport.dport)
    sample = transport.data[:_SAMPLE_BYTES]
    if isinstance(transport, udp.UDP):
        return _udp_segment(Segment(time, sender, receiver, UDP, transport.ulen - _UDP_HEADER_BYTES, sample))
    size = length - 4 * transport.off if length else len(transport.data) + uncaptured
    return Segment(time, sender, receiver, TCP, size, sample, transport.seq, transport.ack, transport.flags)


def _udp_segment(datagram: Segment) -> Segment:
    """A UDP datagram as it is, or as the ESP packet or the empty keepalive that it carries through a NAT."""
    ports = (datagram.sender[1], datagram.receiver[1])
    if NAT_TRAVERSAL_PORT not in ports or min(ports) < _WELL_KNOWN_PORTS:
        return datagram
    if datagram.size == 1 and datagram.sample.startswith(_NAT_KEEPALIVE):
        return datagram._replace(size=0)
    has_spi = any(datagram.sample[:4])  # four zeros mark the key exchange, which shares the port
    return datagram._replace(protocol=ESP) if has_spi and datagram.size >= _ESP_HEADER_BYTES else datagram
