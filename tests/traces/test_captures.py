import struct
import subprocess
from decimal import Decimal

import pytest

from cmsim_traces.loading import load_trace
from traces.samples import S, ethernet, packet, pcap, pcapng, requests

PACKETS = [
    packet(0, 0, True, flags=0x02),
    packet(0, 300, True),
    packet(0, 1400, False),
    packet(1, 700, False, v6=True),
    packet(2, 90, True, udp=True),
    packet(0, 0, False, flags=0x11),
    packet(0, 0, True, flags=0x02, sequence=99_000),  # the same ports, for a new connection
    packet(0, 20, True, sequence=99_001),
]
EXPECTED = [
    (0, 0, 300, True),
    (S, 0, 1400, False),
    (2 * S, 1, 700, False),
    (3 * S, 2, 90, True),
    (6 * S, 3, 20, True),
]
ETHERNET = list(enumerate(map(ethernet, PACKETS)))
CAPTURES = {
    "ethernet": pcap(ETHERNET),
    "big-endian nanoseconds": pcap(ETHERNET, order=">", nanoseconds=True),
    "short snap length": pcap(ETHERNET, snap=74),
    "two vlan tags": pcap(enumerate(ethernet(it, 2) for it in PACKETS)),
    "loopback": pcap(enumerate(struct.pack("<I", 2 if it[0] >> 4 == 4 else 30) + it for it in PACKETS), 0),
    "cooked": pcap(enumerate(bytes(2) + ethernet(it) for it in PACKETS), 113),
    "cooked 2": pcap(enumerate(ethernet(it)[12:14] + bytes(18) + it for it in PACKETS), 276),
    "raw": pcap(enumerate(PACKETS), 101),
    "two interfaces": pcapng(
        [(1, 6), (101, 9)], [(t % 2, t, it if t % 2 else ethernet(it)) for t, it in enumerate(PACKETS)], ">"
    ),
}


def by_tshark(tshark, path):
    fields = ("frame.time_epoch", "tcp.stream", "udp.stream", "tcp.len", "udp.length")
    command = [tshark, "-n", "-r", path, "-Y", "tcp.len > 0 or udp.length > 8", "-T", "fields"]
    table = subprocess.run(
        [*command, *(f"-e{it}" for it in fields)], capture_output=True, text=True, check=True
    )
    rows, sessions = (
        sorted((line.split("\t") for line in table.stdout.splitlines()), key=lambda row: Decimal(row[0])),
        {},
    )
    return [
        (
            int((Decimal(time) - Decimal(rows[0][0])) * S),
            sessions.setdefault((tcp, udp), len(sessions)),
            int(size or int(length) - 8),
        )
        for time, tcp, udp, size, length in rows
    ]


@pytest.mark.parametrize("name", CAPTURES)
def test_links_and_containers(read, name):
    assert requests(read(CAPTURES[name])) == EXPECTED


@pytest.mark.parametrize("name", ["short snap length", "cooked 2", "two interfaces"])
def test_tshark_reads_our_captures_alike(need, tmp_path, name):
    (tmp_path / "made").write_bytes(CAPTURES[name])
    assert by_tshark(need("tshark"), tmp_path / "made") == [request[:3] for request in EXPECTED]


@pytest.mark.parametrize("name", ["tls12_dump.pcapng", "tls13_single.pcap"])
def test_real_captures_agree_with_tshark(need, shared, name):
    path = shared / "traces/pcap" / name
    assert [request[:3] for request in requests(load_trace(path))] == by_tshark(need("tshark"), path)


def test_the_syn_tells_the_server_when_ports_mislead(read):
    frames = [
        (0, ethernet(packet(0, 0, True, port=80, flags=0x02))),
        (1, ethernet(packet(0, 9, False, port=80))),
    ]
    assert read(pcap(frames)).decrypt.tolist() == [False]
    assert read(pcap(frames[1:])).decrypt.tolist() == [True]


def test_offloaded_segments_have_the_length_on_the_wire(read):
    offloaded = bytearray(packet(0, 9000, False))
    offloaded[2:4] = bytes(2)
    assert read(pcap([(0, ethernet(bytes(offloaded)))], snap=96)).size.tolist() == [9000]


def test_what_cannot_be_read_is_named(refusal):
    assert "packet 1: its headers are damaged, or cut off" in refusal(pcap(ETHERNET, snap=40))
    assert "link type 105" in refusal(pcap(ETHERNET, 105))
