"""Pieces that several pages use."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import dash_mantine_components as dmc
import plotly.graph_objects as go
from dash import dcc, html

from cmsim.client.resources import Job
from cmsim.report.style import CONFIG
from cmsim.study.settings.goal import Goal
from cmsim.study.settings.statistics import STATISTICS

_STATUS_COLOURS = {
    "queued": "gray",
    "running": "blue",
    "succeeded": "teal",
    "failed": "red",
    "cancelled": "orange",
}
MEASURE_NAMES = {"unit_delay": "Packet or sector", "request_delay": "Whole request"}


def heading(title: str, text: Any = None, *actions: Any) -> Any:
    words = html.Div([dmc.Title(title, order=1), text and dmc.Text(text, c="gray.7")], className="words")
    return html.Div([words, dmc.Group(list(actions), gap="xs")], className="heading")


def section(title: str, text: str, *content: Any) -> Any:
    return html.Section(
        [dmc.Title(title, order=2), text and dmc.Text(text, c="gray.7", size="sm", mb="xs"), *content]
    )


def card(*content: Any, **style: Any) -> Any:
    return dmc.Paper(list(content), **{"withBorder": True, "p": "md"} | style)


def link_button(label: str, href: str, variant: str = "filled") -> Any:
    return dcc.Link(dmc.Button(label, variant=variant, tabIndex=-1), href=href)


def empty_state(title: str, text: str, *actions: Any) -> Any:
    words = [dmc.Title(title, order=2), dmc.Text(text, c="gray.7", maw=620, ta="center")]
    return card(dmc.Stack([*words, dmc.Group(list(actions), justify="center")], align="center"), py=48)


def notes(texts: Iterable[str], colour: str = "yellow") -> Any:
    items = [html.Div(text) for text in texts]
    return dmc.Alert(items, color=colour, mb="md") if items else None


def table(headings: Sequence[str], rows: Iterable[Sequence[Any]]) -> Any:
    body = dmc.TableTbody([dmc.TableTr([dmc.TableTd(cell) for cell in row]) for row in rows])
    head = dmc.TableThead(dmc.TableTr([dmc.TableTh(title) for title in headings]))
    return card(dmc.Table([head, body], tabularNums=True, verticalSpacing="xs"), p=0, className="scrolls")


def facts(values: Mapping[str, str]) -> Any:
    items = [html.Div([html.Dt(name), html.Dd(value)]) for name, value in values.items()]
    return card(html.Dl(items, className="facts"), mb="md")


def status_badge(job: Job) -> Any:
    return dmc.Badge(job.status, color=_STATUS_COLOURS[job.status], variant="light", className="status")


def progress(done: int, total: int, colour: str = "blue") -> Any:
    bar = dmc.Progress(
        value=100 * done / max(total, 1), color=colour, flex=1, miw=50, **{"aria-label": "points finished"}
    )
    return dmc.Group(
        [bar, dmc.Text(f"{done}/{total}", size="sm", miw=48, ta="right")], wrap="nowrap", gap="xs"
    )


def job_progress(job: Job) -> Any:
    return progress(job.points_done, job.points_total, _STATUS_COLOURS[job.status])


def chart(figure: go.Figure, id: Any = None) -> Any:
    config = CONFIG | {"modeBarButtonsToRemove": ["toImage", "select2d", "lasso2d"]}
    graph = dcc.Graph(
        figure=figure, config=config, style={"height": figure.layout.height}, **{"id": id} if id else {}
    )
    downloads = [
        html.Button(kind.upper(), title=f"Download this chart as {kind.upper()}", **{"data-image": kind})
        for kind in ("svg", "png")
    ]
    return card(graph, html.Div(downloads, className="downloads"), p="xs", className="chart")


def charts(figures: Iterable[go.Figure | None], group: str = "") -> Any:
    """With a `group`, each graph's id is {"chart": group, "at": its place}."""
    shown = [figure for figure in figures if figure]
    return html.Div(
        [chart(figure, group and {"chart": group, "at": at}) for at, figure in enumerate(shown)],
        className="charts",
    )


def choice(id: str, label: str, options: Mapping[str, str], wanted: str | None, default: str) -> Any:
    data = [{"value": value, "label": text} for value, text in options.items()]
    control = dmc.SegmentedControl(
        id=id, data=data, value=wanted if wanted in options else default, size="xs"
    )
    return dmc.Group([dmc.Text(label, size="sm", c="gray.7"), control], gap="xs")


def view_controls(page: str, query: Mapping[str, str], goal: Goal) -> Any:
    return dmc.Group(
        [
            choice(f"{page}-measure", "Delay of", MEASURE_NAMES, query.get("measure"), goal.measure),
            choice(
                f"{page}-statistic",
                "Statistic",
                {it: it for it in STATISTICS},
                query.get("statistic"),
                goal.statistic,
            ),
            choice(f"{page}-axis", "Axis", {"log": "log", "linear": "linear"}, query.get("axis"), "log"),
        ],
        mb="sm",
    )


def view_inputs(page: str) -> dict[str, tuple[str, str]]:
    return {name: (f"{page}-{name}", "value") for name in ("measure", "statistic", "axis")}


def delete_button(id: str, question: str) -> Any:
    return dcc.ConfirmDialogProvider(
        dmc.Button("Delete", variant="subtle", color="red"), id=id, message=question
    )


def clock(id: str, interval: int = 1000) -> Any:
    """It ticks only when a callback allows one more tick, so slow answers never pile up."""
    return dcc.Interval(id=id, interval=interval, n_intervals=0, max_intervals=0)
