"""The list of studies."""

from typing import Any

import dash_mantine_components as dmc
from dash import Input, Output, State, callback, ctx, dcc, html, no_update

from cmsim.client.resources import Job
from cmsim.reproduction.figure19 import DISK, WEB
from cmsim_dashboards.context import address, api, go_to, keep_in_address
from cmsim_dashboards.widgets import empty_state, heading, job_progress, link_button, status_badge, table

_PAGE_SIZE = 20
_STATUSES = ["queued", "running", "succeeded", "failed", "cancelled"]


def layout(query: dict[str, str]) -> Any:
    if not api().studies(limit=1).total:
        return empty_state(
            "How many crypto processors does your traffic need?",
            "A study replays a trace on several designs and tells you how many "
            "of each keep the delay under your goal. "
            "Start with the CryptoManiac thesis's own, on synthetic web and "
            "disk traffic, or bring your own trace.",
            dmc.Button("Run the thesis's study", id="run-thesis"),
            link_button("Use my own trace", address("new"), "default"),
        )
    page, status = query.get("page", ""), query.get("status")
    return [
        heading("Studies", None, link_button("New study", address("new"))),
        dmc.Group(
            [
                dmc.TextInput(
                    id="studies-search",
                    value=query.get("search", ""),
                    placeholder="Search by name or trace",
                    debounce=250,
                    flex=1,
                    **{"aria-label": "Search"},
                ),
                dmc.Select(
                    id="studies-status",
                    data=_STATUSES,
                    value=status if status in _STATUSES else None,
                    placeholder="Any status",
                    clearable=True,
                    **{"aria-label": "Status"},
                ),
            ],
            mb="sm",
        ),
        html.Div(dmc.Loader(), id="studies-list"),
        dmc.Pagination(
            id="studies-page",
            total=1,
            value=max(1, int(page[:6])) if page.isdecimal() else 1,
            hideWithOnePage=True,
            mt="sm",
        ),
        dcc.Interval(id="studies-clock", interval=2000),
        dcc.Store(id="studies-shown"),
    ]


def _row(job: Job) -> list[Any]:
    name = dcc.Link(job.name or f"Study {job.id[:8]}", href=address("studies", job.id))
    return [name, job.trace, status_badge(job), job_progress(job), f"{job.created_at:%Y-%m-%d %H:%M}"]


@callback(
    Output("studies-list", "children"),
    Output("studies-page", "total"),
    Output("studies-page", "value"),
    Output("studies-shown", "data"),
    Input("studies-search", "value"),
    Input("studies-status", "value"),
    Input("studies-page", "value"),
    Input("studies-clock", "n_intervals"),
    State("studies-shown", "data"),
)
def _list(search: str, status: Any, page: int, _: int, shown: str | None) -> Any:
    page = 1 if ctx.triggered_id in ("studies-search", "studies-status") else page
    found = api().studies(
        status=status, search=search[:200] or None, limit=_PAGE_SIZE, offset=(page - 1) * _PAGE_SIZE
    )
    if (state := found.model_dump_json()) == shown:
        return no_update
    listing = table(("Study", "Trace", "Status", "Points", "Submitted (UTC)"), map(_row, found.studies))
    nothing = empty_state("No study matches", "Try other words, or clear the status.")
    return listing if found.studies else nothing, -(-found.total // _PAGE_SIZE), page, state


@callback(
    Input("run-thesis", "n_clicks"),
    running=[(Output("run-thesis", "loading"), True, False)],
    prevent_initial_call=True,
)
def _run_thesis(_: int) -> None:
    api().submit(DISK.study(name="Thesis Figure 19: disk"))
    go_to(address("studies", api().submit(WEB.study(name="Thesis Figure 19: web")).id))


keep_in_address(
    search=("studies-search", "value"), status=("studies-status", "value"), page=("studies-page", "value")
)
