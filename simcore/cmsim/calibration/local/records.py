"""Times a cipher on units of one size: as TLS records if TLS 1.3 has the cipher, and else on its own.

A small record takes about as long as a call from Python, so the loops are compiled. They hold the
addresses of OpenSSL's functions, which is why they are not cached as cmsim's other compiled code is.
"""

import ctypes
import os
from collections.abc import Callable
from time import thread_time_ns
from typing import Protocol

import numba

from cmsim.calibration.local.libssl import Handle, LibSsl
from cmsim.calibration.local.tls import SUITES, Connection
from cmsim_traces.errors import InputError

LARGEST_RECORD = 16384
_BATCH_BYTES = 1 << 17  # few enough to stay in the cache
_LONGEST_BATCH = 256
_EVP_CIPH_FLAG_AEAD_CIPHER = 0x200000
_OPENSSL_NAMES = {"3des": "des-ede3-cbc", **{f"aes-{bits}": f"aes-{bits}-cbc" for bits in (128, 192, 256)}}


class UnitTimer(Protocol):
    def unit_ns(self, size: int, decrypt: bool) -> float:
        """The mean CPU time for a unit, over a batch of them."""


def _batch(size: int) -> int:
    return min(_BATCH_BYTES // size, _LONGEST_BATCH)


def _repeated(transfer: Callable[[Handle, int, int], int]) -> Callable[[Handle, int, int, int], bool]:
    """A compiled loop around SSL_read or SSL_write, which tells whether every record was whole."""

    def repeat(end: Handle, data: int, size: int, count: int) -> bool:
        transferred = 0
        for _ in range(count):
            transferred += transfer(end, data, size)
        return transferred == size * count

    compiled: Callable[[Handle, int, int, int], bool] = numba.njit("b1(uintp, uintp, i4, i8)")(repeat)
    return compiled


class RecordLoops:
    """The compiled loops, which all the TLS ciphers share."""

    def __init__(self, ssl: LibSsl) -> None:
        self.write = _repeated(ssl.SSL_write)
        self.read = _repeated(ssl.SSL_read)


class TlsRecords:
    """The server's side of a connection's records, with their headers, nonces and tags."""

    def __init__(self, ssl: LibSsl, loops: RecordLoops, connection: Connection) -> None:
        self._ssl = ssl
        self._loops = loops
        self._connection = connection
        self._data = ctypes.create_string_buffer(LARGEST_RECORD)
        ssl.SSL_set0_wbio(connection.server, ssl.BIO_new(ssl.BIO_s_null()))  # sending is not counted

    def unit_ns(self, size: int, decrypt: bool) -> float:
        data = ctypes.addressof(self._data)
        count = _batch(size)
        if decrypt:
            self._loops.write(self._connection.client, data, size, count)
        transfer = self._loops.read if decrypt else self._loops.write
        start = thread_time_ns()
        succeeded = transfer(self._connection.server, data, size, count)
        elapsed = thread_time_ns() - start
        self._ssl.require(succeeded, "exchange records")
        return elapsed / count


class PlainUnits:
    """A cipher that TLS 1.3 does not have, such as a disk's. Each unit starts from an IV."""

    def __init__(self, ssl: LibSsl, cipher: str) -> None:
        self._ssl = ssl
        self._cipher = cipher
        self._data = ctypes.create_string_buffer(LARGEST_RECORD + 64)  # a cipher may write a block more
        self._key_and_iv = ctypes.create_string_buffer(os.urandom(128))
        self._written = ctypes.c_int()
        algorithm = self._fetch()
        self._contexts = {decrypt: self._context(algorithm, decrypt) for decrypt in (False, True)}
        restart = ssl.EVP_CipherInit_ex
        update = ssl.EVP_CipherUpdate

        def repeat(context: Handle, iv: int, data: int, written: int, size: int, count: int) -> bool:
            successes = 0
            for _ in range(count):
                restart(context, 0, 0, 0, iv, -1)  # -1 keeps the direction
                successes += update(context, data, written, data, size)
            return successes == count

        self._repeat = numba.njit("b1(uintp, uintp, uintp, uintp, i4, i8)")(repeat)

    def _fetch(self) -> Handle:
        ssl = self._ssl
        algorithm: Handle = ssl.EVP_CIPHER_fetch(
            0, _OPENSSL_NAMES.get(self._cipher, self._cipher).encode(), None
        )
        ssl.ERR_clear_error()
        if algorithm:
            ssl.callback(ssl.EVP_CIPHER_free, algorithm)
        if not algorithm or ssl.EVP_CIPHER_get_flags(algorithm) & _EVP_CIPH_FLAG_AEAD_CIPHER:
            raise InputError(
                f"--local cannot measure {self._cipher!r}. It takes {', '.join(SUITES)}, and any cipher "
                f"without a tag that {ssl.version} has, such as aes-256-xts; "
                "for others, use `openssl speed -evp`"
            )
        return algorithm

    def _context(self, algorithm: Handle, decrypt: bool) -> Handle:
        ssl = self._ssl
        action = f"use {self._cipher}"
        secret = ctypes.addressof(self._key_and_iv)
        context = ssl.owns(ssl.EVP_CIPHER_CTX_new(), ssl.EVP_CIPHER_CTX_free, action)
        ssl.require(ssl.EVP_CipherInit_ex(context, algorithm, 0, secret, secret, not decrypt), action)
        ssl.EVP_CIPHER_CTX_set_padding(context, 0)
        return context

    def unit_ns(self, size: int, decrypt: bool) -> float:
        iv = ctypes.addressof(self._key_and_iv)
        data = ctypes.addressof(self._data)
        written = ctypes.addressof(self._written)
        count = _batch(size)
        start = thread_time_ns()
        succeeded = self._repeat(self._contexts[decrypt], iv, data, written, size, count)
        elapsed = thread_time_ns() - start
        self._ssl.require(succeeded, f"use {self._cipher}")
        return elapsed / count
