"""A column of times that may hold dates or numbers."""

import numpy as np
import polars as pl

from cmsim_traces.readers import cells
from cmsim_traces.readers.dates import dates, looks_like_a_date
from cmsim_traces.readers.records import Records
from cmsim_traces.readers.source import Source
from cmsim_traces.units import SECOND

_SPREADSHEET_DAYS = np.arange(35_000, 51_000)  # 1995 to 2039
_YEAR_2100 = 4_102_444_800
# As Unix times, the years 2001 to 2039 are far apart in these units, and in seconds are beyond belief.
_UNIX_SECONDS = (1e9, 2.2e9)
_FINER_UNITS = {"ms": 1e3, "us": 1e6, "ns": 1e9}
_SAMPLE_ROWS = 20
_LONG_GAP_SECONDS = 120


class Times:
    """Reads one file's column of times. Its first rows decide whether they are dates or numbers."""

    def __init__(self, source: Source, named_unit: str = "", *, decimal_comma: bool = False) -> None:
        """`named_unit` is the unit that the column's name gives, as `time_ms` does."""
        self._source = source
        self._named_unit = named_unit
        self._decimal_comma = decimal_comma
        self._are_dates: bool | None = None  # None until a time has been seen
        self._evident_unit = ""  # of Unix times that are not in seconds

    def column(self, texts: pl.Series) -> cells.Column:
        """How to read this batch of the column."""
        if self._are_dates is None and (sample := texts.drop_nulls().head(_SAMPLE_ROWS).to_list()):
            self._are_dates = 2 * sum(map(looks_like_a_date, sample)) >= len(sample)
            self._evident_unit = _unit_of_unix_times(sample)
        if not self._are_dates:
            return cells.number(texts.name, decimal_comma=self._decimal_comma)
        if self._source.options.time_unit:
            raise self._source.error("its times are dates; leave out --time-unit")
        return dates(self._source, texts)

    @property
    def unit(self) -> int:
        """What 1 in the column stands for, in picoseconds."""
        if self._are_dates:
            return SECOND
        if self._evident_unit and not self._named_unit and not self._source.options.time_unit:
            self._source.assume(f"the times are as large as Unix times in {self._evident_unit}")
        return cells.time_unit(self._source, self._named_unit or self._evident_unit or "s")

    def warn_if_doubtful(self, batch: Records) -> None:
        """Warn if nothing gave the unit, and the times do not look like what they were taken for."""
        if self._are_dates or self._named_unit or self._source.options.time_unit:
            return
        seconds = batch.seconds
        if seconds.max(initial=0) > _YEAR_2100:
            self._source.warn(
                f"the times were read as {self._evident_unit or 'seconds'} but are very large; "
                "if they are not, pass --time-unit"
            )
        elif len(seconds) >= _SAMPLE_ROWS and int(np.ptp(seconds)) > _LONG_GAP_SECONDS * len(seconds):
            self._source.warn(
                f"read as {self._evident_unit or 'seconds'}, the requests are minutes apart; "
                "if they are not, pass --time-unit"
            )
        elif batch.picoseconds is not None and np.isin(seconds, _SPREADSHEET_DAYS).all():
            self._source.warn(
                "the times were read as seconds; if they are a spreadsheet's dates, save those in ISO form"
            )


def _unit_of_unix_times(sample: list[str]) -> str:
    """The unit finer than a second in which most of these are Unix times of our day, if there is one."""
    numbers = pl.Series(sample).str.replace(",", ".", literal=True).cast(pl.Float64, strict=False)
    for unit, in_a_second in _FINER_UNITS.items():
        if 2 * (numbers / in_a_second).is_between(*_UNIX_SECONDS).sum() > len(sample):
            return unit
    return ""
