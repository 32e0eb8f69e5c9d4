"""Graph nodes that only the compiler for general-purpose cores knows."""

from collections.abc import Sequence

from cmsim.processors.ciphers.graph import Graph, Region, Value
from cmsim.processors.isa.operations import Op


def join(low: Value, high: Value) -> Value:
    return low.graph.add("join", low.bits + high.bits, (low, high))


def native(op: Op, bits: int, a: Value, b: Value | int, **fields: int) -> Value:
    """One instruction, with a result of so many bits."""
    return a.graph.add(
        "native", bits, (a, b if isinstance(b, Value) else a.graph.constant(b, 128)), (op, fields)
    )


def hold(graph: Graph, tables: Sequence[Region]) -> None:
    """These are the PTLU module's first tables. The others hold zeros."""
    for lane, table in enumerate(tables):
        graph.add("hold", 32, (graph.constant(0),), (table, lane))


def replace_entry(table: Region, index: Value, value: Value) -> None:
    """The store that matches `graph.sbox(table, index, 0)`."""
    index.graph.add("sbox_store", 32, (index, value), (table, 0))
