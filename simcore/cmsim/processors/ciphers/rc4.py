"""RC4. Its kernel writes to its own table, so its loads and stores must keep their order.

i and j are the customary names of its two indices into that table.
"""

from dataclasses import replace

from cmsim.processors.ciphers.cipher import KEY, Traits, stream_cipher
from cmsim.processors.ciphers.graph import MESSAGE, Graph, Region, Value

STATE = Region("state", 256)
INDICES = Region("indices", 2)  # the next i, and the last j


def _swap(graph: Graph, i: Value, at_i: Value, j: Value) -> Value:
    """Exchange entries i and j, of which the first is already loaded, and return the second."""
    at_j = graph.load(STATE, j, bits=8)
    graph.store(STATE, j, 0, at_i)
    graph.store(STATE, i, 0, at_j)
    return at_j


def repeat_key(graph: Graph, length: int) -> None:
    """Fill the region KEY with copies of the key."""

    def copy(at: Value, _: list[Value]) -> list[Value]:
        graph.store(KEY, at, 0, graph.load(KEY, at, -length, bits=8))
        return []

    if length < KEY.size:
        graph.loop((length, KEY.size, 1), [], copy)


def _setup(graph: Graph, length: int, _decrypt: bool) -> None:
    def count(i: Value, _: list[Value]) -> list[Value]:
        graph.store(STATE, i, 0, i.resize(8))
        return []

    def mix(i: Value, carried: list[Value]) -> list[Value]:
        (j,) = carried
        at_i = graph.load(STATE, i, bits=8)
        j = j + at_i + graph.load(KEY, i, bits=8)
        _swap(graph, i, at_i, j)
        return [j]

    repeat_key(graph, length)
    graph.loop((0, 256, 1), [], count)
    graph.loop((0, 256, 1), [graph.constant(0, 8)], mix)
    graph.store(INDICES, None, 0, graph.constant(1, 16))  # i = 1 and j = 0


def _kernel(graph: Graph) -> None:
    def one_byte(at: Value, indices: list[Value]) -> list[Value]:
        i, j = indices
        at_i = graph.load(STATE, i, bits=8)
        j += at_i
        at_j = _swap(graph, i, at_i, j)
        stream = graph.load(STATE, at_i + at_j, bits=8)
        graph.store(MESSAGE, at, 0, graph.load(MESSAGE, at, bits=8) ^ stream)
        return [i + 1, j]

    indices = [graph.load(INDICES, None, offset, bits=8) for offset in range(2)]
    indices = graph.loop((0, graph.length, 1), indices, one_byte, rounds=1)
    for offset, index in enumerate(indices):
        graph.store(INDICES, None, offset, index)


RC4 = replace(stream_cipher("rc4", 1, range(1, 257), _setup, _kernel), traits=Traits(keys_each_chain=True))
