"""What the hashes share. A kernel folds whole blocks into the digest, and the host pads the last."""

import struct
from collections.abc import Callable, Sequence
from functools import partial

from cmsim.processors.ciphers.cipher import ByteOrder, Cipher, Traits
from cmsim.processors.ciphers.graph import Graph, Region, Value
from cmsim.processors.ciphers.modes import HASH
from cmsim_traces.errors import InputError

BLOCK_BYTES = 64
DIGEST = "digest"
INITIAL = (0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0)  # of SHA-1; MD5 takes the first four


def hash_function(
    name: str,
    initial: Sequence[int],
    compress: Callable[[Graph, Value, list[Value]], Sequence[Value]],
    *,
    byte_order: ByteOrder,
    block_bytes: int = BLOCK_BYTES,
) -> Cipher:
    """A hash whose state starts as the `initial` words, and is padded as MD5 and the SHAs are.

    `compress(graph, at, state)` folds in the block at that place of MESSAGE, and returns the new state.
    `byte_order` is that of the length in the padding, and of the digest's words.
    """
    if byte_order not in ("big", "little"):
        raise InputError(f"a hash's byte_order is 'big' or 'little', not {byte_order!r:.40}")
    digest = Region(DIGEST, 4 * len(initial))

    def setup(graph: Graph, _length: int, _decrypt: bool) -> None:
        graph.store_words(digest, None, 0, [graph.constant(word) for word in initial])

    def kernel(graph: Graph, _mode: str, _decrypt: bool) -> None:
        state = graph.load_words(digest, None, 0, len(initial))
        state = graph.loop((0, graph.length, block_bytes), state, partial(compress, graph))
        graph.store_words(digest, None, 0, state)

    return Cipher(name, block_bytes, (0,), (HASH.name,), setup, kernel, Traits(digest_order=byte_order))


def _least_padding(block_bytes: int) -> int:
    """The bytes that a hash adds to any message: a 1 bit, and the length in an eighth of a block."""
    return 1 + max(8, block_bytes // 8)


def padding_of(traits: Traits, block_bytes: int) -> int:
    """The bytes that a cipher adds to any message, which are none unless it is a hash."""
    return _least_padding(block_bytes) if traits.digest_order else 0


def padded(message: bytes, block_bytes: int, order: ByteOrder) -> bytes:
    """The message in whole blocks."""
    least = _least_padding(block_bytes)
    zeros = bytes(-(len(message) + least) % block_bytes)
    return message + b"\x80" + zeros + (8 * len(message)).to_bytes(least - 1, order)


def digest_of(state: bytes, order: ByteOrder) -> bytes:
    """The digest, from the little-endian words that a kernel leaves."""
    return b"".join(word.to_bytes(4, order) for (word,) in struct.iter_unpack("<I", state))
