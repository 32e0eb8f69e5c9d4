"""An element's clock, price, area and power."""

from fractions import Fraction
from typing import Literal

from cmsim.elements import silicon_model
from cmsim.elements.custom import CustomElement, machine_of
from cmsim.processors.isa.machines import MACHINES, Machine
from cmsim.processors.kernels.core_designs import CORES
from cmsim.published import thesis
from cmsim_traces.units import SECOND, parse_exact_time, parse_frequency

Quantity = Literal["price", "area", "power"]
_SILICON: tuple[Quantity, ...] = ("area", "power")
ESTIMATED = {"cm-8wc": "3.26ns"}  # Table 3's cycle grows by 0.12 ns a unit, and is 2.78 ns at four
ASSUMED_CLOCK = "1GHz"  # the ICBC paper's, for the cores whose papers give none
_WITH_ASSUMED_CLOCK = [name for name in CORES if name.startswith(("risc", "ptlu", "mips"))]
_CLOCKS = {name: "200MHz" if name.startswith("arc") else ASSUMED_CLOCK for name in CORES} | thesis.CLOCKS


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
    if quantity == "price":
        return None
    if cryptomaniac := _cryptomaniac(element):
        machine, cycle_ps = cryptomaniac
        figures = silicon_model.figures_of(machine)
        is_published = silicon_model.is_published(machine, cycle_ps)
        if not is_published:
            figures = figures.at(cycle_ps)
        figure = figures.area_mm2 if quantity == "area" else figures.power_w
        return figure, "published" if is_published else "estimated"
    if isinstance(element, CustomElement):
        # A device's base is only one of its engines.
        differs_from_base = element.changes_core or element.instructions or element.clock or element.engines
        return None if differs_from_base or not element.base else silicon(element.base, quantity)
    published = thesis.AREA_MM2 if quantity == "area" else thesis.POWER_W
    return (published[element], "published") if element in published else None


def is_estimated(element: str | CustomElement, quantity: Quantity) -> bool:
    known = silicon(element, quantity)
    return bool(known and known[1] == "estimated")


def notes_on_estimate(element: CustomElement) -> list[str]:
    """How far to trust the element's area and power, if either is estimated."""
    estimated = [quantity for quantity in _SILICON if is_estimated(element, quantity)]
    cryptomaniac = _cryptomaniac(element)
    if not estimated or not cryptomaniac:
        return []
    errors = silicon_model.leave_one_out().values()
    worst = [
        f"{max(abs(getattr(it, quantity)) for it in errors):.1%} in {quantity}" for quantity in estimated
    ]
    verb = "are" if len(estimated) > 1 else "is"
    notes = [
        f"the {' and '.join(estimated)} of {element.name} {verb} estimated for a 0.25 um process, "
        f"by a model of the thesis's Table 3 whose leave-one-out error is up to {' and '.join(worst)}"
    ]
    if doubts := silicon_model.doubts(*cryptomaniac):
        notes.append(
            f"{element.name} is outside the range that its estimate was fitted on: {'; '.join(doubts)}"
        )
    return notes


def _cryptomaniac(element: str | CustomElement) -> tuple[Machine, float] | None:
    """The element's machine and its cycle in picoseconds, if it is one CryptoManiac."""
    if isinstance(element, CustomElement):
        machine = None if element.engines else machine_of(element)
    else:
        machine = MACHINES.get(element)
    cycle_ps = cycle_time(element)
    return (machine, float(cycle_ps)) if machine and cycle_ps else None
