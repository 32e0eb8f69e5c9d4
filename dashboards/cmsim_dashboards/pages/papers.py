"""The papers' claims beside our results."""

from typing import Any

import dash_mantine_components as dmc
from dash import Input, Output, State, callback, ctx, dcc, html

from cmsim.reproduction.claims import Row
from cmsim_dashboards import widgets
from cmsim_dashboards.context import api

_COLOURS = {
    "reproduced": "teal",
    "reproduced with a fitted value": "blue",
    "differs": "orange",
    "cannot be tested": "gray",
}


def layout(query: dict[str, str]) -> Any:
    duration = query.get("duration") or None
    text = (
        "Each published claim beside what cmsim measures, on replayed traces or from executed kernels. "
        "A fitted value is one that the paper does not state, and that we chose to match it."
    )
    return [
        widgets.heading("Papers", text, dmc.Button("Run the experiments", id="papers-run", display="none")),
        widgets.notes(
            [f"A quick look: only the first {duration} of each trace is replayed."] * bool(duration)
        ),
        html.Div(dmc.Loader(), id="papers-body"),
        dcc.Store(id="papers-duration", data=duration),
        widgets.clock("papers-clock", 1500),
    ]


def _cells(row: Row) -> list[Any]:
    verdict = dmc.Text(row.verdict, c=f"{_COLOURS[row.verdict]}.9", fw=600, size="sm")
    return [
        row.claim,
        row.published,
        row.measured or "\u2013",
        [verdict, dmc.Text(row.reason, size="xs", c="gray.7")],
    ]


@callback(
    Output("papers-body", "children"),
    Output("papers-run", "display"),
    Output("papers-clock", "max_intervals"),
    Input("papers-clock", "n_intervals"),
    Input("papers-run", "n_clicks"),
    State("papers-duration", "data"),
    running=[(Output("papers-run", "loading"), True, False)],
)
def _draw(ticks: int, _: int, duration: str | None) -> Any:
    found = api().reproduction(run=ctx.triggered_id == "papers-run", duration=duration)
    if found.error:
        return widgets.notes([f"An experiment failed: {found.error}. Run them again."], "red"), "block", ticks
    if not found.started:
        text = "Choose Run the experiments. They take a few minutes, and their results are kept."
        return widgets.empty_state("The experiments have not run on this server", text), "block", ticks
    if not found.rows:
        text = "The experiments are running. You can leave this page and come back."
        return (
            widgets.card(dmc.Text(text, mb="xs"), widgets.progress(found.points_done, found.points_total)),
            "none",
            ticks + 1,
        )
    tables = [
        widgets.section(
            paper,
            "",
            widgets.table(
                ("Claim", "Published", "Ours", "Verdict"),
                (_cells(it) for it in found.rows if it.paper == paper),
            ),
        )
        for paper in dict.fromkeys(row.paper for row in found.rows)
    ]
    return tables, "none", ticks
