"""Several studies on the same charts."""

from collections.abc import Sequence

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
from cmsim_dashboards.context import Query, address, api, keep_in_address
from cmsim_dashboards.widgets import Content

_MOST_STUDIES = len(STUDY_DASHES)  # each needs a line pattern of its own


def layout(query: Query) -> Content:
    distinct_ids = dict.fromkeys(id for id in query.get("ids", "").split(",") if id)
    ids = list(distinct_ids)[:_MOST_STUDIES]
    chosen = [api().study(id) for id in ids]  # they may be older than the recent ones
    recent = api().studies(limit=500).studies
    jobs = {job.id: job for job in chosen + recent}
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
            maxValues=_MOST_STUDIES,
            limit=100,
            mb="sm",
        ),
        widgets.view_controls("compare", query, goal),
        html.Div(dmc.Loader(), id="compare-body"),
    ]


def _settings(result: Result) -> dict[str, str]:
    """What can differ between studies, as text: the form's fields but the name, and users' designs."""
    settings = study_form.values_of(result.study)
    del settings["name"]
    settings["trace"] = f"{result.trace.label}, {result.trace.hash[:8]}"
    for element in result.study.elements:
        if not isinstance(element, str):
            settings[f"Design {element.name}"] = element.model_dump_json(exclude_defaults=True)
    return settings


def _differences(ids: Sequence[str], results: Sequence[Result]) -> Content:
    labels = {field.path: field.label for field in study_form.FIELDS}
    columns = [_settings(result) for result in results]
    rows = []
    for path in dict.fromkeys(path for column in columns for path in column):
        values = [column.get(path) for column in columns]
        if len(set(values)) > 1:
            cells = [value.replace(",", ", ") if value else "\u2013" for value in values]
            rows.append([labels.get(path, path), *cells])
    headings = [
        dcc.Link(f"{study_letter(position)}: {result.study.name or id[:8]}", href=address("studies", id))
        for position, (id, result) in enumerate(zip(ids, results, strict=True))
    ]
    table = widgets.table(["Setting", *headings], rows)
    return widgets.section("Settings that differ", "" if rows else "None do.", table)


@callback(
    Output("compare-body", "children"),
    Input("compare-ids", "value"),
    *(Input(*control) for control in widgets.view_inputs("compare").values()),
)
def _draw(ids: list[str], measure: str, statistic: str, axis: str) -> Content:
    if len(ids) < 2:
        return widgets.empty_state("Choose two or more studies", "Add them in the box above.")
    results = [api().result(id) for id in ids]
    unfinished = (
        f"Study {study_letter(position)} lacks some of its points."
        for position, result in enumerate(results)
        if not result.complete
    )
    figures = (delay_figure(panel, measure, statistic, axis == "log") for panel in overlaid(results))
    return [
        widgets.notes(unfinished),
        _differences(ids, results),
        widgets.section("Delay against processors", "", widgets.charts(figures)),
    ]


keep_in_address(ids=("compare-ids", "value"), **widgets.view_inputs("compare"))
