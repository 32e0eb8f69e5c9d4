"""A search for the fewest processors, filling in as its answers come."""

import dash_mantine_components as dmc
from dash import Input, Output, State, callback, dcc, html

from cmsim.client.resources import ACTIVE
from cmsim.report.interactive import figure_of
from cmsim.report.sizing_charts import sizing_charts
from cmsim.report.sizing_tables import findings_of, table_of, verdicts_of
from cmsim.sizing.result import Sizing
from cmsim_dashboards import widgets
from cmsim_dashboards.context import Query, api
from cmsim_dashboards.widgets import Content


def layout(_: Query, id: str) -> Content:
    sizing = api().sizing(id).sizing
    report = f"/api/v1/sizings/{id}/export?format=html"
    about = ["Keep this page's address to come back. ", html.A("Download the report", href=report)]
    return [
        widgets.heading(sizing.study.name or "The fewest processors", about),
        widgets.question(sizing.asked),
        html.Div(dmc.Loader(), id="sizing-body"),
        dcc.Store(id="sizing-id", data=id),
        widgets.clock("sizing-clock"),
    ]


@callback(
    Output("sizing-body", "children"),
    Output("sizing-clock", "max_intervals"),
    Input("sizing-clock", "n_intervals"),
    State("sizing-id", "data"),
)
def _draw(ticks: int, id: str) -> tuple[Content, int]:
    job = api().sizing(id)
    sizing = job.sizing
    active = job.status in ACTIVE
    progress = widgets.progress(len(sizing.answers), job.answers_total)
    failure = f"A search failed: {job.error}. Start it again from the form."
    text = "The spreadsheet's answer is load over capacity. It leaves out all waiting."
    body = [
        widgets.card(progress, mb="md") if active else None,
        widgets.notes([failure], "red") if job.error else None,
        _answers(sizing) if sizing.answers else None,
        widgets.section("Simulated against spreadsheet", text, widgets.table(*table_of(sizing))),
        None if active else widgets.charts([figure_of(chart) for chart in sizing_charts(sizing)]),
        html.Div(widgets.notes(sizing.notes, "gray"), style={"marginTop": 16}),
    ]
    last_tick = ticks + 1 if active else ticks
    return body, last_tick


def _answers(sizing: Sizing) -> Content:
    findings = [widgets.answer(headline, details) for headline, details in findings_of(sizing)]
    return widgets.card(*findings, *(widgets.answer(sentence, []) for sentence in verdicts_of(sizing)))
