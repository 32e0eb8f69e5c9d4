"""Joins the fragments of IP datagrams, so that each datagram is one segment of its whole size."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from cmsim_traces.readers.headers import Fragment, Packet, Segment
from cmsim_traces.units import SECOND

_PATIENCE = 60 * SECOND  # RFC 8200's time for reassembly
_IPV4_ADDRESS_BYTES = 4


@dataclass
class _Datagram:
    time: int
    head: Segment | None = None  # what its first fragment says
    lengths: dict[int, int] = field(default_factory=dict)  # of its fragments, by offset
    total: int | None = None  # known from its last fragment


class Fragments:
    """The datagrams of which a capture has shown only a part so far."""

    def __init__(self) -> None:
        self._waiting: dict[Hashable, _Datagram] = {}
        self.headless_packets = 0  # fragments whose first one never came, so that no connection is known
        self.headless_bytes = 0
        self.endless_datagrams = 0  # those whose last fragment never came, so that their size is not known

    def add(self, packet: Packet, fragment: Fragment) -> Iterator[Segment]:
        """The datagram that a fragment completes, and any earlier one whose identifier it takes over."""
        is_ipv4 = len(packet.addresses[0]) == _IPV4_ADDRESS_BYTES
        key = (packet.addresses, packet.identifier, packet.protocol if is_ipv4 else None)
        earlier = self._waiting.get(key)
        if earlier and (fragment.offset in earlier.lengths or packet.time - earlier.time > _PATIENCE):
            yield from self._joined(self._waiting.pop(key))
        datagram = self._waiting.setdefault(key, _Datagram(packet.time))
        datagram.lengths[fragment.offset] = fragment.length
        datagram.head = datagram.head or packet.segment
        if fragment.is_last:
            datagram.total = fragment.offset + fragment.length
        if datagram.head and datagram.total is not None and sum(datagram.lengths.values()) >= datagram.total:
            yield from self._joined(self._waiting.pop(key))

    def unfinished(self) -> Iterator[Segment]:
        """The datagrams that still lack a fragment when the capture ends."""
        for datagram in self._waiting.values():
            yield from self._joined(datagram)

    def _joined(self, datagram: _Datagram) -> Iterator[Segment]:
        head = datagram.head
        if head is None:
            self.headless_packets += len(datagram.lengths)
            self.headless_bytes += sum(datagram.lengths.values())
            return
        if head.is_in_udp:  # whose header gives the whole size
            yield head
            return
        if datagram.total is None:
            self.endless_datagrams += 1
        end = max(offset + length for offset, length in datagram.lengths.items())
        yield head._replace(size=head.size + max(0, end - datagram.lengths[0]))
