"""Real servers on loopback are sent known requests, and the logs that they write are read."""

import os
import socket
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

from cmsim_traces.errors import InputError
from cmsim_traces.loading import load_trace
from cmsim_traces.read_options import ReadOptions
from cmsim_traces.trace import NO, YES
from servers import free_ports, until
from traces.known_traffic import PAUSE_SECONDS, SIZES, Traffic, application, write_certificate
from traces.samples import S

pytestmark = pytest.mark.slow

SESSIONS = [0, 0, 1, 2]
OPENED = [YES, NO, YES, YES]
RESUMED = [NO, NO, YES, NO]
MOST_HEADER_BYTES = 300
LEEWAY = PAUSE_SECONDS / 2  # a busy server reads its clock late

NGINX_FORMATS = {
    "own": """log_format own '$host $remote_addr:$remote_port [$time_local] "$request" $status '
        '$request_length $body_bytes_sent "$http_user_agent" $upstream_addr $msec $request_time '
        '$connection_requests $ssl_protocol $ssl_session_reused';""",
    "json": """log_format json escape=json '{"msec":$msec,"request_time":$request_time,'
        '"agent":"$http_user_agent","connection":$connection,"connection_requests":$connection_requests,'
        '"ssl_session_reused":"$ssl_session_reused","body_bytes_sent":$body_bytes_sent}';""",
    "labelled": """log_format labelled '$remote_addr - $remote_user [$msec] "$request" $status '
        '$body_bytes_sent "$http_referer" "$http_user_agent" conn=$connection '
        'conn_reqs=$connection_requests rt=$request_time reused=$ssl_session_reused';""",
}
NGINX = """
daemon off; master_process off; pid nginx.pid;
events {}
http {
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
    FORMATS
    server {
        listen 127.0.0.1:PORT ssl;
        ssl_certificate CERTIFICATE; ssl_certificate_key CERTIFICATE;
        access_log combined.log combined; access_log own.log own;
        access_log json.log json; access_log labelled.log labelled;
        location / { proxy_pass http://APPLICATION; }
    }
}
""".replace("FORMATS", "\n".join(NGINX_FORMATS.values()))
HAPROXY = """
defaults
    timeout client 1m
    timeout server 1m
    timeout connect 1m
listen web
    bind 127.0.0.1:PORT ssl crt CERTIFICATE
    log stdout format {} local0
    mode {}
    option {}
    option dontlognull
    server application APPLICATION
"""
CADDY = """
{
    admin off
    auto_https off
    ocsp_stapling off
}
https://localhost:PORT {
    bind 127.0.0.1
    tls CERTIFICATE CERTIFICATE
    log
    reverse_proxy APPLICATION
}
"""
APACHE_FORMAT = (
    r'LogFormat "%v %a %{remote}p [%{%d/%b/%Y:%T}t.%{usec_frac}t %{%z}t] \"%r\" %>s %I %B '
    r'\"%{User-Agent}i\" %D %k %{SSL_SESSION_RESUMED}x" own'
)
APACHE_MODULES = ("mpm_event", "authz_core", "ssl", "proxy", "proxy_http")
APACHE = "".join(f"LoadModule {it}_module /usr/lib/apache2/modules/mod_{it}.so\n" for it in APACHE_MODULES)
APACHE += f"""
ServerName localhost
User nobody
Group nogroup
PidFile apache.pid
ErrorLog error.log
Listen 127.0.0.1:PORT
SSLEngine on
SSLCertificateFile CERTIFICATE
ProxyPass / http://APPLICATION/
{APACHE_FORMAT}
CustomLog own.log own
"""


class Run(NamedTuple):
    folder: Path
    traffic: Traffic

    def trace(self, name, **options):
        return load_trace(self.folder / name, ReadOptions(**options))


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def serve(need, tmp_path_factory):
    """Runs a server in a new folder, until its log has so many lines with a `mark`."""

    def serve(command, configuration, log, mark="GET", lines=4):
        program, *arguments = command.split()
        program = need(program, f"/usr/sbin/{program}")
        folder = tmp_path_factory.mktemp("server")
        certificate = folder / "certificate.pem"
        write_certificate(certificate)
        (port,) = free_ports(1)
        with application() as traffic, (folder / "output.log").open("w") as output:
            configuration = configuration.replace("PORT", str(port)).replace("CERTIFICATE", str(certificate))
            behind = f"127.0.0.1:{traffic.server_port}"
            (folder / "configuration").write_text(configuration.replace("APPLICATION", behind))
            with subprocess.Popen(
                [program, *(it.replace("FOLDER", str(folder)) for it in arguments)],
                cwd=folder,
                env={"HOME": str(folder), "PATH": os.environ["PATH"], "TZ": "UTC"},
                stdout=output,
                stderr=output,
                start_new_session=True,  # Apache signals its whole process group as it stops
            ) as server:
                try:
                    until(lambda: server.poll() is not None or is_listening(port))
                    assert server.poll() is None, (folder / "output.log").read_text()
                    traffic.send_through(port, certificate)
                    until(lambda: (folder / log).read_text().count(mark) >= lines, seconds=30)
                finally:
                    server.terminate()
        return Run(folder, traffic)

    return serve


