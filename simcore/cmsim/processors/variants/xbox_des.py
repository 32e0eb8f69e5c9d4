"""DES's initial and final permutations as general ones, for XBOX."""

from collections.abc import Sequence

from cmsim.processors.ciphers.des import little_endian_bit
from cmsim.processors.ciphers.des_tables import IP
from cmsim.processors.ciphers.graph import Graph, Value
from cmsim.processors.variants.nodes import join


def _sources_of(half: Sequence[int]) -> list[int]:
    """Where each bit of a half, rotated left by one, lies in two little-endian words."""
    rotated = [*half[1:], half[0]]
    return [little_endian_bit(bit) for bit in reversed(rotated)]


_FORWARD = _sources_of(IP[:32]) + _sources_of(IP[32:])
_BACKWARD = sorted(range(64), key=_FORWARD.__getitem__)


def _permuted(words: Sequence[Value], sources: Sequence[int]) -> list[Value]:
    both = join(*words)
    return [both.permute(sources[:32]), both.permute(sources[32:])]


def initial(_: Graph, words: Sequence[Value]) -> list[Value]:
    return _permuted(words, _FORWARD)


def final(_: Graph, halves: Sequence[Value]) -> list[Value]:
    return _permuted(halves, _BACKWARD)
