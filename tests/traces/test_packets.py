"""ESP, fragments, packets seen twice, packets left out, and the openings of connections."""

import random
import subprocess

import pytest

from cmsim_traces.errors import InputError
from traces.frames import (
    CLIENT,
    CLIENT_6,
    ESP,
    ICMP,
    SERVER,
    SERVER_6,
    SYN,
    SYN_ACK,
    TCP,
    UDP,
    capture,
    cooked,
    cooked_2,
    esp,
    fragments,
    ip,
    noise,
    tcp,
    udp,
)
from traces.samples import ethernet, pcapng

UP, DOWN = (40000, 443), (443, 40000)
NAT = (4500, 4500)
both_versions = pytest.mark.parametrize(("client", "server"), [(CLIENT, SERVER), (CLIENT_6, SERVER_6)])


def raw(packets, **options):
    return capture(enumerate(packets), **options)


def on_ethernet(packets, **options):
    return capture(enumerate(map(ethernet, packets)), link=1, **options)


def on_any(packets, **options):
    return raw((cooked_2(packet, 1) for packet in packets), link=276, **options)


def tunnel(gateway, peer, in_udp):
    """Two packets out under one SPI, one in, and one out after a change of keys."""
    packets = [
        (gateway, peer, esp(0xA1, 1000)),
        (peer, gateway, esp(0xB2, 120)),
        (gateway, peer, esp(0xA1, 1400, sequence=2)),
        (gateway, peer, esp(0xC3, 88)),
    ]
    return [ip(*ends, UDP, udp(NAT, it)) if in_udp else ip(*ends, ESP, it) for *ends, it in packets]


@both_versions
@pytest.mark.parametrize("in_udp", [False, True])
@pytest.mark.parametrize("snap", [65535, 80])
@pytest.mark.parametrize("link", [raw, on_ethernet])
def test_an_esp_packet_is_a_request_and_its_spi_the_session(read, client, server, in_udp, snap, link):
    trace = read(link(tunnel(server, client, in_udp), snap=snap))
    assert trace.size.tolist() == [1000, 120, 1400, 88]
    assert trace.session.tolist() == [0, 1, 0, 2]
    assert trace.decrypt.tolist() == [False, True, False, False]
    assert trace.opened.tolist() == [0, 0, 0, 0]
    assert (trace.fields["session"], trace.warnings) == ("the SPI", ())


@both_versions
@pytest.mark.parametrize("in_udp", [False, True])
def test_tshark_finds_the_same_spis(need, tmp_path, client, server, in_udp):
    (tmp_path / "made").write_bytes(on_ethernet(tunnel(server, client, in_udp)))
    command = [need("tshark"), "-n", "-r", tmp_path / "made", "-T", "fields", "-e", "esp.spi"]
    spis = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert [int(spi, 16) for spi in spis] == [0xA1, 0xB2, 0xA1, 0xC3]


def test_keepalives_and_key_exchanges_on_the_same_port_are_not_esp(read):
    payloads = [b"\xff", bytes(4) + noise(296), esp(0xA1, 1000)]
    content = raw(ip(SERVER, CLIENT, UDP, udp(NAT, it)) for it in payloads)
    assert (read(content).size.tolist(), read(content).session.tolist()) == ([300, 1000], [0, 1])


def test_the_gateway_is_the_end_with_more_peers_and_each_peer_has_its_own_spis(read):
    packets = [(CLIENT, SERVER, 1), (SERVER, CLIENT, 2), (SERVER, "192.0.2.2", 2)]
    trace = read(raw(ip(*ends, ESP, esp(spi, 100, number)) for number, (*ends, spi) in enumerate(packets)))
    assert (trace.decrypt.tolist(), trace.session.tolist()) == ([True, False, False], [0, 1, 2])


def test_the_capturing_host_is_the_gateway(read):
    inbound = cooked_2(ip(CLIENT, SERVER, ESP, esp(1, 100)), 2)
    outbound = cooked_2(ip(SERVER, CLIENT, ESP, esp(2, 100)), 2, outgoing=True)
    assert read(raw([inbound, outbound], link=276)).decrypt.tolist() == [True, False]


