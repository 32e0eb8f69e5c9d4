"""The logs of load balancers, proxies and content networks, bare or in a container's wrapper."""

import json
from pathlib import Path

import pytest

from cmsim_traces.parquet import parquet_of
from cmsim_traces.trace import NO, UNKNOWN, YES
from traces import log_lines as write
from traces.samples import SAMPLES, S, requests

REPORTED = Path(__file__).parents[1] / "data/reported/logs"
MS = S // 1000
ANN = "192.0.2.1:50001"
ANN_AGAIN = "192.0.2.1:50002"
BOB = "[2001:db8::7]:50001"
HOST_FIRST = (
    "$host - $remote_addr $remote_port - $remote_user [$time_local] [$msec] "
    '"$scheme" "$request" $status $body_bytes_sent "$http_referer" "$http_user_agent"'
)
LENGTH_FIRST = (
    '$remote_addr - $remote_user [$time_local] "$request" $status $request_length $body_bytes_sent '
    '"$http_referer" "$http_user_agent"'
)


def log(*lines):
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize(
    ("name", "log_format"),
    [
        ("alb.log", None),
        ("elb-classic.log", None),
        ("iis.log", None),
        ("cloudfront.log", None),
        ("haproxy.log", None),
        ("envoy.log", None),
        ("traefik.json", None),
        ("nginx-own-json.json", None),
        ("docker-json-file.log", None),
        ("xff-list.log", None),
        ("epoch-ms.csv", None),
        ("nginx-host-first.log", HOST_FIRST),
        ("nginx-length-before-size.log", LENGTH_FIRST),
    ],
)
def test_reported_logs(read, name, log_format):
    trace = read((REPORTED / name).read_bytes(), log_format=log_format)
    assert requests(trace) == [(0, 0, 1000, False), (S, 0, 2000, False), (4 * S, 1, 3000, False)]
    assert not trace.warnings


@pytest.mark.parametrize(
    ("name", "log_format", "fields"),
    [
        ("alb.log", None, ("request_creation_time", "sent_bytes", "client:port")),
        ("cloudfront.log", None, ("date and time minus time-taken", "sc-bytes", "c-ip and c-port")),
        ("traefik.json", None, ("StartUTC", "DownstreamContentSize", "ClientAddr")),
        ("end-stamped.jsonl", None, ("msec minus request_time", "body_bytes_sent", "connection")),
        ("nginx-host-first.log", HOST_FIRST, ("$msec", "$body_bytes_sent", "$remote_addr and $remote_port")),
    ],
)
def test_a_trace_says_which_fields_it_came_from(read, name, log_format, fields):
    trace = read((REPORTED / name).read_bytes(), log_format=log_format)
    assert trace.info.fields == dict(zip(("time", "size", "session"), fields, strict=True))


@pytest.mark.parametrize("name", ["nginx-host-first.log", "nginx-length-before-size.log"])
def test_a_reported_layout_that_needs_a_guess_warns(read, name):
    (warning,) = read((REPORTED / name).read_bytes()).warnings
    assert "--log-format" in warning


@pytest.mark.parametrize(("name", "seconds"), [("end-stamped.jsonl", 0.562), ("conn-then-quoted.log", 1)])
def test_the_reported_slow_request_arrives_first(read, name, seconds):
    trace = read((REPORTED / name).read_bytes())
    info = trace.info
    assert (info.requests, info.bytes, info.sessions, info.duration_s) == (4, 300_003, 4, seconds)
    assert (trace.size[0], trace.response_us[0]) == (300_000, 2_903_000)


