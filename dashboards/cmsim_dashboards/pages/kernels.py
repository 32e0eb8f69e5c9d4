"""What each cipher costs on each machine, and one kernel in detail."""

from typing import Any

import dash_mantine_components as dmc
from dash import Input, Output, State, callback, dcc, html

from cmsim.published import thesis
from cmsim.report import kernel_figures, kernel_tables
from cmsim.report.kernel_tables import number
from cmsim.workbench.documents import KernelView
from cmsim_dashboards import widgets
from cmsim_dashboards.context import address, api, keep_in_address


def overview(_: dict[str, str]) -> Any:
    rows = api().kernel_table()
    cells = (
        [
            dcc.Link(row.cipher, href=address("kernels", row.element, row.cipher)),
            *kernel_tables.cells(row)[1:],
        ]
        for row in rows
    )
    hatched = ["A hatched bar's kernel needs more than the thesis's 1 KiB of instruction memory."]
    return [
        widgets.heading(
            "Kernels",
            "Each cipher's code on each CryptoManiac. Executing it gives the costs that studies use.",
        ),
        widgets.chart(kernel_figures.rate_figure([row for row in rows if row.cipher in thesis.CIPHERS])),
        dmc.Text(hatched, size="sm", c="gray.7", my="xs"),
        widgets.charts(kernel_figures.area_figure(rows, cipher) for cipher in ("3des", "aes-128")),
        widgets.section(
            "Cycles",
            "Choose a cipher to see its schedule. " + " ".join(kernel_tables.footnotes(rows)),
            widgets.table(kernel_tables.HEADINGS, cells),
        ),
    ]


def layout(query: dict[str, str], element: str, cipher: str) -> Any:
    decrypt, unrolled = query.get("direction") == "decrypt", query.get("form") == "unrolled"
    view = api().kernel(cipher, element, decrypt=decrypt, unrolled=unrolled)
    row, pages = view.row, -(-len(view.pipeline) // kernel_figures.CYCLES_PER_PAGE)
    page = min(max(int(query["page"]), 1), pages) if query.get("page", "").isdecimal() else 1
    facts = {
        "cycles a round": number(row.cycles_per_round),
        "lower bound": number(row.lower_bound),
        "proven optimal": "yes" if row.proven_optimal else "no",
        "cycles a block": str(row.cycles_per_block),
        "rate": f"{row.mb_per_s:.1f} MB/s" + " (estimated clock)" * row.estimated_clock,
        "code": f"{row.code_bytes} B",
        "context": f"{row.context_bytes} B",
    }
    notes = {
        f"No kernel fits instruction memory. This one needs {row.code_bytes} bytes.": not row.fits,
        "The unrolled form fits too and is faster, so studies and the figures per block use it.": row.unrolled
        and not unrolled,
        f"This form takes {row.unrolled_cycles_per_block} cycles a block in {row.unrolled_code_bytes} bytes. "
        "Studies and the figures below use the looped form.": unrolled and not row.unrolled,
    }

    def link(label: str, **changes: str) -> Any:
        return widgets.link_button(label, address("kernels", element, cipher, **changes), "default")

    direction = "decrypt" if decrypt else "encrypt"
    if not view.pipeline:
        text = f"{direction.capitalize()}ion, {view.mode} mode, on a general-purpose core."
        shown = {name: it for name, it in facts.items() if name not in ("lower bound", "proven optimal")}
        return [
            widgets.heading(f"{row.cipher} on {row.element}", text),
            widgets.facts(shown),
            dmc.Code(view.assembly, block=True),
        ]
    graph = kernel_figures.dependence_figure(view)
    return [
        widgets.heading(
            f"{row.cipher} on {row.element}",
            f"{direction.capitalize()}ion, {view.mode} mode, {'unrolled' if view.unrolled else 'looped'}.",
            link("Encryption") if decrypt else link("Decryption", direction="decrypt"),
            link("Looped", direction=direction)
            if unrolled
            else row.unrolled_code_bytes and link("Unrolled", direction=direction, form="unrolled"),
        ),
        widgets.notes((text for text, applies in notes.items() if applies), "blue"),
        widgets.facts(facts),
        widgets.section(
            "Schedule",
            "One bundle a cycle. The round loop is shaded, and its critical path is bold.",
            _schedule(view),
        ),
        graph and widgets.section("Dependence graph", "", widgets.chart(graph)),
        widgets.section(
            "Pipeline",
            f"{len(view.pipeline)} cycles, {kernel_figures.CYCLES_PER_PAGE} to a page.",
            dmc.Pagination(id="kernel-page", total=pages, value=page, size="sm", mb="xs"),
            html.Div(id="kernel-pipeline"),
        ),
        dcc.Store(
            id="kernel-which",
            data={"cipher": cipher, "element": element, "decrypt": decrypt, "unrolled": unrolled},
        ),
    ]


def _schedule(view: KernelView) -> Any:
    critical = {slot for it in view.dependences if it.critical for slot in (it.source, it.target)}
    rows = [
        html.Tr(
            [
                html.Th(at),
                *(
                    html.Td(text, className="nop" if text == "nop" else "critical" * ((at, slot) in critical))
                    for slot, text in enumerate(bundle)
                ),
            ],
            className="rounds" * any(first <= at <= last for first, last in view.round_loops),
        )
        for at, bundle in enumerate(view.bundles)
    ]
    slots = (html.Th(f"slot {slot}") for slot in range(max(map(len, view.bundles))))
    table = html.Table(
        [html.Thead(html.Tr([html.Th("bundle"), *slots])), html.Tbody(rows)], className="schedule"
    )
    return widgets.card(table, p="xs", className="scrolls")


@callback(Output("kernel-pipeline", "children"), Input("kernel-page", "value"), State("kernel-which", "data"))
def _pipeline(page: int, which: dict[str, Any]) -> Any:
    start = (page - 1) * kernel_figures.CYCLES_PER_PAGE
    return widgets.chart(kernel_figures.pipeline_figure(api().kernel(**which), start))


keep_in_address(page=("kernel-page", "value"))
