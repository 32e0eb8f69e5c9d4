"""Sends four known requests through a server that terminates TLS, and plays the application behind it."""

import datetime
import http.client
import socket
import ssl
import threading
import time
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

# In the order of arrival. The first two share a connection. The slow one resumes their session on a
# connection of its own, and is answered only after the last.
SIZES = [1000, 2000, 300_000, 3000]
SLOW = 300_000
PAUSE_SECONDS = 0.3
AGENT = 'An "odd" agent 200 7'


def write_certificate(path):
    """A self-signed certificate for localhost, and its key, in one file."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string("CN=localhost")
    now = datetime.datetime.now(datetime.UTC)
    day = datetime.timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(builder.sign(key, hashes.SHA256()).public_bytes(pem) + private)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        size = int(self.path.strip("/"))
        self.server.reached[size] = time.time()
        if size == SLOW:
            self.server.has_slow_request.set()
            self.server.may_answer.wait(60)
        self.send_response(200)
        self.send_header("Content-Length", str(size))
        self.end_headers()
        self.wfile.write(bytes(size))


class Traffic(ThreadingHTTPServer):
    """The application and its clients. It notes when each size was `sent`, `reached` it and `ended`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.sent = {}
        self.reached = {}
        self.ended = {}
        self.has_slow_request = threading.Event()
        self.may_answer = threading.Event()

    def send_through(self, port, certificate):
        context = ssl.create_default_context(cafile=certificate)
        with _connection(port, context) as first:
            for size in SIZES[:2]:
                self._ask(first, size)
                self._read(first, size)
            session = first.sock.session
            with _connection(port, context, session) as second:
                assert second.sock.session_reused
                self._ask(second, SLOW)
                assert self.has_slow_request.wait(60)
                time.sleep(PAUSE_SECONDS)
                with _connection(port, context) as third:
                    self._ask(third, SIZES[3])
                    self._read(third, SIZES[3])
                self.may_answer.set()
                self._read(second, SLOW)

    def _ask(self, connection, size):
        self.sent[size] = time.time()
        connection.request("GET", f"/{size}", headers={"User-Agent": AGENT})

    def _read(self, connection, size):
        assert len(connection.getresponse().read()) == size
        self.ended[size] = time.time()
        time.sleep(PAUSE_SECONDS)


@contextmanager
def _connection(port, context, session=None):
    with closing(http.client.HTTPConnection("localhost", port)) as connection:
        plain = socket.create_connection(("127.0.0.1", port), timeout=60)
        connection.sock = context.wrap_socket(plain, server_hostname="localhost", session=session)
        yield connection


@contextmanager
def application():
    with Traffic() as traffic:
        threading.Thread(target=traffic.serve_forever, daemon=True).start()
        try:
            yield traffic
        finally:
            traffic.may_answer.set()
            traffic.shutdown()