@pytest.mark.parametrize(
    ("line", "response_us"),
    [
        (write.alb, 250_000),
        (write.elb, 2471),
        (write.haproxy, 109_000),
        (write.istio, 4000),
        (write.traefik, 2500),
        (write.caddy, 250_000),
    ],
)
def test_an_address_and_a_port_are_a_connection_and_neither_is_stored(read, line, response_us):
    peers = [ANN, ANN_AGAIN, BOB, ANN]
    trace = read(log(*(line(second / 2, peer, 7) for second, peer in enumerate(peers))))
    assert requests(trace) == [
        (second * S // 2, session, 7, False) for second, session in enumerate([0, 1, 2, 0])
    ]
    assert trace.response_us.tolist() == [response_us] * 4
    assert trace.opened is None
    assert not any(
        part in parquet_of(trace) + repr(trace.info).encode() for part in (b"192.0", b"db8:", b"50001")
    )


@pytest.mark.parametrize("line", [write.alb, write.caddy])
def test_a_slow_request_is_logged_last_and_arrives_first(read, line):
    trace = read(log(line(1, ANN, 1, took=0.25), line(0, BOB, 2, took=2.5)))
    assert requests(trace) == [(0, 0, 2, False), (S, 1, 1, False)]


def test_the_stretch_before_the_log_began_is_pointed_out(read):
    quick = [write.alb(600 + second, ANN, 1) for second in range(60)]
    (warning,) = read(log(*quick, write.alb(0, BOB, 2, took=660))).warnings
    assert warning.endswith("--start 600s leaves it out")


def test_alb_tells_resumed_sessions_plain_requests_and_a_port_used_again(read):
    content = log(
        write.alb(0, ANN, 1, tail=' "-" "-" TID_1a'),
        write.alb(1, ANN, 1, certificate="session-reused", tail=' "-" "-" TID_2b'),
        write.alb(2, BOB, 1, kind="http", certificate="-", tail=' "-" "-" TID_3c'),
    )
    trace = read(content)
    assert (trace.session.tolist(), trace.resumed.tolist()) == ([0, 1, 2], [NO, YES, UNKNOWN])
    assert trace.warnings[0].startswith("1 of the 3 requests came without TLS")
    assert read(content, device="a.example:443").info.requests == 2


def test_an_alb_entry_without_a_creation_time_is_stamped_at_its_end(read):
    def old(seconds, steps):
        return "https " + write.elb(seconds, ANN, 1, steps) + ' arn:aws:tg "Root=1-5"'

    trace = read(log(old(2.5, "0.100 0.200 0.200"), old(3.25, "-1 -1 -1")))
    assert [time for time, *_ in requests(trace)] == [0, 1250 * MS]
    assert trace.response_us.tolist() == [500_000, UNKNOWN]


def test_other_logs_of_a_balancer_are_not_taken_for_a_web_servers(refusal):
    connection = (
        f'{write.at(0)} 192.0.2.1 36280 443 TLSv1.2 ECDHE-RSA-AES128-GCM-SHA256 0.006 "-" - - Success'
    )
    assert "unrecognised" in refusal(connection)
    assert "192.0" not in refusal(connection)


@pytest.mark.parametrize(
    "prefix",
    [
        "",
        "<6>",
        "Feb  6 12:14:14 localhost haproxy[14389]: ",
        "2023-11-14T23:13:20.123456+01:00 10.0.0.3 haproxy[7]: ",
        "<134>1 2023-11-14T22:13:20.5+00:00 edge haproxy 7 - - ",
        "lb-1  | ",
    ],
)
def test_haproxy_with_any_prefix(read, prefix):
    trace = read(log(write.haproxy(0, ANN, 5, prefix=prefix), write.haproxy(0.125, ANN, 6)))
    assert (requests(trace), trace.warnings) == ([(0, 0, 5, False), (125 * MS, 0, 6, False)], ())


def test_haproxy_mixes_requests_connections_and_messages(read):
    trace = read(
        log(
            *["Feb  6 12:14:14 edge haproxy[7]: Proxy web started."] * 8,
            write.haproxy(
                0, ANN, 5, tail=" 0/0000000000000000/0/0/1 a.example/TLSv1.3/TLS_AES_256_GCM_SHA384"
            ),
            f"{BOB} [14/Nov/2023:22:13:20.500] web/1: SSL handshake failure",
            "Server static/srv1 is DOWN, reason: Layer4 connection problem",
            write.haproxy(1, "2001:db8::7:4000", 0, timers="-1/-1/-1/-1/8490"),
            write.haproxy_tcp(2, ANN_AGAIN, 212),
        )
    )
    assert trace.size.tolist() == [5, 0, 212]
    assert trace.opened.tolist() == [UNKNOWN, UNKNOWN, YES]
    assert trace.resumed.tolist() == [YES, UNKNOWN, UNKNOWN]
    assert trace.response_us.tolist() == [109_000, 8_490_000, UNKNOWN]
    assert trace.warnings[0].startswith("left out 10 line(s)")


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        (write.haproxy(0, ANN, "+243", timers="9/0/7/14/+30"), "logasap"),
        (write.haproxy(0, f"{ANN} 10.0.0.1:443", 5), "two addresses"),
        (write.envoy(0, "-", 5), "each request is its own session"),
        (write.combined(0, "192.0.2.1", "-"), "every size is 0"),
    ],
)
def test_a_log_that_would_mislead_warns(read, line, warning):
    assert warning in read(line).warnings[0]


