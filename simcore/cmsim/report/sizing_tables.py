"""A sizing in words, for the terminal and the dashboard."""

from cmsim.elements.cost import SOURCE_LABELS
from cmsim.elements.physical import Quantity
from cmsim.report.panels import subject
from cmsim.sizing.documents import HighestLoad, SizedLine, Sizing

_UNITS: dict[Quantity, str] = {"price": "", "area": " mm\u00b2", "power": " W"}


def table_of(sizing: Sizing) -> tuple[list[str], list[list[str]]]:
    """The answers as headings and rows. Columns with nothing in them are left out."""
    rows = [_cells(answer) for answer in sizing.answers]
    if not rows:
        return [], []
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    return headings, [[row[heading] for heading in headings] for row in rows]


def _cells(answer: SizedLine) -> dict[str, str]:
    """One answer's row, by heading."""
    spreadsheet = ""
    if answer.spreadsheet_load:
        spreadsheet = f"{answer.spreadsheet_processors} (load {answer.spreadsheet_load:.3g})"
    public_key = ""
    if estimate := answer.spreadsheet_public_key_processors:
        public_key = f"{answer.public_key_processors or 'none'} (spreadsheet {estimate})"
    cells = {
        "cipher": subject(answer),
        "element": answer.element,
        "processors": str(answer.processors or "none"),
        "spreadsheet": spreadsheet,
        "public-key": public_key,
        "bottleneck": answer.bottleneck or "",
    }
    for quantity, unit in _UNITS.items():
        cells[quantity] = f"{answer.totals[quantity]:,.6g}{unit}" if quantity in answer.totals else ""
    cells["cost"] = SOURCE_LABELS[answer.cost_source]
    return cells


def sentences_of(sizing: Sizing) -> list[str]:
    """Each answer's reason; then, if they were asked for, the highest loads and the cheapest designs."""
    sentences = [f"{subject(answer)}: {answer.reason}" for answer in sizing.answers]
    for answer in sizing.answers:
        if answer.highest_load:
            sentences.append(_load_sentence(answer, answer.highest_load))
    if sizing.question.cheapest:
        sentences += _cheapest_sentences(sizing, sizing.question.cheapest)
    return sentences


def _load_sentence(answer: SizedLine, load: HighestLoad) -> str:
    system = f"{subject(answer)}: {load.processors} x {answer.element}"
    if not load.requests_per_s:
        return f"{system} miss the goal at any load ({load.limited_by})"
    rate = f"{load.requests_per_s:,.6g} requests/s (spreadsheet: {load.spreadsheet_per_s:,.0f})"
    if load.limited_by:
        return f"{system} carry up to {rate}; beyond that the bottleneck is {load.limited_by}"
    return f"{system} carry at least {rate}, which is as far as the search goes"


def _cheapest_sentences(sizing: Sizing, quantity: Quantity) -> list[str]:
    sentences = [
        f"{subject(answer)}: the cheapest by {quantity} is {answer.processors} x {answer.element}"
        for answer in sizing.cheapest
    ]
    unknown = dict.fromkeys(
        answer.element for answer in sizing.answers if answer.processors and quantity not in answer.totals
    )
    if unknown:
        sentences.append(
            f"No {quantity} is known for {', '.join(unknown)}, so the comparison leaves that out"
        )
    return sentences
