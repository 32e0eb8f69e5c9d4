"""Dataflow graphs: typed values, counted loops with carried values, and ordered loads and stores.

A graph says what a cipher computes and nothing of any machine. Memory is little-endian.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Region:
    """A named piece of memory. Two regions never overlap."""

    name: str
    size: int
    data: bytes | None = None  # fixed contents; without them it belongs to the session's context

    def __post_init__(self) -> None:
        if not re.fullmatch("[a-z_][a-z0-9_]*", self.name):
            raise ValueError(f"a region's name is made of small letters, digits and _, not {self.name!r}")

    @classmethod
    def table(cls, name: str, entries: Sequence[int], entry_bytes: int = 4) -> "Region":
        data = b"".join(entry.to_bytes(entry_bytes, "little") for entry in entries)
        return cls(name, len(data), data)


MESSAGE = Region("message", 0)  # as long as Graph.length says
MOST_COMPACT = 2


@dataclass(frozen=True, eq=False)
class Value:
    """An unsigned integer of `bits` bits. Arithmetic wraps."""

    graph: "Graph" = field(repr=False)
    op: str
    bits: int
    args: tuple["Value", ...] = field(default=(), repr=False)
    detail: Any = None  # const: its number; load, store: (region, offset); sbox: (region, byte)

    def _binary(self, op: str, other: "Value | int") -> "Value":
        operand = other if isinstance(other, Value) else self.graph.constant(other, self.bits)
        if operand.bits != self.bits and op not in ("rol", "ror"):
            raise TypeError(f"{op} of {self.bits} and {operand.bits} bits; resize one of them")
        return self.graph.add(op, self.bits, (self, operand))

    def __xor__(self, other: "Value | int") -> "Value":
        return self._binary("xor", other)

    def __and__(self, other: "Value | int") -> "Value":
        return self._binary("and", other)

    def __add__(self, other: "Value | int") -> "Value":
        return self._binary("add", other)

    def __sub__(self, other: "Value | int") -> "Value":
        return self._binary("sub", other)

    def __mul__(self, other: "Value | int") -> "Value":
        return self._binary("mul", other)

    def __or__(self, other: "Value | int") -> "Value":
        return self ^ other ^ self & other

    def __lshift__(self, amount: int) -> "Value":
        return self.rol(amount) & -1 << amount

    def __rshift__(self, amount: int) -> "Value":
        return self.ror(amount) & (1 << self.bits - amount) - 1

    def mulmod(self, other: "Value") -> "Value":
        """IDEA's product of the low 16 bits: modulo 2^16 + 1, where 0 stands for 2^16."""
        return self._binary("mulmod", other)

    def swap_bytes(self) -> "Value":
        """Between the two byte orders of a 32-bit word."""
        with permuting(self.graph):
            return self.rol(8) & 0x00FF00FF ^ self.ror(8) & 0xFF00FF00

    def rol(self, amount: "Value | int") -> "Value":
        return self._rotate("rol", amount)

    def ror(self, amount: "Value | int") -> "Value":
        return self._rotate("ror", amount)

    def _rotate(self, op: str, amount: "Value | int") -> "Value":
        if isinstance(amount, Value):
            return self._binary(op, amount)
        return self._binary(op, amount % self.bits) if amount % self.bits else self

    def resize(self, bits: int) -> "Value":
        """Cut off high bits, or add zeros."""
        return self.graph.add("resize", bits, (self,))

    def byte(self, index: int) -> "Value":
        return self.ror(8 * index).resize(8)

    def permute(self, sources: Sequence[int | None]) -> "Value":
        """Bit i of the result is bit sources[i], or 0 for None."""
        return self.graph.add("permute", len(sources), (self,), tuple(sources))


def indices(start: int, stop: int, step: int) -> range:
    """A loop's indices, before they wrap at 32 bits. Machines test for equality, so `stop` must be hit."""
    distance = (stop - start + 2**31) % 2**32 - 2**31
    if distance * step <= 0 or distance % step:
        raise ValueError(f"a loop from {start} in steps of {step} does not reach {stop}")
    return range(start, start + distance, step)


