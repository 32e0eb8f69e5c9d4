"""The directives of Apache's `LogFormat`."""

import re
from collections.abc import Collection, Iterator

import polars as pl

from cmsim_traces.readers.logs.fields import IS_MULTIPLEXED, Vocabulary
from cmsim_traces.readers.logs.template import (
    LIST,
    NUMBER,
    TEXT,
    WEB_DATE,
    WORD,
    Piece,
    Template,
    Variable,
    pieces_of,
)
from cmsim_traces.units import TIME_UNITS

_START = "%t"
_END = "%{end:}t"
_VOCABULARY = Vocabulary(
    times={_START: "start", _END: "end"},
    # %T is left out: it drops all that is under a second.
    durations={"%D": TIME_UNITS["us"], "%{us}T": TIME_UNITS["us"], "%{ms}T": TIME_UNITS["ms"]},
    others={
        "bytes": ("%b", "%B", "%O"),
        "client": ("%{c}a", "%{c}h", "%a", "%h"),
        "port": ("%{remote}p",),
        "turn": ("%k + 1",),
        "resumed": ("%{ssl_session_resumed}x", "%{ssl_session_resumed}e"),
        "tls": ("%{ssl_protocol}x", "%{ssl_cipher}x"),
        "device": ("%v", "%V", "%{host}i", "%p"),
    },
    last_resorts=("%{x-forwarded-for}i", "%{x-real-ip}i"),
)
# A directive may carry a list of statuses, and a sign for the first or the final request: neither matters.
DIRECTIVE = re.compile(r"%[<>!,0-9]*(?:\{([^{}]*)\})?[<>]?(\^[A-Za-z]{2}|[A-Za-z%])")
_SHAPES = {
    **dict.fromkeys("bBOISDTkpsP", NUMBER),
    **dict.fromkeys("ahAqvVH", WORD),
    **dict.fromkeys("iorunCeUf", TEXT),
}
_TIME_WORDS = {
    "sec": "[0-9]+",
    "msec": "[0-9]+",
    "usec": "[0-9]+",
    "msec_frac": "[0-9]{3}",
    "usec_frac": "[0-9]{6}",
}
# strftime's codes: the part of a date that each is, and its shape.
_DATE_PARTS = {
    "Y": ("year", "[0-9]{4}"),
    "m": ("month", "[0-9]{2}"),
    "b": ("month_name", "[A-Za-z]{3}"),
    "d": ("day", "[0-9]{2}"),
    "e": ("day", "[ 0-9][0-9]"),
    "H": ("hour", "[0-9]{2}"),
    "M": ("minute", "[0-9]{2}"),
    "S": ("second", "[0-9]{2}"),
    "z": ("zone", "[-+][0-9]{4}"),
    "s": ("sec", "[0-9]+"),
}
_DATE_SHORTHANDS = {"%F": "%Y-%m-%d", "%T": "%H:%M:%S", "%R": "%H:%M", "%h": "%b"}


def template(text: str) -> Template:
    pieces = pieces_of(_pieces(text))
    names = {piece.name for piece in pieces if isinstance(piece, Variable)}
    composed = {}
    for field, moment in ((_START, "begin"), (_END, "end")):
        if (time := _time(names, moment)) is not None:
            composed[field] = time
    if "%k" in names:
        # %k counts from 0, and stays there for every request of an HTTP/2 connection.
        turn = pl.col("%k").cast(pl.Int64, strict=False) + 1
        composed["%k + 1"] = pl.when(~IS_MULTIPLEXED).then(turn)
    return Template(pieces, _VOCABULARY, composed)


def _pieces(text: str) -> Iterator[Piece]:
    end = 0
    for found in DIRECTIVE.finditer(text):
        argument, letter = found.groups("")
        yield text[end : found.start()]
        end = found.end()
        if letter == "%":
            yield "%"
        elif letter == "t":
            yield from _time_pieces(argument)
        elif argument:
            shape = LIST if "forwarded" in argument.lower() else _SHAPES.get(letter)
            yield Variable(f"%{{{argument.lower()}}}{letter}", shape)
        else:
            yield Variable(f"%{letter}", _SHAPES.get(letter))
    yield text[end:]


def _time_pieces(argument: str) -> Iterator[Piece]:
    """The pieces of one `%{...}t`. A variable's name is the request's moment and the part of the date."""
    moment = "end" if re.match("end(:|$)", argument) else "begin"
    layout = re.sub("^(begin|end)(:|$)", "", argument)
    if not layout:
        yield from ("[", Variable(f"{moment} date", WEB_DATE, may_touch=True), "]")
        return
    if layout in _TIME_WORDS:
        yield Variable(f"{moment} {layout}", _TIME_WORDS[layout], may_touch=True)
        return
    for short, full in _DATE_SHORTHANDS.items():
        layout = layout.replace(short, full)
    for text in re.split("(%.)", layout):
        if len(text) == 2 and text.startswith("%"):
            part, shape = _DATE_PARTS.get(text[1], ("other", WORD))
            yield Variable(f"{moment} {part}", shape, may_touch=True)
        else:
            yield text


def _time(names: Collection[str], moment: str) -> pl.Expr | None:
    """The finest time that the variables of one moment add up to, as a date or a Unix time."""
    parts = {name.split()[1]: pl.col(name) for name in names if name.startswith(f"{moment} ")}
    for unix_time in ("usec", "msec"):
        if unix_time in parts:
            return parts[unix_time]
    digits = parts.get("usec_frac", parts.get("msec_frac"))
    fraction = pl.lit("") if digits is None else "." + digits
    if "sec" in parts:
        return parts["sec"] + fraction
    if "date" in parts:
        if digits is None:
            return parts["date"]
        zone_length = len(" +0000")
        clock = parts["date"].str.head(-zone_length)
        return pl.format("{}{}{}", clock, fraction, parts["date"].str.tail(zone_length))
    if not parts.keys() >= {"year", "day", "hour", "minute", "second"}:
        return None
    day = parts["day"].str.strip_chars()
    if "month" in parts:
        date = pl.format("{}-{}-{}", parts["year"], parts["month"], day)
    elif "month_name" in parts:
        date = pl.format("{}/{}/{}", day, parts["month_name"], parts["year"])
    else:
        return None
    clock = pl.format("{}:{}:{}{}", parts["hour"], parts["minute"], parts["second"], fraction)
    return pl.format("{} {}{}", date, clock, parts.get("zone", pl.lit("")))
