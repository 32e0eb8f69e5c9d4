"""Points as a flat table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cmsim.study.goal import MEASURES, STATISTICS
from cmsim.study.point import Point, delay_us

if TYPE_CHECKING:
    import polars as pl

_DELAYS = {
    f"{measure}_{statistic}_us": (measure, statistic) for measure in MEASURES for statistic in STATISTICS
}
_COLUMNS: dict[str, type] = {
    **{"trace": str, "synthetic": bool, "element": str, "cipher": str, "processors": int, "cost_source": str},
    **dict.fromkeys(_DELAYS, float),
    **{"utilization": float, "offered_load": float, "overloaded": bool, "overloaded_resources": str},
    **dict.fromkeys(("requests", "units", "bytes", "handshakes", "context_loads"), int),
    **{"engine": str, "fingerprint": int, "id": str},
}


def _row(trace: str, point: Point) -> list[Any]:
    row = dict(point) | {name: delay_us(point, *which) for name, which in _DELAYS.items()}
    row |= {"trace": trace, "overloaded_resources": "; ".join(point.overloaded_resources) or None}
    return [row[name] for name in _COLUMNS]


def table_of(trace: str, points: Sequence[Point]) -> "pl.DataFrame":
    import polars as pl  # slow to load, and many runs never need it

    return pl.DataFrame([_row(trace, point) for point in points], schema=_COLUMNS, orient="row")


def csv_of(table: "pl.DataFrame") -> str:
    import polars as pl

    # A spreadsheet would run a name that starts like a formula.
    return table.with_columns(pl.col(pl.String).str.replace(r"^([=+\-@\t\r])", "'$1")).write_csv()
