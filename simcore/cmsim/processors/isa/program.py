"""A program: bundles of instructions, and where its data lies."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cmsim.processors.isa.operations import ARITHMETIC, OPERATIONS, Op, OpClass

LENGTH_REGISTER = 0  # holds the message's length in bytes when a kernel starts
SMALL_BITS = 5  # a source field holds a register's number or a constant of this size
IMMEDIATE_BITS = 16
SBOX_BYTES = 1024  # 256 words
_SPELLINGS = {
    Op.XBOX: "xbox.{0.byte}",
    Op.SBOX_AT: "sbox.{0.table}.{0.byte}{aliased}",
    Op.SBOXSYNC: "sboxsync.{0.table}",
    Op.BYTE_PERM: "byte_perm",
    Op.PTRD_X: "ptrd.x{0.immediate}",
    Op.PTRD_S: "ptrd.s.{0.table}",
    Op.PTW1: "ptw1.{0.table}",
}


@dataclass(frozen=True)
class Reg:
    number: int

    def __str__(self) -> str:
        return f"r{self.number}"


Operand = Reg | int


@dataclass(frozen=True)
class Instruction:
    """`op` reads the first sources. If there is a `then`, it takes that result and the remaining source."""

    op: Op
    dest: Reg | None
    sources: tuple[Operand, ...]
    then: Op | None = None
    table: int = 0  # sbox: which cache
    byte: int = 0  # sbox: which byte of the source is the index
    immediate: int = 0  # li: the constant; load, store: the displacement; branch: the target bundle
    segment: str = field(default="", compare=False)  # load, store: what it touches, if that is known
    bits: int = 0  # how much of a register it works on, where that is not all; the rest becomes 0
    role: str = field(default="", compare=False)  # what it is for, in a breakdown of operations

    @property
    def kind(self) -> OpClass:
        return OPERATIONS[self.op].kind

    @property
    def reads(self) -> list[Reg]:
        return [source for source in self.sources if isinstance(source, Reg)]

    @property
    def uses_sbox(self) -> bool:
        return Op.SBOX in (self.op, self.then)

    @property
    def mnemonic(self) -> str:
        if self.op in _SPELLINGS:
            return _SPELLINGS[self.op].format(self, aliased=".aliased" * self.immediate)
        return "-".join(op.name.lower() for op in (self.op, self.then) if op is not None) + (
            f".{self.bits}" if self.bits else ""
        )

    def text(self, immediate: str) -> str:
        """As assembly, with the immediate written as given."""
        operands = [str(operand) for operand in (self.dest, *self.sources) if operand is not None]
        if self.uses_sbox:
            operands.append(f"t{self.table}.{self.byte}")
        elif (self.kind in (OpClass.LOAD, OpClass.STORE) or self.op is Op.PTWN) and self.sources:
            base = operands.pop(bool(self.dest))
            operands.append(immediate if base == "0" else f"{immediate}({base})")
        elif self.kind not in ARITHMETIC and self.op not in _SPELLINGS:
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
    """It runs from bundle 0 to its end, and changes in place the message that follows data memory."""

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
        """Empty if no branch closes it."""
        ends = (number + 1 for number, target in self.branches() if number >= target == loop.start)
        return range(loop.start, min(ends, default=loop.start))

    @property
    def context_bytes(self) -> int:
        return sum({it.name: it.size for it in self.segments if it.data is None}.values())