def test_a_client_that_goes_through_all_its_ports_warns(read):
    content = log(*(write.haproxy_tcp(0, f"10.0.0.1:{port}", 1) for port in range(30_000, 45_000)))
    assert not read(content).warnings  # each line says that it opened a connection
    as_requests = content.replace("0/0/5007 1 --", "0/0/0/0/1 200 1 - - ----")
    assert "probably uses them again" in read(as_requests).warnings[0]


def test_envoy_takes_the_first_forwarded_address_and_keeps_nameless_clients_apart(read):
    clients = ["192.0.2.1, 10.0.0.1", "192.0.2.1,10.0.0.2", "-", "-"]
    assert read(log(*(write.envoy(0, client, 1) for client in clients))).session.tolist() == [0, 0, 1, 2]


@pytest.mark.parametrize("details", ['via_upstream - "-"', '"-" "TLS error: 268435612"', '"-"'])
def test_istios_layouts(read, details):
    trace = read(
        log(
            "2023-11-14T22:13:19.000000Z\tinfo\tEnvoy proxy is ready",
            write.istio(0, ANN, 135, details=details),
            write.istio(1, BOB, 9000, request="- - -", details=details),
        )
    )
    assert (trace.size.tolist(), trace.opened.tolist()) == ([135, 9000], [UNKNOWN, YES])


def test_envoys_json(read):
    def line(seconds, peer):
        record = {"start_time": write.at(seconds), "bytes_sent": 5, "duration": 12, "response_flags": "-"}
        return json.dumps(record | {"downstream_remote_address": peer, "x_forwarded_for": None})

    trace = read(log(line(0, ANN), line(0.5, ANN_AGAIN)))
    assert (trace.format, requests(trace)) == ("envoy", [(0, 0, 5, False), (500 * MS, 1, 5, False)])
    assert trace.response_us.tolist() == [12_000] * 2


def test_w3c_fields_and_units_change_within_a_file(read):
    trace = read(
        log(
            "#Software: Microsoft Internet Information Services 10.0",
            "#Fields: date time c-ip cs-bytes sc-bytes time-taken",
            "2023-11-14 23:59:59 192.0.2.1 400 10 2900",
            "#Software: Another",
            "#Fields: sc-bytes time-taken cs(User-Agent) c-ip time date",
            '20 1.100 "An ""odd"" agent" 192.0.2.1 00:00:05 2023-11-15',
            "#Fields: date time c-ip sc-bytes time-taken",
            "2023-11-15 00:00:09 192.0.2.2 30 5000",
        )
    )
    assert requests(trace) == [(0, 0, 10, False), (8 * S, 0, 20, False), (13 * S, 1, 30, False)]
    assert (trace.coarse, trace.response_us.tolist()) == (True, [2_900_000, 1_100_000, UNKNOWN])


