"""The list of studies."""

import math
from typing import NamedTuple, get_args

import dash_mantine_components as dmc
from dash import Input, NoUpdate, Output, State, callback, ctx, dcc, html, no_update

from cmsim.client.resources import Job, Status
from cmsim.reproduction.figure19 import DISK, WEB
from cmsim_dashboards.context import Query, address, api, go_to, keep_in_address
from cmsim_dashboards.widgets import (
    Content,
    empty_state,
    heading,
    job_progress,
    link_button,
    status_badge,
    table,
)

_PAGE_SIZE = 20
_MOST_PAGE_DIGITS = 6  # so that no address asks for an offset which the API refuses
_STATUSES = list(get_args(Status))


def layout(query: Query) -> Content:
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
    page = query.get("page", "")
    status = query.get("status")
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
            value=max(1, int(page[:_MOST_PAGE_DIGITS])) if page.isdecimal() else 1,
            hideWithOnePage=True,
            mt="sm",
        ),
        dcc.Interval(id="studies-clock", interval=2000),
        dcc.Store(id="studies-shown"),
    ]


class _Drawn(NamedTuple):
    listing: Content
    pages: int
    page: int
    shown: str  # the API's answer, so that the list is redrawn only when that changes


def _cells(job: Job) -> list[Content]:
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
def _draw(search: str, status: Status | None, page: int, _: int, shown: str | None) -> _Drawn | NoUpdate:
    if ctx.triggered_id in ("studies-search", "studies-status"):
        page = 1
    found = api().studies(
        status=status, search=search[:200] or None, limit=_PAGE_SIZE, offset=(page - 1) * _PAGE_SIZE
    )
    answer = found.model_dump_json()
    if answer == shown:
        return no_update
    if found.studies:
        listing = table(("Study", "Trace", "Status", "Points", "Submitted (UTC)"), map(_cells, found.studies))
    else:
        listing = empty_state("No study matches", "Try other words, or clear the status.")
    return _Drawn(listing, pages=math.ceil(found.total / _PAGE_SIZE), page=page, shown=answer)


@callback(
    Input("run-thesis", "n_clicks"),
    running=[(Output("run-thesis", "loading"), True, False)],
    prevent_initial_call=True,
)
def _run_thesis(_: int) -> None:
    api().submit(DISK.study(name="Thesis Figure 19: disk"))
    web = api().submit(WEB.study(name="Thesis Figure 19: web"))
    go_to(address("studies", web.id))


keep_in_address(
    search=("studies-search", "value"), status=("studies-status", "value"), page=("studies-page", "value")
)
