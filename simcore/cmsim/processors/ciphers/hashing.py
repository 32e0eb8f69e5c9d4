"""What MD5 and SHA-1 share. A kernel folds whole blocks into the digest, and the host pads the last."""

import struct
from collections.abc import Callable, Sequence
from functools import partial

from cmsim.processors.ciphers.cipher import HASH, Cipher
from cmsim.processors.ciphers.graph import Graph, Region, Value

BLOCK_BYTES = 64
PADDING_BYTES = 9  # at least: a 1 bit, and the length in 64 bits
DIGEST = "digest"
INITIAL = (0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0)  # MD5 takes the first four
_BYTE_ORDERS = {"md5": "<", "sha1": ">"}


def hash_function(
    name: str, words: int, compress: Callable[[Graph, Value, list[Value]], Sequence[Value]]
) -> Cipher:
    """A hash of so many words. `compress(graph, at, state)` folds in the block at that place."""
    digest = Region(DIGEST, 4 * words)

    def setup(graph: Graph, _length: int, _decrypt: bool) -> None:
        graph.store_words(digest, None, 0, [graph.constant(word) for word in INITIAL[:words]])

    def kernel(graph: Graph, _mode: str, _decrypt: bool) -> None:
        state = graph.load_words(digest, None, 0, words)
        state = graph.loop((0, graph.length, BLOCK_BYTES), state, partial(compress, graph))
        graph.store_words(digest, None, 0, state)

    return Cipher(name, BLOCK_BYTES, (0,), (HASH,), setup, kernel)


def padded(name: str, message: bytes) -> bytes:
    """The message in whole blocks, as that hash pads it."""
    zeros = bytes(-(len(message) + PADDING_BYTES) % BLOCK_BYTES)
    return message + b"\x80" + zeros + struct.pack(f"{_BYTE_ORDERS[name]}Q", 8 * len(message))


def digest_of(name: str, state: bytes) -> bytes:
    """The digest in that hash's byte order, from the little-endian words that its kernel leaves."""
    return b"".join(struct.pack(f"{_BYTE_ORDERS[name]}I", *word) for word in struct.iter_unpack("<I", state))
