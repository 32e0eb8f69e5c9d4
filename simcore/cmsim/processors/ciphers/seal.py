"""SEAL 3.0, big-endian. The IV is the position n, which yields four segments of 1 KiB and then steps.

Each message starts a new segment.
"""

from functools import partial

from cmsim.processors.ciphers.cipher import IV, KEY, stream_cipher
from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value
from cmsim.processors.ciphers.sha1 import SCHEDULE, compress

SEGMENT_BYTES = 1024
# Each table is whole outputs of SHA-1, of which S and R skip the first words.
T, S, R = Region("t", 103 * 20), Region("s", 52 * 20), Region("r", 4 * 20)
_FIRST_WORDS = {T: 0, S: 4096, R: 8192}
POSITION, SEGMENT = Region(IV, 4), Region("segment", 4)  # the latter as an offset in R


def _skipped(table: Region) -> int:
    return 4 * (_FIRST_WORDS[table] % 5)


def _setup(graph: Graph, _length: int, _decrypt: bool) -> None:
    key = [word.swap_bytes() for word in graph.load_words(KEY, None, 0, 5)]

    def five_words(table: Region, at: Value, number: list[Value]) -> list[Value]:
        graph.store(SCHEDULE, None, 0, number[0])
        graph.store_words(table, at, 0, compress(graph, key))
        return [number[0] + 1]

    for table, first in _FIRST_WORDS.items():
        graph.loop((0, table.size, 20), [graph.constant(first // 5)], partial(five_words, table))
    graph.store(SEGMENT, None, 0, graph.constant(0))


def _start(graph: Graph, n: Value, segment: Value) -> list[Value]:
    """a, b, c, d and n1 to n4."""

    def one_pass(_: Value, state: list[Value]) -> list[Value]:
        words = state[:4]
        for at in range(4):
            words[(at + 1) % 4] += graph.load(T, words[at] & 0x7FC)
            words[at] = words[at].ror(9)
        return [*words, state[3], state[1], state[0], state[2]]

    words = [word ^ n.ror(8 * at) for at, word in enumerate(graph.load_words(R, segment, _skipped(R), 4))]
    return graph.loop((0, 3, 1), words * 2, one_pass)


def _sixteen_bytes(graph: Graph, start: Value, at: Value, state: list[Value]) -> list[Value]:
    words, offsets = state[:4], list[Value]()
    for row in range(8):
        x, y = row % 4, (row + 1) % 4
        offsets.append((offsets[-2] + words[x] if row > 1 else words[x]) & 0x7FC)
        words[x], entry = words[x].ror(9), graph.load(T, offsets[-1])
        words[y] = words[y] + entry if row in (0, 2, 5, 7) else words[y] ^ entry
        if row < 4:
            words[y] = words[y] + words[x] if row % 2 else words[y] ^ words[x]
    (a, b, c, d), s, place = words, graph.load_words(S, at, _skipped(S), 4), start + at
    for number, word in enumerate((b + s[0], c ^ s[1], d + s[2], a ^ s[3])):
        graph.store(MESSAGE, place, 4 * number, graph.load(MESSAGE, place, 4 * number) ^ word.swap_bytes())
    u, v, *others = state[4:]
    return [a + u, b + v, c ^ u, d ^ v, *others, u, v]


def _kernel(graph: Graph) -> None:
    def one_segment(start: Value, carried: list[Value]) -> list[Value]:
        left = graph.length - start
        is_whole = graph.constant(0) - (graph.constant(SEGMENT_BYTES) - left >> 31)
        stop = left ^ (left ^ SEGMENT_BYTES) & is_whole
        graph.loop((0, stop, 16), _start(graph, *carried), partial(_sixteen_bytes, graph, start), rounds=1)
        following = carried[1] + 16
        return [carried[0] + (following >> 6), following & 63]

    end = graph.length + (SEGMENT_BYTES - 1) & -SEGMENT_BYTES
    first = [graph.load(POSITION).swap_bytes(), graph.load(SEGMENT)]
    n, segment = graph.loop((0, end, SEGMENT_BYTES), first, one_segment)
    graph.store(POSITION, None, 0, n.swap_bytes())
    graph.store(SEGMENT, None, 0, segment)


SEAL = stream_cipher("seal", 16, (20,), _setup, _kernel)
