"""The sessions of a capture: its TCP and UDP connections, and its ESP tunnels."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from dpkt import tcp

from cmsim_traces.readers.headers import TCP, End, Segment
from cmsim_traces.trace import NO, UNKNOWN, YES

_UNSEEN = -1  # in place of a sequence number
_HELLO = re.compile(rb"\x16\x03[\0-\4]..[\1\2]\0", re.DOTALL)  # the TLS record of a client's or a server's


class Membership(NamedTuple):
    """A segment's place in its connection."""

    session: int
    server: End
    opened: int  # YES, NO or UNKNOWN


@dataclass(slots=True)
class _Connection:
    """What is known about the latest connection between two ends."""

    lower_end_serves: bool = True
    first_sequence: int = _UNSEEN  # of its SYN, which tells it from earlier ones between the same ends
    answer_sequence: int = _UNSEEN  # of the answer to its SYN
    has_payload: bool = False

    @property
    def has_handshake(self) -> bool:
        return self.first_sequence != _UNSEEN or self.answer_sequence != _UNSEEN


class Connections:
    """Follows a capture's TCP and UDP connections, segment by segment."""

    def __init__(self) -> None:
        self._latest: dict[int, _Connection] = {}  # by a hash of their ends
        self.opened = 0  # TCP connections whose opening was seen
        self.established = 0  # and the others

    def place(self, segment: Segment) -> Membership:
        lower, higher = sorted((segment.sender, segment.receiver), key=lambda end: end[::-1])  # by port first
        key = hash((lower, higher, segment.protocol))
        if segment.protocol != TCP:
            return Membership(key, lower, UNKNOWN)
        connection = self._latest.get(key) or _Connection()
        if segment.flags & tcp.TH_SYN:
            connection = _after_syn(connection, segment, from_lower_end=segment.sender == lower)
        self._latest[key] = connection
        server = lower if connection.lower_end_serves else higher
        return Membership(hash((key, connection.first_sequence)), server, self._opened(connection, segment))

    def _opened(self, connection: _Connection, segment: Segment) -> int:
        """Whether a segment is the first payload of a connection whose opening is in the capture."""
        if connection.has_payload or not segment.size:
            return NO
        connection.has_payload = True
        # A capture that was filtered down to TLS has lost its SYNs, but not its hellos.
        if connection.has_handshake or _HELLO.match(segment.sample):
            self.opened += 1
            return YES
        self.established += 1
        return NO


def _after_syn(connection: _Connection, segment: Segment, *, from_lower_end: bool) -> _Connection:
    """The connection between a SYN's ends from now on. A SYN that is only sent again changes nothing."""
    if not segment.flags & tcp.TH_ACK:
        if segment.sequence == connection.first_sequence:
            return connection
        return _Connection(lower_end_serves=not from_lower_end, first_sequence=segment.sequence)
    if not connection.has_handshake:
        return _Connection(lower_end_serves=from_lower_end, answer_sequence=segment.sequence)
    if connection.answer_sequence not in (_UNSEEN, segment.sequence):  # it answers a SYN that was not seen
        connection.has_payload = False
    connection.answer_sequence = segment.sequence
    return connection


class Tunnels:
    """A capture's security associations: each is one way of an ESP tunnel, and is named by an SPI."""

    def __init__(self) -> None:
        self._addresses: dict[int, tuple[bytes, bytes]] = {}  # by session, its sender and its receiver
        self._own_addresses: set[bytes] = set()  # of the capturing host

    def session(self, segment: Segment) -> int:
        sender, _ = segment.sender
        receiver, _ = segment.receiver
        session = hash((segment.sample[:4], receiver))  # each receiver chooses its own SPIs
        self._addresses.setdefault(session, (sender, receiver))
        if segment.is_outgoing:
            self._own_addresses.add(sender)
        return session

    def inbound(self) -> list[int]:
        """The sessions that the gateway receives.

        The gateway is the capturing host, or else the end with more peers, or else the first to send.
        """
        peers: defaultdict[bytes, set[bytes]] = defaultdict(set)
        for sender, receiver in self._addresses.values():
            peers[sender].add(receiver)
            peers[receiver].add(sender)
        rank = {
            address: (address in self._own_addresses, len(its_peers), -order)
            for order, (address, its_peers) in enumerate(peers.items())
        }
        return [
            session
            for session, (sender, receiver) in self._addresses.items()
            if rank[receiver] > rank[sender]
        ]
