"""One study: its answer, its charts and its points, filling in as they finish."""

from collections.abc import Sequence
from typing import NamedTuple

import dash_mantine_components as dmc
from dash import ALL, Input, NoUpdate, Output, State, callback, ctx, dcc, html, no_update

from cmsim.client.resources import ACTIVE, Job
from cmsim.report.figures import delay_figure, silicon_figure
from cmsim.report.insight_figures import insight_figures, sweep_figures
from cmsim.report.panels import Panel, Series, panels_of, subject
from cmsim.report.remarks import basis_of
from cmsim.report.style import element_style
from cmsim.study.plan.lines import goal_of
from cmsim.study.results.result import Result
from cmsim_dashboards import points_grid, widgets
from cmsim_dashboards.context import ROOT, Document, Query, address, api, go_to, keep_in_address
from cmsim_dashboards.widgets import Content

_EXPORTS = {
    "csv": "Points as CSV",
    "json": "Result as JSON",
    "yaml": "Study as YAML",
    "html": "Report as HTML",
    "pdf": "Delay charts as PDF",
}
_ADVICE = {
    "queued": "It starts when a worker is free. You can leave this page and come back.",
    "running": "Answers may change until all points have finished. You can leave this page and come back.",
    "cancelled": "Its finished points are kept. Resume runs the rest.",
    "failed": "Some points failed. Resume tries them again; or clone the study and take a shorter window.",
}


def layout(query: Query, id: str) -> Content:
    result = api().result(id)
    downloads = [
        html.A(label, href=f"/api/v1/studies/{id}/export?format={format}", className="menu-link")
        for format, label in _EXPORTS.items()
    ]
    about = ["Trace: ", dcc.Link(result.trace.label, href=address("traces", result.study.trace))]
    return [
        widgets.heading(
            result.study.name or f"Study {id[:8]}",
            about,
            dmc.Button("Cancel", id="study-cancel", color="red", variant="light", display="none"),
            dmc.Button("Resume", id="study-resume", display="none"),
            widgets.link_button("Clone and edit", address("new", **{"from": id}), "default"),
            widgets.link_button("Compare", address("compare", ids=id), "default"),
            dmc.Menu(
                [dmc.MenuTarget(dmc.Button("Download", variant="default")), dmc.MenuDropdown(downloads)]
            ),
            widgets.delete_button("study-delete", "Delete this study and its points? This cannot be undone."),
        ),
        widgets.question(result.asked),
        html.Div(id="study-status"),
        html.Div(dmc.Loader(), id="study-answers", className="answers"),
        widgets.section(
            "Delay against processors",
            "Click a point to look inside it. An overloaded point has more "
            "work than time, so it has no steady delay.",
            widgets.view_controls("study", query, goal_of(result)),
            html.Div(id="study-charts"),
            html.Div(widgets.notes(result.notes, "gray"), style={"marginTop": 16}),
        ),
        widgets.section(
            "Points",
            "The delay is the one chosen above.",
            points_grid.grid("study-points", swept=bool(result.study.sweep)),
        ),
        html.Div(id="study-insight"),
        dcc.Store(id="study-id", data=id),
        dcc.Store(id="study-drawn"),
        widgets.clock("study-clock"),
    ]


def _status(job: Job) -> Content:
    if job.status == "succeeded":
        return None
    advice = _ADVICE[job.status]
    if job.status in ACTIVE and not api().health().workers:
        advice = "No worker is connected. The study goes on as soon as one is started."
    failures = [f"{it.processors} x {it.element} on {it.cipher}: {it.error}" for it in job.failures]
    line = dmc.Group([widgets.status_badge(job), dmc.Text(advice, size="sm")], mb="xs")
    return [widgets.card(line, widgets.job_progress(job), mb="md"), widgets.notes(failures, "red")]


def _answer(panel: Panel, series: Series) -> Content:
    answer = series.answer
    words = [answer.reason, " ", html.Small(basis_of(answer))]
    return widgets.answer(words, panel.remarks(series), element_style(answer.element).colour)


def _answers(panel: Panel) -> Content:
    title = dmc.Title(f"With {subject(panel.series[0].answer)}", order=2)
    return widgets.card(title, *(_answer(panel, series) for series in panel.series))


