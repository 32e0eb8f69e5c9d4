"""An element's clock, price, area and power."""

import statistics
from fractions import Fraction
from typing import Literal

from cmsim.elements.custom import CustomElement
from cmsim.processors.kernels.core_designs import CORES
from cmsim.published import thesis
from cmsim_traces.units import SECOND, parse_exact_time, parse_frequency

Quantity = Literal["price", "area", "power"]
ESTIMATED = {"cm-8wc": "3.26ns"}  # Table 3's cycle grows by 0.12 ns a unit, and is 2.78 ns at four
ASSUMED_CLOCK = "1GHz"  # the ICBC paper's, for the cores whose papers give none
_WITH_ASSUMED_CLOCK = [name for name in CORES if name.startswith(("risc", "ptlu", "mips"))]
_CLOCKS = {name: "200MHz" if name.startswith("arc") else ASSUMED_CLOCK for name in CORES} | thesis.CLOCKS
# The published designs from which the area and power of cm-8wc are extrapolated.
_WIDTHS = {"cm-2wc": 2, "cm-3wc": 3, "cm-4wc": 4}
_ESTIMATED_WIDTH = 8


def cycle_time(element: str | CustomElement) -> Fraction | None:
    """The element's cycle in picoseconds, or None if its costs are times."""
    if isinstance(element, CustomElement):
        if element.clock:
            return SECOND / parse_frequency(element.clock)
        return cycle_time(element.base) if element.base else None
    if element in _CLOCKS:
        return SECOND / parse_frequency(_CLOCKS[element])
    known = thesis.CYCLE_TIMES | ESTIMATED
    return parse_exact_time(known[element]) if element in known else None


def clock_from(element: str | CustomElement) -> str | None:
    """The built-in element whose clock this one has, if any."""
    if isinstance(element, str):
        return element
    return None if element.clock else element.base


def has_assumed_clock(element: str | CustomElement) -> bool:
    return clock_from(element) in _WITH_ASSUMED_CLOCK


def silicon(element: str | CustomElement, quantity: Quantity) -> tuple[float, str] | None:
    """One element's price, area in square millimetres or power in watts, and where that comes from."""
    if isinstance(element, CustomElement):
        given = {"price": element.price, "area": element.area_mm2, "power": element.power_w}[quantity]
        if given:
            return given, "user-given"
        differs_from_base = element.machine or element.core or element.instruction_set or element.clock
        if differs_from_base or element.instructions or not element.base:
            return None
        return None if element.engines else silicon(element.base, quantity)  # a base is only one engine
    if quantity == "price":
        return None
    published = thesis.AREA_MM2 if quantity == "area" else thesis.POWER_W
    if element in ESTIMATED:
        line = statistics.linear_regression(list(_WIDTHS.values()), [published[name] for name in _WIDTHS])
        return line.intercept + _ESTIMATED_WIDTH * line.slope, "estimated"
    return (published[element], "published") if element in published else None