@pytest.fixture(scope="module")
def nginx(serve):
    return serve("nginx -p FOLDER -e stderr -c configuration", NGINX, "labelled.log")


def assert_is_what_was_sent(trace, traffic, header_bytes=0):
    assert trace.size.tolist() == [
        pytest.approx(size + header_bytes / 2, abs=header_bytes / 2) for size in SIZES
    ]
    assert trace.session.tolist() == SESSIONS
    for size, step, response_us in zip(SIZES, trace.time.tolist(), trace.response_us.tolist(), strict=True):
        arrival = (trace.origin + step * trace.resolution) / S
        assert traffic.sent[size] - LEEWAY < arrival < traffic.reached[size] + LEEWAY
        assert arrival + response_us / 1e6 == pytest.approx(traffic.ended[size], abs=LEEWAY)


@pytest.mark.parametrize(
    ("name", "is_told"),
    [("own", True), ("json", True), ("json", False), ("labelled", True), ("labelled", False)],
)
def test_nginx(nginx, name, is_told):
    trace = nginx.trace(f"{name}.log", log_format=NGINX_FORMATS[name] if is_told else None)
    assert_is_what_was_sent(trace, nginx.traffic)
    assert (trace.opened.tolist(), trace.resumed.tolist(), trace.warnings) == (OPENED, RESUMED, ())


def test_nginxs_default_log_knows_only_the_order_of_the_ends(nginx):
    trace = nginx.trace("combined.log")
    assert (trace.size.tolist(), trace.info.sessions) == ([1000, 2000, 3000, 300_000], 1)


def test_nginxs_own_layout_is_not_guessed_in_silence(nginx):
    with pytest.raises(InputError, match="--log-format"):
        nginx.trace("own.log")


@pytest.mark.parametrize(("prefix", "option"), [("raw", "httplog"), ("rfc3164", "httpslog")])
def test_haproxy(serve, prefix, option):
    run = serve("haproxy -db -f configuration", HAPROXY.format(prefix, "http", option), "output.log")
    trace = run.trace("output.log")
    assert trace.format == "haproxy"
    assert_is_what_was_sent(trace, run.traffic, MOST_HEADER_BYTES)
    if option == "httpslog":
        assert trace.resumed.tolist() == RESUMED


def test_haproxy_in_tcp_mode_logs_whole_connections(serve):
    configuration = HAPROXY.format("rfc5424", "tcp", "tcplog")
    trace = serve("haproxy -db -f configuration", configuration, "output.log", "web/application", 3).trace(
        "output.log"
    )
    bodies = [1000 + 2000, 300_000, 3000]
    assert trace.size.tolist() == [
        pytest.approx(it + MOST_HEADER_BYTES, abs=MOST_HEADER_BYTES) for it in bodies
    ]
    assert (trace.session.tolist(), trace.opened.tolist()) == ([0, 1, 2], [YES] * 3)


def test_caddy(serve):
    run = serve("caddy run --adapter caddyfile --config configuration", CADDY, "output.log")
    trace = run.trace("output.log")
    assert_is_what_was_sent(trace, run.traffic)
    assert (trace.format, trace.resumed.tolist()) == ("caddy", RESUMED)
    assert "the server's other output" in trace.warnings[0]


def test_apache(serve):
    run = serve("apache2 -D FOREGROUND -d FOLDER -f configuration", APACHE, "own.log")
    trace = run.trace("own.log", log_format=APACHE_FORMAT)
    assert_is_what_was_sent(trace, run.traffic)
    assert (trace.opened.tolist(), trace.resumed.tolist(), trace.warnings) == (OPENED, RESUMED, ())
