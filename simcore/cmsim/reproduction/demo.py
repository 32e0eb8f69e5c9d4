"""The demo: Figure 19's studies, gathered into one report."""

from pathlib import Path
from typing import Any

import polars as pl

from cmsim.report.image import image_of
from cmsim.report.page import Section, page
from cmsim.report.panels import Panel, panels_of
from cmsim.reproduction.figure19 import DISK, FITTED_TICK, FITTED_WEB, WEB, Experiment, run_builtin
from cmsim.study.results.export import csv_of
from cmsim.study.results.result import Result, save_data
from cmsim.study.run.runner import Interrupted
from cmsim.support.writing import write_whole

_FIGURE = (
    "The thesis's experiment, on two synthetic workloads built to its stated rates. Every design is at the "
    "thesis's costs, and CryptoManiac (cm-4wc) is drawn once more at the cost that we measure. "
    "alpha-21264-ext is the thesis's Alpha+."
)
_FITTED = (
    "For 3DES on the web the thesis needs 3 CryptoManiacs, 3 HiFns, 6 Alphas or 4 Alpha+. It does not say "
    f"how requests fall within each second of the log. Here the host hands them over every {FITTED_TICK}: "
    "a value fitted to those counts, not a measured one."
)


class Demo:
    def __init__(self, duration: str | None) -> None:
        self._studies = [
            (experiment, study)
            for experiment in (DISK, WEB, FITTED_WEB)
            for study in (
                experiment.study(duration),
                experiment.study(duration, elements=["cm-4wc"], costs="iss"),
            )
        ]
        self.results: dict[tuple[Experiment, str], Result] = {}

    def run(self, jobs: int | None) -> bool:
        """Returns False after Ctrl-C, with the finished points in `results`."""
        try:
            for experiment, study in self._studies:
                self.results[experiment, study.costs] = run_builtin(study, jobs, progress=True)
        except KeyboardInterrupt as stopped:
            if isinstance(stopped, Interrupted):
                self.results[experiment, study.costs] = stopped.result
            return False
        return True

    def _panels(self, experiment: Experiment) -> list[Panel]:
        results = [result for (of, _), result in self.results.items() if of == experiment]
        return panels_of(results, experiment.remark) if results else []

    def sections(self) -> list[Section]:
        return [
            Section("Figure 19: delay against processors", _FIGURE, self._panels(WEB) + self._panels(DISK)),
            Section("The web panels again, with a fitted burstiness", _FITTED, self._panels(FITTED_WEB)),
        ]

    def document(self) -> dict[str, Any]:
        """Every point and answer, each naming its experiment."""
        return {
            part: [
                {"experiment": experiment.key} | item.model_dump(mode="json")
                for (experiment, _), result in self.results.items()
                for item in getattr(result, part)
            ]
            for part in ("points", "answers")
        }

    def save(self, folder: Path) -> None:
        tables = []
        for (experiment, costs), result in self.results.items():
            save_data(result, folder / f"{experiment.key}-{costs}")
            tables.append(result.to_polars().insert_column(0, pl.lit(experiment.key).alias("experiment")))
        write_whole(folder / "points.csv", csv_of(pl.concat(tables, how="diagonal")))
        if panels := self.sections()[0].panels:
            write_whole(folder / "figure19.svg", image_of(panels, "svg"))
        write_whole(folder / "report.html", page("cmsim demo", self.sections(), list(self.results.values())))
