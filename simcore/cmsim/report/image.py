"""Delay against processors as an image for a report. Unlike the other charts it needs no browser."""

import io
import textwrap
import threading
from collections.abc import Sequence
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from cmsim.report.figures import error_bars
from cmsim.report.panels import Panel
from cmsim.report.style import DASHES, GREY, SYMBOLS, element_style, log_axis
from cmsim.study.results.point import delay_us
from cmsim.study.settings.goal import describe_measure
from cmsim_traces.errors import InputError

FORMATS = ("svg", "png", "pdf")
_MOST_PANELS = 24
_MARKERS = dict(zip(SYMBOLS, "ohp*sDvPX", strict=True))
_LINES = {"solid": "-", "dash": "--", "dot": ":", "dashdot": "-.", "longdash": (0, (8, 3))}
_STYLE: Any = {"font.size": 9, "svg.fonttype": "none", "pdf.fonttype": 42, "text.parse_math": False}
_drawing = threading.Lock()  # Matplotlib's settings are global


def image_of(panels: Sequence[Panel], format: str) -> bytes:
    if len(panels) > _MOST_PANELS:
        raise InputError(
            f"an image holds at most {_MOST_PANELS} panels, not {len(panels)}; use the HTML report"
        )
    columns, rows = min(len(panels), 2), (len(panels) + 1) // 2
    legend_rows = max((len(panel.series) + 1) // 2 for panel in panels)
    with _drawing, mpl.rc_context(_STYLE):
        figure = Figure(figsize=(5.6 * columns, (3.7 + 0.17 * legend_rows) * rows), layout="constrained")
        for place, panel in enumerate(panels, 1):
            _draw(figure.add_subplot(rows, columns, place), panel)
        figure.savefig(file := io.BytesIO(), format=format, dpi=200)
    return file.getvalue()


def _draw(axes: Any, panel: Panel) -> None:
    goal, shown = panel.goal, [panel.goal.limit_us]
    for place, series in enumerate(panel.series):
        colour, symbol = element_style(series.answer.element)
        points = [it for it in series.points if not it.failure]
        delays, bars = (
            [delay_us(it, goal.measure, goal.statistic) for it in points],
            error_bars(points, goal.measure, goal.statistic),
        )
        shown += [it for it in delays if it]
        axes.errorbar(
            [it.processors for it in points],
            delays,
            yerr=bars and (bars["arrayminus"], bars["array"]),
            label=series.label,
            color=colour,
            linestyle=_LINES[DASHES[series.answer.cost_source]],
            marker=_MARKERS[symbol.removesuffix("-open")],
            markerfacecolor="white" if symbol.endswith("-open") else colour,
            markersize=4.5,
        )
        failed, height = (
            [it.processors for it in series.points if it.failure],
            0.87 + 0.11 * (place + 0.5) / len(panel.series),
        )
        axes.plot(failed, [height] * len(failed), "x", color=colour, transform=axes.get_xaxis_transform())
    scale, has_band = log_axis(shown), any(it.failure for series in panel.series for it in series.points)
    low, high = scale["range"]
    axes.set_yscale("log")
    ticks = [it for it in scale["tickvals"] if it <= 10**high]
    axes.set_yticks(ticks, [f"{it:,.10g}" for it in ticks])
    axes.minorticks_off()
    axes.set_ylim(10**low, 10 ** (low + (high - low) / (0.85 if has_band else 1)))
    if has_band:
        axes.axhspan(10**high, axes.get_ylim()[1], color="#F1F3F5", zorder=1.9)
        axes.text(
            0.99,
            0.98,
            "overloaded or dropping",
            transform=axes.transAxes,
            ha="right",
            va="top",
            color=GREY,
            size=8,
        )
    counts = panel.counts or [1]
    axes.set_xlim(counts[0] - 0.4, counts[-1] + 0.4)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.axhline(goal.limit_us, color=GREY, linewidth=0.8)
    axes.text(
        0.99,
        goal.limit_us,
        f"goal: {goal.limit_text}",
        transform=axes.get_yaxis_transform(),
        ha="right",
        va="bottom",
        color=GREY,
        size=8,
    )
    axes.grid(color="#E9ECEF")
    axes.set(
        xlabel="processors", ylabel=f"{describe_measure(goal.measure, goal.statistic, panel.kind)} (\u00b5s)"
    )
    axes.set_title(
        "\n".join(textwrap.fill(it, 70) for it in (panel.title, panel.provenance)), loc="left", size=9
    )
    axes.legend(
        loc="upper center", bbox_to_anchor=(0.5, -0.16), ncols=2, frameon=False, fontsize=8, handlelength=3
    )
