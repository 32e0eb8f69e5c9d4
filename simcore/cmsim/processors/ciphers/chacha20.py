"""ChaCha20-Poly1305 (RFC 8439). The IV is the 12-byte nonce.

Block 0 of the key stream is Poly1305's key, and the blocks from 1 on encrypt the text.
"""

import struct
from collections.abc import Callable, Iterator

from cmsim.processors.ciphers import poly1305
from cmsim.processors.ciphers.cipher import IV, KEY, Cipher
from cmsim.processors.ciphers.frames import Frame
from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value
from cmsim.processors.ciphers.modes import POLY1305

_BLOCK_BYTES = 64
_CONSTANTS = Region.table("constants", struct.unpack("<4I", b"expand 32-byte k"))
_KEY_WORDS = Region("key_words", 32)
_NONCE = Region(IV, 12)


def _setup(graph: Graph, _length: int, _decrypt: bool) -> None:
    graph.store_words(_KEY_WORDS, None, 0, graph.load_words(KEY, None, 0, 8))


def _first_words(graph: Graph, counter: Value) -> Iterator[Value]:
    """The 16 words that a block starts from. Each is loaded only when it is asked for."""
    for region in (_CONSTANTS, _KEY_WORDS, _NONCE):
        if region is _NONCE:
            yield counter
        for offset in range(0, region.size, 4):
            yield graph.load(region, None, offset)


def _double_round(_: Value, state: list[Value]) -> list[Value]:
    """Four quarter rounds on the columns and four on the diagonals, each four side by side."""
    for slant in (0, 1):
        quarters = [[4 * row + (column + slant * row) % 4 for row in range(4)] for column in range(4)]
        for first_turn, second_turn in ((16, 12), (8, 7)):
            for a, b, _c, d in quarters:
                state[a] += state[b]
                state[d] = (state[d] ^ state[a]).rol(first_turn)
            for _a, b, c, d in quarters:
                state[c] += state[d]
                state[b] = (state[b] ^ state[c]).rol(second_turn)
    return state


def _key_stream(graph: Graph, counter: Value, rounds: int) -> Iterator[Value]:
    """One block, a word at a time. Loading its first words again saves sixteen registers."""
    mixed = graph.loop((0, 10, 1), list(_first_words(graph, counter)), _double_round, rounds=rounds)
    for word, first in zip(mixed, _first_words(graph, counter), strict=True):
        yield word + first


def _make_one_time_key(graph: Graph) -> None:
    stream = _key_stream(graph, graph.constant(0), rounds=0)  # it runs once, so it is not worth unrolling
    for offset in range(0, poly1305.KEY.size, 4):
        graph.store(poly1305.KEY, None, offset, next(stream))


def _add_key_stream(graph: Graph, frame: Frame) -> None:
    def one_block(_: Value, carried: list[Value]) -> list[Value]:
        counter, place = carried
        for number, word in enumerate(_key_stream(graph, counter, rounds=2)):
            graph.store(MESSAGE, place, 4 * number, graph.load(MESSAGE, place, 4 * number) ^ word)
        return [counter + 1, place + _BLOCK_BYTES]

    first = [graph.constant(1), frame.text_start()]
    graph.loop((0, frame.padded_text_bytes(), _BLOCK_BYTES), first, one_block)


def chacha20_poly1305(new_authenticator: Callable[[Graph], poly1305.Poly1305]) -> Cipher:
    """The cipher, with that way of writing Poly1305."""

    def kernel(graph: Graph, _mode: str, decrypt: bool) -> None:
        frame = Frame(graph, _BLOCK_BYTES)
        authenticator = new_authenticator(graph)
        _make_one_time_key(graph)
        if decrypt:
            authenticator.authenticate(frame)
            _add_key_stream(graph, frame)
        else:
            _add_key_stream(graph, frame)
            frame.clear_padding()
            authenticator.authenticate(frame)

    return Cipher("chacha20-poly1305", _BLOCK_BYTES, (32,), (POLY1305.name,), _setup, kernel)


CHACHA20_POLY1305 = chacha20_poly1305(poly1305.Poly1305)
