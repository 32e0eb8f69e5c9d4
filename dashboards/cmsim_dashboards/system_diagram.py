"""The diagram of a point's system. assets/system.css lays it out."""

from dash import html
from dash.development.base_component import Component

from cmsim.report.system_parts import Part, parts_of
from cmsim.study.results.point import Point
from cmsim.study.settings.spec import Study
from cmsim.study.settings.sweeps import line_study
from cmsim_dashboards import widgets
from cmsim_traces.trace import Kind
from cmsim_traces.units import format_delay

_KEY = (
    "A load is a part's work over its capacity. A time is what a request spends there on average, "
    "and the times add up to its mean delay."
)


def system_diagram(study: Study, kind: Kind, point: Point) -> Component:
    system = line_study(study, point.element, point.settings).system
    parts = parts_of(point, system, kind)
    key = _KEY.partition(" A time")[0] if point.overloaded else _KEY
    diagram = html.Ol([_box(part) for part in parts.values()], className="system")
    return widgets.card(diagram, html.P(key, className="hint"), mb="md")


def _box(part: Part) -> Component:
    lines = [html.Strong(part.name), html.Small(part.about)]
    if part.load is not None:
        bar = html.Span(style={"width": f"{min(part.load, 1):.1%}"})
        lines += [html.Div(f"load {part.load:.0%}", className="load"), html.Div(bar, className="bar")]
    if part.time_us is not None:
        lines.append(html.Div(f"time {format_delay(part.time_us)}", className="time"))
    if part.is_bottleneck:
        lines.append(html.Em("bottleneck"))
    classes = [part.name.lower().replace(" ", "-"), "bottleneck" if part.is_bottleneck else ""]
    return html.Li(lines, className=" ".join(classes).strip())
