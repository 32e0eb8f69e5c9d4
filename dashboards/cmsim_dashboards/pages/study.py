"""One study: its answer, its charts and its points, filling in as they finish."""

from collections.abc import Sequence
from typing import Any

import dash_mantine_components as dmc
from dash import ALL, Input, Output, State, callback, ctx, dcc, html, no_update

from cmsim.client.resources import ACTIVE, Job
from cmsim.elements.cost import SOURCE_LABELS
from cmsim.report.figures import delay_figure, silicon_figure
from cmsim.report.insight_figures import insight_figures, sweep_figures
from cmsim.report.panels import Panel, Series, panels_of, subject
from cmsim.report.style import element_style
from cmsim.study.plan.lines import goal_of
from cmsim_dashboards import points_grid, widgets
from cmsim_dashboards.context import ROOT, address, api, go_to, keep_in_address

_EXPORTS = {
    "csv": "Points as CSV",
    "json": "Result as JSON",
    "yaml": "Study as YAML",
    "html": "Report as HTML",
    "pdf": "Delay charts as PDF",
}


def layout(query: dict[str, str], id: str) -> Any:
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


def _status(job: Job) -> Any:
    if job.status == "succeeded":
        return None
    advice = {
        "queued": "It starts when a worker is free. You can leave this page and come back.",
        "running": (
            "Answers may change until all points have finished. You can leave this page and come back."
        ),
        "cancelled": "Its finished points are kept. Resume runs the rest.",
        "failed": (
            "Some points failed. Resume tries them again; or clone the study and take a shorter window."
        ),
    }[job.status]
    if job.status in ACTIVE and not api().health().workers:
        advice = "No worker is connected. The study goes on as soon as one is started."
    failures = (f"{it.processors} x {it.element} on {it.cipher}: {it.error}" for it in job.failures)
    line = dmc.Group([widgets.status_badge(job), dmc.Text(advice, size="sm")], mb="xs")
    return [widgets.card(line, widgets.job_progress(job), mb="md"), widgets.notes(failures, "red")]


def _answer(series: Series) -> Any:
    answer = series.answer
    words = [answer.reason, " ", html.Small(f"({SOURCE_LABELS[answer.cost_source]} cost)")]
    words += [html.Br(), html.Small(series.insight, className="insight")] if series.insight else []
    return html.P(words, className="answer", style={"borderColor": element_style(answer.element)[0]})


def _silicon(panels: Sequence[Panel], measure: str, statistic: str) -> Any:
    figures = [
        silicon_figure(panel, quantity, measure, statistic)
        for panel in panels
        for quantity in ("area", "power")
    ]
    text = (
        "For the designs whose area and power are known, without overloaded points. "
        "The thesis's figures are for a 0.25 \u00b5m process."
    )
    return (
        widgets.section("Area and power", text, widgets.charts(figures, "silicon")) if any(figures) else None
    )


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
def _draw(ticks: int, measure: str, statistic: str, axis: str, id: str, drawn: list[Any] | None) -> Any:
    job = api().study(id)
    active, stopped = job.status in ACTIVE, job.status in ("failed", "cancelled")
    view = [job.points_done, measure, statistic, axis]
    state = _status(job), "block" if active else "none", "block" if stopped else "none", ticks + active, view
    if view == drawn:
        return *state, *[no_update] * 4
    result = api().result(id)
    panels, swept = panels_of([result]), sweep_figures(result, measure, statistic)
    by_count = [] if swept and len(result.study.processors) == 1 else panels
    explained = widgets.charts(insight_figures(result, with_sweeps=False))
    return (
        *state,
        [
            widgets.card(dmc.Title(f"With {subject(it.series[0].answer)}", order=2), *map(_answer, it.series))
            for it in panels
        ],
        widgets.charts(
            [*swept, *(delay_figure(it, measure, statistic, axis == "log") for it in by_count)], "delay"
        ),
        points_grid.rows(id, result.points, goal_of(result), measure, statistic),
        [
            widgets.section(
                "Where the delay comes from", "For the point that each answer rests on.", explained
            ),
            _silicon(panels, measure, statistic),
        ],
    )


@callback(Input({"chart": ALL, "at": ALL}, "clickData"), State("study-id", "data"), prevent_initial_call=True)
def _open_point(_: Any, id: str) -> None:
    if click := ctx.triggered and ctx.triggered[0]["value"]:
        go_to(address("studies", id, "points", click["points"][0]["customdata"]))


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
