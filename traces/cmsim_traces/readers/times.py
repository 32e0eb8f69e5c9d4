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

    def column(self, texts: pl.Series) -> cells.Column:
        """How to read this batch of the column."""
        if self._are_dates is None and (sample := texts.drop_nulls().head(_SAMPLE_ROWS).to_list()):
            self._are_dates = 2 * sum(map(looks_like_a_date, sample)) >= len(sample)
        if not self._are_dates:
            return cells.number(texts.name, decimal_comma=self._decimal_comma)
        if self._source.options.time_unit:
            raise self._source.error("its times are dates; leave out --time-unit")
        return dates(self._source, texts)

    @property
    def unit(self) -> int:
        """What 1 in the column stands for, in picoseconds."""
        return SECOND if self._are_dates else cells.time_unit(self._source, self._named_unit or "s")

    def warn_if_doubtful(self, batch: Records) -> None:
        """Warn if nothing gave the unit, and the times do not look like the seconds they were taken for."""
        if self._are_dates or self._named_unit or self._source.options.time_unit:
            return
        seconds = batch.seconds
        if seconds.max(initial=0) > _YEAR_2100:
            self._source.warn(
                "the times were read as seconds but are very large; if they are not, pass --time-unit"
            )
        elif len(seconds) >= _SAMPLE_ROWS and int(np.ptp(seconds)) > _LONG_GAP_SECONDS * len(seconds):
            self._source.warn(
                "read as seconds, the requests are minutes apart; if they are not, pass --time-unit"
            )
        elif batch.picoseconds is not None and np.isin(seconds, _SPREADSHEET_DAYS).all():
            self._source.warn(
                "the times were read as seconds; if they are a spreadsheet's dates, save those in ISO form"
            )