@dataclass(eq=False)
class Loop:
    """`index` runs from `start` until it equals `stop`, at least once."""

    index: Value
    start: int
    stop: Value
    step: int
    initial: tuple[Value, ...]
    carried: tuple[Value, ...]  # as the body sees them
    results: tuple[Value, ...]  # as what follows the loop sees them
    rounds: int = 0  # how many of the cipher's rounds one trip does
    body: list["Value | Loop"] = field(default_factory=list)
    following: tuple[Value, ...] = ()  # what each carried value becomes


class Graph:
    """Nodes are kept in the order written, which is the order of loads and stores within a region."""

    def __init__(self, compact: int = 0) -> None:
        self.compact = compact  # from 0 to MOST_COMPACT: asks a cipher for less code, at the price of speed
        self.body: list[Value | Loop] = []
        self.regions: dict[str, Region] = {}
        self.length = Value(self, "length", 32)
        self.roles: dict[Value, str] = {}  # for a breakdown of operations, where the operation does not tell
        self._open = self.body

    def add(self, op: str, bits: int, args: tuple[Value, ...], detail: Any = None) -> Value:
        value = Value(self, op, bits, args, detail)
        self._open.append(value)
        return value

    def constant(self, number: int, bits: int = 32) -> Value:
        return Value(self, "const", bits, (), number % 2**bits)

    def _known(self, region: Region) -> Region:
        if self.regions.setdefault(region.name, region) != region:
            raise ValueError(f"two regions are named {region.name!r}")
        return region

    def load(self, region: Region, index: Value | None = None, offset: int = 0, bits: int = 32) -> Value:
        """Read at byte `index + offset` of the region."""
        return self.add("load", bits, (index or self.constant(0),), (self._known(region), offset))

    def store(self, region: Region, index: Value | None, offset: int, value: Value) -> None:
        self.add("store", value.bits, (index or self.constant(0), value), (self._known(region), offset))

    def load_words(self, region: Region, index: Value | None, offset: int, count: int) -> list[Value]:
        return [self.load(region, index, offset + 4 * word) for word in range(count)]

    def store_words(self, region: Region, index: Value | None, offset: int, words: Sequence[Value]) -> None:
        for position, word in enumerate(words):
            self.store(region, index, offset + 4 * position, word)

    def sbox(self, table: Region, source: Value, byte: int) -> Value:
        """One of a table's 256 words, chosen by a byte of `source`. A kernel never stores to such a table."""
        return self.add("sbox", 32, (source,), (self._known(table), byte))

    def loop(
        self,
        span: tuple[int, Value | int, int],
        initial: Sequence[Value],
        body: Callable[[Value, list[Value]], Sequence[Value]],
        *,
        rounds: int = 0,
    ) -> list[Value]:
        """Repeat `body(index, carried)` over a span of (start, stop, step). Returns the last values.

        `rounds` marks a round loop, and says how many of the cipher's rounds the body holds.
        """
        start, stop, step = span
        if isinstance(stop, int):
            indices(start, stop, step)
            stop = self.constant(stop)
        carried = tuple(Value(self, "carried", value.bits) for value in initial)
        results = tuple(Value(self, "result", value.bits) for value in initial)
        loop = Loop(Value(self, "index", 32), start, stop, step, tuple(initial), carried, results, rounds)
        outer, self._open = self._open, loop.body
        loop.following = tuple(body(loop.index, list(carried)))
        self._open = outer
        if [value.bits for value in loop.following] != [value.bits for value in initial]:
            raise TypeError("a loop's body must return values like those that it carries")
        outer.append(loop)
        return list(results)


@contextmanager
def permuting(graph: Graph) -> Iterator[None]:
    """What is written meanwhile only moves bits."""
    first = len(graph._open)
    yield
    graph.roles |= {it: "permutation" for it in graph._open[first:] if isinstance(it, Value)}


@contextmanager
def before_all_loops(graph: Graph) -> Iterator[None]:
    inner, graph._open = graph._open, graph.body
    yield
    graph._open = inner
