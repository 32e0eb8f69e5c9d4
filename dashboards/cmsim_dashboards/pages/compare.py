"""Several studies on the same charts."""

from collections.abc import Sequence
from typing import Any

import dash_mantine_components as dmc
from dash import Input, Output, callback, dcc, html

from cmsim.report.figures import delay_figure
from cmsim.report.panels import overlaid, study_letter
from cmsim.report.style import STUDY_DASHES
from cmsim.study.plan.lines import goal_of
from cmsim.study.results.result import Result
from cmsim.study.settings.defaults import GOALS
from cmsim.study.settings.goal import Goal
from cmsim_dashboards import study_form, widgets
from cmsim_dashboards.context import address, api, keep_in_address


def layout(query: dict[str, str]) -> Any:
    ids = list(dict.fromkeys(id for id in query.get("ids", "").split(",") if id))[: len(STUDY_DASHES)]
    jobs = {job.id: job for job in (*map(api().study, ids), *api().studies(limit=500).studies)}
    if len(jobs) < 2:
        text = "Run a second study first. The quickest way is to open one and choose Clone and edit."
        return widgets.empty_state(
            "There is nothing to compare yet", text, widgets.link_button("New study", address("new"))
        )
    choices = [{"value": id, "label": f"{job.name or 'Study'} ({id[:8]})"} for id, job in jobs.items()]
    goal = goal_of(api().result(ids[0])) if ids else Goal.parse(GOALS["network"])
    return [
        widgets.heading(
            "Compare",
            "Colour tells the design, and the line's pattern tells the study. The goal line is study A's.",
        ),
        dmc.MultiSelect(
            id="compare-ids",
            label="Studies",
            data=choices,
            value=ids,
            searchable=True,
            maxValues=len(STUDY_DASHES),
            limit=100,
            mb="sm",
        ),
        widgets.view_controls("compare", query, goal),
        html.Div(dmc.Loader(), id="compare-body"),
    ]


def _differences(ids: Sequence[str], results: Sequence[Result]) -> Any:
    labels = {field.path: field.label for field in study_form.FIELDS}
    values = [
        study_form.values_of(result.study)
        | {"trace": f"{result.trace.label}, {result.trace.hash[:8]}"}
        | {
            f"Design {it.name}": it.model_dump_json(exclude_defaults=True)
            for it in result.study.elements
            if not isinstance(it, str)
        }
        for result in results
    ]
    paths = [path for path in dict.fromkeys(path for each in values for path in each) if path != "name"]
    rows = [
        [labels.get(path, path), *(each.get(path, "").replace(",", ", ") or "\u2013" for each in values)]
        for path in paths
        if len({each.get(path) for each in values}) > 1
    ]
    headings = [
        dcc.Link(f"{study_letter(place)}: {result.study.name or id[:8]}", href=address("studies", id))
        for place, (id, result) in enumerate(zip(ids, results, strict=True))
    ]
    return widgets.section(
        "Settings that differ", "" if rows else "None do.", widgets.table(["Setting", *headings], rows)
    )


@callback(
    Output("compare-body", "children"),
    Input("compare-ids", "value"),
    *(Input(*control) for control in widgets.view_inputs("compare").values()),
)
def _draw(ids: list[str], measure: str, statistic: str, axis: str) -> Any:
    if len(ids) < 2:
        return widgets.empty_state("Choose two or more studies", "Add them in the box above.")
    results = [api().result(id) for id in ids]
    unfinished = (
        f"Study {study_letter(at)} lacks some of its points."
        for at, it in enumerate(results)
        if not it.complete
    )
    figures = (delay_figure(panel, measure, statistic, axis == "log") for panel in overlaid(results))
    return [
        widgets.notes(unfinished),
        _differences(ids, results),
        widgets.section("Delay against processors", "", widgets.charts(figures)),
    ]


keep_in_address(ids=("compare-ids", "value"), **widgets.view_inputs("compare"))
