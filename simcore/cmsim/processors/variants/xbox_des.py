"""DES's initial and final permutations as general ones, for XBOX."""

from collections.abc import Sequence

from cmsim.processors.ciphers.des_tables import IP
from cmsim.processors.ciphers.graph import Graph, Value
from cmsim.processors.variants.nodes import join

# From two little-endian words to the halves, each rotated left by one.
_FORWARD = [(IP[first + 31 - (bit - 1) % 32] - 1) ^ 7 for first in (0, 32) for bit in range(32)]
_BACKWARD = sorted(range(64), key=_FORWARD.__getitem__)


def _permuted(words: Sequence[Value], sources: Sequence[int]) -> list[Value]:
    both = join(*words)
    return [both.permute(sources[:32]), both.permute(sources[32:])]


def initial(_: Graph, words: Sequence[Value]) -> list[Value]:
    return _permuted(words, _FORWARD)


def final(_: Graph, halves: Sequence[Value]) -> list[Value]:
    return _permuted(halves, _BACKWARD)
