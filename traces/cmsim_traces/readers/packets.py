"""From captured frames to requests: one for each TCP or UDP payload."""

import struct
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import dpkt
from dpkt import ethernet, ip, ip6, loopback, sll, sll2, tcp, udp

from cmsim_traces.readers.binary import BATCH_ROWS
from cmsim_traces.readers.captures import Frame, frames
from cmsim_traces.readers.records import Records
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import MAX_REQUEST_BYTES
from cmsim_traces.units import SECOND

_PADDING = 128  # enough for the headers that a short snap length has cut
_LATEST = 2**40 * SECOND


def _raw(data: bytes) -> Any:
    return (ip6.IP6 if data[0] >> 4 == 6 else ip.IP)(data)


_LINKS: dict[int, Callable[[bytes], Any]] = {
    1: ethernet.Ethernet,
    113: sll.SLL,
    276: sll2.SLL2,
    **dict.fromkeys((0, 108), loopback.Loopback),
    **dict.fromkeys((12, 14, 101, 228, 229), _raw),
}


class _Segment(NamedTuple):
    sender: tuple[bytes, int]
    receiver: tuple[bytes, int]
    protocol: int
    size: int
    opens: int | None  # the sequence number of a first SYN
    accepts: bool


def _segment(frame: Frame) -> _Segment | None:
    """None if it holds no TCP or UDP header. Sizes come from the headers, since the data may be cut off."""
    data = frame.data + bytes(_PADDING * (len(frame.data) < frame.length))
    packet = _LINKS[frame.link](data)
    while isinstance(packet, dpkt.Packet) and not isinstance(packet, ip.IP | ip6.IP6):
        if isinstance(packet, sll.SLL | sll2.SLL2) and packet.ethtype == ethernet.ETH_TYPE_8021Q:
            packet = ethernet.Ethernet(bytes(12) + b"\x81\0" + bytes(packet.data))
        elif (
            isinstance(packet, ethernet.Ethernet)
            and isinstance(packet.data, bytes)
            and packet.type in (0x800, 0x86DD)
        ):
            raise dpkt.UnpackError
        else:
            packet = packet.data
    if isinstance(packet, ip.IP):
        length, later_fragment = packet.len and packet.len - 4 * packet.hl, packet.offset
    elif isinstance(packet, ip6.IP6):
        length = packet.plen and packet.plen - sum(header.length for header in packet.all_extension_headers)
        later_fragment = any(getattr(header, "frag_off", 0) for header in packet.all_extension_headers)
    else:
        return None
    inner, protocol = packet.data, getattr(packet, "p", None)
    if later_fragment or protocol not in (ip.IP_PROTO_TCP, ip.IP_PROTO_UDP):
        return None
    if isinstance(inner, udp.UDP):
        size, flags = inner.ulen - 8, 0
    elif isinstance(inner, tcp.TCP):
        # With segmentation offload the IP header may give no length.
        size, flags = (
            length - 4 * inner.off if length else len(inner.data) + frame.length - len(data),
            inner.flags,
        )
    else:
        raise dpkt.UnpackError
    if not 0 <= size <= MAX_REQUEST_BYTES or not 0 <= frame.time < _LATEST:
        raise dpkt.UnpackError
    syn, ack = flags & tcp.TH_SYN, flags & tcp.TH_ACK
    ends = (packet.src, inner.sport), (packet.dst, inner.dport)
    return _Segment(*ends, protocol, size, inner.seq if syn and not ack else None, bool(syn and ack))


def read_packets(source: Source) -> Iterator[Records]:
    source.assume(
        "times are the capture's own",
        "each TCP or UDP payload is a request, also when it is sent again, and its connection is the session",
        "the server answered the SYN, or else has the lower port; what it sends is encrypted",
    )
    # By a hash of its two ends: the SYN's number, and whether the lower end is the server.
    connections: dict[int, tuple[int, bool]] = {}
    rows, left_out = [], Counter[str]()
    for number, frame in enumerate(frames(source), 1):
        if frame.link not in _LINKS:
            raise source.error(
                f"packet {number} has link type {frame.link}, not Ethernet, loopback, cooked or raw IP"
            )
        try:
            it = _segment(frame)
        except (dpkt.Error, struct.error, LookupError, AttributeError, ValueError, RecursionError):
            source.bad_lines(1, f"packet {number}: its headers are damaged, or cut off by the snap length")
            continue
        if it is None:
            left_out["are not TCP or UDP, or are later fragments"] += 1
            continue
        low, high = sorted((it.sender, it.receiver), key=lambda end: end[::-1])
        key = hash((low, high, it.protocol))
        if it.opens is not None:
            connections[key] = it.opens, it.receiver == low
        elif it.accepts:
            connections.setdefault(key, (-1, it.sender == low))
        opened, low_serves = connections.get(key, (-1, True))
        server = low if low_serves else high
        if not it.size:
            left_out["have no payload"] += 1
            continue
        rows.append(
            (*divmod(frame.time, SECOND), it.size, hash((key, opened)), it.sender != server, server[1])
        )
        if len(rows) == BATCH_ROWS:
            yield Records.of(rows)
            rows.clear()
    source.assume(*(f"{count:,} packets {why}, and are left out" for why, count in left_out.items()))
    yield Records.of(rows)
