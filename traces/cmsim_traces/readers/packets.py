"""From captured frames to requests: one for each TCP or UDP payload."""

import struct
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

import dpkt
from dpkt import ethernet, ip, ip6, loopback, sll, sll2, tcp, udp

from cmsim_traces.readers.captures import Frame, frames
from cmsim_traces.readers.records import Row
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import MAX_REQUEST_BYTES
from cmsim_traces.units import SECOND

_PADDING = 128  # enough for the headers that a short snap length has cut
_LATEST = 2**40 * SECOND
_UDP_HEADER_BYTES = 8
_VLAN_FRAME_START = bytes(12) + b"\x81\0"  # two blank Ethernet addresses, and the type of a VLAN tag
_DAMAGE_ERRORS = (dpkt.Error, struct.error, LookupError, AttributeError, ValueError, RecursionError)

_End = tuple[bytes, int]  # an address and a port


def _raw_ip(data: bytes) -> dpkt.Packet:
    version = data[0] >> 4
    return ip6.IP6(data) if version == 6 else ip.IP(data)


# The decoder of each of pcap's link types.
_LINKS: dict[int, Callable[[bytes], dpkt.Packet]] = {
    1: ethernet.Ethernet,
    113: sll.SLL,
    276: sll2.SLL2,
    **dict.fromkeys((0, 108), loopback.Loopback),
    **dict.fromkeys((12, 14, 101, 228, 229), _raw_ip),
}


class _Segment(NamedTuple):
    """What the headers of a TCP or UDP packet say."""

    sender: _End
    receiver: _End
    protocol: int
    size: int  # of the payload
    opens: int | None  # the sequence number, if this is a connection's first SYN
    accepts: bool  # whether this is the answer to that SYN


class _Connection(NamedTuple):
    """What is known about the latest connection between two ends."""

    first_sequence: int  # tells it from earlier ones between the same ends
    lower_end_serves: bool


_UNSEEN_SYN = -1
_WITHOUT_HANDSHAKE = _Connection(_UNSEEN_SYN, lower_end_serves=True)


def packet_rows(source: Source) -> Iterator[Row]:
    """The requests in a capture."""
    source.assume(
        "times are the capture's own",
        "each TCP or UDP payload is a request, also when it is sent again, and its connection is the session",
        "the server answered the SYN, or else has the lower port; what it sends is encrypted",
    )
    connections: dict[int, _Connection] = {}  # by a hash of their ends
    left_out = Counter[str]()
    for number, frame in enumerate(frames(source), 1):
        if frame.link not in _LINKS:
            raise source.error(
                f"packet {number} has link type {frame.link}, not Ethernet, loopback, cooked or raw IP"
            )
        try:
            segment = _segment(frame)
        except _DAMAGE_ERRORS:
            source.bad_lines(1, f"packet {number}: its headers are damaged, or cut off by the snap length")
            continue
        if segment is None:
            left_out["are not TCP or UDP, or are later fragments"] += 1
            continue
        session, server = _session_and_server(segment, connections)
        if not segment.size:
            left_out["have no payload"] += 1
            continue
        seconds, picoseconds = divmod(frame.time, SECOND)
        _, server_port = server
        yield seconds, picoseconds, segment.size, session, segment.sender != server, server_port
    source.assume(*(f"{count:,} packets {why}, and are left out" for why, count in left_out.items()))


def _session_and_server(segment: _Segment, connections: dict[int, _Connection]) -> tuple[int, _End]:
    """The key of a segment's session, and the end that serves it. A handshake updates `connections`."""
    lower, higher = sorted((segment.sender, segment.receiver), key=lambda end: end[::-1])  # by port first
    key = hash((lower, higher, segment.protocol))
    if segment.opens is not None:
        connections[key] = _Connection(segment.opens, lower_end_serves=segment.receiver == lower)
    elif segment.accepts:
        connections.setdefault(key, _Connection(_UNSEEN_SYN, lower_end_serves=segment.sender == lower))
    connection = connections.get(key, _WITHOUT_HANDSHAKE)
    server = lower if connection.lower_end_serves else higher
    return hash((key, connection.first_sequence)), server


def _segment(frame: Frame) -> _Segment | None:
    """A frame's TCP or UDP segment, if any. Its size comes from the headers, as its data may be cut off."""
    is_cut = len(frame.data) < frame.length
    data = frame.data + bytes(_PADDING) if is_cut else frame.data
    packet = _ip_packet(_LINKS[frame.link](data))
    if packet is None:
        return None
    ip_payload_bytes, is_later_fragment = _ip_payload(packet)
    protocol = getattr(packet, "p", None)
    if is_later_fragment or protocol not in (ip.IP_PROTO_TCP, ip.IP_PROTO_UDP):
        return None

    transport = packet.data
    if isinstance(transport, udp.UDP):
        flags = 0
        size = transport.ulen - _UDP_HEADER_BYTES
    elif isinstance(transport, tcp.TCP):
        flags = transport.flags
        if ip_payload_bytes:
            size = ip_payload_bytes - 4 * transport.off
        else:  # with segmentation offload, the IP header may give no length
            size = len(transport.data) + frame.length - len(data)
    else:
        raise dpkt.UnpackError
    if not 0 <= size <= MAX_REQUEST_BYTES or not 0 <= frame.time < _LATEST:
        raise dpkt.UnpackError

    syn = flags & tcp.TH_SYN
    ack = flags & tcp.TH_ACK
    sender = (packet.src, transport.sport)
    receiver = (packet.dst, transport.dport)
    opens = transport.seq if syn and not ack else None
    return _Segment(sender, receiver, protocol, size, opens, accepts=bool(syn and ack))


def _ip_packet(layer: dpkt.Packet) -> ip.IP | ip6.IP6 | None:
    """The IP packet inside a link's layers, if there is one."""
    while isinstance(layer, dpkt.Packet):
        if isinstance(layer, ip.IP | ip6.IP6):
            return layer
        if isinstance(layer, sll.SLL | sll2.SLL2) and layer.ethtype == ethernet.ETH_TYPE_8021Q:
            layer = ethernet.Ethernet(_VLAN_FRAME_START + bytes(layer.data))  # only Ethernet decodes the tags
            continue
        is_undecoded = isinstance(layer, ethernet.Ethernet) and isinstance(layer.data, bytes)
        if is_undecoded and layer.type in (ethernet.ETH_TYPE_IP, ethernet.ETH_TYPE_IP6):
            raise dpkt.UnpackError
        layer = layer.data
    return None


def _ip_payload(packet: ip.IP | ip6.IP6) -> tuple[int, bool]:
    """The length of an IP packet's payload, or 0 if it gives none, and whether it is a later fragment."""
    if isinstance(packet, ip.IP):
        length = packet.len - 4 * packet.hl if packet.len else 0
        return length, packet.offset != 0
    extensions = packet.all_extension_headers
    length = packet.plen - sum(header.length for header in extensions) if packet.plen else 0
    return length, any(getattr(header, "frag_off", 0) for header in extensions)
