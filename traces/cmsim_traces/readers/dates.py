"""Dates in ISO's form or in a web server's. Others are refused, since 03/04/2025 has two readings."""

import re

import polars as pl

from cmsim_traces.readers.cells import ONE, Column
from cmsim_traces.readers.source import Source

_CLOCK = r"(?:[T :_]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?)?"
_ZONE = r"\s*(?P<zone>Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?"
_DATE = rf"^\[?(?P<day>\d{{4}}[-/]\d\d?[-/]\d\d?|\d\d?[-/][A-Z]{{3}}[-/]\d{{4}}){_CLOCK}{_ZONE}\]?$"
_EXPECTED = "a date like 2025-03-04T10:00:00Z or 04/Mar/2025:10:00:00 +0000"


def looks_like_a_date(text: str) -> bool:
    """In any form, so that the message about one that is not read names the forms that are."""
    return re.match(r"\[?\d{1,4}([-/.])\w{1,3}\1\d{2,4}|\d\d?:\d\d", text) is not None


def dates(source: Source, texts: pl.Series) -> Column:
    """Seconds since 1970, in units of 1 / ONE. A log repeats its seconds, so each is read once."""
    distinct = texts.unique()
    parts = distinct.str.to_uppercase().str.extract_groups(_DATE).struct.unnest()
    day, zone = pl.col("day").str.replace_all("/", "-"), pl.col("zone").str.replace(":", "")
    days = pl.coalesce(day.str.to_date(form, strict=False) for form in ("%Y-%m-%d", "%d-%b-%Y")).cast(
        pl.Int64
    )
    hour, minute, second = (
        pl.col(it).cast(pl.Int64, strict=False).fill_null(0) for it in ("hour", "minute", "second")
    )
    offset = zone.str.pad_end(5, "0").cast(pl.Int64, strict=False).fill_null(0)
    east = offset.sign() * (offset.abs() // 100 * 3600 + offset.abs() % 100 * 60)
    seconds = pl.when((hour < 24) & (minute < 60) & (second <= 60)).then(
        days * 86400 + hour * 3600 + minute * 60 + second - east
    )
    fraction = pl.col("fraction").str.pad_end(12, "0").str.head(12).cast(pl.Int128, strict=False).fill_null(0)
    values = parts.select(seconds.cast(pl.Int128) * ONE + fraction).to_series()
    source.assume("times are dates")
    if (parts["day"].is_not_null() & parts["zone"].is_null()).any():
        source.assume("a date without a zone is in UTC, so a change of the clocks would shift later requests")
    value = pl.col(texts.name).replace_strict(distinct, values, default=None, return_dtype=pl.Int128)
    return Column(texts.name, value, _EXPECTED)
