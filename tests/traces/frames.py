"""Builds packets header by header, for the captures that samples.py's plain ones cannot show."""

import random
import socket
import struct

from traces.samples import START

TCP, UDP, ESP, ICMP = 6, 17, 50, 1
SYN, SYN_ACK, ACK = 0x02, 0x12, 0x10
CLIENT, SERVER = "192.0.2.1", "192.0.2.99"
CLIENT_6, SERVER_6 = "2001:db8::1", "2001:db8::99"


def noise(size, seed=0):
    """What ciphertext looks like."""
    return random.Random(seed).randbytes(size)


def tcp(ports, payload=b"", flags=ACK, sequence=3_000_000):
    return struct.pack(">2H2I2B3H", *ports, sequence, 1, 0x50, flags, 999, 0, 0) + payload


def udp(ports, payload):
    return struct.pack(">4H", *ports, 8 + len(payload), 0) + payload


def esp(spi, size, sequence=1):
    return struct.pack(">2I", spi, sequence) + noise(size - 8, sequence)


def ip(sender, receiver, protocol, payload, identifier=0, offset=0, has_more=False):
    """An IPv4 or IPv6 packet, as its addresses say."""
    if ":" not in sender:
        fragment = has_more << 13 | offset // 8
        header = struct.pack(">Bx3H2B2x", 0x45, 20 + len(payload), identifier, fragment, 64, protocol)
        return header + socket.inet_aton(sender) + socket.inet_aton(receiver) + payload
    if offset or has_more:
        payload = struct.pack(">BxHI", protocol, offset | has_more, identifier) + payload
        protocol = 44
    addresses = b"".join(socket.inet_pton(socket.AF_INET6, it) for it in (sender, receiver))
    return struct.pack(">IH2B", 6 << 28, len(payload), protocol, 64) + addresses + payload


def fragments(sender, receiver, protocol, payload, identifier=7):
    parts = [(offset, payload[offset : offset + 1200]) for offset in range(0, len(payload), 1200)]
    return [
        ip(sender, receiver, protocol, part, identifier, offset, has_more=offset + 1200 < len(payload))
        for offset, part in parts
    ]


def _ether_type(packet):
    return 0x86DD if packet[0] >> 4 == 6 else 0x0800


def cooked(packet, interface, outgoing=False):
    """A frame of link type 113, which names no interface but has its address."""
    return struct.pack(">3HQH", 4 * outgoing, 1, 6, interface << 16, _ether_type(packet)) + packet


def cooked_2(packet, interface, outgoing=False):
    """A frame of link type 276."""
    return struct.pack(">H2xIH2B8x", _ether_type(packet), interface, 1, 4 * outgoing, 6) + packet


def capture(frames, link=101, snap=65535):
    """A pcap file of (microseconds, data). Its link is raw IP unless it is given."""
    content = struct.pack("<I2H4I", 0xA1B2C3D4, 2, 4, 0, 0, snap, link)
    for time, data in frames:
        seconds, microseconds = divmod(time, 10**6)
        content += (
            struct.pack("<4I", START + seconds, microseconds, len(data[:snap]), len(data)) + data[:snap]
        )
    return content
