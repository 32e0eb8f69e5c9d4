"""ChaCha20 (RFC 8439) as a graph. Its IV is the 32-bit little-endian block counter, then the nonce."""

import struct

from cmsim.graph import KEY, MESSAGE, Graph, Region, Value, stream_cipher

WORDS = Region("key_words", 32)  # a region without contents is part of the session's context
IV = Region("iv", 16)  # the region of this name starts as the IV
CONSTANTS = Region.table("constants", struct.unpack("<4I", b"expand 32-byte k"))


def setup(graph: Graph, _key_length: int, _decrypt: bool) -> None:
    graph.store_words(WORDS, None, 0, graph.load_words(KEY, None, 0, 8))


def first_state(graph: Graph) -> list[Value]:
    return [word for it in (CONSTANTS, WORDS, IV) for word in graph.load_words(it, None, 0, it.size // 4)]


def double_round(_index: Value, x: list[Value]) -> list[Value]:
    for slant in (0, 1):  # columns, then diagonals
        for column in range(4):
            a, b, c, d = (4 * row + (column + slant * row) % 4 for row in range(4))
            for total, addend, mixed, turn in ((a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)):
                x[total] += x[addend]
                x[mixed] = (x[mixed] ^ x[total]).rol(turn)
    return x


def kernel(graph: Graph) -> None:
    def one_block(at: Value, _: list[Value]) -> list[Value]:
        mixed = graph.loop((0, 10, 1), first_state(graph), double_round, rounds=2)
        # Loading the first state again, a word at a time, saves sixteen registers.
        places = [(it, offset) for it in (CONSTANTS, WORDS, IV) for offset in range(0, it.size, 4)]
        for word, (region, offset) in enumerate(places):
            stream = mixed[word] + graph.load(region, None, offset)
            graph.store(MESSAGE, at, 4 * word, graph.load(MESSAGE, at, 4 * word) ^ stream)
        graph.store(IV, None, 0, graph.load(IV) + 1)
        return []

    graph.loop((0, graph.length, 64), [], one_block)


CHACHA20 = stream_cipher("chacha20", 64, [32], setup, kernel)
