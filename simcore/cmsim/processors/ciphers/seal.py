"""SEAL 3.0, big-endian. The IV is the position n, which yields four segments of 1 KiB and then steps.

Each message starts a new segment. The tables T, S and R, the registers a to d and the saved words n1 to n4
have the names that SEAL's authors gave them.
"""

from dataclasses import replace
from functools import partial

from cmsim.processors.ciphers.cipher import IV, KEY, Traits, stream_cipher
from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value
from cmsim.processors.ciphers.sha1 import SCHEDULE, compress

SEGMENT_BYTES = 1024
# Key setup draws the tables from one sequence of words, of which each output of SHA-1 gives five.
# A region holds whole outputs, so S and R begin with some words that they skip.
_OUTPUT_WORDS = 5
_OUTPUT_BYTES = 4 * _OUTPUT_WORDS
T = Region("t", 103 * _OUTPUT_BYTES)
S = Region("s", 52 * _OUTPUT_BYTES)
R = Region("r", 4 * _OUTPUT_BYTES)
_FIRST_WORDS = {T: 0, S: 4096, R: 8192}  # in that sequence
POSITION = Region(IV, 4)
SEGMENT = Region("segment", 4)  # which of the position's four is next, as an offset in R
_T_OFFSET_MASK = 0x7FC


def _skipped_bytes(table: Region) -> int:
    return 4 * (_FIRST_WORDS[table] % _OUTPUT_WORDS)


def _setup(graph: Graph, _length: int, _decrypt: bool) -> None:
    key = [word.swap_bytes() for word in graph.load_words(KEY, None, 0, 5)]

    def one_output(table: Region, at: Value, carried: list[Value]) -> list[Value]:
        (number,) = carried
        graph.store(SCHEDULE, None, 0, number)
        graph.store_words(table, at, 0, compress(graph, key))
        return [number + 1]

    for table, first_word in _FIRST_WORDS.items():
        first_output = graph.constant(first_word // _OUTPUT_WORDS)
        graph.loop((0, table.size, _OUTPUT_BYTES), [first_output], partial(one_output, table))
    graph.store(SEGMENT, None, 0, graph.constant(0))


def _initialize(graph: Graph, position: Value, segment: Value) -> list[Value]:
    """The state at the start of a segment: a, b, c, d and n1 to n4."""

    def one_pass(_: Value, state: list[Value]) -> list[Value]:
        a, b, c, d = words = state[:4]
        for at in range(4):
            words[(at + 1) % 4] += graph.load(T, words[at] & _T_OFFSET_MASK)
            words[at] = words[at].ror(9)
        return [*words, d, b, a, c]  # n1 to n4 are the registers from before the last pass

    from_r = graph.load_words(R, segment, _skipped_bytes(R), 4)
    words = [word ^ position.ror(8 * at) for at, word in enumerate(from_r)]
    return graph.loop((0, 3, 1), words * 2, one_pass)


def _stir(graph: Graph, registers: list[Value]) -> list[Value]:
    """The eight steps that precede each output. In each, one register picks a word of T for the next."""
    words = list(registers)
    offsets: list[Value] = []
    for step in range(8):
        source = step % 4
        target = (step + 1) % 4
        offset = offsets[-2] + words[source] if step > 1 else words[source]
        offsets.append(offset & _T_OFFSET_MASK)
        words[source] = words[source].ror(9)
        entry = graph.load(T, offsets[-1])
        if step in (0, 2, 5, 7):
            words[target] += entry
        else:
            words[target] ^= entry
        if step in (0, 2):
            words[target] ^= words[source]
        elif step in (1, 3):
            words[target] += words[source]
    return words


def _sixteen_bytes(graph: Graph, segment_start: Value, at: Value, state: list[Value]) -> list[Value]:
    a, b, c, d = _stir(graph, state[:4])
    masks = graph.load_words(S, at, _skipped_bytes(S), 4)
    place = segment_start + at
    stream = (b + masks[0], c ^ masks[1], d + masks[2], a ^ masks[3])
    for number, word in enumerate(stream):
        given = graph.load(MESSAGE, place, 4 * number)
        graph.store(MESSAGE, place, 4 * number, given ^ word.swap_bytes())
    n1, n2, n3, n4 = state[4:]
    return [a + n1, b + n2, c ^ n1, d ^ n2, n3, n4, n1, n2]  # the two pairs take turns


def _kernel(graph: Graph) -> None:
    def one_segment(start: Value, carried: list[Value]) -> list[Value]:
        position, segment = carried
        # A graph has no branch, so a mask picks the smaller of what is left and a whole segment.
        left = graph.length - start
        more_follows = graph.constant(0) - ((graph.constant(SEGMENT_BYTES) - left) >> 31)
        stop = left ^ ((left ^ SEGMENT_BYTES) & more_follows)
        state = _initialize(graph, position, segment)
        graph.loop((0, stop, 16), state, partial(_sixteen_bytes, graph, start), rounds=1)
        next_segment = segment + 16  # after the fourth it reaches 64, and carries into the position
        return [position + (next_segment >> 6), next_segment & 63]

    rounded_up = (graph.length + (SEGMENT_BYTES - 1)) & -SEGMENT_BYTES
    first = [graph.load(POSITION).swap_bytes(), graph.load(SEGMENT)]
    position, segment = graph.loop((0, rounded_up, SEGMENT_BYTES), first, one_segment)
    graph.store(POSITION, None, 0, position.swap_bytes())
    graph.store(SEGMENT, None, 0, segment)


_TRAITS = Traits(pads_input=True, period_blocks=SEGMENT_BYTES // 16)
SEAL = replace(stream_cipher("seal", 16, (20,), _setup, _kernel), traits=_TRAITS)
