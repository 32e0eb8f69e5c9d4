"""What a reader of a cost must know."""

from fractions import Fraction

from cmsim.elements.catalogue import Element, cycle_at, name_of, own_ciphers, parts_of, resolve_cost
from cmsim.elements.cost import SOURCE_LABELS, Cost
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
_NOTABLE_GAP = 0.25  # between a measured cost and the published one, as a share of that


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
    return notes + _gap_from_published(element, cost, clock)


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


def _published_design(element: Element, cipher: str) -> str | None:
    """The built-in element whose published cycles speak of this one's hardware too, if any."""
    if isinstance(element, str):
        return element
    is_changed = element.machine or element.core or element.instruction_set or element.instructions
    return None if is_changed or cipher in own_ciphers(element) else element.base


def _cycles(count: Fraction) -> str:
    return f"{float(count):,.0f}" if count >= 100 else f"{float(count):.3g}"


def _gap_from_published(element: Element, cost: Cost, clock: str | None) -> list[str]:
    """A note if the cipher's cycles for a block are far from its paper's. Only measured ones can be."""
    cipher = parts_of(element, cost.cipher)[0]
    design = _published_design(element, cipher)
    if not design:
        return []
    published = resolve_cost(design, cipher, "published")
    published_cycle = cycle_time(design)
    own_cycle = cycle_at(element, clock)
    if not (published and published_cycle and own_cycle):
        return []
    ours = cost.encrypt.per_block_ps / own_cycle
    theirs = published.encrypt.per_block_ps / published_cycle
    if abs(ours / theirs - 1) <= _NOTABLE_GAP:
        return []
    of_base = "" if design == element else f" of {design}"
    return [
        f"{cipher} on {name_of(element)} is measured at {_cycles(ours)} cycles a block, "
        f"{abs(float(ours / theirs) - 1):.0%} {'over' if ours > theirs else 'under'} the "
        f"{SOURCE_LABELS[published.source]} {_cycles(theirs)}{of_base}"
    ]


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
