"""The papers' experiments on kernels, cores and caches."""

from typing import Any

import dash_mantine_components as dmc
from dash import Input, Output, State, callback, dcc, html

from cmsim.analysis.documents import EXPERIMENTS, Analysis
from cmsim.report.analysis_figures import analysis_figure, csv_of, table_of
from cmsim.support.text_files import parse_yaml
from cmsim_dashboards import widgets
from cmsim_dashboards.context import address, api, go_to
from cmsim_traces.errors import InputError, unknown

_FIELDS = {
    "ciphers": ("Ciphers", "aes-128,rc4"),
    "bytes": ("Message size", "16KiB"),
    "core": ("Core", "8w+, or {window: 64}"),
}


def overview(_: dict[str, str]) -> Any:
    def links(paper: str) -> Any:
        own = {name: it.title for name, it in EXPERIMENTS.items() if it.paper.name == paper}
        return dmc.Group(
            [widgets.link_button(own[name], address("analyses", name), "default") for name in own], gap="xs"
        )

    text = "The papers' experiments, run on our kernels and timing models. Each takes a few seconds."
    return [
        widgets.heading(
            "Analyses", text, widgets.link_button("All five papers on one trace", address("five-papers"))
        ),
        *(
            widgets.section(it, "", links(it))
            for it in dict.fromkeys(it.paper.name for it in EXPERIMENTS.values())
        ),
    ]


def layout(query: dict[str, str], experiment: str) -> Any:
    if experiment not in EXPERIMENTS:
        raise unknown("experiment", experiment, EXPERIMENTS)
    (paper, title), given = EXPERIMENTS[experiment], {name: query.get(name, "") for name in _FIELDS}
    try:
        core = parse_yaml(given["core"], "core") if given["core"] else None
        ciphers = [it for it in given["ciphers"].split(",") if it.strip()]
        id, problems = (
            api().analyze(experiment, ciphers=ciphers, bytes=given["bytes"] or None, core=core).id,
            [],
        )
    except InputError as error:
        id, problems = None, [str(error)]
    controls = [
        dmc.TextInput(
            id=f"analysis-{name}",
            label=label,
            description=f"Such as {example}",
            value=given[name],
            placeholder="the paper's",
            display="none" if name == "core" and not paper.core else "block",
        )
        for name, (label, example) in _FIELDS.items()
    ]
    return [
        widgets.heading(
            title, paper.name, dmc.Button("Download CSV", id="analysis-csv", variant="default", disabled=True)
        ),
        dmc.Group([*controls, dmc.Button("Run", id="analysis-run")], align="end", mb="md"),
        widgets.notes(problems, "red"),
        html.Div(id and dmc.Loader(), id="analysis-body"),
        dcc.Store(id="analysis-which", data={"experiment": experiment, "id": id}),
        dcc.Download(id="analysis-download"),
        widgets.clock("analysis-clock", 700),
    ]


def _charts(found: Analysis) -> Any:
    panels = [
        html.Div(
            [
                widgets.chart(analysis_figure(it)),
                html.Details([html.Summary("The numbers"), widgets.table(*table_of(it))]),
            ]
        )
        for it in found.charts
    ]
    return [
        dmc.Text(found.method, size="sm", c="gray.7", mb="xs"),
        html.Div(panels, className="charts analysis"),
    ]


@callback(
    Output("analysis-body", "children"),
    Output("analysis-csv", "disabled"),
    Output("analysis-clock", "max_intervals"),
    Input("analysis-clock", "n_intervals"),
    State("analysis-which", "data"),
)
def _draw(ticks: int, which: dict[str, str]) -> Any:
    if not which["id"]:
        return None, True, ticks
    job = api().analysis(which["id"])
    if job.error:
        return (
            widgets.notes([f"The experiment failed: {job.error}. Change a setting and run it again."], "red"),
            True,
            ticks,
        )
    if not job.result:
        return (
            dmc.Group([dmc.Loader(size="sm"), dmc.Text(f"The experiment is {job.status}.")]),
            True,
            ticks + 1,
        )
    return _charts(job.result), False, ticks


@callback(
    Input("analysis-run", "n_clicks"),
    State("analysis-which", "data"),
    *(State(f"analysis-{name}", "value") for name in _FIELDS),
    prevent_initial_call=True,
)
def _run(_: int, which: dict[str, str], *values: str) -> None:
    go_to(
        address(
            "analyses",
            which["experiment"],
            **{name: it for name, it in zip(_FIELDS, values, strict=True) if it},
        )
    )


@callback(
    Output("analysis-download", "data"),
    Input("analysis-csv", "n_clicks"),
    State("analysis-which", "data"),
    prevent_initial_call=True,
)
def _download(_: int, which: dict[str, str]) -> Any:
    found = api().analysis(which["id"]).result
    return found and {"content": csv_of(found), "filename": f"{which['experiment']}.csv"}
