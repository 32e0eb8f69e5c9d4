"""ChaCha20 (RFC 8439) as a graph. Its IV is the 32-bit little-endian block counter, then the nonce."""

import struct
from collections.abc import Iterator

from cmsim.graph import KEY, MESSAGE, Graph, Region, Value, stream_cipher

WORDS = Region("key_words", 32)  # a region without contents is part of the session's context
IV = Region("iv", 16)  # the region of this name starts as the IV
CONSTANTS = Region.table("constants", struct.unpack("<4I", b"expand 32-byte k"))
STATE = (CONSTANTS, WORDS, IV)  # a block's 16 words start as these, in four rows of four


def setup(graph: Graph, _key_length: int, _decrypt: bool) -> None:
    graph.store_words(WORDS, None, 0, graph.load_words(KEY, None, 0, 8))


def first_state(graph: Graph) -> Iterator[Value]:
    """The 16 words that a block starts from. Each is loaded only when it is asked for."""
    for region in STATE:
        for offset in range(0, region.size, 4):
            yield graph.load(region, None, offset)


def quarter_round(state: list[Value], places: list[int]) -> None:
    a, b, c, d = (state[place] for place in places)  # the RFC's names
    a += b
    d = (d ^ a).rol(16)
    c += d
    b = (b ^ c).rol(12)
    a += b
    d = (d ^ a).rol(8)
    c += d
    b = (b ^ c).rol(7)
    for place, word in zip(places, (a, b, c, d), strict=True):
        state[place] = word


def double_round(_index: Value, state: list[Value]) -> list[Value]:
    for slant in (0, 1):  # columns, then diagonals
        for column in range(4):
            quarter_round(state, [4 * row + (column + slant * row) % 4 for row in range(4)])
    return state


def kernel(graph: Graph) -> None:
    def one_block(at: Value, _: list[Value]) -> list[Value]:
        mixed = graph.loop((0, 10, 1), list(first_state(graph)), double_round, rounds=2)
        # Loading the first state again, a word at a time, saves sixteen registers.
        for number, first in enumerate(first_state(graph)):
            stream = mixed[number] + first
            graph.store(MESSAGE, at, 4 * number, graph.load(MESSAGE, at, 4 * number) ^ stream)
        graph.store(IV, None, 0, graph.load(IV) + 1)  # the block counter
        return []

    graph.loop((0, graph.length, 64), [], one_block)


CHACHA20 = stream_cipher("chacha20", 64, [32], setup, kernel)
