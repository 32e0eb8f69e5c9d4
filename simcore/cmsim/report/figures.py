"""Delay against processors: the chart of thesis Figure 19."""

import math
from typing import Any

import plotly.graph_objects as go

from cmsim.elements.cost import SOURCE_LABELS
from cmsim.report.panels import Panel
from cmsim.report.style import DASHES, GREY, as_text, chart, element_style
from cmsim.study.goal import describe_measure
from cmsim.study.point import delay_us
from cmsim_traces.units import format_delay


def delay_figure(panel: Panel, measure: str = "", statistic: str = "", log: bool = True) -> go.Figure:
    """By default it shows what the goal bounds. Overloaded points lie in a band above the delays."""
    goal = panel.goal
    measure, statistic = measure or goal.measure, statistic or goal.statistic
    sources = dict.fromkeys(SOURCE_LABELS[series.answer.cost_source] for series in panel.series)
    counts = panel.counts or [1]
    figure = chart(
        panel.title,
        f"Costs: {', '.join(sources)}",
        {"title": "processors", "tickvals": counts if len(counts) <= 16 else None, "tickformat": "d"},
        {"title": f"{describe_measure(measure, statistic, panel.trace.kind)} (\u00b5s)"},
    )
    shown = []
    for place, series in enumerate(panel.series):
        colour, symbol = element_style(series.answer.element)
        delays = [None if it.overloaded else delay_us(it, measure, statistic) for it in series.points]
        shown += [delay for delay in delays if delay is not None]
        label = as_text(series.label)
        figure.add_scatter(
            x=[point.processors for point in series.points],
            y=delays,
            customdata=[point.id for point in series.points],
            text=[format_delay(delay or 0) for delay in delays],
            name=label,
            legendgroup=label,
            showlegend=True,
            mode="lines+markers",
            line={"color": colour, "dash": DASHES[series.answer.cost_source], "width": 2},
            marker={"symbol": symbol, "size": 8 if len(counts) <= 32 else 4},
            hovertemplate="%{x} processors: %{text}<extra>%{fullData.name}</extra>",
        )
        if overloaded := [point for point in series.points if point.overloaded]:
            figure.add_scatter(
                x=[point.processors for point in overloaded],
                y=[(place + 0.5) / len(panel.series)] * len(overloaded),
                yaxis="y2",
                customdata=[point.id for point in overloaded],
                text=[", ".join(point.overloaded_resources) for point in overloaded],
                name=label,
                legendgroup=label,
                showlegend=False,
                mode="markers",
                marker={"symbol": "x", "size": 9, "color": colour},
                hovertemplate="%{x} processors, overloaded: %{text}<extra>%{fullData.name}</extra>",
            )
    if any(point.overloaded for series in panel.series for point in series.points):
        _add_overload_band(figure)
    if (measure, statistic) == (goal.measure, goal.statistic):
        shown.append(goal.limit_us)
        label_style = {"text": f"goal: {goal.limit_text}", "textposition": "end", "font": {"color": GREY}}
        figure.add_shape(
            type="line", xref="paper", x0=0, x1=1, y0=goal.limit_us, y1=goal.limit_us,
            line={"color": GREY, "width": 1}, label=label_style,
        )  # fmt: skip
    figure.update_layout(yaxis=log_axis(shown) if log else {"range": [0, 1.1 * max(shown, default=1)]})
    return figure


def log_axis(values: list[float]) -> dict[str, Any]:
    low, high = math.log10(min(values, default=1)) - 0.12, math.log10(max(values, default=10)) + 0.15
    steps = (1,) if high - low > 3 else (1, 2, 5) if high - low > 0.8 else range(1, 10)
    ticks = [step * 10.0**power for power in range(math.floor(low), math.ceil(high)) for step in steps]
    return {"type": "log", "range": [low, high], "tickvals": ticks, "tickformat": ",~r"}


def _add_overload_band(figure: go.Figure) -> None:
    figure.update_layout(
        yaxis={"domain": [0, 0.82]},
        yaxis2={"domain": [0.85, 1], "range": [-0.1, 1.1], "visible": False, "fixedrange": True},
    )
    figure.add_shape(
        type="rect", xref="paper", yref="paper", x0=0, x1=1, y0=0.85, y1=1,
        fillcolor="#F1F3F5", line_width=0, layer="below",
    )  # fmt: skip
    figure.add_annotation(
        text="overloaded: no delay is drawn", xref="paper", yref="paper", x=1, y=1, yanchor="bottom",
        showarrow=False, font={"color": GREY, "size": 11},
    )  # fmt: skip