def test_w3c_rows_without_a_date_take_the_directives(read):
    head = "#Date: 2023-11-{} 00:00:00\n#Fields: time c-ip sc-bytes"
    trace = read(log(head.format(14), "23:59:59 192.0.2.1 1", head.format(15), "00:00:01 192.0.2.1 1"))
    assert trace.info.duration_s == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("#Fields: date time c-ip sc-status time-taken\n2023-11-14 10:00:00 192.0.2.1 200 15", "Bytes Sent"),
        (write.W3C_HEAD + "2023-11-14 10:00:00 192.0.2.1 GET 200 7 5", "line 3: it has 7 fields"),
    ],
)
def test_w3c_rows_that_cannot_give_a_size_are_refused(refusal, content, cause):
    assert cause in refusal(content)


def test_caddys_other_messages_are_left_out(read):
    notice = json.dumps({"level": "info", "ts": 1700000000.5, "msg": "serving initial configuration"})
    trace = read(log(*[notice] * 9, write.caddy(1, ANN, 5), write.caddy(2, BOB, 6, resumed=True)))
    assert (trace.size.tolist(), trace.resumed.tolist()) == ([5, 6], [NO, YES])
    assert trace.warnings[0].startswith("left out 9 line(s)")


@pytest.mark.parametrize("wrap", [write.docker, write.cri])
@pytest.mark.parametrize(
    "name", ["combined", "json", "alb", "w3c", "haproxy", "istio", "caddy", "csv", "spc"]
)
def test_any_text_format_may_be_wrapped(read, wrap, name):
    format, content = SAMPLES[name]
    trace = read(log(*map(wrap, content.splitlines())))
    assert (trace.format, trace.info.identity) == (format, read(content).info.identity)


@pytest.mark.parametrize(
    "prefix",
    [
        "web-1  | ",
        "[pod/web-7d4b9/proxy] ",
        "2023-11-14T22:15:00.123456789Z ",
        "shop_web_1 | 2023-11-14T23:15:00.000000000+01:00 ",
    ],
)
@pytest.mark.parametrize("name", ["combined", "json", "haproxy", "istio", "traefik"])
def test_what_a_logs_command_puts_before_each_line_is_removed(read, prefix, name):
    format, content = SAMPLES[name]
    trace = read(log(*(prefix + line for line in content.splitlines())))
    assert (trace.format, trace.info.identity, trace.warnings) == (format, read(content).info.identity, ())


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ("2023-11-14T22:15:00.123456789Z a 7", "time,session,bytes"),
        (write.W3C_HEAD.replace("date time", "time") + "5 192.0.2.1 GET 200 7", "time=1,bytes=5"),
    ],
)
def test_numbered_columns_still_mean_a_table(read, content, columns):
    trace = read(content, columns=columns)
    assert (trace.format, trace.size.tolist()) == ("csv", [7])


@pytest.mark.parametrize("wrap", [write.docker, write.cri])
@pytest.mark.parametrize("log_format", [None, "combined"])
def test_a_container_has_banners_errors_and_lines_in_pieces(read, wrap, log_format):
    # The long line's pieces straddle the blocks in which the file's start is read.
    long = write.combined(1, "192.0.2.2", 20).replace("GET /", "GET /" + "a" * 70_000)
    pieces = [wrap(long[start : start + 16_384], end="") for start in range(0, 65_536, 16_384)]
    content = log(
        *[wrap("/docker-entrypoint.sh: Configuration complete; ready for start up")] * 7,
        wrap('{"level": "info"}'),
        wrap(write.combined(0, "192.0.2.1", 10)),
        *pieces,
        wrap('2023/11/14 22:13:21 [error] 7#7: *1 open() "/x" failed, client: 192.0.2.2', "stderr"),
        wrap(long[65_536:]),
    )
    trace = read(content, log_format=log_format)
    assert requests(trace) == [(0, 0, 10, False), (S, 1, 20, False)]
    assert trace.warnings[0].startswith("left out 9 line(s)")
