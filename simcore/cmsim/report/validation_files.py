"""The files in which a validation is saved."""

from collections.abc import Callable

import polars as pl

from cmsim.prediction.documents import Validation
from cmsim.report.image import image_of_charts
from cmsim.report.page import validation_page
from cmsim.report.validation_charts import validation_charts


def _periods_csv(validation: Validation) -> str:
    periods = [period.model_dump() for period in validation.periods]
    return pl.json_normalize(periods, separator="_", infer_schema_length=None).write_csv()


FILES: dict[str, Callable[[Validation], str | bytes]] = {
    "validation.json": lambda validation: validation.model_dump_json(indent=1),
    "periods.csv": _periods_csv,
    "chart.svg": lambda validation: image_of_charts(validation_charts(validation), "svg"),
    "report.html": validation_page,
}
