"""The papers' claims beside our results."""

from typing import NamedTuple

import dash_mantine_components as dmc
from dash import Input, Output, State, callback, ctx, dcc, html

from cmsim.reproduction.claims import RULE
from cmsim.reproduction.rows import Row, totals_of, totals_table
from cmsim_dashboards import widgets
from cmsim_dashboards.context import Query, api
from cmsim_dashboards.widgets import Content

_COLOURS = {
    "reproduced": "teal",
    "reproduced with a fitted value": "blue",
    "better than published": "violet",
    "differs": "orange",
    "arithmetic only": "gray",
    "cannot be tested": "gray",
}


def layout(query: Query) -> Content:
    duration = query.get("duration") or None
    quick_look = f"A quick look: only the first {duration} of each trace is replayed."
    text = (
        "Each published claim beside what cmsim measures, on replayed traces or from executed kernels. "
        "A fitted value is one that the paper does not state, and that we chose to match it."
    )
    return [
        widgets.heading("Papers", text, dmc.Button("Run the experiments", id="papers-run", display="none")),
        widgets.notes([quick_look]) if duration else None,
        html.Div(dmc.Loader(), id="papers-body"),
        dcc.Store(id="papers-duration", data=duration),
        widgets.clock("papers-clock", interval_ms=1500),
    ]


def _cells(row: Row) -> list[Content]:
    verdict = dmc.Text(row.verdict, c=f"{_COLOURS[row.verdict]}.9", fw=600, size="sm")
    return [
        row.claim,
        row.published,
        row.measured or "\u2013",
        row.tolerance_text or "\u2013",
        [verdict, dmc.Text(row.reason, size="xs", c="gray.7")],
    ]


def _tables(rows: list[Row]) -> list[Content]:
    headings, *totals = totals_table(totals_of(rows))
    sections: list[Content] = [
        widgets.section("Totals", RULE, widgets.table([it.capitalize() for it in headings], totals))
    ]
    for paper in dict.fromkeys(row.paper for row in rows):
        cells = [_cells(row) for row in rows if row.paper == paper]
        table = widgets.table(("Claim", "Published", "Ours", "Tolerance", "Verdict"), cells)
        sections.append(widgets.section(paper, "", table))
    return sections


class _Drawn(NamedTuple):
    body: Content
    run_button: str  # its CSS display
    last_tick: int


@callback(
    Output("papers-body", "children"),
    Output("papers-run", "display"),
    Output("papers-clock", "max_intervals"),
    Input("papers-clock", "n_intervals"),
    Input("papers-run", "n_clicks"),
    State("papers-duration", "data"),
    running=[(Output("papers-run", "loading"), True, False)],
)
def _draw(ticks: int, _: int, duration: str | None) -> _Drawn:
    reproduction = api().reproduction(run=ctx.triggered_id == "papers-run", duration=duration)
    if reproduction.error:
        failure = widgets.notes([f"An experiment failed: {reproduction.error}. Run them again."], "red")
        return _Drawn(failure, run_button="block", last_tick=ticks)
    if not reproduction.started:
        text = "Choose Run the experiments. They take a few minutes, and their results are kept."
        invitation = widgets.empty_state("The experiments have not run on this server", text)
        return _Drawn(invitation, run_button="block", last_tick=ticks)
    if not reproduction.rows:
        text = "The experiments are running. You can leave this page and come back."
        progress = widgets.progress(reproduction.points_done, reproduction.points_total)
        return _Drawn(widgets.card(dmc.Text(text, mb="xs"), progress), run_button="none", last_tick=ticks + 1)
    if reproduction.outdated:
        text = "An earlier release ran these experiments, and some have changed since. Run them again."
        return _Drawn(
            [widgets.notes([text]), *_tables(reproduction.rows)], run_button="block", last_tick=ticks
        )
    return _Drawn(_tables(reproduction.rows), run_button="none", last_tick=ticks)