def _delay_charts(
    result: Result, panels: Sequence[Panel], measure: str, statistic: str, axis: str
) -> Content:
    against_swept = sweep_figures(result, measure, statistic)
    if against_swept and len(result.study.processors) == 1:
        return widgets.charts(against_swept, "delay")  # one count makes no line against processors
    against_processors = [delay_figure(panel, measure, statistic, axis == "log") for panel in panels]
    return widgets.charts([*against_swept, *against_processors], "delay")


def _explanation(result: Result) -> Content:
    charts = widgets.charts(insight_figures(result, with_sweeps=False))
    return widgets.section("Where the delay comes from", "For the point that each answer rests on.", charts)


def _silicon(panels: Sequence[Panel], measure: str, statistic: str) -> Content:
    figures = [
        silicon_figure(panel, quantity, measure, statistic)
        for panel in panels
        for quantity in ("area", "power")
    ]
    if not any(figures):
        return None
    text = (
        "For the designs whose area and power are known, without overloaded points. "
        "The thesis's figures are for a 0.25 \u00b5m process."
    )
    return widgets.section("Area and power", text, widgets.charts(figures, "silicon"))


class _Drawn(NamedTuple):
    status: Content
    cancel_button: str  # its CSS display
    resume_button: str
    last_tick: int
    view: list[int | str]  # all that the parts below depend on, so that they are redrawn only if it changes
    answers: Content | NoUpdate = no_update
    charts: Content | NoUpdate = no_update
    point_rows: list[Document] | NoUpdate = no_update
    insight: Content | NoUpdate = no_update


@callback(
    Output("study-status", "children"),
    Output("study-cancel", "display"),
    Output("study-resume", "display"),
    Output("study-clock", "max_intervals"),
    Output("study-drawn", "data"),
    Output("study-answers", "children"),
    Output("study-charts", "children"),
    Output("study-points", "rowData"),
    Output("study-insight", "children"),
    Input("study-clock", "n_intervals"),
    *(Input(*control) for control in widgets.view_inputs("study").values()),
    State("study-id", "data"),
    State("study-drawn", "data"),
)
def _draw(
    ticks: int, measure: str, statistic: str, axis: str, id: str, last_view: list[int | str] | None
) -> _Drawn:
    job = api().study(id)
    active = job.status in ACTIVE
    drawn = _Drawn(
        status=_status(job),
        cancel_button="block" if active else "none",
        resume_button="block" if job.status in ("failed", "cancelled") else "none",
        last_tick=ticks + 1 if active else ticks,
        view=[job.points_done, measure, statistic, axis],
    )
    if drawn.view == last_view:
        return drawn
    result = api().result(id)
    panels = panels_of([result])
    return drawn._replace(
        answers=[_answers(panel) for panel in panels],
        charts=_delay_charts(result, panels, measure, statistic, axis),
        point_rows=points_grid.rows(id, result.points, goal_of(result), measure, statistic),
        insight=[_explanation(result), _silicon(panels, measure, statistic)],
    )


@callback(Input({"chart": ALL, "at": ALL}, "clickData"), State("study-id", "data"), prevent_initial_call=True)
def _open_point(_: object, id: str) -> None:
    click = ctx.triggered[0]["value"] if ctx.triggered else None
    if click:  # a chart that is drawn anew triggers this too, with no click
        point_id = click["points"][0]["customdata"]
        go_to(address("studies", id, "points", point_id))


@callback(Input("study-cancel", "n_clicks"), State("study-id", "data"), prevent_initial_call=True)
def _cancel(_: int, id: str) -> None:
    api().cancel(id)


@callback(Input("study-resume", "n_clicks"), State("study-id", "data"), prevent_initial_call=True)
def _resume(_: int, id: str) -> None:
    go_to(address("studies", api().rerun(id).id))


@callback(Input("study-delete", "submit_n_clicks"), State("study-id", "data"), prevent_initial_call=True)
def _delete(_: int, id: str) -> None:
    api().delete_study(id)
    go_to(ROOT)


keep_in_address(**widgets.view_inputs("study"))
