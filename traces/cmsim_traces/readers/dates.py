"""Dates in ISO's form or in a web server's. Others are refused, since 03/04/2025 has two readings."""

import re

import polars as pl

from cmsim_traces.readers.cells import ONE, Column
from cmsim_traces.readers.source import Source

_CLOCK = r"(?:[T :_]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?)?"
_ZONE = r"\s*(?P<zone>Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?"
_DATE = rf"^\[?(?P<day>\d{{4}}[-/]\d\d?[-/]\d\d?|\d\d?[-/][A-Z]{{3}}[-/]\d{{4}}){_CLOCK}{_ZONE}\]?$"
_FRACTION = r"[.,][0-9]+"
_FRACTION_DIGITS = 12  # as ONE has
_EXPECTED = "a date like 2025-03-04T10:00:00Z or 04/Mar/2025:10:00:00 +0000"


def looks_like_a_date(text: str) -> bool:
    """Whether text is a date in any form, even a refused one, whose error can then name the good forms."""
    return re.match(r"\[?\d{1,4}([-/.])\w{1,3}\1\d{2,4}|\d\d?:\d\d", text) is not None


def dates(source: Source, texts: pl.Series) -> Column:
    """A column of dates, read as seconds since 1970 in units of 1 / ONE."""
    # A log repeats its seconds, so each is read once, and the fractions are added afterwards.
    fractions = texts.str.extract(_FRACTION, 0)
    has_fractions = fractions.is_not_null().any()
    whole_texts = texts.str.replace(_FRACTION, ".0") if has_fractions else texts
    distinct = whole_texts.unique()
    parts = distinct.str.to_uppercase().str.extract_groups(_DATE).struct.unnest()
    values = parts.select(_whole_seconds().cast(pl.Int128) * ONE).to_series()
    source.assume("times are dates")
    if (parts["day"].is_not_null() & parts["zone"].is_null()).any():
        source.assume("a date without a zone is in UTC, so a change of the clocks would shift later requests")
    value = pl.lit(whole_texts).replace_strict(distinct, values, default=None, return_dtype=pl.Int128)
    if has_fractions:
        digits = pl.lit(fractions).str.slice(1, _FRACTION_DIGITS)
        value += _integer_or_zero(digits.str.pad_end(_FRACTION_DIGITS, "0"))
    return Column(texts.name, value, _EXPECTED)


def _whole_seconds() -> pl.Expr:
    """Seconds since 1970 from the groups of _DATE, or null if there is no such day or time of day."""
    day = pl.col("day").str.replace_all("/", "-")
    date = pl.coalesce(day.str.to_date(form, strict=False) for form in ("%Y-%m-%d", "%d-%b-%Y"))
    hour = _integer_or_zero(pl.col("hour"))
    minute = _integer_or_zero(pl.col("minute"))
    second = _integer_or_zero(pl.col("second"))
    local_seconds = date.cast(pl.Int64) * 86400 + hour * 3600 + minute * 60 + second
    zone = _integer_or_zero(pl.col("zone").str.replace(":", "").str.pad_end(5, "0"))  # +01:30 gives 130
    seconds_east = zone.sign() * (zone.abs() // 100 * 3600 + zone.abs() % 100 * 60)
    is_valid = (hour < 24) & (minute < 60) & (second <= 60)  # 60 is a leap second
    return pl.when(is_valid).then(local_seconds - seconds_east)


def _integer_or_zero(text: pl.Expr) -> pl.Expr:
    return text.cast(pl.Int64, strict=False).fill_null(0)
