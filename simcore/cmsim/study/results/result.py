"""A study's result: all that is needed to read it, and to run it again."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pydantic import computed_field, model_validator

from cmsim.study.plan.lines import Plan, goal_of
from cmsim.study.results.answers import Answer, answers_of
from cmsim.study.results.energy import all_with_energy
from cmsim.study.results.export import csv_of, table_of
from cmsim.study.results.judging import judged
from cmsim.study.results.point import Point
from cmsim.study.results.question import restated
from cmsim.study.results.saved import load_saved
from cmsim.support.version import MODEL_VERSION, RESULT_FORMAT, __version__
from cmsim.support.writing import ensure_folder, write_whole

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl

RESULT_FILE = "result.json"


class Result(Plan, frozen=True):
    format_version: int = RESULT_FORMAT
    cmsim_version: str = __version__
    model_version: int = MODEL_VERSION
    points: list[Point]

    @model_validator(mode="after")
    def _judges_its_points(self) -> Self:
        """A point may have been saved without a verdict, or come from a study with another limit or power."""
        goal = goal_of(self)
        self.points[:] = [judged(point, goal) for point in all_with_energy(self, self.points)]
        return self

    @computed_field  # type: ignore[prop-decorator]
    @property
    def answers(self) -> list[Answer]:
        return answers_of(self, self.points)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def complete(self) -> bool:
        return len(self.points) == len(self.lines) * len(self.study.processors)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def asked(self) -> dict[str, str]:
        """The question in words, by topic."""
        return restated(self.study, self.trace)

    def __str__(self) -> str:
        """The tables that `cmsim study` prints."""
        from cmsim.report.console import plain_console
        from cmsim.report.terminal import print_result

        with (console := plain_console()).capture() as printed:
            print_result(self, console)
        return printed.get().strip("\n")

    def to_polars(self) -> "pl.DataFrame":
        """One row per point."""
        return table_of(self.trace.name, self.points)

    def to_pandas(self) -> "pd.DataFrame":
        return self.to_polars().to_pandas()

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write result.json, points.csv and report.html."""
        from cmsim.report.page import study_page  # Plotly is slow to load

        save_data(self, Path(folder))
        write_whole(Path(folder, "report.html"), study_page(self))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Read a result.json, or the folder that holds one."""
        return load_saved(cls, Path(path), RESULT_FILE, RESULT_FORMAT)


def result_of(plan: Plan, points: list[Point]) -> Result:
    planned = {name: getattr(plan, name) for name in Plan.model_fields}
    return Result(**planned, points=points)


def plan_document(plan: Plan) -> dict[str, Any]:
    """A result without its points, so that a stored plan has that format's version."""
    return result_of(plan, []).model_dump(mode="json", exclude={"points", "answers", "complete", "asked"})


def save_data(result: Result, folder: Path) -> None:
    ensure_folder(folder)
    write_whole(folder / RESULT_FILE, result.model_dump_json(indent=1))
    write_whole(folder / "points.csv", csv_of(result.to_polars()))
