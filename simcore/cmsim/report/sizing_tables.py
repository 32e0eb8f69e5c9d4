"""A sizing in words, for the terminal and the dashboard."""

from cmsim.elements.cost import SOURCE_LABELS
from cmsim.report.panels import subject
from cmsim.sizing.documents import SizedLine, Sizing

_UNITS = {"price": "", "area": " mm\u00b2", "power": " W"}


def table_of(sizing: Sizing) -> tuple[list[str], list[list[str]]]:
    """Columns with nothing in them are left out."""

    def cells(it: SizedLine) -> dict[str, str]:
        public_key = it.spreadsheet_public_key_processors
        return {
            "cipher": subject(it),
            "element": it.element,
            "processors": str(it.processors or "none"),
            "spreadsheet": f"{it.spreadsheet_processors} (load {it.spreadsheet_load:.3g})"
            if it.spreadsheet_load
            else "",
            "public-key": f"{it.public_key_processors or 'none'} (spreadsheet {public_key})"
            if public_key
            else "",
            "bottleneck": it.bottleneck or "",
            **{
                name: f"{it.totals[name]:,.6g}{unit}" if name in it.totals else ""
                for name, unit in _UNITS.items()
            },
            "cost": SOURCE_LABELS[it.cost_source],
        }

    rows = [cells(answer) for answer in sizing.answers]
    headings = [name for name in (rows[0] if rows else ()) if any(row[name] for row in rows)]
    return headings, [[row[name] for name in headings] for row in rows]


def _load(it: SizedLine) -> list[str]:
    if not (load := it.highest_load):
        return []
    system, spreadsheet = f"{subject(it)}: {load.processors} x {it.element}", f"{load.spreadsheet_per_s:,.0f}"
    if not load.requests_per_s:
        return [f"{system} miss the goal at any load ({load.limited_by})"]
    bound = "up to" if load.limited_by else "at least"
    then = (
        f"; beyond that the bottleneck is {load.limited_by}"
        if load.limited_by
        else ", which is as far as the search goes"
    )
    return [
        f"{system} carry {bound} {load.requests_per_s:,.6g} requests/s (spreadsheet: {spreadsheet}){then}"
    ]


def sentences_of(sizing: Sizing) -> list[str]:
    by, sentences = sizing.question.cheapest, [f"{subject(it)}: {it.reason}" for it in sizing.answers]
    sentences += [sentence for answer in sizing.answers for sentence in _load(answer)]
    sentences += [
        f"{subject(it)}: the cheapest by {by} is {it.processors} x {it.element}" for it in sizing.cheapest
    ]
    if by and (
        unknown := dict.fromkeys(it.element for it in sizing.answers if it.processors and by not in it.totals)
    ):
        sentences.append(f"No {by} is known for {', '.join(unknown)}, so the comparison leaves that out")
    return sentences
