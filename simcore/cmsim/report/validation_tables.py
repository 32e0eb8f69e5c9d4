"""A validation as a table and in words."""

from collections.abc import Callable

from rich.table import Column, Table

from cmsim.prediction.documents import Pair, Period, Validation
from cmsim.report.console import plain_console
from cmsim_traces.units import format_delay

_WIDEST = 500  # wider than any row


def question_of(validation: Validation) -> str:
    system = f"{validation.processors} x {validation.element}"
    return (
        f"{validation.trace.label} replayed on {system} with {validation.cipher}: predicted beside measured"
    )


def table_of(validation: Validation) -> tuple[list[str], list[list[str]]]:
    """Headings, a row for each period, and one for them all. Columns with nothing in them are left out."""
    rows = [_cells(f"{period.start_s:,.6g} s", period) for period in _from_zero(validation.periods)]
    rows.append(_cells("all", validation.overall))
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    return headings, [[row[heading] for heading in headings] for row in rows]


def _from_zero(periods: list[Period]) -> list[Period]:
    """The periods with their starts rounded as finely as their lengths need."""
    digits = 0 if min(period.length_s for period in periods) >= 2 else 2
    return [it.model_copy(update={"start_s": max(0, round(it.start_s, digits))}) for it in periods]


def _cells(label: str, period: Period) -> dict[str, str]:
    return {
        "from": label,
        "requests": f"{period.requests:,}",
        **_pair_cells("cores", period.cpu_cores, "{:.3f}".format),
        **_pair_cells("mean delay", period.mean_delay_us, format_delay),
        **_pair_cells("p99 delay", period.p99_delay_us, format_delay),
    }


def _pair_cells(name: str, pair: Pair, show: Callable[[float], str]) -> dict[str, str]:
    return {
        f"{name}\npredicted": "" if pair.predicted is None else show(pair.predicted),
        f"{name}\nmeasured": "" if pair.measured is None else show(pair.measured),
        f"{name}\nerror": "" if pair.error is None else f"{pair.error:+z.0%}",
    }


def validation_text(validation: Validation) -> str:
    headings, rows = table_of(validation)
    table = Table(*(Column(heading, justify="right") for heading in headings), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    reasons = [f"  {verdict.reason}" for verdict in (validation.cpu_verdict, validation.delay_verdict)]
    console = plain_console()
    console.width = _WIDEST
    with console.capture() as printed:
        console.print(question_of(validation), end="\n\n", soft_wrap=True)
        console.print(table)
        console.print("", validation.verdict, *reasons, sep="\n", soft_wrap=True)
    return printed.get().strip("\n")
