"""What the output of a benchmark program holds, whichever program printed it."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

NUMBER = r"\d{1,20}(?:[.,]\d{1,20})?"  # some locales print a decimal comma
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")

Role = Literal["signature", "key exchange"]


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class CipherRow:
    """One run's figures for a cipher or a hash, for a single process."""

    cipher: str
    rates: dict[int, float]  # bytes a second, by size
    place: str  # its file and line, for messages
    source: str  # the program and its version
    decrypts: bool = False
    doubts: tuple[str, ...] = ()  # each follows the cipher's name in a warning


class Operation(NamedTuple):
    """What a signature or a key exchange costs a server in one handshake."""

    role: Role
    name: str
    seconds: float
    steps: str  # what that time consists of, such as "two ecdhx25519 operations"
    place: str
    is_from_provider: bool  # from the tables that OpenSSL 3.2 added, which repeat some of the older ones


@dataclass
class Readings:
    ciphers: list[CipherRow] = field(default_factory=list)
    operations: list[Operation] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add(self, other: "Readings") -> None:
        self.ciphers += other.ciphers
        self.operations += other.operations
        self.warnings += other.warnings
        self.notes += other.notes


def lines_of(text: str) -> list[Line]:
    """An output's lines, without what copying them from a terminal or a page adds."""
    plain = _COLOUR_CODE.sub("", text).replace("\xa0", " ").replace("\ufeff", "")
    return [Line(number, " ".join(line.split())) for number, line in enumerate(plain.splitlines(), 1)]


def number_of(text: str) -> float:
    return float(text.replace(",", "."))
