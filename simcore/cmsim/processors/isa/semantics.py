"""The forms that an operation's semantics can take in its row of `operations.OPERATIONS`."""

from collections.abc import Callable
from dataclasses import dataclass

from cmsim.processors.isa.state import Decoded, State, Wide, Word


@dataclass(frozen=True)
class Computes:
    """The result is a function of two sources."""

    narrow: Callable[[Word, Word, int], Word]  # at a width of up to 64 bits, which is its last argument
    wide: Callable[[Wide, Wide], Wide] | None = None  # at 128 bits, if the operation exists there


@dataclass(frozen=True)
class LooksUp:
    """The result is the word of an S-box cache that a byte of the source picks."""


@dataclass(frozen=True)
class GivesConstant:
    """The result is the immediate, with its sign extended."""


@dataclass(frozen=True)
class Branches:
    """Control goes to the immediate if the two sources are equal, or else if they differ."""

    if_equal: bool


@dataclass(frozen=True)
class Jumps:
    """A call goes to the immediate, and its result is where to come back to. A return goes to its source."""

    returns: bool


@dataclass(frozen=True)
class Loads:
    """The result is read from memory, at the source plus the immediate."""

    size: int | None = None  # in bytes; by default, the instruction's width


@dataclass(frozen=True)
class Stores:
    """The second source is written to memory, at the first plus the immediate."""

    size: int | None = None


@dataclass(frozen=True)
class Extends:
    """The operation is a function of the whole instruction, and may read and write the whole state."""

    execute: Callable[[Decoded, State], Wide]
    # If it reads memory: the address to report, and the end of all that it needs. The ISS checks both first.
    span: Callable[[Decoded, State], tuple[int, int]] | None = None


@dataclass(frozen=True)
class IsInterpreted:
    """The result is that of a declared instruction's meaning."""


Semantics = Computes | LooksUp | GivesConstant | Branches | Jumps | Loads | Stores | Extends | IsInterpreted
