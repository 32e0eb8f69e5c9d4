"""The HTML report: one file that needs no network."""

from collections.abc import Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader
from plotly.offline import get_plotlyjs

from cmsim.elements.cost import SOURCE_LABELS
from cmsim.report.figures import delay_figure
from cmsim.report.panels import Panel, panels_of
from cmsim.report.style import CONFIG
from cmsim.study.point import meets
from cmsim.study.result import Result


class Section(NamedTuple):
    title: str
    text: str
    panels: list[Panel]


def study_page(result: Result) -> str:
    return page(
        result.study.name or "Delay against processors", [Section("", "", panels_of([result]))], [result]
    )


def page(title: str, sections: Sequence[Section], results: Sequence[Result]) -> str:
    def draw(panel: Panel) -> str:
        return str(delay_figure(panel).to_html(full_html=False, include_plotlyjs=False, config=CONFIG))

    template = Environment(loader=PackageLoader("cmsim.report", ""), autoescape=True).get_template(
        "page.html"
    )
    return template.render(
        title=title, sections=sections, results=results, draw=draw, meets=meets, sources=SOURCE_LABELS,
        plotly=get_plotlyjs(),
    )  # fmt: skip
