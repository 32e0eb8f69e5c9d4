"""Accounts for the packets of a capture that give no request."""

from collections import Counter

from cmsim_traces.readers.source import Source

SIZEABLE_SHARE = 0.05  # of a capture's bytes
_KINDS_NAMED = 5


class LeftOut:
    """Packets and their bytes, by their kind, such as `ICMP` or `damaged`."""

    def __init__(self) -> None:
        self.without_payload = 0  # these carry nothing, so they are no loss
        self._packets = Counter[str]()
        self._bytes = Counter[str]()

    def add(self, kind: str, size: int, packets: int = 1) -> None:
        self._packets[kind] += packets
        self._bytes[kind] += size

    def report(self, source: Source, all_bytes: int) -> None:
        """List the packets among the assumptions, and warn if they hold a sizeable share of `all_bytes`."""
        if self.without_payload:
            source.assume(f"left out {self.without_payload:,} packet(s) without a payload")
        if not self._packets:
            return
        largest = self._bytes.most_common(_KINDS_NAMED)
        kinds = ", ".join(f"{self._packets[kind]:,} {kind} packet(s)" for kind, _ in largest)
        source.assume(f"left out {kinds}")
        share = min(1, self._bytes.total() / max(all_bytes, 1))
        if share >= SIZEABLE_SHARE:
            source.warn(f"{share:.0%} of the capture's bytes are left out: {kinds}")
