"""Points as a flat table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cmsim.study.results.point import STAGES, Point, delay_us
from cmsim.study.settings.goal import MEASURES, STATISTICS

if TYPE_CHECKING:
    import polars as pl

_DELAYS = {
    f"{measure}_{statistic}_us": (measure, statistic) for measure in MEASURES for statistic in STATISTICS
}
_COLUMNS: dict[str, Any] = {
    **{"trace": str, "synthetic": bool, "element": str, "cipher": str, "processors": int, "cost_source": str},
    **dict.fromkeys(_DELAYS, float),
    **{"utilization": float, "offered_load": float, "overloaded": bool, "overloaded_resources": str},
    **dict.fromkeys(("requests", "units", "bytes", "handshakes", "context_loads"), int),
    **dict.fromkeys(("key_setups", "software_units", "dropped_requests", "replications"), int),
    **{f"stage_{stage}_us": float for stage in STAGES},
    **{"bottleneck": str, "warmup_s": float},
    **{"engine": str, "fingerprint": int, "id": str},
}


def _row(trace: str, point: Point) -> dict[str, Any]:
    row = dict(point) | {name: delay_us(point, *which) for name, which in _DELAYS.items()}
    row |= {"trace": trace, "overloaded_resources": "; ".join(point.overloaded_resources) or None}
    row |= {f"stage_{stage}_us": point.stages_us.get(stage) for stage in STAGES}
    ends = {
        f"{name.replace('.', '_')}_{end}_us": value
        for name, interval in point.intervals_us.items()
        for end, value in zip(("low", "high"), interval, strict=True)
    }
    return {name: row[name] for name in _COLUMNS} | point.settings | ends


def table_of(trace: str, points: Sequence[Point]) -> "pl.DataFrame":
    import polars as pl  # slow to load, and many runs never need it

    # Swept settings and intervals add columns.
    rows = [_row(trace, point) for point in points]
    return (
        pl.DataFrame(rows, schema_overrides=_COLUMNS, infer_schema_length=None)
        if rows
        else pl.DataFrame(schema=_COLUMNS)
    )


def csv_of(table: "pl.DataFrame") -> str:
    import polars as pl

    # A spreadsheet would run a name that starts like a formula.
    return table.with_columns(pl.col(pl.String).str.replace(r"^([=+\-@\t\r])", "'$1")).write_csv()
