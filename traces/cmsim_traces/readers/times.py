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
_SAMPLE, _LONG_GAP = 20, 120


class Times:
    """The first rows decide which. `unit` is the one that the column's name gives, if any."""

    def __init__(self, source: Source, unit: str = "", *, decimal_comma: bool = False) -> None:
        self._source, self._named_unit, self._decimal_comma = source, unit, decimal_comma
        self._are_dates: bool | None = None

    def column(self, texts: pl.Series) -> cells.Column:
        if self._are_dates is None and (sample := texts.drop_nulls().head(_SAMPLE).to_list()):
            self._are_dates = 2 * sum(map(looks_like_a_date, sample)) >= len(sample)
        if self._are_dates and self._source.options.time_unit:
            raise self._source.error("its times are dates; leave out --time-unit")
        if self._are_dates:
            return dates(self._source, texts)
        return cells.number(texts.name, decimal_comma=self._decimal_comma)

    @property
    def unit(self) -> int:
        return SECOND if self._are_dates else cells.time_unit(self._source, self._named_unit or "s")

    def checked(self, batch: Records) -> Records:
        guessed = not (self._are_dates or self._named_unit or self._source.options.time_unit)
        if guessed and batch.seconds.max(initial=0) > _YEAR_2100:
            self._source.warn(
                "the times were read as seconds but are very large; if they are not, pass --time-unit"
            )
        elif (
            guessed
            and len(batch.seconds) >= _SAMPLE
            and int(np.ptp(batch.seconds)) > _LONG_GAP * len(batch.seconds)
        ):
            self._source.warn(
                "read as seconds, the requests are minutes apart; if they are not, pass --time-unit"
            )
        elif guessed and batch.picoseconds is not None and np.isin(batch.seconds, _SPREADSHEET_DAYS).all():
            self._source.warn(
                "the times were read as seconds; if they are a spreadsheet's dates, save those in ISO form"
            )
        return batch
