"""A TLS 1.3 server and its client, joined in memory. Only the server's CPU time is counted."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from time import thread_time_ns
from typing import NamedTuple

from cmsim.calibration.local.libssl import Handle, LibSsl


class KeyKind(NamedTuple):
    algorithm: str
    options: dict[str, str]


# By cmsim's names, what OpenSSL calls each thing that TLS 1.3 can use. Those with ML need OpenSSL 3.5.
SIGNATURES = {
    **{f"rsa{bits}": KeyKind("RSA", {"rsa_keygen_bits": str(bits)}) for bits in (2048, 3072, 4096)},
    **{f"ecdsap{bits}": KeyKind("EC", {"ec_paramgen_curve": f"P-{bits}"}) for bits in (256, 384, 521)},
    **{
        name: KeyKind(name.upper(), {})
        for name in ("ed25519", "ed448", "ml-dsa-44", "ml-dsa-65", "ml-dsa-87")
    },
}
KEY_EXCHANGES = {
    "ecdhx25519": "X25519",
    "ecdhx448": "X448",
    **{f"ecdhp{bits}": f"P-{bits}" for bits in (256, 384, 521)},
    **{f"ffdh{bits}": f"ffdhe{bits}" for bits in (2048, 3072, 4096)},
    **{name.lower(): name for name in ("X25519MLKEM768", "SecP256r1MLKEM768", "SecP384r1MLKEM1024")},
    **{f"ml-kem-{size}": f"MLKEM{size}" for size in (512, 768, 1024)},
}
SUITES = {
    "aes-128-gcm": "TLS_AES_128_GCM_SHA256",
    "aes-256-gcm": "TLS_AES_256_GCM_SHA384",
    "chacha20-poly1305": "TLS_CHACHA20_POLY1305_SHA256",
    "aes-128-ccm": "TLS_AES_128_CCM_SHA256",
}

# From OpenSSL's ssl.h.
_SSL_CTRL_MODE = 33
_SSL_CTRL_SET_GROUPS_LIST = 92
_SSL_CTRL_SET_MIN_PROTO_VERSION = 123
_SSL_MODE_NO_AUTO_CHAIN = 8
_TLS1_3_VERSION = 0x0304

_CONNECTIONS_AT_ONCE = 8  # so that the client's turn does not empty the caches before each step of the server


class Identity(NamedTuple):
    key: Handle
    certificate: Handle


def make_identity(ssl: LibSsl, signature: str) -> Identity:
    """A new key, and a certificate that it signs for itself. Neither leaves memory."""
    action = f"sign with {signature}"
    kind = SIGNATURES[signature]
    generator = ssl.EVP_PKEY_CTX_new_from_name(0, kind.algorithm.encode(), None)
    ssl.owns(generator, ssl.EVP_PKEY_CTX_free, action)
    ssl.require(ssl.EVP_PKEY_keygen_init(generator), action)
    for option, value in kind.options.items():
        ssl.require(ssl.EVP_PKEY_CTX_ctrl_str(generator, option.encode(), value.encode()), action)
    made = ctypes.c_size_t()
    ssl.require(ssl.EVP_PKEY_generate(generator, ctypes.addressof(made)), action)
    key = ssl.owns(made.value, ssl.EVP_PKEY_free, action)

    certificate = ssl.owns(ssl.X509_new(), ssl.X509_free, action)
    ssl.X509_gmtime_adj(ssl.X509_getm_notBefore(certificate), 0)
    ssl.X509_gmtime_adj(ssl.X509_getm_notAfter(certificate), 3600)
    ssl.require(ssl.X509_set_pubkey(certificate, key), action)
    ssl.require(ssl.X509_sign(certificate, key, 0), action)  # 0 takes the key's usual hash
    return Identity(key, certificate)


class Connection(NamedTuple):
    client: Handle
    server: Handle


class Endpoints:
    """A server and a client that agree on one key exchange and one cipher."""

    def __init__(self, ssl: LibSsl, identity: Identity, key_exchange: str, cipher: str) -> None:
        self._ssl = ssl
        self._client = self._context(key_exchange, cipher)
        self._server = self._context(key_exchange, cipher)
        ssl.require(ssl.SSL_CTX_use_certificate(self._server, identity.certificate), "use such a certificate")
        ssl.require(ssl.SSL_CTX_use_PrivateKey(self._server, identity.key), "use such a key")
        # As in nginx. OpenSSL would otherwise look for the certificate's issuers in every handshake.
        ssl.SSL_CTX_ctrl(self._server, _SSL_CTRL_MODE, _SSL_MODE_NO_AUTO_CHAIN, None)
        self._server_ns = 0

    def _context(self, key_exchange: str, cipher: str) -> Handle:
        ssl = self._ssl
        context = ssl.owns(ssl.SSL_CTX_new(ssl.TLS_method()), ssl.SSL_CTX_free, "set up TLS")
        ssl.require(
            ssl.SSL_CTX_ctrl(context, _SSL_CTRL_SET_MIN_PROTO_VERSION, _TLS1_3_VERSION, None), "use TLS 1.3"
        )
        group = KEY_EXCHANGES[key_exchange].encode()
        ssl.require(
            ssl.SSL_CTX_ctrl(context, _SSL_CTRL_SET_GROUPS_LIST, 0, group), f"exchange keys by {key_exchange}"
        )
        ssl.require(ssl.SSL_CTX_set_ciphersuites(context, SUITES[cipher].encode()), f"use {cipher} in TLS")
        return context

    @contextmanager
    def _servers_turn(self) -> Iterator[None]:
        start = thread_time_ns()
        yield
        self._server_ns += thread_time_ns() - start

    def _join(self, connection: Connection) -> None:
        ssl = self._ssl
        to_server = ssl.BIO_new(ssl.BIO_s_mem())
        to_client = ssl.BIO_new(ssl.BIO_s_mem())
        ssl.BIO_up_ref(to_server)  # each end frees both
        ssl.BIO_up_ref(to_client)
        ssl.SSL_set_bio(connection.client, to_client, to_server)
        ssl.SSL_set_bio(connection.server, to_server, to_client)

    def _connect(self, count: int, session: Handle | None) -> list[Connection]:
        ssl = self._ssl
        with self._servers_turn():
            servers = [ssl.SSL_new(self._server) for _ in range(count)]
        connections = [Connection(ssl.SSL_new(self._client), server) for server in servers]
        for connection in connections:
            self._join(connection)
            if session:
                ssl.SSL_set_session(connection.client, session)
            ssl.SSL_connect(connection.client)  # it sends its hello, and has to wait
        with self._servers_turn():
            for server in servers:
                ssl.SSL_accept(server)  # it exchanges keys and signs, and has to wait
        for connection in connections:
            ssl.require(ssl.SSL_connect(connection.client), "complete such a handshake")
        with self._servers_turn():
            results = [ssl.SSL_accept(server) for server in servers]  # it ends by sending session tickets
        ssl.require(min(results), "complete such a handshake")
        if session:
            ssl.require(min(ssl.SSL_session_reused(server) for server in servers), "resume a session")
        return connections

    def open(self) -> Connection:
        """A connection that has done its handshake, and lasts as long as the library's block."""
        (connection,) = self._connect(1, session=None)
        for end in connection:
            self._ssl.owns(end, self._ssl.SSL_free, "connect")
        return connection

    def new_session(self) -> Handle:
        """A session for the client to resume."""
        ssl = self._ssl
        client = self.open().client
        scratch = ctypes.create_string_buffer(1)
        ssl.SSL_read(client, ctypes.addressof(scratch), 1)  # no data comes, but it takes in the tickets
        return ssl.owns(ssl.SSL_get1_session(client), ssl.SSL_SESSION_free, "resume a session")

    def handshake_ns(self, session: Handle | None = None) -> float:
        """The server's mean time to accept and to close a connection, which resumes any `session`."""
        ssl = self._ssl
        self._server_ns = 0
        connections = self._connect(_CONNECTIONS_AT_ONCE, session)
        with self._servers_turn():
            for connection in connections:
                ssl.SSL_shutdown(connection.server)
                ssl.SSL_free(connection.server)
        for connection in connections:
            ssl.SSL_shutdown(connection.client)  # or its session could not be resumed again
            ssl.SSL_free(connection.client)
        return self._server_ns / len(connections)
