"""Panels as terminal tables."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from cmsim.elements.cost import SOURCE_LABELS
from cmsim.report.console import plain_console
from cmsim.report.panels import Panel
from cmsim.study.results.point import meets
from cmsim.study.settings.goal import describe_measure


def print_panels(panels: Sequence[Panel], console: Console | None = None) -> None:
    """Print each panel's table of delays, and below it the answers in words."""
    console = console or plain_console()
    for panel in panels:
        measure = describe_measure(panel.goal.measure, panel.goal.statistic, panel.kind)
        console.print(f"\n{panel.title}: {measure}, goal {panel.goal.limit_text}", style="bold")
        console.print(_table(panel))
        for series in panel.series:
            console.print(f"  {series.answer.reason} ({SOURCE_LABELS[series.answer.cost_source]} cost)")
            if series.insight:
                console.print(f"    {series.insight}", style="dim")
        for overload in panel.overloads:
            console.print(f"  {overload}", style="dim")


def _table(panel: Panel) -> Table:
    """A column for each series, with its answer at the foot. A delay that meets the goal is green."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, show_footer=True)
    table.add_column("processors", footer="needed", justify="right")
    for series in panel.series:
        answer = series.answer
        heading = f"{answer.element}\n{SOURCE_LABELS[answer.cost_source]}"
        table.add_column(heading, footer=str(answer.processors or "none"), justify="right", overflow="fold")
    for count in panel.counts:
        cells = []
        for series in panel.series:
            point = series.point_at(count)
            cells.append(Text(panel.cell(point), style="green" if point and meets(point, panel.goal) else ""))
        table.add_row(str(count), *cells)
    return table
