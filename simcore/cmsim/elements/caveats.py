"""What a reader of a cost must know."""

from cmsim.elements.catalogue import Element, name_of, parts_of
from cmsim.elements.cost import Cost
from cmsim.elements.custom import CustomElement, core_of
from cmsim.elements.physical import (
    ASSUMED_CLOCK,
    ESTIMATED,
    clock_from,
    cycle_time,
    has_assumed_clock,
    notes_on_estimate,
)

_NOTABLE_ERROR = 0.2  # of a calibration's fit


def caveats_of(element: Element, cost: Cost, clock: str | None = None) -> list[str]:
    """A note for each assumption or weakness in a cost. `clock` is the study's common clock."""
    name = name_of(element)
    core = core_of(element)
    notes = []
    if clock and (not cycle_time(element) or cost.source in ("given", "calibrated")):
        notes.append(f"the cost of {cost.cipher} on {name} is a time, so the common clock does not change it")
    if isinstance(element, CustomElement) and element.calibration:
        error = max(element.calibration.worst_errors.get(part, 0) for part in parts_of(element, cost.cipher))
        if error > _NOTABLE_ERROR:
            notes.append(f"the cost of {cost.cipher} on {name} is off its measurements by up to {error:.0%}")
        notes += [f"{name}: {caveat}" for caveat in element.calibration.caveats or []]
        if element.calibration.idle_cores:
            notes.append(idle_caveat(name, element.calibration.idle_cores))
    if has_assumed_clock(element) and not clock:
        notes.append(f"the paper of {clock_from(element)} gives it no clock, so {ASSUMED_CLOCK} is assumed")
    if core and core.processors > 1:
        notes.append(
            f"one {name} is {core.processors} processors that share each unit in interleaved CBC, "
            "with a barrier estimated from the ICBC paper's Table 2"
        )
    if not core and cost.source == "iss":
        notes += _cryptomaniac_caveats(element, cost)
    if isinstance(element, CustomElement) and element.instructions and cost.source == "iss":
        notes += _instruction_caveats(element, cost)
    if isinstance(element, CustomElement):
        notes += notes_on_estimate(element)
    return notes


def _instruction_caveats(element: CustomElement, cost: Cost) -> list[str]:
    from cmsim.elements.instruction_use import unused_instructions  # it loads Numba

    notes = []
    if base := clock_from(element):
        notes.append(f"the instructions of {element.name} are assumed not to slow the clock of {base}")
    cipher, *macs = [unused_instructions(element, part) for part in parts_of(element, cost.cipher)]
    for name, reason in cipher.items():
        if all(name in mac for mac in macs):
            notes.append(f"{cost.cipher} on {element.name} does not use the instruction {name}: {reason}")
    return notes


def idle_caveat(name: str, cores: float) -> str:
    return f"a study leaves out the idle base of {name}, so allow {cores:.3g} cores more for each server"


def _cryptomaniac_caveats(element: Element, cost: Cost) -> list[str]:
    # These load Numba, which a cost that is not measured does not need.
    from cmsim.elements.designs import design_of
    from cmsim.processors.kernels.choosing import caveats

    notes = []
    origin = clock_from(element)
    if origin in ESTIMATED:
        notes.append(
            f"the clock, area and power of {origin} are estimated, by extrapolating the thesis's Table 3"
        )
    if cost.mac:
        name = name_of(element)
        notes.append(f"{name} is assumed to have instruction memory for both kernels of {cost.cipher}")
    for cipher in parts_of(element, cost.cipher):
        notes += caveats(design_of(element), cipher)
    return notes
