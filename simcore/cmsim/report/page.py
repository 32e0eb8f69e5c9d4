"""The HTML report: one file that needs no network."""

from collections.abc import Sequence
from typing import NamedTuple

import plotly.graph_objects as go
from jinja2 import Environment, PackageLoader
from plotly.offline import get_plotlyjs

from cmsim.analysis.documents import Analysis
from cmsim.elements.cost import SOURCE_LABELS
from cmsim.prediction.documents import Validation
from cmsim.report import sizing_tables, validation_tables
from cmsim.report.analysis_figures import analysis_figure, table_of
from cmsim.report.insight_figures import insight_figures
from cmsim.report.interactive import figure_of
from cmsim.report.panels import Panel, panels_of
from cmsim.report.remarks import basis_of
from cmsim.report.sizing_charts import sizing_charts
from cmsim.report.study_charts import OF_THE_GOAL, View, delay_chart, silicon_charts, sweep_charts
from cmsim.report.style import CONFIG
from cmsim.report.validation_charts import validation_charts
from cmsim.sizing.result import Sizing
from cmsim.study.results.judging import meets
from cmsim.study.results.result import Result


class Section(NamedTuple):
    """Panels under a heading and a paragraph. Without a title, the panels stand alone."""

    title: str
    text: str
    panels: list[Panel]


def study_page(result: Result, view: View = OF_THE_GOAL) -> str:
    """One study's report: its delays, where they come from, and the area and power that they take."""
    panels = panels_of([result])
    figures = [
        *map(figure_of, sweep_charts(result, *view)),
        *insight_figures(result),
        *map(figure_of, silicon_charts(panels, view)),
    ]
    title = result.study.name or "Delay against processors"
    return page(title, [Section("", "", panels)], [result], figures, view)


def page(
    title: str,
    sections: Sequence[Section],
    results: Sequence[Result],
    figures: Sequence[go.Figure] = (),
    view: View = OF_THE_GOAL,
) -> str:
    """A report of the sections' panels, then any further figures, then each result's costs and settings."""
    return _render(
        "page.html",
        title=title,
        sections=sections,
        results=results,
        meets=meets,
        basis_of=basis_of,
        sources=SOURCE_LABELS,
        draw=lambda panel: _embed(figure_of(delay_chart(panel, *view))),
        figures=list(map(_embed, figures)),
    )


def sizing_page(sizing: Sizing) -> str:
    """A sizing's report: its question, its answers and their charts."""
    headings, rows = sizing_tables.table_of(sizing)
    return _render(
        "sizing.html",
        title=sizing.study.name or "The fewest processors",
        sizing=sizing,
        headings=headings,
        rows=rows,
        findings=sizing_tables.findings_of(sizing),
        verdicts=sizing_tables.verdicts_of(sizing),
        figures=[_embed(figure_of(chart)) for chart in sizing_charts(sizing)],
    )


def validation_page(validation: Validation) -> str:
    """A validation's report: its verdict, its charts and its table."""
    headings, rows = validation_tables.table_of(validation)
    return _render(
        "validation.html",
        title=validation_tables.question_of(validation),
        validation=validation,
        headings=headings,
        rows=rows,
        figures=[_embed(figure_of(chart)) for chart in validation_charts(validation)],
    )


def analyses_page(analyses: Sequence[Analysis]) -> str:
    """A report of the analyses' charts, each with its numbers."""
    return _render(
        "analyses.html",
        title="Analyses",
        analyses=analyses,
        table_of=table_of,
        draw=lambda chart: _embed(analysis_figure(chart)),
    )


def _embed(figure: go.Figure) -> str:
    return str(figure.to_html(full_html=False, include_plotlyjs=False, config=CONFIG))


def _render(template: str, **values: object) -> str:
    environment = Environment(loader=PackageLoader("cmsim.report", ""), autoescape=True)
    return environment.get_template(template).render(plotly=get_plotlyjs(), **values)
