"""RC4 with a word for each entry, for lookup instructions. Only an index's low byte counts.

i and j are the customary names of its two indices.
"""

from cmsim.processors.ciphers.cipher import KEY, stream_cipher
from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value
from cmsim.processors.ciphers.rc4 import repeat_key
from cmsim.processors.variants.nodes import replace_entry

STATE = Region("state", 1024)
INDICES = Region("indices", 8)  # the next i, and the last j


def _swap(graph: Graph, i: Value, j: Value) -> tuple[Value, Value]:
    """Advance j and exchange entries i and j. Returns the new j, and the sum of the two entries."""
    at_i = graph.sbox(STATE, i, 0)
    j += at_i
    at_j = graph.sbox(STATE, j, 0)
    replace_entry(STATE, i, at_j)
    replace_entry(STATE, j, at_i)
    return j, at_i + at_j


def _setup(graph: Graph, length: int, _decrypt: bool) -> None:
    def count(i: Value, _: list[Value]) -> list[Value]:
        replace_entry(STATE, i, i)
        return []

    def mix(i: Value, carried: list[Value]) -> list[Value]:
        (j,) = carried
        j += graph.load(KEY, i, bits=8).resize(32)
        j, _ = _swap(graph, i, j)
        return [j]

    repeat_key(graph, length)
    graph.loop((0, 256, 1), [], count)
    graph.loop((0, 256, 1), [graph.constant(0)], mix)
    graph.store_words(INDICES, None, 0, [graph.constant(1), graph.constant(0)])


def _kernel(graph: Graph) -> None:
    def one_byte(at: Value, indices: list[Value]) -> list[Value]:
        i, j = indices
        given = graph.load(MESSAGE, at, bits=8).resize(32)
        j, total = _swap(graph, i, j)
        graph.store(MESSAGE, at, 0, (given ^ graph.sbox(STATE, total, 0)).resize(8))
        return [i + 1, j]

    indices = graph.loop((0, graph.length, 1), graph.load_words(INDICES, None, 0, 2), one_byte, rounds=1)
    graph.store_words(INDICES, None, 0, indices)


RC4 = stream_cipher("rc4", 1, range(1, 257), _setup, _kernel)
