"""Rounds of DES and Twofish that sum their lookups in PTLU's XMUX tree."""

from cmsim.processors.ciphers import des, twofish
from cmsim.processors.ciphers.graph import Graph, Region, Value
from cmsim.processors.isa.operations import Op
from cmsim.processors.variants.nodes import hold, join, native

# Each is repeated, so that the top two bits of its index do not matter.
_DES_BOXES = [Region.table(f"box{box}", des.box_outputs(box) * 4) for box in (7, 5, 3, 1, 6, 4, 2, 0)]


def _sum(indices: Value, start: Value | int) -> Value:
    """`start` xor one entry of every table, each chosen by its own byte of `indices`."""
    return native(Op.PTRD_X, 32, indices, start, immediate=1)


def des_round(graph: Graph, other: Value, half: Value, keys: Region, at: Value) -> Value:
    """A DES round in one lookup, for a module of at least eight tables."""
    hold(graph, _DES_BOXES)
    indices = join(half, half.ror(4)) ^ graph.load(keys, at, bits=64)
    return _sum(indices, other)


def des_round_in_two(graph: Graph, other: Value, half: Value, keys: Region, at: Value) -> Value:
    """A DES round in two lookups, for a module of four tables, each of which holds two boxes."""
    hold(graph, des.TABLES)
    odd, even = des.box_inputs(graph, half, keys, at)
    return _sum(even, _sum(odd, other))


def twofish_g(word: Value, turn: int) -> Value:
    """Twofish's function g of the word rotated left by `turn` bytes."""
    hold(word.graph, twofish.TABLES)
    return _sum(word.rol(8 * turn), 0)
