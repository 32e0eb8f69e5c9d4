"""An element's clock, area and power."""

import statistics
from fractions import Fraction
from typing import Literal

from cmsim.elements.custom import CustomElement
from cmsim.papers import thesis
from cmsim_traces.units import SECOND, parse_exact_time, parse_frequency

Quantity = Literal["area", "power"]
ESTIMATED = {"cm-8wc": "3.26ns"}  # Table 3's cycle grows by 0.12 ns a unit, and is 2.78 ns at four
_WIDTHS = {"cm-2wc": 2, "cm-3wc": 3, "cm-4wc": 4}


def cycle_time(element: str | CustomElement) -> Fraction | None:
    """In picoseconds."""
    if isinstance(element, CustomElement):
        return SECOND / parse_frequency(element.clock) if element.clock else cycle_time(element.base or "")
    if element in thesis.CLOCKS:
        return SECOND / parse_frequency(thesis.CLOCKS[element])
    known = thesis.CYCLE_TIMES | ESTIMATED
    return parse_exact_time(known[element]) if element in known else None


def silicon(element: str | CustomElement, quantity: Quantity) -> tuple[float, str] | None:
    """One element's area in square millimetres or power in watts, and where that figure comes from."""
    if isinstance(element, CustomElement):
        given = element.area_mm2 if quantity == "area" else element.power_w
        return (given, "user-given") if given else None
    published = thesis.AREA_MM2 if quantity == "area" else thesis.POWER_W
    if element in ESTIMATED:
        line = statistics.linear_regression(list(_WIDTHS.values()), [published[it] for it in _WIDTHS])
        return line.intercept + 8 * line.slope, "estimated"
    return (published[element], "published") if element in published else None
