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
    console = console or plain_console()
    for panel in panels:
        measure = describe_measure(panel.goal.measure, panel.goal.statistic, panel.kind)
        console.print(f"\n{panel.title}: {measure}, goal {panel.goal.limit_text}", style="bold")
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, show_footer=True)
        table.add_column("processors", "needed", justify="right")
        for series in panel.series:
            heading = f"{series.answer.element}\n{SOURCE_LABELS[series.answer.cost_source]}"
            table.add_column(
                heading, str(series.answer.processors or "none"), justify="right", overflow="fold"
            )
        by_count = [{point.processors: point for point in series.points} for series in panel.series]
        for count in panel.counts:
            points = [series.get(count) for series in by_count]
            styles = ["green" if point and meets(point, panel.goal) else "" for point in points]
            table.add_row(str(count), *map(Text, map(panel.cell, points), styles))
        console.print(table)
        for series in panel.series:
            console.print(f"  {series.answer.reason} ({SOURCE_LABELS[series.answer.cost_source]} cost)")
            if series.insight:
                console.print(f"    {series.insight}", style="dim")
        for overload in panel.overloads:
            console.print(f"  {overload}", style="dim")
