"""The HTML report: one file that needs no network."""

from collections.abc import Sequence
from typing import NamedTuple

import plotly.graph_objects as go
from jinja2 import Environment, PackageLoader
from plotly.offline import get_plotlyjs

from cmsim.analysis.documents import Analysis
from cmsim.elements.cost import SOURCE_LABELS
from cmsim.report.analysis_figures import analysis_figure, table_of
from cmsim.report.figures import delay_figure, silicon_figure
from cmsim.report.insight_figures import insight_figures
from cmsim.report.panels import Panel, panels_of
from cmsim.report.style import CONFIG
from cmsim.study.results.point import meets
from cmsim.study.results.result import Result

_MOST_AREAS = 8


class Section(NamedTuple):
    title: str
    text: str
    panels: list[Panel]


def study_page(result: Result) -> str:
    panels = panels_of([result])
    return page(
        result.study.name or "Delay against processors",
        [Section("", "", panels)],
        [result],
        [
            *insight_figures(result),
            *filter(None, (silicon_figure(it, "area") for it in panels[:_MOST_AREAS])),
        ],
    )


def page(
    title: str, sections: Sequence[Section], results: Sequence[Result], figures: Sequence[go.Figure] = ()
) -> str:
    return _render(
        "page.html",
        title=title,
        sections=sections,
        results=results,
        meets=meets,
        sources=SOURCE_LABELS,
        draw=lambda panel: _embed(delay_figure(panel)),
        figures=list(map(_embed, figures)),
    )


def analyses_page(analyses: Sequence[Analysis]) -> str:
    return _render(
        "analyses.html",
        title="Analyses",
        analyses=analyses,
        table_of=table_of,
        draw=lambda it: _embed(analysis_figure(it)),
    )


def _embed(figure: go.Figure) -> str:
    return str(figure.to_html(full_html=False, include_plotlyjs=False, config=CONFIG))


def _render(template: str, **values: object) -> str:
    environment = Environment(loader=PackageLoader("cmsim.report", ""), autoescape=True)
    return environment.get_template(template).render(plotly=get_plotlyjs(), **values)
