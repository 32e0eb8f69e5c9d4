"""A fitted server's costs as text."""

from rich.table import Table

from cmsim.prediction import wording
from cmsim.prediction.cpu_use import Span
from cmsim.prediction.documents import ServerFit
from cmsim.report.console import plain_console


def heading_of(fit: ServerFit) -> str:
    return (
        f"{fit.element['name']}, fitted to {fit.trace.label} at {fit.intervals:,} samples "
        f"{Span(*fit.span_s)}, with a mean of {fit.mean_cores:.3g} cores in use:"
    )


def table_of(fit: ServerFit) -> tuple[list[str], list[list[str]]]:
    """Headings, and a row for each cost."""
    rows = []
    for cost in fit.costs:
        low, high = (wording.amount(cost.work, us) for us in cost.interval_us)
        time = wording.amount(cost.work, cost.us)
        rows.append([wording.subject(cost), time, f"{low} to {high}", f"{cost.cpu_share:.0%}"])
    return ["work", "CPU time", "interval", "share of the CPU"], rows


def errors_of(fit: ServerFit) -> str:
    return (
        "All the costs lie within their intervals with 95% confidence. "
        f"On samples that it did not fit, its error in CPU time is {fit.held_out_error:.1%}, "
        f"and {fit.worst_held_out_error:.1%} over the worst tenth of the time."
    )


def fit_text(fit: ServerFit) -> str:
    headings, rows = table_of(fit)
    table = Table(*headings, box=None)
    for row in rows:
        table.add_row(*row)
    console = plain_console()
    with console.capture() as printed:
        console.print(heading_of(fit), end="\n\n", soft_wrap=True)
        console.print(table)
        console.print("", errors_of(fit), fit.cryptography, sep="\n", soft_wrap=True)
    return printed.get().strip("\n")
