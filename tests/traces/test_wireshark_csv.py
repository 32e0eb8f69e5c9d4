import subprocess

import pytest

from cmsim_traces.loading import load_trace
from traces.samples import WIRESHARK_HEAD, S, requests

CLIENT, SERVER = "192.0.2.1", "192.0.2.99"
UP, DOWN = (CLIENT, SERVER), (SERVER, CLIENT)
CONNECTION = [
    (*UP, "TCP", 74, "50000  >  443 [SYN] Seq=0 Win=64240 Len=0 MSS=1460"),
    (*DOWN, "TCP", 74, "443  >  50000 [SYN, ACK] Seq=0 Ack=1 Win=65160 Len=0"),
    (*UP, "TLSv1.3", 583, "Client Hello (SNI=shop.example)"),
    (*DOWN, "TCP", 1514, "443 \u2192 50000 [ACK] Seq=1 Ack=518 Win=64768 Len=1448"),
    ("aa:bb:cc:00:00:01", "Broadcast", "ARP", 42, "Who has 192.0.2.7? Tell 192.0.2.1"),
    (*DOWN, "TLSv1.3", 900, "Application Data"),
]


def export(packets, times=None):
    times = times or [f"{second}.000000" for second in range(len(packets))]
    rows = [
        (number, time, *packet) for number, (time, packet) in enumerate(zip(times, packets, strict=True), 1)
    ]
    return WIRESHARK_HEAD + "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in rows)


def test_only_payloads_are_requests_and_the_hello_opens(read):
    trace = read(export(CONNECTION))
    assert requests(trace) == [(0, 0, 583, True), (S, 0, 1514, False), (3 * S, 0, 900, False)]
    assert (trace.opened.tolist(), trace.warnings) == ([1, 0, 0], ())
    assert "left out 1 ARP packet(s)" in trace.assumptions
    assert trace.fields == {"time": "Time", "size": "Length", "session": "Source and Destination"}


@pytest.mark.parametrize(
    "times",
    [
        ["1748854799.500000", "1748854800.750000"],
        ["2025-06-02 23:59:59.500000", "2025-06-03 00:00:00.750000"],
        ["2025-06-02 23:59:59,500000", "2025-06-03 00:00:00,750000"],
        ["23:59:59.500000", "00:00:00.750000"],
        ["0,500000", "1,750000"],
    ],
)
def test_each_display_of_time_is_read(read, times):
    assert read(export(CONNECTION[2:4], times)).info.duration_s == 1.25


@pytest.mark.parametrize(
    "times", [["0", "0.3", "0.1", "0.4", "0.2", "0.1"], ["0", "1", "*REF*", "1", "2", "3"]]
)
def test_times_that_are_gaps_or_start_again_are_refused(refusal, times):
    assert "Time Display Format" in refusal(export(CONNECTION, times))


def test_an_export_that_was_sorted_by_another_column_is_the_same(read):
    head, *rows = export(CONNECTION).splitlines()
    assert read("\n".join([head, *reversed(rows)])).info.identity == read(export(CONNECTION)).info.identity


def test_connections_that_cannot_be_told_apart_warn(read):
    second = [(*packet[:-1], packet[-1].replace("50000", "50001")) for packet in CONNECTION]
    trace = read(export(CONNECTION + second))
    assert (trace.info.sessions, trace.opened.tolist()) == (1, [1, 0, 0, 1, 0, 0])
    assert "Source Port and Destination Port" in trace.warnings[0]


def test_the_spi_is_the_session_of_esp(read):
    packets = [(*DOWN, "ESP", 150, f"ESP (SPI=0x{spi:08x})") for spi in (0xA1, 0xB2, 0xA1)]
    assert read(export(packets)).session.tolist() == [0, 1, 0]


def test_a_table_of_ones_own_with_such_columns_stays_a_table(read):
    assert read("time,source,destination,length,session\n0,a,b,5,x\n").format == "csv"


@pytest.mark.parametrize("ports", [[], ["tcp.srcport", "tcp.dstport"]])
def test_what_tshark_exports_agrees_with_the_capture(need, shared, read, ports):
    path = shared / "traces/pcap/tls12_dump.pcapng"
    columns = ["frame.number", "frame.time_relative", "_ws.col.Source", "_ws.col.Destination"]
    columns += ["_ws.col.Protocol", "frame.len", "_ws.col.Info", *ports]
    command = [need("tshark"), "-n", "-r", path, "-Tfields", "-Eheader=y", *(f"-e{it}" for it in columns)]
    exported = read(subprocess.run(command, capture_output=True, check=True).stdout)
    captured = load_trace(path)
    assert exported.time.tolist() == captured.time.tolist()
    assert set((exported.size - captured.size).tolist()) == {66}  # Ethernet's, IP's and TCP's headers
    if ports:
        assert exported.session.tolist() == captured.session.tolist()
        assert exported.decrypt.tolist() == captured.decrypt.tolist()
        assert exported.opened.tolist() == captured.opened.tolist()
    else:
        assert "form one session" in exported.warnings[0]