def test_a_tunnel_beside_what_it_carries_warns_and_can_be_kept_alone(read):
    content = raw(
        [ip(CLIENT, SERVER, ESP, esp(1, 1080)), ip("10.0.0.1", "10.0.0.2", TCP, tcp(UP, noise(1000)))]
    )
    assert "--device esp" in read(content).warnings[0]
    assert read(content, device="esp").size.tolist() == [1080]
    assert read(content, device="443").size.tolist() == [1000]


DATAGRAMS = {
    "tcp": (TCP, tcp(DOWN, noise(3000))),
    "udp": (UDP, udp(DOWN, noise(3000))),
    "esp": (ESP, esp(0xA1, 3000)),
    "esp in udp": (UDP, udp(NAT, esp(0xA1, 3000))),
}


@both_versions
@pytest.mark.parametrize("name", DATAGRAMS)
@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize(
    ("link", "snap"), [(raw, 65535), (on_ethernet, 65535), (on_ethernet, 96), (on_any, 96)]
)
def test_fragments_make_one_request(read, client, server, name, order, link, snap):
    trace = read(link(order(fragments(server, client, *DATAGRAMS[name])), snap=snap))
    assert (trace.size.tolist(), trace.warnings) == ([3000], ())


def test_fragments_of_two_packets_may_mingle_and_an_identifier_may_return(read):
    first = fragments(SERVER, CLIENT, TCP, tcp(DOWN, noise(2000)), identifier=1)
    second = fragments(SERVER, CLIENT, TCP, tcp(DOWN, noise(1500, 1)), identifier=2)
    third = fragments(SERVER, CLIENT, TCP, tcp(DOWN, noise(1300, 2)), identifier=1)
    packets = [first[0], second[0], second[1], first[1], *third]
    assert read(raw(packets)).size.tolist() == [2000, 1500, 1300]


def test_missing_fragments_warn(read):
    first, *later = fragments(SERVER, CLIENT, *DATAGRAMS["tcp"])
    assert "lack their last fragment" in read(raw([first])).warnings[0]
    whole = ip(SERVER, CLIENT, TCP, tcp(DOWN, noise(100)))
    assert "bytes are left out: 2 stray fragment packet(s)" in read(raw([whole, *later])).warnings[0]


@both_versions
@pytest.mark.parametrize(("link", "frame"), [(113, cooked), (276, cooked_2)])
def test_a_forwarded_packet_counts_once_but_one_sent_again_counts_again(read, client, server, link, frame):
    packet = ip(server, client, TCP, tcp(DOWN, noise(1000)))
    sightings = [frame(packet, 1), frame(packet, 1), frame(packet, 2, outgoing=True)]
    if link == 276:  # which tells a bridge from its port
        sightings[1] = frame(packet, 3)
    frames = [(sent + 10 * hop, it) for sent in (0, 20_000) for hop, it in enumerate(sightings)]
    trace = read(capture(frames, link))
    assert (trace.size.tolist(), trace.info.duration_s) == ([1000, 1000], 0.02)
    assert trace.warnings[0].startswith("4 packet(s) had already been seen on another interface")


def test_pcapng_interfaces_and_their_fragments_count_once(read):
    parts = fragments(SERVER, CLIENT, *DATAGRAMS["tcp"])
    frames = [(interface, 0, part) for part in parts for interface in (0, 1)]
    assert read(pcapng([(101, 6), (101, 6)], frames)).size.tolist() == [3000]


def test_a_connection_stays_one_session_through_address_translation(read):
    container = "172.17.0.2"
    request = noise(200)
    response = noise(900, 1)
    frames = [
        cooked_2(ip(CLIENT, SERVER, TCP, tcp(UP, request)), 1),
        cooked_2(ip(CLIENT, container, TCP, tcp((40000, 8443), request)), 2, outgoing=True),
        cooked_2(ip(container, CLIENT, TCP, tcp((8443, 40000), response)), 2),
        cooked_2(ip(SERVER, CLIENT, TCP, tcp(DOWN, response)), 1, outgoing=True),
    ]
    trace = read(raw(frames, link=276))
    assert (trace.size.tolist(), trace.session.tolist()) == ([200, 900], [0, 0])
    assert trace.decrypt.tolist() == [True, False]


