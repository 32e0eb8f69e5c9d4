"""An analysis's charts, and their data as tables."""

import csv
import io

import plotly.graph_objects as go

from cmsim.analysis.documents import Analysis, Chart
from cmsim.report.style import PALETTE, SYMBOLS, as_text, chart, log_axis

_COLOURS = (*(PALETTE[at] for at in (0, 4, 6, 3, 1, 5, 2, 7, 8)), "#BBBBBB")


def analysis_figure(data: Chart) -> go.Figure:
    values = [it for row in data.series.values() for it in row if it]
    y = {"title": data.y} | (log_axis(values) if data.log and values else {"rangemode": "tozero"})
    published = ["published" in name for name in data.series]
    source = (
        "Published" if all(published) else "Measured, beside the published" if any(published) else "Measured"
    )
    subtitle = (
        data.note if data.note.startswith("Simulated") else ". ".join(filter(None, (source, data.note)))
    )
    figure = chart(data.title, subtitle, {"title": data.x, "type": "category"}, y, len(data.series) // 2 + 1)
    for at, (name, row) in enumerate(data.series.items()):
        colour, common = _COLOURS[at % len(_COLOURS)], {"name": as_text(name), "x": data.categories, "y": row}
        if data.kind == "lines":
            marker = {"symbol": SYMBOLS[at % len(SYMBOLS)], "size": 8}
            figure.add_scatter(**common, mode="lines+markers", line={"color": colour}, marker=marker)
        else:
            pattern = {"shape": "/" * published[at], "fgcolor": colour, "solidity": 0.5}
            figure.add_bar(**common, marker={"color": colour, "pattern": pattern})
    figure.update_layout(barmode="stack" if data.kind == "stacked" else "group", legend_traceorder="normal")
    return figure


def _cell(value: float | None) -> str:
    return "-" if value is None else f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"


def table_of(data: Chart) -> tuple[list[str], list[list[str]]]:
    """Its headings and its rows."""
    return [data.x, *data.categories], [[name, *map(_cell, row)] for name, row in data.series.items()]


def csv_of(analysis: Analysis) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(("chart", "series", "category", "value", "unit"))
    for data in analysis.charts:
        for name, row in analysis.table(data.key).items():
            writer.writerows((data.key, name, category, value, data.y) for category, value in row.items())
    return text.getvalue()
