"""A panel's charts as Plotly figures, for the dashboard and the HTML report."""

import plotly.graph_objects as go

from cmsim.elements.physical import Quantity
from cmsim.report.interactive import figure_of
from cmsim.report.panels import Panel
from cmsim.report.study_charts import delay_chart, silicon_chart


def delay_figure(panel: Panel, measure: str = "", statistic: str = "", log: bool = True) -> go.Figure:
    """Delay against processors. Failed points are marked in a band above the delays."""
    return figure_of(delay_chart(panel, measure, statistic, log))


def silicon_figure(
    panel: Panel, quantity: Quantity, measure: str = "", statistic: str = ""
) -> go.Figure | None:
    """Delay against total "area" or "power". None if there is no such point to draw."""
    chart = silicon_chart(panel, quantity, measure, statistic)
    return figure_of(chart) if chart else None
