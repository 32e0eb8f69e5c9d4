"""The papers' experiments on kernels, cores and caches."""

from typing import NamedTuple

import dash_mantine_components as dmc
from dash import Input, Output, State, callback, dcc, html
from dash.development.base_component import Component

from cmsim.analysis.documents import EXPERIMENTS, Analysis
from cmsim.report.analysis_figures import analysis_figure, csv_of, table_of
from cmsim.support.text_files import parse_yaml
from cmsim_dashboards import widgets
from cmsim_dashboards.context import Document, Query, address, api, go_to
from cmsim_dashboards.widgets import Content
from cmsim_traces.errors import InputError, unknown

# Each field's label and example, by its name in the address.
_FIELDS = {
    "ciphers": ("Ciphers", "aes-128,rc4"),
    "bytes": ("Message size", "16KiB"),
    "core": ("Core", "8w+, or {window: 64}"),
    "code_style": ("Code style", "rolled, or unrolled"),
}


def _links(paper: str) -> Component:
    buttons = [
        widgets.link_button(experiment.title, address("analyses", name), "default")
        for name, experiment in EXPERIMENTS.items()
        if experiment.paper.name == paper
    ]
    return dmc.Group(buttons, gap="xs")


def overview(_: Query) -> Content:
    text = "The papers' experiments, run on our kernels and timing models. Each takes a few seconds."
    all_papers = widgets.link_button("All five papers on one trace", address("five-papers"))
    papers = dict.fromkeys(experiment.paper.name for experiment in EXPERIMENTS.values())
    return [
        widgets.heading("Analyses", text, all_papers),
        *(widgets.section(paper, "", _links(paper)) for paper in papers),
    ]


def _start(experiment: str, given: Query) -> str:
    """Start the experiment with the fields' values, unless it has run already, and return its job's id."""
    core = parse_yaml(given["core"], "core") if given["core"] else None
    ciphers = [name for name in given["ciphers"].split(",") if name.strip()]
    size = given["bytes"] or None
    code_style = given["code_style"] or None
    return api().analyze(experiment, ciphers=ciphers, bytes=size, core=core, code_style=code_style).id


def layout(query: Query, experiment: str) -> Content:
    if experiment not in EXPERIMENTS:
        raise unknown("experiment", experiment, EXPERIMENTS)
    paper = EXPERIMENTS[experiment].paper
    given = {name: query.get(name, "") for name in _FIELDS}
    job_id = None
    problems = []
    try:
        job_id = _start(experiment, given)
    except InputError as error:
        problems.append(str(error))
    applies = {"core": bool(paper.core), "code_style": paper.compiled_c}
    controls = [
        dmc.TextInput(
            id=f"analysis-{name}",
            label=label,
            description=f"Such as {example}",
            value=given[name],
            placeholder="the paper's",
            display="block" if applies.get(name, True) else "none",
        )
        for name, (label, example) in _FIELDS.items()
    ]
    download = dmc.Button("Download CSV", id="analysis-csv", variant="default", disabled=True)
    return [
        widgets.heading(EXPERIMENTS[experiment].title, paper.name, download),
        dmc.Group([*controls, dmc.Button("Run", id="analysis-run")], align="end", mb="md"),
        widgets.notes(problems, "red"),
        html.Div(dmc.Loader() if job_id else None, id="analysis-body"),
        dcc.Store(id="analysis-which", data={"experiment": experiment, "id": job_id}),
        dcc.Download(id="analysis-download"),
        widgets.clock("analysis-clock", interval_ms=700),
    ]


def _charts(analysis: Analysis) -> Content:
    panels = []
    for chart in analysis.charts:
        numbers = html.Details([html.Summary("The numbers"), widgets.table(*table_of(chart))])
        panels.append(html.Div([widgets.chart(analysis_figure(chart)), numbers]))
    return [
        dmc.Text(analysis.method, size="sm", c="gray.7", mb="xs"),
        html.Div(panels, className="charts analysis"),
    ]


class _Drawn(NamedTuple):
    last_tick: int
    body: Content = None
    csv_disabled: bool = True


@callback(
    Output("analysis-clock", "max_intervals"),
    Output("analysis-body", "children"),
    Output("analysis-csv", "disabled"),
    Input("analysis-clock", "n_intervals"),
    State("analysis-which", "data"),
)
def _draw(ticks: int, which: dict[str, str]) -> _Drawn:
    if not which["id"]:
        return _Drawn(last_tick=ticks)
    job = api().analysis(which["id"])
    if job.error:
        failure = f"The experiment failed: {job.error}. Change a setting and run it again."
        return _Drawn(last_tick=ticks, body=widgets.notes([failure], "red"))
    if not job.result:
        waiting = dmc.Group([dmc.Loader(size="sm"), dmc.Text(f"The experiment is {job.status}.")])
        return _Drawn(last_tick=ticks + 1, body=waiting)
    return _Drawn(last_tick=ticks, body=_charts(job.result), csv_disabled=False)


@callback(
    Input("analysis-run", "n_clicks"),
    State("analysis-which", "data"),
    *(State(f"analysis-{name}", "value") for name in _FIELDS),
    prevent_initial_call=True,
)
def _run(_: int, which: dict[str, str], *values: str) -> None:
    query = {name: value for name, value in zip(_FIELDS, values, strict=True) if value}
    go_to(address("analyses", which["experiment"], **query))


@callback(
    Output("analysis-download", "data"),
    Input("analysis-csv", "n_clicks"),
    State("analysis-which", "data"),
    prevent_initial_call=True,
)
def _download(_: int, which: dict[str, str]) -> Document | None:
    analysis = api().analysis(which["id"]).result
    if not analysis:
        return None
    return {"content": csv_of(analysis), "filename": f"{which['experiment']}.csv"}
