"""Draws a chart with Plotly, and gives every other Plotly figure the same frame."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from statistics import median

import plotly.graph_objects as go

from cmsim.report.chart import BAND_STARTS, Chart, Curve, Divider, GoalLine, linear_ticks, log_scale
from cmsim.report.style import BAND_COLOUR, GREY, GRID_COLOUR, LIGHT_GREY
from cmsim_traces.units import format_delay

Layout = Mapping[str, object]  # a part of a figure's layout, in Plotly's own keys

LEGEND_ROW_PIXELS = 20
_MOST_COUNT_TICKS = 16
_MOST_LARGE_MARKERS = 32
_HOVER = "%{text}<extra>%{fullData.name}</extra>"


def as_text(label: str) -> str:
    """Escape a label, since Plotly would read tags in it."""
    return escape(label, quote=False)


def log_axis(title: str, values: Iterable[float]) -> Layout:
    """A logarithmic axis that holds the values."""
    scale = log_scale(values)
    return {
        "title": title,
        "type": "log",
        "range": [scale.low_power, scale.high_power],
        "tickvals": scale.ticks,
        "tickformat": ",~r",
    }


def log_delay_axis(title: str, delays_us: Sequence[float]) -> Layout:
    """A logarithmic axis of delays, whose ticks are each in the unit that suits them."""
    return {**log_axis(title, delays_us), "ticktext": list(map(format_delay, log_scale(delays_us).ticks))}


def linear_delay_axis(title: str, longest_us: float) -> Layout:
    ticks = linear_ticks(longest_us or 1)
    return {"title": title, "tickvals": ticks, "ticktext": list(map(format_delay, ticks))}


def empty_figure(
    title: str, subtitle: str, x_axis: Layout, y_axis: Layout, legend_entries: int = 1
) -> go.Figure:
    """A figure with titles and axes, and with room below for its legend. Each axis needs a "title"."""
    legend_rows = (legend_entries + 1) // 2
    return go.Figure(
        layout={
            "template": "none",
            "title": {
                "text": as_text(title),
                "subtitle": {"text": as_text(subtitle), "font": {"size": 12, "color": GREY}},
                "font": {"size": 15, "weight": 600},
                "x": 0.01,
                "xref": "container",
                "y": 1,
                "yanchor": "top",
                "pad": {"t": 12},
            },
            "font": {"family": "system-ui, sans-serif", "size": 12},
            "height": 380 + LEGEND_ROW_PIXELS * legend_rows,
            "uirevision": f"{title}{y_axis['title']}",  # keeps the zoom while points arrive
            "margin": {"l": 60, "r": 20, "t": 70, "b": 50},
            "legend": {"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom"},
            "xaxis": _styled(x_axis),
            "yaxis": _styled(y_axis),
        }
    )


def _styled(axis: Layout) -> Layout:
    style = {"gridcolor": GRID_COLOUR, "linecolor": LIGHT_GREY, "zeroline": False, "automargin": True}
    return {**style, **axis, "title": {"text": axis["title"], "standoff": 12}}


def figure_of(chart: Chart) -> go.Figure:
    """The chart as a Plotly figure: a trace for each curve, followed by one for its marks if it has any."""
    figure = empty_figure(chart.title, chart.subtitle, _x_axis(chart), _y_axis(chart), len(chart.curves))
    # A zoom on one scale makes no sense on the other.
    figure.update_layout(uirevision=f"{figure.layout.uirevision} {chart.y_axis.scale}")
    is_crowded = any(len(curve.data) > _MOST_LARGE_MARKERS for curve in chart.curves)
    for index, curve in enumerate(chart.curves):
        _add_curve(figure, curve, marker_size=4 if is_crowded else 8)
        if curve.marks:
            _add_marks(figure, curve, chart.band_height(index))
    if chart.has_band:
        _add_band(figure, chart.band_label)
    if chart.goal:
        _add_goal(figure, chart.goal)
    for divider in chart.dividers:
        _add_divider(figure, divider, [float(x_value) for x_value in chart.x_values])
    return figure


def _x_axis(chart: Chart) -> Layout:
    title = as_text(chart.x_axis.title)
    match chart.x_axis.scale:
        case "log":
            return log_axis(title, map(float, chart.x_values))
        case "count":
            counts = sorted(chart.x_values) or [1]
            ticks = counts if len(counts) <= _MOST_COUNT_TICKS else None
            return {"title": title, "tickvals": ticks, "tickformat": "d"}
        case "category":
            return {"title": title, "type": "category", "range": [-0.5, len(chart.x_values) - 0.5]}
        case "linear":
            return {"title": title, "type": "linear"}


def _y_axis(chart: Chart) -> Layout:
    title = as_text(chart.y_axis.title)
    ticks = {"tickvals": list(chart.y_ticks), "ticktext": list(chart.y_ticks.values())}
    if chart.y_axis.scale == "log":
        return {**log_axis(title, chart.y_values), **ticks}
    return {"title": title, "range": [0, chart.linear_top], **ticks}


def _position(x_value: float | str) -> float | str:
    return as_text(x_value) if isinstance(x_value, str) else x_value


def _add_curve(figure: go.Figure, curve: Curve, marker_size: int) -> None:
    trace = go.Scatter(
        x=[_position(datum.x) for datum in curve.data],
        y=[datum.y for datum in curve.data],
        customdata=[datum.point_id for datum in curve.data],
        name=as_text(curve.label),
        legendgroup=as_text(curve.label),
        showlegend=True,
        mode="lines+markers" if curve.is_joined else "markers",
        line={"color": curve.colour, "dash": curve.dash, "width": 2},
        marker={"symbol": curve.symbol, "size": marker_size},
    )
    if any(datum.hover for datum in curve.data):
        trace.update(text=[as_text(datum.hover) for datum in curve.data], hovertemplate=_HOVER)
    if bars := curve.error_bars:
        below, above = bars
        trace.update(error_y={"array": above, "arrayminus": below, "thickness": 1})
    figure.add_trace(trace)


def _add_marks(figure: go.Figure, curve: Curve, height: float) -> None:
    figure.add_scatter(
        x=[_position(mark.x) for mark in curve.marks],
        y=[height] * len(curve.marks),
        yaxis="y2",
        customdata=[mark.point_id for mark in curve.marks],
        text=[as_text(mark.hover) for mark in curve.marks],
        name=as_text(curve.label),
        legendgroup=as_text(curve.label),  # so that hiding the curve hides its marks
        showlegend=False,
        mode="markers",
        marker={"symbol": "x", "size": 9, "color": curve.colour},
        hovertemplate=_HOVER,
    )


def _add_band(figure: go.Figure, label: str) -> None:
    """The band is a second y axis, so that zooming into the curves leaves it in place."""
    figure.update_layout(
        yaxis={"domain": [0, 0.82]},
        yaxis2={"domain": [BAND_STARTS, 1], "range": [-0.1, 1.1], "visible": False, "fixedrange": True},
    )
    figure.add_shape(
        type="rect", xref="paper", yref="paper", x0=0, x1=1, y0=BAND_STARTS, y1=1,
        fillcolor=BAND_COLOUR, line_width=0, layer="below",
    )  # fmt: skip
    figure.add_annotation(
        text=as_text(label), xref="paper", yref="paper", x=1, y=1, yanchor="bottom",
        showarrow=False, font={"color": GREY, "size": 11},
    )  # fmt: skip


def _add_goal(figure: go.Figure, goal: GoalLine) -> None:
    figure.add_shape(
        type="line", xref="paper", x0=0, x1=1, y0=goal.y, y1=goal.y,
        line={"color": GREY, "width": 1},
        label={"text": as_text(goal.label), "textposition": "end", "font": {"color": GREY}},
    )  # fmt: skip


def _add_divider(figure: go.Figure, divider: Divider, x_values: Sequence[float]) -> None:
    font = {"color": GREY, "size": 11}
    side = "right" if divider.x > median(x_values) else "left"  # so that the label stays inside the plot
    beside_its_top = {"textposition": "end", "textangle": 0, "xanchor": side, "yanchor": "top"}
    figure.add_shape(
        type="line", yref="y domain", x0=divider.x, x1=divider.x, y0=0, y1=1,
        line={"color": GREY, "width": 1, "dash": "dot"},
        label={"text": as_text(divider.label), "font": font, **beside_its_top},
    )  # fmt: skip
