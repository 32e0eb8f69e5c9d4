"""The charts of one point in detail."""

from itertools import accumulate
from typing import Any

import numpy as np
import plotly.graph_objects as go

from cmsim.elements.cost import SOURCE_LABELS
from cmsim.report.insight_figures import stage_figure
from cmsim.report.style import GREY, PALETTE, chart, element_style, log_axis
from cmsim.study.results.detail import Detail, Distribution
from cmsim.study.results.point import Point
from cmsim.study.settings.goal import describe_measure
from cmsim_traces.trace import TraceInfo

_US = "\u00b5s"
_BARS = 40


class PointFigures:
    def __init__(self, point: Point, detail: Detail, trace: TraceInfo, measure: str) -> None:
        self._point, self._detail, self._measure = point, detail, measure
        self._colour = element_style(point.element)[0]
        self._source = (
            f"{trace.label}; {SOURCE_LABELS[point.cost_source]} cost" + "; overloaded" * point.overloaded
        )
        self._delay = describe_measure(measure, "", trace.kind).strip()
        self._things = self._delay.replace(" delay", "s")
        self._session = "session" if trace.kind == "network" else "disk"
        self._distribution: Distribution = getattr(detail, measure)
        course = detail.course
        self._times = [(place + 0.5) * course.bin_s for place in range(len(course.queue_depth))]

    def _chart(self, title: str, x: str | dict[str, Any], y: str | dict[str, Any]) -> go.Figure:
        x, y = ({"title": axis, "rangemode": "tozero"} if isinstance(axis, str) else axis for axis in (x, y))
        return chart(title, self._source, x, y)

    def _delay_axis(self, delays: list[float]) -> dict[str, Any]:
        return {"title": f"{self._delay} ({_US})"} | log_axis(delays)

    def histogram(self) -> go.Figure:
        delays, counts = self._distribution.upto_us, self._distribution.counts
        edges = np.geomspace(delays[0] / 1.05, delays[-1] * 1.05, _BARS + 1)
        shares = 100 * np.histogram(delays, edges, weights=counts)[0] / sum(counts)
        figure = self._chart("Delay distribution", self._delay_axis(delays), f"share of {self._things} (%)")
        return figure.add_scatter(
            x=edges.repeat(2).tolist(),
            y=[0, *shares.repeat(2).tolist(), 0],
            mode="lines",
            fill="tozeroy",
            line={"color": self._colour},
            hovertemplate=f"%{{x:,.3~r}} {_US}: %{{y:.3~r}}%<extra></extra>",
        )

    def stages(self) -> go.Figure | None:
        return stage_figure([self._point], "Delay by stage", self._source) if self._point.stages_us else None

    def tail(self) -> go.Figure:
        delays, counts = self._distribution.upto_us, self._distribution.counts
        shares = [100 * count / sum(counts) for count in accumulate(reversed(counts))][::-1]
        y = {"title": f"{self._things} this slow or slower (%)"} | log_axis(shares)
        figure = self._chart("The tail", self._delay_axis(delays), y)
        return figure.add_scatter(
            x=delays,
            y=shares,
            mode="lines" if len(delays) > 20 else "lines+markers",
            line={"color": self._colour, "shape": "vh"},
            hovertemplate=f"%{{x:,.3~r}} {_US}: %{{y:.3~r}}%<extra></extra>",
        )

    def delay_over_time(self) -> go.Figure:
        what = self._measure.removesuffix("_delay")
        mean, longest = (getattr(self._detail.course, f"{what}_{name}_us") for name in ("mean", "max"))
        figure = self._chart(
            "Delay over time", "simulated time (s)", self._delay_axis([it for it in mean + longest if it])
        )
        for name, delays, colour in (("longest", longest, "#ADB5BD"), ("mean", mean, self._colour)):
            figure.add_scatter(
                x=self._times,
                y=delays,
                name=name,
                mode="lines+markers",
                line={"color": colour},
                marker={"size": 3},
            )
        return figure

    def queue_depth(self) -> go.Figure:
        figure = self._chart(
            "Queue depth over time", "simulated time (s)", f"{self._things} waiting, on average"
        )
        return figure.add_scatter(
            x=self._times, y=self._detail.course.queue_depth, line={"color": self._colour}
        )

    def utilization(self) -> go.Figure:
        uses = self._detail.elements
        x = {"title": "element", "dtick": 1 if len(uses) <= 16 else None}
        figure = self._chart("Utilization per element", x, {"title": "time busy (%)", "range": [0, 100]})
        return figure.add_bar(
            y=[100 * use.utilization for use in uses],
            marker={"color": self._colour},
            customdata=[(use.units, use.context_loads) for use in uses],
            hovertemplate="%{y:.1f}% busy, %{customdata[0]:,} units, "
            "%{customdata[1]:,} context loads<extra></extra>",
        )

    def context_loads(self) -> go.Figure:
        course = self._detail.course
        title = "Context loads over time" if self._point.context_loads else "No context loads on a disk"
        figure = self._chart(title, "simulated time (s)", "context loads per second")
        rates = [loads / course.bin_s for loads in course.context_loads]
        return figure.add_scatter(x=self._times, y=rates, line={"color": self._colour})

    def timeline(self) -> go.Figure:
        detail = self._detail
        x: dict[str, Any] = {"title": f"time after {detail.window_start_s:.9g} s (ms)"}
        x["rangeslider"] = {
            "thickness": 0.1,
            "range": [0, max(detail.window_us, 1) / 1000],
            "autorange": False,
        }
        y = {"title": "element", "dtick": 1 if len(detail.elements) <= 16 else None, "fixedrange": True}
        lanes = 1 + max((unit.element for unit in detail.window), default=0)
        figure = self._chart(
            f"Which element served which {self._session}", x, y | {"range": [lanes - 0.5, -0.5]}
        )
        units, colours = detail.window, PALETTE[:-1]
        figure.add_bar(
            orientation="h",
            y=[unit.element for unit in units],
            base=[(unit.start_us + unit.load_us) / 1000 for unit in units],
            x=[(unit.end_us - unit.start_us - unit.load_us) / 1000 for unit in units],
            text=[str(unit.session) for unit in units],
            textposition="inside",
            insidetextanchor="middle",
            textangle=0,
            marker={
                "color": [colours[unit.session % len(colours)] for unit in units],
                "line": {"width": 0.3, "color": "white"},
            },
            customdata=[(unit.request, unit.bytes, unit.waited_us) for unit in units],
            hovertemplate=f"{self._session} %{{text}}, request %{{customdata[0]}}<br>"
            f"%{{customdata[1]:,}} bytes, waited %{{customdata[2]:,.3~r}} {_US}<extra></extra>",
            showlegend=False,
        )
        loads = [unit for unit in units if unit.load_us]
        figure.add_bar(
            orientation="h",
            y=[unit.element for unit in loads],
            base=[unit.start_us / 1000 for unit in loads],
            x=[unit.load_us / 1000 for unit in loads],
            name="context load",
            marker={"color": GREY},
            showlegend=True,
        )
        # Open on a part in which single units can be told apart; the slider reaches the rest.
        shown = units[: 4 * lanes + 8]
        first = min((unit.start_us for unit in shown), default=0)
        view = [max(first, 0) / 1000, (shown[-1].end_us if shown else 1) / 1000]
        return figure.update_layout(
            barmode="overlay", uniformtext={"minsize": 9, "mode": "hide"}, xaxis_range=view, uirevision=None
        )
