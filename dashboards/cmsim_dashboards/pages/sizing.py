"""A search for the fewest processors, filling in as its answers come."""

from typing import Any

import dash_mantine_components as dmc
from dash import Input, Output, State, callback, dcc, html

from cmsim.client.resources import ACTIVE
from cmsim.report.sizing_tables import sentences_of, table_of
from cmsim_dashboards import widgets
from cmsim_dashboards.context import api


def layout(_: dict[str, str], id: str) -> Any:
    sizing = api().sizing(id).sizing
    about = f"{sizing.trace.label}, with the goal {sizing.study.goal}. Keep this page's address to come back."
    return [
        widgets.heading(sizing.study.name or "The fewest processors", about),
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
def _draw(ticks: int, id: str) -> Any:
    job = api().sizing(id)
    sizing, active = job.sizing, job.status in ACTIVE
    text = "The spreadsheet's answer is load over capacity. It leaves out all waiting."
    return [
        widgets.card(widgets.progress(len(sizing.answers), job.answers_total), mb="md") if active else None,
        widgets.notes(
            [f"A search failed: {job.error}. Start it again from the form."] * bool(job.error), "red"
        ),
        widgets.card(*(html.P(it, className="answer") for it in sentences_of(sizing)))
        if sizing.answers
        else None,
        widgets.section("Simulated against spreadsheet", text, widgets.table(*table_of(sizing))),
        html.Div(widgets.notes(sizing.notes, "gray"), style={"marginTop": 16}),
    ], ticks + active
