"""What IPsec's ESP adds to a packet (RFC 4303), which depends on the cipher."""

from typing import TypeVar

from pydantic import BaseModel

from cmsim.elements.linear import Counts
from cmsim.processors.ciphers import CIPHERS
from cmsim.support.names import HASH_NAMES, STREAM_CIPHER_NAMES

_SPI_AND_SEQUENCE_BYTES = 8
_TRAILER_BYTES = 2  # the padding's length and the next header
_LEAST_ALIGNMENT = 4
_COUNTER_IV_BYTES = 8  # RFCs 3686, 4106, 4309 and 7634
_TAG_BYTES = 16  # of an AEAD, and of HMAC-SHA-256-128 (RFC 4868)
_HMAC_96_BYTES = 12  # RFCs 2403 and 2404
_ASSUMED_BLOCK_BYTES = 16

_AEAD_MODES = ("gcm", "ccm", "poly1305")
_COUNTER_MODES = (*_AEAD_MODES, "ctr", "chacha20")

_Sizes = TypeVar("_Sizes", int, Counts)


class Esp(BaseModel, frozen=True):
    """The sizes of an ESP packet's parts, in bytes."""

    header: int  # with the IV
    alignment: int  # of what is encrypted
    tag: int

    def encrypted(self, size: _Sizes) -> _Sizes:
        """The payload with its padding and trailer."""
        return self.alignment * -(-(size + _TRAILER_BYTES) // self.alignment)  # rounded up

    def whole(self, size: _Sizes) -> _Sizes:
        return self.header + self.encrypted(size) + self.tag


def _mode_of(suite: str) -> str:
    return suite.partition("+")[0].rpartition("-")[2]


def chains_units(suite: str) -> bool:
    """Whether a unit needs the state that the one before it left, as under CBC. The cipher's name tells."""
    return _mode_of(suite) not in (*_COUNTER_MODES, "xts")


def esp_of(suite: str) -> Esp:
    """A cipher that names no mode, and is no stream cipher, is taken to run in CBC."""
    cipher, _, mac = suite.partition("+")
    mode = _mode_of(suite)
    tag = 0
    if mac in ("md5", "sha1"):
        tag = _HMAC_96_BYTES
    elif mac or mode in _AEAD_MODES:
        tag = _TAG_BYTES

    if mode in _COUNTER_MODES:
        iv = _COUNTER_IV_BYTES
        alignment = _LEAST_ALIGNMENT
    elif cipher in (*STREAM_CIPHER_NAMES, *HASH_NAMES):
        iv = 0
        alignment = _LEAST_ALIGNMENT
    else:
        iv = CIPHERS[cipher].block_bytes if cipher in CIPHERS else _ASSUMED_BLOCK_BYTES
        alignment = iv
    return Esp(header=_SPI_AND_SEQUENCE_BYTES + iv, alignment=alignment, tag=tag)
