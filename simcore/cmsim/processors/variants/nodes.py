"""Graph nodes that only the compiler for general-purpose cores knows."""

from collections.abc import Sequence

from cmsim.processors.ciphers.graph import Graph, Hold, Lookup, Native, Region, Value
from cmsim.processors.isa.operations import Op


def join(low: Value, high: Value) -> Value:
    """One value with the bits of both."""
    return low.graph.append(Value(low.graph, "join", low.bits + high.bits, (low, high)))


def native(
    op: Op, bits: int, first: Value, second: Value | int, *, immediate: int = 0, table: int = 0
) -> Value:
    """One instruction, with a result of so many bits."""
    graph = first.graph
    args = (first, second if isinstance(second, Value) else graph.constant(second, 128))
    return graph.append(
        Native(graph, "native", bits, args, operation=op.name, immediate=immediate, table=table)
    )


def hold(graph: Graph, tables: Sequence[Region]) -> None:
    """Make these the PTLU module's first tables. The others hold zeros."""
    for lane, table in enumerate(tables):
        graph.append(Hold(graph, "hold", 32, table=table, lane=lane))


def replace_entry(table: Region, index: Value, value: Value) -> None:
    """The store that matches `graph.sbox(table, index, 0)`."""
    index.graph.append(Lookup(index.graph, "sbox_store", 32, (index, value), table=table, source_byte=0))