def test_equal_packets_on_one_interface_all_count(read):
    trace = read(on_ethernet([ip(CLIENT, SERVER, UDP, udp(UP, noise(500)))] * 3))
    assert (trace.info.requests, trace.warnings) == (3, ())


def test_an_echo_is_no_copy(read):
    request = cooked_2(ip(CLIENT, SERVER, UDP, udp(UP, noise(500))), 1)
    echo = cooked_2(ip(SERVER, CLIENT, UDP, udp(DOWN, noise(500))), 1, outgoing=True)
    trace = read(raw([request, echo], link=276))
    assert (trace.decrypt.tolist(), trace.warnings) == ([True, False], ())


@pytest.mark.parametrize(
    ("pings", "warnings"), [(1, ()), (10, ("25% of the capture's bytes are left out: 10 ICMP packet(s)",))]
)
def test_a_sizeable_share_that_is_left_out_warns(read, pings, warnings):
    data = ip(SERVER, CLIENT, TCP, tcp(DOWN, noise(2960)))  # 3,000 bytes in all
    ping = ip(CLIENT, SERVER, ICMP, b"\x08" + bytes(79))  # 100
    trace = read(raw([data] + [ping] * pings))
    assert trace.warnings == warnings
    assert f"left out {pings} ICMP packet(s)" in trace.assumptions


def test_another_link_type_warns_however_little_it_holds(read):
    data = ip(SERVER, CLIENT, TCP, tcp(DOWN, noise(9000)))
    trace = read(pcapng([(101, 6), (105, 6)], [(1, 0, bytes(30)), (0, 1, data)]))
    assert trace.size.tolist() == [9000]
    assert trace.warnings == (
        "skipped 1 packet(s) of link type 105, which is not Ethernet, loopback, cooked or raw IP",
    )


HANDSHAKES = [
    ip(SERVER, "192.0.2.2", TCP, tcp(DOWN, noise(50))),  # opened before the capture
    ip(CLIENT, SERVER, TCP, tcp(UP, flags=SYN)),
    ip(CLIENT, SERVER, TCP, tcp(UP, flags=SYN)),  # sent again
    ip(SERVER, CLIENT, TCP, tcp(DOWN, flags=SYN_ACK)),
    ip(CLIENT, SERVER, TCP, tcp(UP, noise(100))),
    ip(SERVER, CLIENT, TCP, tcp(DOWN, noise(200))),
    ip(SERVER, CLIENT, TCP, tcp(DOWN, noise(300))),
    ip(CLIENT, SERVER, UDP, udp(UP, noise(400))),
    ip("192.0.2.3", SERVER, TCP, tcp(UP, b"\x16\3\1\1\xef\1\0" + noise(493))),  # a hello, without its SYN
]


def test_a_syn_or_a_hello_opens_a_connection(read):
    trace = read(raw(HANDSHAKES))
    assert trace.size.tolist() == [50, 100, 200, 300, 400, 500]
    assert trace.opened.tolist() == [0, 1, 0, 0, -1, 1]
    assert "2 TCP connection(s) open in the capture, and 1 had opened before it" in trace.assumptions


def test_one_direction_keeps_its_connections_openings(read):
    trace = read(raw(HANDSHAKES), direction="encrypt")
    assert (trace.size.tolist(), trace.opened.tolist()) == ([50, 200, 300], [0, 1, 0])


def test_udp_alone_says_nothing_of_openings(read):
    assert read(raw([ip(CLIENT, SERVER, UDP, udp(UP, noise(400)))])).opened is None


@both_versions
def test_mangled_headers_give_a_trace_or_one_line(read, client, server):
    packets = [*tunnel(server, client, False), *tunnel(server, client, True)]
    packets += [part for datagram in DATAGRAMS.values() for part in fragments(server, client, *datagram)]
    chance = random.Random(client)
    for _ in range(60):
        frames = [bytearray(ethernet(packet)) for packet in packets]
        for frame in chance.sample(frames, 8):
            frame[chance.randrange(12, 70)] = chance.choice((0, 6, 17, 44, 50, 255, chance.randrange(256)))
        content = raw(map(bytes, frames), link=1, snap=chance.choice((60, 96, 65535)))
        try:
            assert read(content, skip_bad_lines=True).info.requests <= len(packets)
        except InputError as error:
            assert len(str(error).splitlines()) == 1
