"""An assembly file: one cipher's kernels, each in a section that is assembled when it is needed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from cmsim.processors.isa.rules import ProgramError
from cmsim.support.names import OWN_NAME
from cmsim_traces.errors import InputError, unknown

MODES = ("cbc", "ecb", "stream", "hash")  # a study uses the first that a listing has
MAX_BLOCK_BYTES = 1024


class Variant(NamedTuple):
    mode: str
    decrypt: bool
    unrolled: bool = False

    def __str__(self) -> str:
        return f"{self.mode} {'decrypt' if self.decrypt else 'encrypt'}" + " unrolled" * self.unrolled


class Line(NamedTuple):
    number: int
    text: str


@dataclass
class Listing:
    cipher: str = ""
    block_bytes: int = 0
    sections: dict[Variant, list[Line]] = field(default_factory=dict)

    @property
    def modes(self) -> list[str]:
        return [mode for mode in MODES if any(variant.mode == mode for variant in self.sections)]


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise ProgramError(f"line {number}: {error}") from None


def number_in(text: str, low: int, high: int, what: str) -> int:
    match = re.fullmatch(r"([-+]?)(?:0x([0-9a-f]{1,16})|([0-9]{1,18}))", text)
    value = int(match[1] + (match[2] or match[3]), 16 if match[2] else 10) if match else None
    if value is None or not low <= value <= high:
        raise InputError(f"{what} must be a number from {low} to {high}, not {text!r:.40}")
    return value


@lru_cache(maxsize=128)
def read_listing(text: str) -> Listing:
    """Letter case never matters, and a comment runs from `;` to the end of its line."""
    listing, section = Listing(), None
    for number, whole in enumerate(re.split(r"\r\n?|\n", text.lstrip("\ufeff").lower()), 1):
        line = whole.partition(";")[0].strip()
        if line and section is not None and not line.startswith(".kernel"):
            section.append(Line(number, line))
        elif line:
            with at_line(number):
                section = _header(listing, line.split())
    if not listing.sections:
        raise ProgramError("there is no kernel; one starts with a line like '.kernel cbc encrypt'")
    return listing


def _header(listing: Listing, words: list[str]) -> list[Line] | None:
    match words:
        case [".cipher", name] if re.fullmatch(OWN_NAME, name):
            listing.cipher = name
        case [".block", size]:
            listing.block_bytes = number_in(size, 1, MAX_BLOCK_BYTES, "a block's size")
        case [".kernel", mode, "encrypt" | "decrypt" as direction, *rest] if rest in ([], ["unrolled"]):
            variant = Variant(mode, direction == "decrypt", bool(rest))
            if mode not in MODES:
                raise unknown("mode", mode, MODES)
            if not listing.cipher or not listing.block_bytes:
                raise InputError("'.cipher NAME' and '.block BYTES' must come before the first kernel")
            if variant in listing.sections:
                raise InputError(f"there are two kernels for {variant}")
            return listing.sections.setdefault(variant, [])
        case _:
            raise InputError(
                "expected '.cipher NAME', '.block BYTES' or '.kernel MODE encrypt|decrypt', "
                f"not {' '.join(words)!r:.60}"
            )
    return None
