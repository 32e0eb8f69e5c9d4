"""Finds the IP packet in a captured frame, by the frame's link type."""

from collections.abc import Callable, Hashable

import dpkt
from dpkt import ethernet, ip, ip6, loopback, sll, sll2

_IPV6_HEADER_BYTES = 40
_IPV6_NEXT_HEADER = 6  # the offset of that field
_FRAGMENT_HEADER_BYTES = 8
_LOOPBACK_HEADER_BYTES = 4
_SENT_BY_THIS_HOST = 4  # a cooked header's packet type
_VLAN_FRAME_START = bytes(12) + b"\x81\0"  # two blank Ethernet addresses, and the type of a VLAN tag


def _ipv6(data: bytes) -> ip6.IP6:
    """An IPv6 packet. dpkt fails on ESP after a fragment header, so that header is decoded apart."""
    if len(data) < _IPV6_HEADER_BYTES or data[_IPV6_NEXT_HEADER] != ip.IP_PROTO_FRAGMENT:
        return ip6.IP6(data)
    payload_start = _IPV6_HEADER_BYTES + _FRAGMENT_HEADER_BYTES
    fragment = ip6.IP6FragmentHeader(data[_IPV6_HEADER_BYTES:payload_start])
    length = int.from_bytes(data[4:_IPV6_NEXT_HEADER]) - _FRAGMENT_HEADER_BYTES
    if length <= 0:
        raise dpkt.UnpackError
    next_header = ip.IP_PROTO_NONE if fragment.frag_off else fragment.nxt  # only the first part has one
    header = bytearray(data[:_IPV6_HEADER_BYTES])
    header[4:_IPV6_NEXT_HEADER] = length.to_bytes(2)
    header[_IPV6_NEXT_HEADER] = next_header
    packet = ip6.IP6(bytes(header) + data[payload_start:])
    packet.extension_hdrs[ip.IP_PROTO_FRAGMENT] = fragment
    return packet


# dpkt's decoders of links, with ours of IPv6. They are subclasses so that dpkt's own stay as they are.
_BY_ETHER_TYPE = ethernet.Ethernet._typesw | {ethernet.ETH_TYPE_IP6: _ipv6}


class _Ethernet(ethernet.Ethernet):  # type: ignore[misc]
    _typesw = _BY_ETHER_TYPE


class _Cooked(sll.SLL):  # type: ignore[misc]
    _typesw = _BY_ETHER_TYPE


class _Cooked2(sll2.SLL2):  # type: ignore[misc]
    _typesw = _BY_ETHER_TYPE


def _raw_ip(data: bytes) -> dpkt.Packet:
    version = data[0] >> 4
    return _ipv6(data) if version == 6 else ip.IP(data)


def _loopback(data: bytes) -> dpkt.Packet:
    payload = data[_LOOPBACK_HEADER_BYTES:]
    version = payload[0] >> 4
    return _ipv6(payload) if version == 6 else loopback.Loopback(data)


# The decoder of each of pcap's link types.
LINKS: dict[int, Callable[[bytes], dpkt.Packet]] = {
    1: _Ethernet,
    113: _Cooked,
    276: _Cooked2,
    **dict.fromkeys((0, 108), _loopback),
    **dict.fromkeys((12, 14, 101, 228, 229), _raw_ip),
}


def ip_header(layer: dpkt.Packet) -> ip.IP | ip6.IP6 | None:
    """The IP packet inside a link's layers, if there is one."""
    while isinstance(layer, dpkt.Packet):
        if isinstance(layer, ip.IP | ip6.IP6):
            return layer
        if isinstance(layer, sll.SLL | sll2.SLL2) and layer.ethtype == ethernet.ETH_TYPE_8021Q:
            layer = _Ethernet(_VLAN_FRAME_START + bytes(layer.data))  # only Ethernet decodes the tags
            continue
        is_undecoded = isinstance(layer, ethernet.Ethernet) and isinstance(layer.data, bytes)
        if is_undecoded and layer.type in (ethernet.ETH_TYPE_IP, ethernet.ETH_TYPE_IP6):
            raise dpkt.UnpackError
        layer = layer.data
    return None


def way_of(link: dpkt.Packet) -> Hashable:
    """What a link's header says of where its frame was. It is the same when a packet is sent again."""
    if isinstance(link, ethernet.Ethernet):
        return link.src, *(tag.id for tag in getattr(link, "vlan_tags", ()))
    if isinstance(link, sll2.SLL2):
        return link.intindex, link.type
    if isinstance(link, sll.SLL):
        return link.type, link.hrd, link.hdr[: link.hlen]
    return None


def hides_interface(link: dpkt.Packet) -> bool:
    """Whether two interfaces can give a frame the same `way_of`, as a bridge and its port do."""
    return isinstance(link, sll.SLL)


def is_outgoing(link: dpkt.Packet) -> bool:
    """Whether the capturing host is known to have sent the frame."""
    return isinstance(link, sll.SLL | sll2.SLL2) and link.type == _SENT_BY_THIS_HOST
