"""A goal: a bound on one statistic of one delay."""

import re
from dataclasses import dataclass

from cmsim.study.settings.statistics import MEASURES, STATISTICS
from cmsim_traces.errors import InputError, unknown
from cmsim_traces.trace import Kind
from cmsim_traces.units import MICROSECOND, format_time, parse_time


def describe_measure(measure: str, statistic: str, kind: Kind | None) -> str:
    unit = {"network": "packet", "disk": "sector", None: "unit"}[kind]
    return f"{STATISTICS[statistic].label} {unit if measure == 'unit_delay' else 'request'} delay"


@dataclass(frozen=True)
class Goal:
    measure: str
    statistic: str
    limit: int

    @classmethod
    def parse(cls, text: str) -> "Goal":
        match = re.fullmatch(r"\s*(\w+)\.(\w+)\s*(?:<=|\u2264)(.+)", text)
        if not match:
            raise InputError(f"{text!r} is not a goal; write it like 'request_delay.p99 <= 2ms'")
        measure = match[1].lower()
        statistic = match[2].lower()
        if measure not in MEASURES:
            raise unknown("measure", measure, MEASURES)
        if statistic not in STATISTICS:
            raise unknown("statistic", statistic, STATISTICS)
        if not (limit := parse_time(match[3].strip())):
            raise InputError("a goal's delay must be more than 0")
        return cls(measure, statistic, limit)

    @property
    def limit_us(self) -> float:
        return self.limit / MICROSECOND

    @property
    def limit_text(self) -> str:
        return re.sub(r"(?<=\d)(?=[a-z])", " ", format_time(self.limit))

    def __str__(self) -> str:
        return f"{self.measure}.{self.statistic} <= {format_time(self.limit)}"
