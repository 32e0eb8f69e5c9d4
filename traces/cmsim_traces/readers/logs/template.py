"""The layout of a log's line, as literal text and variables, and the pattern that reads it."""

import itertools
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import polars as pl

from cmsim_traces.readers.logs.fields import Vocabulary

# What a variable's value can look like.
NUMBER = r"[-0-9.]*"
WORD = r"[^ \t]*?"
LIST = r"[^ \t]*?(?:(?:,| :) [^ \t]*?)*"  # a, b : c
TEXT = r".*?"
WEB_DATE = r"[0-9]+/[A-Za-z]+/[0-9:]+ [-+][0-9]+"
_IN_QUOTES = r'[^"\\]*(?:\\.[^"\\]*)*'


class Variable(NamedTuple):
    name: str
    shape: str | None = None  # a pattern; without one, the value runs to the next literal character
    may_touch: bool = False  # whether its shape alone tells where it ends, with no text beside it


Piece = str | Variable
SEPARATORS = '"\t'  # each is a piece of its own


def pieces_of(parts: Iterable[Piece]) -> list[Piece]:
    """The parts of a format string as a Template has them: split at SEPARATORS, and none of them empty."""
    pieces: list[Piece] = []
    for part in parts:
        pieces += filter(None, re.split(f"([{SEPARATORS}])", part)) if isinstance(part, str) else [part]
    return pieces


class Template(NamedTuple):
    """A server's format string, understood."""

    pieces: Sequence[Piece]
    vocabulary: Vocabulary
    composed: Mapping[str, pl.Expr]  # fields that are put together from variables, by name

    def readable(self) -> list[str]:
        """The names of the fields that can be read: all but variables that run into their neighbours."""
        return [*self.composed, *self._places()]

    def pattern(self, wanted: Sequence[str] = (), part: range | None = None) -> str:
        """The pattern of the pieces, or of a `part` of them, with a group for each `wanted` variable.

        Literal text is escaped, and Polars matches in linear time, so no format string can make it slow.
        """
        places = self._places()
        groups = {places[name] for name in wanted}
        parts = []
        for place in range(len(self.pieces)) if part is None else part:
            piece = self.pieces[place]
            if isinstance(piece, str):
                parts.append(pl.escape_regex(piece))
            elif place in groups:
                parts.append(f"({self._shape(piece, place)})")
            else:
                parts.append(f"(?:{self._shape(piece, place)})")
        return "".join(parts)

    def parts_between(self, separator: str) -> list[range]:
        """The places of the pieces in each part of a line that is split at one of SEPARATORS."""
        cuts = [place for place, piece in enumerate(self.pieces) if piece == separator]
        return [range(cut + 1, end) for cut, end in itertools.pairwise([-1, *cuts, len(self.pieces)])]

    def names_in(self, part: range) -> list[str]:
        """The variables that are read from a part, in their order."""
        return [name for name, place in self._places().items() if place in part]

    def _places(self) -> dict[str, int]:
        """Where each variable first stands clear of others."""
        places: dict[str, int] = {}
        for place, piece in enumerate(self.pieces):
            if isinstance(piece, Variable):
                beside = self.pieces[max(place - 1, 0) : place + 2]
                variables = [it for it in beside if isinstance(it, Variable)]
                if sum(not it.may_touch for it in variables) <= 1:
                    places.setdefault(piece.name, place)
        return places

    def _shape(self, variable: Variable, place: int) -> str:
        following = next((it[0] for it in self.pieces[place:] if isinstance(it, str)), " ")
        is_free = variable.shape in (None, WORD, LIST, TEXT)
        if is_free and following == '"':
            return _IN_QUOTES
        if is_free and following == "\t":
            return r"[^\t]*"
        return variable.shape or f"[^\\x{{{ord(following):x}}}]*"
