"""A program: bundles of instructions, and where its data lies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cmsim.processors.declared.declaration import Declared
from cmsim.processors.isa.operations import ARITHMETIC, AnyOp, Op, OpClass, Operation, Unit, operation_of
from cmsim.processors.isa.state import SBOX_BYTES as SBOX_BYTES

LENGTH_REGISTER = 0  # holds the message's length in bytes when a kernel starts
SMALL_BITS = 5  # a source field holds a register's number or a constant of this size
IMMEDIATE_BITS = 16


@dataclass(frozen=True)
class Reg:
    number: int

    def __str__(self) -> str:
        return f"r{self.number}"


Operand = Reg | int


@dataclass(frozen=True)
class Instruction:
    """One operation, or a pair.

    `op` reads the first sources. A pair's `then` takes that result and the remaining source.
    """

    op: AnyOp
    dest: Reg | None
    sources: tuple[Operand, ...]
    then: AnyOp | None = None
    table: int = 0  # sbox: which cache
    byte: int = 0  # sbox: which byte of the source is the index
    immediate: int = 0  # li: the constant; load, store: the displacement; branch: the target bundle
    segment: str = field(default="", compare=False)  # load, store: what it touches, if that is known
    bits: int = 0  # how much of a register it works on, where that is not all; the rest becomes 0
    role: str = field(default="", compare=False)  # what it is for, in a breakdown of operations

    @property
    def operation(self) -> Operation:
        return operation_of(self.op)

    @property
    def kind(self) -> OpClass:
        return operation_of(self.op).kind

    @property
    def ops(self) -> tuple[AnyOp, ...]:
        return (self.op,) if self.then is None else (self.op, self.then)

    @property
    def operands(self) -> tuple[Operand, ...]:
        """The destination, if there is one, and then the sources."""
        return (self.dest, *self.sources) if self.dest else self.sources

    @property
    def sources_needed(self) -> int:
        if self.then:
            return self.operation.sources + operation_of(self.then).sources - 1
        return self.operation.sources

    @property
    def reads(self) -> list[Reg]:
        return [source for source in self.sources if isinstance(source, Reg)]

    @property
    def uses_sbox(self) -> bool:
        return Op.SBOX in (self.op, self.then)

    @property
    def mnemonic(self) -> str:
        if spelling := self.operation.spelling:
            aliased = ".aliased" if self.immediate else ""
            return spelling.format(
                table=self.table, byte=self.byte, immediate=self.immediate, aliased=aliased
            )
        names = "-".join(op.name.lower() for op in self.ops)
        return f"{names}.{self.bits}" if self.bits else names

    def text(self, immediate: str) -> str:
        """The instruction as assembly, with its immediate written as given."""
        operands = [str(operand) for operand in self.operands]
        if self.uses_sbox:
            operands.append(f"t{self.table}.{self.byte}")
        elif self.operation.unit is Unit.MEMORY_PORT and self.sources:
            base = operands.pop(1 if self.dest else 0)
            operands.append(immediate if base == "0" else f"{immediate}({base})")
        elif not (self.kind in ARITHMETIC or self.operation.spelling or isinstance(self.op, Declared)):
            operands.append(immediate)
        return f"{self.mnemonic} {', '.join(operands)}".rstrip()

    def __str__(self) -> str:
        return self.text(str(self.immediate))


Bundle = tuple[Instruction | None, ...]  # one slot per functional unit


def successors(bundles: Sequence[Bundle], number: int) -> list[int]:
    """The bundles that may issue after this one."""
    targets = [slot.immediate for slot in bundles[number] if slot and slot.kind is OpClass.BRANCH]
    return [following for following in (number + 1, *targets) if 0 <= following < len(bundles)]


class Segment(NamedTuple):
    """A named piece of data: at an address in data memory, or in an S-box cache."""

    name: str
    size: int
    place: int
    in_cache: bool = False
    data: bytes | None = None  # None when it is part of the session's context


class RoundLoop(NamedTuple):
    """A loop that holds a cipher's rounds."""

    start: int  # its first bundle
    rounds: int  # in one trip
    bound: int | None = None  # no schedule of a trip has fewer cycles


@dataclass(frozen=True)
class Program:
    """A program runs from bundle 0 to its end, and changes in place the message that follows data memory."""

    bundles: tuple[Bundle, ...]
    segments: tuple[Segment, ...] = ()
    round_loops: tuple[RoundLoop, ...] = ()

    def branches(self) -> list[tuple[int, int]]:
        """Each branch's bundle and target."""
        return [
            (number, slot.immediate)
            for number, bundle in enumerate(self.bundles)
            for slot in bundle
            if slot and slot.kind is OpClass.BRANCH
        ]

    def body_of(self, loop: RoundLoop) -> range:
        """The bundles of a round loop. There are none if no branch closes the loop."""
        ends = (number + 1 for number, target in self.branches() if number >= target == loop.start)
        return range(loop.start, min(ends, default=loop.start))

    def declared_uses(self) -> Counter[str]:
        """How often each declared instruction stands in the code."""
        ops = (op for bundle in self.bundles for slot in bundle if slot for op in slot.ops)
        return Counter(op.declaration.name for op in ops if isinstance(op, Declared))

    @property
    def context_bytes(self) -> int:
        """The size of the session's context. A part that is copied into several caches counts once."""
        sizes = {segment.name: segment.size for segment in self.segments if segment.data is None}
        return sum(sizes.values())
