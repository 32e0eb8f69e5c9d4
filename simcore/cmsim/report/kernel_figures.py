"""Charts of kernels: thesis Figures 17 and 18, a round loop's dependences, and the pipeline."""

from collections.abc import Sequence

import plotly.graph_objects as go

from cmsim.published import thesis
from cmsim.report.style import GREY, PALETTE, chart, element_style
from cmsim.workbench.documents import KernelRow, KernelView

_STAGES = {"F": "fetch", "D": "decode", "E": "execute", "W": "write back"}
_STAGE_COLOURS = ("#DCE6F0", "#A8C8E4", "#F2B95E", "#9AD3BF")
_CRITICAL, _PALE = "#D55E00", "#B8BFC6"
CYCLES_PER_PAGE = 32


def _provenance(rows: Sequence[KernelRow]) -> str:
    estimated = dict.fromkeys(row.element for row in rows if row.estimated_clock)
    return "Cycles: measured on 4 KiB. Clocks and areas: published" + "".join(
        f"; {it}: estimated" for it in estimated
    )


def rate_figure(rows: Sequence[KernelRow]) -> go.Figure:
    figure = chart(
        "Encryption rate against line rates (thesis Figure 17)",
        _provenance(rows),
        {"title": "cipher"},
        {"title": "rate (MB/s)"},
    )
    for element in dict.fromkeys(row.element for row in rows):
        own = [row for row in rows if row.element == element]
        figure.add_bar(
            x=[row.cipher for row in own],
            y=[row.mb_per_s for row in own],
            name=element,
            marker={
                "color": element_style(element)[0],
                "pattern": {"shape": ["" if it.fits else "/" for it in own]},
            },
            hovertemplate="%{x}: %{y:.1f} MB/s",
        )
    for name, rate in thesis.LINES.items():
        figure.add_shape(
            type="line",
            xref="paper",
            x0=0,
            x1=1,
            y0=rate,
            y1=rate,
            line={"color": GREY, "width": 1, "dash": "dash"},
        )
        figure.add_annotation(
            text=name,
            xref="paper",
            x=1,
            y=rate,
            xanchor="left",
            showarrow=False,
            font={"color": GREY, "size": 11},
            yanchor={"T-3": "top", "HDTV": "bottom"}.get(name, "middle"),
            yshift={"T-3": 4, "HDTV": -4}.get(name, 0),
        )
    return figure.update_layout(margin={"r": 50}, height=460)


def area_figure(rows: Sequence[KernelRow], cipher: str) -> go.Figure:
    rows = [row for row in rows if row.cipher == cipher and row.area_mm2]
    figure = chart(
        f"{cipher}: rate against area (thesis Figure 18)",
        _provenance(rows),
        {"title": "area of one element (mm\u00b2)"},
        {"title": "rate (MB/s)", "rangemode": "tozero"},
    )
    for row in rows:
        colour, symbol = element_style(row.element)
        figure.add_scatter(
            x=[row.area_mm2],
            y=[row.mb_per_s],
            name=row.element + ("" if row.fits else f" (needs {row.code_bytes} B of code)"),
            mode="markers",
            marker={"color": colour, "symbol": symbol, "size": 13},
            hovertemplate="%{x:.2f} mm\u00b2: %{y:.1f} MB/s",
        )
    return figure


def dependence_figure(view: KernelView) -> go.Figure | None:
    """Time runs down. An edge into the next pass leaves at the bottom and comes in at the top."""
    if not view.round_loops:
        return None
    first, last = view.round_loops[0]
    length, width = last - first + 1, max(map(len, view.bundles))
    figure = chart(
        "Dependences in the round loop",
        f"The critical path takes {view.critical_cycles:.3g} of a pass's {length} cycles. "
        "Dotted edges join two passes",
        {"title": "slot", "dtick": 1, "range": [-0.5, width - 0.5], "showgrid": False},
        {"title": "bundle (one a cycle)", "dtick": 1, "range": [last + 0.6, first - 0.6], "showgrid": False},
    )
    for critical, carried in ((False, False), (False, True), (True, False), (True, True)):
        ends = [
            point
            for it in view.dependences
            if (it.critical, it.carried) == (critical, carried)
            for shift in ((0, length) if carried else (0,))
            for point in (
                (it.source[1], it.source[0] - shift),
                (it.target[1], it.target[0] + length * carried - shift),
                (None, None),
            )
        ]
        figure.add_scatter(
            x=[x for x, _ in ends],
            y=[y for _, y in ends],
            mode="lines",
            line={
                "color": _CRITICAL if critical else _PALE,
                "width": 3 if critical else 1,
                "dash": "dot" if carried else "solid",
            },
            name="critical path" if critical else "dependence",
            legendgroup=str(critical),
            showlegend=not carried,
            hoverinfo="skip",
        )
    on_path = {slot for it in view.dependences if it.critical for slot in (it.source, it.target)}
    for bundle in range(first, last + 1):
        for slot, text in enumerate(view.bundles[bundle]):
            if text != "nop":
                figure.add_annotation(
                    x=slot,
                    y=bundle,
                    text=text.split(",")[0],
                    hovertext=text,
                    showarrow=False,
                    bgcolor="white",
                    bordercolor=_CRITICAL if (bundle, slot) in on_path else PALETTE[0],
                    borderpad=3,
                    font={"size": 11},
                )
    return figure.update_layout(height=190 + 46 * length)


def pipeline_figure(view: KernelView, start: int = 0) -> go.Figure:
    """A row for each bundle fetched in a page of cycles. A discarded one ends in a cross."""
    cycles = range(start, min(start + CYCLES_PER_PAGE, len(view.pipeline)))
    fetches = [at for at in range(max(0, start - 3), cycles.stop) if view.pipeline[at][0] is not None]
    stages: list[list[int | None]] = []
    for fetch in fetches:
        lasts = min((it - fetch + 1 for it in view.mispredictions if 0 <= it - fetch < 2), default=4)
        stages.append(
            [
                at - fetch if 0 <= at - fetch < lasts else 4 if at - fetch == lasts < 4 else None
                for at in cycles
            ]
        )
    labels, colours = [*_STAGES, "\u00d7"], [*_STAGE_COLOURS, "#F1F3F5"]
    figure = chart(
        "The pipeline on one block",
        ", ".join(f"{letter} {name}" for letter, name in _STAGES.items())
        + ", \u00d7 discarded after a misprediction",
        {"title": "cycle", "dtick": 2, "showgrid": False},
        {
            "title": "bundle fetched",
            "tickvals": list(range(len(fetches))),
            "ticktext": [str(view.pipeline[at][0]) for at in fetches],
            "autorange": "reversed",
            "showgrid": False,
        },
    )
    figure.add_heatmap(
        x=[at + 1 for at in cycles],
        z=stages,
        text=[["" if stage is None else labels[stage] for stage in row] for row in stages],
        customdata=[[" | ".join(view.bundles[view.pipeline[at][0] or 0])] * len(cycles) for at in fetches],
        texttemplate="%{text}",
        textfont={"color": "black", "size": 10},
        hovertemplate="%{customdata}<extra></extra>",
        hoverongaps=False,
        colorscale=[((at + edge) / 5, colour) for at, colour in enumerate(colours) for edge in (0, 1)],
        zmin=-0.5,
        zmax=4.5,
        xgap=1,
        ygap=1,
        showscale=False,
    )
    return figure.update_layout(height=150 + 16 * max(len(fetches), 10))
