"""How every chart looks."""

import math
import zlib
from html import escape
from typing import Any

import plotly.graph_objects as go

from cmsim.support.names import ELEMENT_NAMES

# Okabe and Ito's palette, and two of Paul Tol's: distinct under the common kinds of colour blindness.
PALETTE = ("#0072B2", "#56B4E9", "#332288", "#CC79A7", "#E69F00", "#D55E00", "#009E73", "#882255", "#000000")
SYMBOLS = ("circle", "hexagon", "pentagon", "star", "square", "diamond", "triangle-down", "cross", "bowtie")
# There are more elements than colours, so a paper's designs share one and differ in their markers.
_FAMILIES = {"alpha-21264-ext": 6, "risc": 4, "ptlu-128": 3, "ptlu": 7, "arc": 1, "smp": 8, "mips": 2}
DASHES = {
    "iss": "solid",
    "published": "dash",
    "estimated": "dot",
    "given": "dashdot",
    "calibrated": "solid",
    "mixed": "longdash",
}
STUDY_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
GREY = "#555555"
CONFIG = {
    "displaylogo": False,
    "showSendToCloud": False,
    "responsive": True,
    "toImageButtonOptions": {"format": "svg"},
}


def element_style(element: str) -> tuple[str, str]:
    """A colour and a marker that depend on the name alone, so they are the same in every chart."""
    if element in ELEMENT_NAMES:
        at = ELEMENT_NAMES.index(element)
        colour = next((colour for family, colour in _FAMILIES.items() if element.startswith(family)), at)
        return PALETTE[colour], SYMBOLS[at % len(SYMBOLS)]
    number = zlib.crc32(element.encode())
    return PALETTE[number % len(PALETTE)], f"{SYMBOLS[number // len(PALETTE) % len(SYMBOLS)]}-open"


def as_text(name: str) -> str:
    """Plotly reads tags in its labels."""
    return escape(name, quote=False)


def chart(
    title: str, subtitle: str, x: dict[str, Any], y: dict[str, Any], legend_entries: int = 1
) -> go.Figure:
    axis = {"gridcolor": "#E9ECEF", "linecolor": "#ADB5BD", "zeroline": False, "automargin": True}
    x, y = (it | {"title": {"text": it["title"], "standoff": 12}} for it in (x, y))
    heading = {
        "text": as_text(title),
        "font": {"size": 15, "weight": 600},
        "x": 0.01,
        "xref": "container",
        "y": 1,
        "yanchor": "top",
        "pad": {"t": 12},
    }
    return go.Figure(
        layout={
            "template": "none",
            "title": heading | {"subtitle": {"text": as_text(subtitle), "font": {"size": 12, "color": GREY}}},
            "font": {"family": "system-ui, sans-serif", "size": 12},
            "height": 380 + 20 * ((legend_entries + 1) // 2),
            "uirevision": title + y["title"]["text"],  # keeps the zoom while points arrive
            "margin": {"l": 60, "r": 20, "t": 70, "b": 50},
            "legend": {"orientation": "h", "yref": "container", "y": 0, "yanchor": "bottom"},
            "xaxis": axis | x,
            "yaxis": axis | y,
        }
    )


def log_axis(values: list[float]) -> dict[str, Any]:
    low, high = math.log10(min(values, default=1)) - 0.12, math.log10(max(values, default=10)) + 0.15
    steps = (1,) if high - low > 3.3 else (1, 2, 5) if high - low > 0.8 else range(1, 10)
    ticks = [step * 10.0**power for power in range(math.floor(low), math.ceil(high)) for step in steps]
    return {"type": "log", "range": [low, high], "tickvals": ticks, "tickformat": ",~r"}
