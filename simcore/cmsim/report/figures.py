"""Delay against processors: the chart of thesis Figure 19."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import plotly.graph_objects as go

from cmsim.elements.physical import Quantity, silicon
from cmsim.report.panels import Panel, Series
from cmsim.report.style import DASHES, GREY, STUDY_DASHES, as_text, chart, element_style, log_axis
from cmsim.study.results.point import Point, delay_us
from cmsim.study.settings.goal import describe_measure
from cmsim_traces.units import format_delay


def delay_figure(panel: Panel, measure: str = "", statistic: str = "", log: bool = True) -> go.Figure:
    """By default it shows what the goal bounds. Overloaded points lie in a band above the delays."""
    goal = panel.goal
    measure, statistic = measure or goal.measure, statistic or goal.statistic
    counts = panel.counts or [1]
    figure = chart(
        panel.title,
        panel.provenance
        + ". Bars: 95% intervals" * any(it.intervals_us for own in panel.series for it in own.points),
        {"title": "processors", "tickvals": counts if len(counts) <= 16 else None, "tickformat": "d"},
        {"title": f"{describe_measure(measure, statistic, panel.kind)} (\u00b5s)"},
        legend_entries=len(panel.series),
    )
    shown = []
    for place, series in enumerate(panel.series):
        colour, symbol = element_style(series.answer.element)
        delays = [None if it.failure else delay_us(it, measure, statistic) for it in series.points]
        shown += [delay for delay in delays if delay is not None]
        label = as_text(series.label)
        figure.add_scatter(
            x=[point.processors for point in series.points],
            y=delays,
            error_y=error_bars(series.points, measure, statistic),
            customdata=[point.id for point in series.points],
            text=[format_delay(delay or 0) for delay in delays],
            name=label,
            legendgroup=label,
            showlegend=True,
            mode="lines+markers",
            line={"color": colour, "dash": _dash(series), "width": 2},
            marker={"symbol": symbol, "size": 8 if len(counts) <= 32 else 4},
            hovertemplate="%{x} processors: %{text}<extra>%{fullData.name}</extra>",
        )
        if overloaded := [point for point in series.points if point.failure]:
            figure.add_scatter(
                x=[point.processors for point in overloaded],
                y=[(place + 0.5) / len(panel.series)] * len(overloaded),
                yaxis="y2",
                customdata=[point.id for point in overloaded],
                text=[point.failure for point in overloaded],
                name=label,
                legendgroup=label,
                showlegend=False,
                mode="markers",
                marker={"symbol": "x", "size": 9, "color": colour},
                hovertemplate="%{x} processors, %{text}<extra>%{fullData.name}</extra>",
            )
    if failed := [point for series in panel.series for point in series.points if point.failure]:
        _add_overload_band(
            figure, "overloaded" if all(it.overloaded for it in failed) else "overloaded or dropping"
        )
    if (measure, statistic) == (goal.measure, goal.statistic):
        shown.append(goal.limit_us)
        label_style = {"text": f"goal: {goal.limit_text}", "textposition": "end", "font": {"color": GREY}}
        figure.add_shape(
            type="line", xref="paper", x0=0, x1=1, y0=goal.limit_us, y1=goal.limit_us,
            line={"color": GREY, "width": 1}, label=label_style,
        )  # fmt: skip
    figure.update_layout(uirevision=f"{figure.layout.uirevision} {log}")
    figure.update_layout(yaxis=log_axis(shown) if log else {"range": [0, 1.1 * max(shown, default=1)]})
    return figure


def error_bars(points: Sequence[Point], measure: str, statistic: str) -> dict[str, Any] | None:
    """95% intervals, where the points have them."""
    middles = [delay_us(point, measure, statistic) for point in points]
    ends = [
        it.intervals_us.get(f"{measure}.{statistic}", (middle, middle))
        for it, middle in zip(points, middles, strict=True)
    ]
    above = [high - middle for (_, high), middle in zip(ends, middles, strict=True)]
    below = [middle - low for (low, _), middle in zip(ends, middles, strict=True)]
    return {"array": above, "arrayminus": below, "thickness": 1} if any(above) else None


def _dash(series: Series) -> str:
    return DASHES[series.answer.cost_source] if series.study is None else STUDY_DASHES[series.study]


def silicon_figure(
    panel: Panel, quantity: Quantity, measure: str = "", statistic: str = ""
) -> go.Figure | None:
    """Delay against total "area" or "power". None if that is known for none of the elements."""
    each = {it.answer.element: known for it in panel.series if (known := silicon(it.element, quantity))}
    unit, sources = "mm\u00b2" if quantity == "area" else "W", dict.fromkeys(it[1] for it in each.values())
    panel = replace(panel, series=[series for series in panel.series if series.answer.element in each])
    measure, statistic = measure or panel.goal.measure, statistic or panel.goal.statistic
    figure = chart(
        panel.title,
        f"{panel.provenance}. {quantity.capitalize()}: {', '.join(sources)}",
        {"title": f"total {quantity} of the elements ({unit})"},
        {"title": f"{describe_measure(measure, statistic, panel.kind)} (\u00b5s)"},
        legend_entries=len(panel.series),
    )
    for series in panel.series:
        element, points = series.answer.element, [it for it in series.points if not it.failure]
        if points:
            colour, symbol = element_style(element)
            figure.add_scatter(
                x=[point.processors * each[element][0] for point in points],
                y=[delay_us(point, measure, statistic) for point in points],
                customdata=[point.id for point in points],
                text=[point.processors for point in points],
                name=as_text(series.label),
                showlegend=True,
                mode="lines+markers",
                line={"color": colour, "dash": _dash(series)},
                marker={"symbol": symbol, "size": 8 if len(points) <= 32 else 4},
                hovertemplate=f"%{{text}} processors, %{{x:.3~r}} {unit}: %{{y:,.3~r}} \u00b5s",
            )
    x, y = ([value for line in figure.data for value in line[axis]] for axis in "xy")
    return figure.update_layout(xaxis=log_axis(x), yaxis=log_axis(y)) if x else None


def _add_overload_band(figure: go.Figure, what: str) -> None:
    figure.update_layout(
        yaxis={"domain": [0, 0.82]},
        yaxis2={"domain": [0.85, 1], "range": [-0.1, 1.1], "visible": False, "fixedrange": True},
    )
    figure.add_shape(
        type="rect", xref="paper", yref="paper", x0=0, x1=1, y0=0.85, y1=1,
        fillcolor="#F1F3F5", line_width=0, layer="below",
    )  # fmt: skip
    figure.add_annotation(
        text=f"{what}: no delay is drawn", xref="paper", yref="paper", x=1, y=1, yanchor="bottom",
        showarrow=False, font={"color": GREY, "size": 11},
    )  # fmt: skip
