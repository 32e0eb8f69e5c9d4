"""Charts that explain a delay: its stages, its course over a sweep, and the handshake's share of the work."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from cmsim.elements.cost import SOURCE_LABELS
from cmsim.report.figures import error_bars
from cmsim.report.panels import Panel, panels_of
from cmsim.report.style import DASHES, GREY, PALETTE, STUDY_DASHES, as_text, chart, element_style, log_axis
from cmsim.study.plan.lines import Line, goal_of
from cmsim.study.results.point import STAGES, Point, delay_us
from cmsim.study.results.result import Result
from cmsim.study.settings.goal import describe_measure
from cmsim.study.settings.sweeps import describe
from cmsim_traces.units import parse_size

_MOST_PANELS, _MOST_LINES = 8, 24


def stage_figure(points: Sequence[Point], title: str, subtitle: str) -> go.Figure:
    figure = chart(
        title, subtitle, {"title": "mean request delay (\u00b5s)"}, {"title": "", "autorange": "reversed"}, 3
    )
    for (stage, name), colour in zip(STAGES.items(), PALETTE, strict=False):
        if any(times := [point.stages_us.get(stage, 0) for point in points]):
            figure.add_bar(
                orientation="h",
                y=[as_text(f"{point.processors} x {point.element}") for point in points],
                x=times,
                name=name,
                showlegend=True,
                marker={"color": colour},
                hovertemplate="%{x:,.3~r} \u00b5s",
            )
    return figure.update_layout(
        barmode="stack", legend={"traceorder": "normal"}, height=230 + 40 * len(points)
    )


def _stages_of(panel: Panel) -> go.Figure | None:
    points = [it for series in panel.series if (it := series.deciding) and it.stages_us and not it.overloaded]
    return stage_figure(points, panel.title, f"Delay by stage. {panel.provenance}") if points else None


def sweep_figures(result: Result, measure: str = "", statistic: str = "") -> list[go.Figure]:
    """Delay against the first swept setting, for each cipher."""
    goal, path, figures = goal_of(result), next(iter(result.study.sweep), None), []
    measure, statistic = measure or goal.measure, statistic or goal.statistic
    for cipher in dict.fromkeys(line.cipher for line in result.lines if path):
        lines: dict[tuple[str, str], list[Point]] = {}
        for point in result.points:
            others = describe({name: it for name, it in point.settings.items() if name != path})
            if point.cipher == cipher:
                lines.setdefault(
                    (point.element, f"{point.processors} x {point.element} {others}".strip()), []
                ).append(point)
        if not path or not 0 < len(lines) <= _MOST_LINES:
            continue
        sources = ", ".join(dict.fromkeys(SOURCE_LABELS[it[0].cost_source] for it in lines.values()))
        figure = chart(
            f"{cipher} on {result.trace.label}",
            f"Costs: {sources}. Overloaded and dropping points are left out",
            {"title": path.removeprefix("system."), "type": "category"},
            {"title": f"{describe_measure(measure, statistic, result.trace.kind)} (\u00b5s)"},
            len(lines),
        )
        for (element, label), points in lines.items():
            (colour, symbol), place = (
                element_style(element),
                [it for it in lines if it[0] == element].index((element, label)),
            )
            figure.add_scatter(
                x=[as_text(describe({"": point.settings[path]}).removeprefix(" = ")) for point in points],
                y=[None if point.failure else delay_us(point, measure, statistic) for point in points],
                error_y=error_bars(points, measure, statistic),
                customdata=[point.id for point in points],
                name=as_text(label),
                showlegend=True,
                mode="lines+markers",
                line={"color": colour, "dash": STUDY_DASHES[place % len(STUDY_DASHES)]},
                marker={"symbol": symbol, "size": 8},
            )
        figures.append(figure.update_layout(yaxis=log_axis([y for it in figure.data for y in it.y if y])))
    return figures


def handshake_share(result: Result, line: Line, session_bytes: int) -> float:
    """Of a session's work, if it is sent in full units."""
    unit, cost = parse_size(result.study.system.unit_bytes or 1500), result.costs[line.costs[0][0]]
    full, rest = divmod(session_bytes, unit)
    whole, _, last, _ = cost.service_times([unit, rest or 1]).tolist()
    handshake = line.handshakes_ps[0][0]
    return float(handshake / (handshake + full * whole + last * bool(rest)))


def handshake_figure(result: Result, cipher: str) -> go.Figure:
    """Thesis Figure 2, without the server's other work."""
    lines = list({line.element: line for line in reversed(result.lines) if line.cipher == cipher}.values())[
        ::-1
    ]
    lengths, mean = (
        np.geomspace(100, 1e9, 71).astype(int).tolist(),
        result.trace.bytes / result.trace.sessions,
    )
    figure = chart(
        f"The handshake's share of a session's work, with {cipher}",
        f"From the costs, as in thesis Figure 2. The line is a client's mean in {result.trace.label}",
        {"title": "session length (bytes)", "type": "log", "tickformat": "~s", "dtick": 1, "range": [2, 9]},
        {"title": "handshake (% of the work)", "range": [0, 102]},
        len(lines),
    )
    for line in lines:
        figure.add_scatter(
            x=lengths,
            y=[100 * handshake_share(result, line, length) for length in lengths],
            name=as_text(f"{line.element} ({SOURCE_LABELS[line.cost_source]})"),
            showlegend=True,
            line={"color": element_style(line.element)[0], "dash": DASHES[line.cost_source]},
            hovertemplate="%{x:.3~s}B: %{y:.0f}%",
        )
    return figure.add_shape(
        type="line", yref="paper", x0=mean, x1=mean, y0=0, y1=1, line={"color": GREY, "width": 1}
    )


def insight_figures(result: Result, *, with_sweeps: bool = True) -> list[go.Figure]:
    stages = filter(None, map(_stages_of, panels_of([result])[:_MOST_PANELS]))
    alone = (line for line in result.lines if len(line.costs[0]) == 1 and result.trace.kind == "network")
    handshakes = (handshake_figure(result, cipher) for cipher in dict.fromkeys(line.cipher for line in alone))
    return [*(sweep_figures(result) if with_sweeps else ()), *stages, *handshakes]
