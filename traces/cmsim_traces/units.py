"""Quantities as people type them, converted exactly. Times are picoseconds."""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from cmsim_traces.errors import InputError

MICROSECOND = 10**6
SECOND = 10**12
NEVER = 2**63 - 1  # the first time that the simulator cannot hold: 106.75 days
SECTOR = 512  # the bytes in a disk trace's block

TIME_UNITS = {
    "ps": 1,
    "ns": 10**3,
    "us": MICROSECOND,
    "ms": 10**9,
    "s": SECOND,
    "min": 60 * SECOND,
    "h": 3600 * SECOND,
    "d": 86400 * SECOND,
}
SIZE_UNITS = {"B": 1, "kB": 10**3, "MB": 10**6, "GB": 10**9, "KiB": 2**10, "MiB": 2**20, "GiB": 2**30}
RATE_UNITS = {f"{name}/s": factor for name, factor in SIZE_UNITS.items()}
_BIT_RATE = re.compile(r"(?P<number>.*?)(?P<prefix>[kKMGT]?)(?P<unit>bps|bits?/s|Bps)\s*")
_PREFIXES = {"": 1, "K": 10**3, "M": 10**6, "G": 10**9, "T": 10**12}
FREQUENCY_UNITS = {"Hz": 1, "kHz": 10**3, "MHz": 10**6, "GHz": 10**9}
_REQUEST_RATE_UNITS: dict[str, int | Fraction] = {
    "/s": 1,
    "k/s": 10**3,
    "M/s": 10**6,
    "/min": Fraction(1, 60),
    "/h": Fraction(1, 3600),
}

_SPELLINGS = {"\u03bcs": "us", "sec": "s", "msec": "ms", "usec": "us", "byte": "b", "bytes": "b"}
_QUANTITY = re.compile(
    r"\s*(?P<sign>-?)"
    r"(?P<digits>(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,2})?)"
    r"\s*(?P<unit>\S*)\s*",
    re.ASCII,
)


def divide_up(dividend: int, divisor: int) -> int:
    """The quotient rounded up, exactly: math.ceil would go through a float."""
    return -(-dividend // divisor)


def _parse(text: object, units: Mapping[str, int | Fraction], what: str, example: str) -> Fraction:
    """A number times its unit's factor. Only 0 and sizes may go without a unit."""
    match = _QUANTITY.fullmatch(str(text))
    if not match:
        raise InputError(f"{text!r} is not a {what}; write it like {example}")
    sign, digits, unit = match.groups()
    number = Fraction(digits)
    if sign and number:
        raise InputError(f"{text!r} is negative; a {what} cannot be")
    if not unit:
        if number and units is not SIZE_UNITS:
            raise InputError(f"{text!r} needs a unit, as in {example}")
        return number
    if re.fullmatch(r"([kKMG]i?)?b(/s)?", unit) and units in (SIZE_UNITS, RATE_UNITS):
        raise InputError(f"{text!r} could mean bits; write bytes with a capital B, as in {example}")
    folded = _SPELLINGS.get(unit.casefold(), unit.casefold())
    for name, factor in units.items():
        if name.casefold() == folded:
            return number * factor
    raise InputError(f"{text!r} is not a {what}; its unit must be one of {', '.join(units)}")


def parse_exact_time(text: object) -> Fraction:
    """A time in picoseconds, which need not be a whole number of them."""
    return _parse(text, TIME_UNITS, "time", "720ns or 3.2ms")


def parse_time(text: object) -> int:
    time = parse_exact_time(text)
    if time.denominator != 1:
        raise InputError(f"{text!r} is not a whole number of picoseconds")
    return int(time)


def parse_size(text: object) -> int:
    size = _parse(text, SIZE_UNITS, "size", "1500B or 16KiB")
    if size.denominator != 1:
        raise InputError(f"{text!r} is not a whole number of bytes")
    return int(size)


def parse_rate(text: object) -> Fraction:
    """A data rate, in bytes a second. A data sheet's `100Gbps` and `100Gbit/s` are bits."""
    on_sheet = _BIT_RATE.fullmatch(str(text))
    if not on_sheet or not re.fullmatch(r"[\d.\s]+", on_sheet["number"]):
        return _parse(text, RATE_UNITS, "data rate", "10.375MB/s or 100Gbps")
    amount = _parse(f"{on_sheet['number']}B/s", RATE_UNITS, "data rate", "100Gbps")
    amount *= _PREFIXES[on_sheet["prefix"].upper()]
    return amount if on_sheet["unit"] == "Bps" else amount / 8


def parse_request_rate(text: object) -> Fraction:
    """A request rate, in requests a second."""
    return _parse(text, _REQUEST_RATE_UNITS, "request rate", "20000/s")


def parse_frequency(text: object) -> Fraction:
    return _parse(text, FREQUENCY_UNITS, "frequency", "360MHz")


def format_time(time: int) -> str:
    """The exact inverse of `parse_time`, in the largest decimal unit that gives at least 1."""
    unit = next((name for name in ("s", "ms", "us", "ns", "ps") if time >= TIME_UNITS[name]), "s")
    whole, rest = divmod(time, TIME_UNITS[unit])
    decimals = f"{Decimal(rest) / TIME_UNITS[unit]:f}"[1:] if rest else ""
    return f"{whole}{decimals}{unit}"


def format_delay(microseconds: float) -> str:
    """A delay to three significant digits, for people to read."""
    if microseconds >= 999.5e6:
        return f"{microseconds / 1e6:,.0f} s"
    for unit, scale in (("s", 1e6), ("ms", 1e3)):
        if microseconds >= 0.9995 * scale:
            return f"{microseconds / scale:.3g} {unit}"
    return f"{microseconds:.3g} us"
