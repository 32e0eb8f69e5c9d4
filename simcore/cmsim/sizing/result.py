"""A sizing's result: its question, and an answer for each line."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pydantic import BaseModel, computed_field

from cmsim.elements.custom import device_of
from cmsim.elements.physical import Quantity
from cmsim.sizing.comparison import contests
from cmsim.sizing.documents import ParetoFront, Question, SizedLine
from cmsim.sizing.pareto import comparisons
from cmsim.study.results.answers import Answer
from cmsim.study.results.export import csv_of, table_of
from cmsim.study.results.point import Point
from cmsim.study.results.question import restated
from cmsim.study.results.saved import load_saved
from cmsim.study.settings import defaults
from cmsim.study.settings.goal import Goal
from cmsim.study.settings.spec import Study
from cmsim.support.version import SIZING_FORMAT, __version__
from cmsim.support.writing import ensure_folder, write_whole
from cmsim_traces.trace import TraceInfo

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl

SIZING_FILE = "sizing.json"


class Sizing(BaseModel, frozen=True):
    format_version: int = SIZING_FORMAT
    cmsim_version: str = __version__
    study: Study
    trace: TraceInfo
    question: Question
    notes: list[str]
    answers: list[SizedLine]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def cheapest(self) -> list[Answer]:
        """The winner for each cipher, and for each traffic if the study sweeps that."""
        if not self.compared_by:
            return []
        winners = [contest.winner for contest in contests(self.answers, self.compared_by)]
        return [Answer(**it.model_dump(include=set(Answer.model_fields))) for it in winners if it]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def pareto_fronts(self) -> list[ParetoFront]:
        """Of delay against area and against energy, for each question that several designs answer."""
        return [comparison.as_document() for comparison in comparisons(self.answers)]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def asked(self) -> dict[str, str]:
        """The question in words, by topic."""
        counts = self.study.processors
        search = f"the fewest processors, from {counts[0]} to {counts[-1]}, that meet the goal"
        if any(map(device_of, self.study.elements)):
            search += " (for a device, the cheapest pair of devices and host cores)"
        if self.question.spare:
            search += " with any one failed"
        if self.question.cheapest:
            search += f"; and the cheapest design by {self.question.cheapest}"
        return {"Question": search} | restated(self.study, self.trace)

    @property
    def compared_by(self) -> Quantity | None:
        """What the designs are compared by. A device is compared with its rivals even unasked, by price."""
        has_rivals = len(self.study.elements) > 1 and any(map(device_of, self.study.elements))
        return self.question.cheapest or ("price" if has_rivals else None)

    @property
    def goal(self) -> Goal:
        return Goal.parse(self.study.goal or defaults.GOALS[self.trace.kind])

    @property
    def points(self) -> list[Point]:
        """Every point that was simulated at the study's own load and costs."""
        return [point for answer in self.answers for point in answer.points]

    def __str__(self) -> str:
        """The tables that `cmsim size` prints."""
        from cmsim.report.sizing_tables import sizing_text

        return sizing_text(self)

    def to_polars(self) -> "pl.DataFrame":
        """One row for each simulated point."""
        return table_of(self.trace.name, self.points)

    def to_pandas(self) -> "pd.DataFrame":
        return self.to_polars().to_pandas()

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write sizing.json, points.csv and report.html."""
        from cmsim.report.page import sizing_page  # Plotly is slow to load

        ensure_folder(Path(folder))
        write_whole(Path(folder, SIZING_FILE), self.model_dump_json(indent=1))
        write_whole(Path(folder, "points.csv"), csv_of(self.to_polars()))
        write_whole(Path(folder, "report.html"), sizing_page(self))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a sizing.json, or the folder that holds one."""
        return load_saved(cls, Path(path), SIZING_FILE, SIZING_FORMAT)
