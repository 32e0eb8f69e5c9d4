"""One point in detail."""

from typing import Any

import dash_mantine_components as dmc
from dash import Input, Output, State, callback, dcc, html, no_update

from cmsim.elements.cost import SOURCE_LABELS
from cmsim.report.point_figures import PointFigures
from cmsim.study.plan.lines import goal_of
from cmsim.study.results.point import Point, delay_us
from cmsim.study.settings.goal import describe_measure
from cmsim.study.settings.sweeps import describe
from cmsim_dashboards import widgets
from cmsim_dashboards.context import address, api, keep_in_address
from cmsim_traces.errors import InputError
from cmsim_traces.trace import TraceInfo
from cmsim_traces.units import format_delay


def _facts(point: Point, trace: TraceInfo) -> Any:
    delays = {
        describe_measure(measure, statistic, trace.kind): "overloaded"
        if point.overloaded
        else format_delay(delay_us(point, measure, statistic))
        for measure in widgets.MEASURE_NAMES
        for statistic in ("mean", "p99")
    }
    counts = {"requests": point.requests, "context loads": point.context_loads}
    rarer = {
        "dropped requests": point.dropped_requests,
        "in software": point.software_units,
        "key setups": point.key_setups,
    }
    counts |= {name: count for name, count in rarer.items() if count}
    delays |= {"bottleneck": point.bottleneck} if point.bottleneck else {}
    return widgets.facts(
        delays | {"utilization": f"{point.utilization:.1%}"} | {name: f"{n:,}" for name, n in counts.items()}
    )


def layout(query: dict[str, str], study: str, _: str, id: str) -> Any:
    result = api().result(study)
    if not (point := next((point for point in result.points if point.id == id), None)):
        raise InputError(f"study {study} has no finished point {id!r:.40}")
    back = dcc.Link(result.study.name or f"Study {study[:8]}", href=address("studies", study))
    records = f"/api/v1/studies/{study}/points/{id}/requests"
    replicated = f"The figures cover {point.replications} replications; the other charts show the first."
    overload = (
        f"Overloaded: {', '.join(point.overloaded_resources)}. There is "
        "more work than time, so the delays below "
        "only reflect the trace's length."
    )
    return [
        widgets.heading(
            f"{point.processors} x {point.element} with {point.cipher} {describe(point.settings)}".strip(),
            [back, f" \u00b7 {result.trace.label} \u00b7 {SOURCE_LABELS[point.cost_source]} cost"],
            html.A(dmc.Button("Requests as Parquet", variant="default", tabIndex=-1), href=records),
        ),
        widgets.notes([overload] * point.overloaded + [replicated] * (point.replications > 1)),
        _facts(point, result.trace),
        widgets.choice(
            "point-measure", "Delay of", widgets.MEASURE_NAMES, query.get("measure"), goal_of(result).measure
        ),
        html.Div(id="point-charts", style={"marginTop": 12}),
        widgets.section(
            "Timeline",
            "Each bar is one packet or sector, numbered and coloured by its "
            "session. Drag to zoom, or move the slider.",
            dmc.TextInput(
                id="point-start",
                value=query.get("start", ""),
                label="Start the window at",
                debounce=True,
                maw=340,
                mb="sm",
                description="A simulated time such as 12.5s; then press Enter.",
                placeholder="the middle request",
            ),
            html.Div(id="point-timeline"),
        ),
        dcc.Store(id="point-ids", data={"study": study, "point": id, "trace": result.trace.model_dump()}),
        widgets.clock("point-clock", 400),
    ]


@callback(
    Output("point-charts", "children"),
    Output("point-timeline", "children"),
    Output("point-start", "error"),
    Output("point-clock", "max_intervals"),
    Input("point-clock", "n_intervals"),
    Input("point-measure", "value"),
    Input("point-start", "value"),
    State("point-ids", "data"),
)
def _draw(ticks: int, measure: str, start: str, ids: dict[str, Any]) -> Any:
    try:
        job = api().point_detail(ids["study"], ids["point"], start=start.strip() or None)
    except InputError as error:
        return no_update, None, str(error).removeprefix("start: "), ticks
    if job.error:
        return (
            widgets.notes([f"Recording failed: {job.error}. Reload to try again."], "red"),
            None,
            None,
            ticks,
        )
    if not job.detail:
        waiting = dmc.Group(
            [dmc.Loader(size="sm"), "Replaying this point to record it. This waits for a free worker."]
        )
        return no_update, widgets.card(waiting), None, ticks + 1
    draw = PointFigures(job.point, job.detail, TraceInfo(**ids["trace"]), measure)
    if not job.detail.request_delay.counts:
        return (
            widgets.notes(["Every request that counts was dropped, so there is no delay to draw."]),
            None,
            None,
            ticks,
        )
    figures = (
        draw.histogram(),
        draw.tail(),
        draw.delay_over_time(),
        draw.queue_depth(),
        draw.utilization(),
        draw.context_loads(),
        draw.stages(),
    )
    too_late = None if job.detail.window else "The run is over by then; choose an earlier time."
    return widgets.charts(figures), None if too_late else widgets.chart(draw.timeline()), too_late, ticks


keep_in_address(measure=("point-measure", "value"), start=("point-start", "value"))
