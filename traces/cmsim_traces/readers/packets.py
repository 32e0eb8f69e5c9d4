"""From captured frames to requests: one for each TCP or UDP payload, and for each ESP packet."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from cmsim_traces.readers.captures import frames
from cmsim_traces.readers.connections import Connections, Tunnels
from cmsim_traces.readers.fragments import Fragments
from cmsim_traces.readers.headers import (
    DAMAGE_ERRORS,
    ESP,
    NAT_TRAVERSAL_PORT,
    Packet,
    Segment,
    packet_of,
    protocol_name,
)
from cmsim_traces.readers.left_out import SIZEABLE_SHARE, LeftOut
from cmsim_traces.readers.links import LINKS
from cmsim_traces.readers.records import Records, Row, in_batches
from cmsim_traces.readers.sightings import Sightings
from cmsim_traces.readers.source import Source
from cmsim_traces.trace import NO, UNKNOWN
from cmsim_traces.units import SECOND

_NO_PORT = -1  # in place of the server's, for ESP that is not inside UDP


class Capture:
    """Reads one capture, and keeps count of what it holds besides requests."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._sightings = Sightings()
        self._fragments = Fragments()
        self._connections = Connections()
        self._tunnels = Tunnels()
        self._left_out = LeftOut()
        self._other_links = Counter[int]()
        self._wire_bytes = 0  # of all frames but copies
        self._esp_bytes = 0
        self._plain_bytes = 0  # of TCP's and UDP's payloads

    def records(self) -> list[Records]:
        # Which end of a tunnel is the gateway shows only once the whole capture has been read.
        batches = list(in_batches(self._rows(), optional=["opened"]))
        inbound = np.array(self._tunnels.inbound(), np.int64).astype(np.uint64)
        for batch in batches:
            batch.decrypt |= np.isin(batch.session, inbound)
            ports = batch.device if self._source.options.device else None
            batch.device = None if ports is None else np.where(ports == _NO_PORT, "esp", ports.astype(str))
            if (batch.optional["opened"] == UNKNOWN).all():
                batch.optional.clear()
        self._say_how_it_was_read()
        self._warn()
        return batches

    def _rows(self) -> Iterator[Row]:
        for seen in self._segments():
            segment = self._sightings.untranslated(seen)
            seconds, picoseconds = divmod(segment.time, SECOND)
            if segment.protocol == ESP:
                self._esp_bytes += segment.size
                port = NAT_TRAVERSAL_PORT if segment.is_in_udp else _NO_PORT
                yield seconds, picoseconds, segment.size, self._tunnels.session(segment), False, port, NO
                continue
            session, server, opened = self._connections.place(segment)
            if not segment.size:
                self._left_out.without_payload += 1
                continue
            self._plain_bytes += segment.size
            _, port = server
            yield seconds, picoseconds, segment.size, session, segment.sender != server, port, opened

    def _segments(self) -> Iterator[Segment]:
        """Each segment once, and whole."""
        fragments = self._fragments
        for packet, wire_bytes in self._packets():
            if packet.fragment and (packet.segment or packet.fragment.offset):
                yield from fragments.add(packet, packet.fragment)
            elif packet.segment:
                yield packet.segment
            else:
                self._left_out.add(protocol_name(packet.protocol), wire_bytes)
        yield from fragments.unfinished()
        if fragments.headless_packets:
            self._left_out.add("stray fragment", fragments.headless_bytes, fragments.headless_packets)

    def _packets(self) -> Iterator[tuple[Packet, int]]:
        """Each IP packet once, with the length of its frame."""
        for number, frame in enumerate(frames(self._source), 1):
            self._wire_bytes += frame.length
            if frame.link not in LINKS:
                self._other_links[frame.link] += 1
                self._left_out.add(f"link type {frame.link}", frame.length)
                continue
            try:
                packet = packet_of(frame)
            except DAMAGE_ERRORS:
                problem = "its headers are damaged, or cut off by the snap length"
                self._source.bad_lines(1, f"packet {number}: {problem}")
                self._left_out.add("damaged", frame.length)
                continue
            if packet is None:
                self._left_out.add("non-IP", frame.length)
            elif (packet.segment or packet.fragment) and self._sightings.is_copy(packet):
                self._wire_bytes -= frame.length
            else:
                yield packet, frame.length

    def _say_how_it_was_read(self) -> None:
        source = self._source
        sizes = []
        sessions = []
        source.assume("times are the capture's own")
        if self._plain_bytes:
            sizes.append("the TCP or UDP payload's length")
            sessions.append("both addresses and ports")
            source.assume(
                "each TCP or UDP payload is a request, also when it is sent again, "
                "and its connection is the session",
                "the server answered the SYN, or else has the lower port; what it sends is encrypted",
            )
        if self._connections.opened or self._connections.established:
            source.assume(
                f"{self._connections.opened:,} TCP connection(s) open in the capture, "
                f"and {self._connections.established:,} had opened before it"
            )
        if self._esp_bytes:
            sizes.append("the ESP packet's length")
            sessions.append("the SPI")
            source.assume(
                "each ESP packet is a request of a tunnel that was already established",
                "a tunnel's gateway is the capturing host, or else has more peers, or else sent first; "
                "what it sends is encrypted",
            )
        source.took(time="the packet's timestamp", size=", or ".join(sizes), session=", or ".join(sessions))

    def _warn(self) -> None:
        source = self._source
        for link, count in self._other_links.items():
            source.warn(
                f"skipped {count:,} packet(s) of link type {link}, "
                "which is not Ethernet, loopback, cooked or raw IP"
            )
        if self._sightings.copies:
            source.warn(
                f"{self._sightings.copies:,} packet(s) had already been seen on another interface, "
                "and were not counted again"
            )
        if self._fragments.endless_datagrams:
            source.warn(
                f"{self._fragments.endless_datagrams:,} fragmented packet(s) lack their last fragment, so "
                "their sizes are too small; a capture filter that names a port drops later fragments"
            )
        smaller_part = min(self._esp_bytes, self._plain_bytes)
        if smaller_part > SIZEABLE_SHARE * (self._esp_bytes + self._plain_bytes):
            source.warn(
                "it has both ESP and other traffic. If that is what the tunnels carry, it is counted twice; "
                "--device esp, or --device 4500 for ESP in UDP, keeps only the tunnels"
            )
        self._left_out.report(source, self._wire_bytes)
