"""Finds the cost of a cipher on an element."""

from fractions import Fraction

from cmsim.ciphers import CIPHERS
from cmsim.elements.cost import Cost, CostSource, Timing
from cmsim.elements.custom import CustomElement, GivenCost, kernels_of
from cmsim.elements.physical import ESTIMATED, cycle_time
from cmsim.isa.machines import MACHINES
from cmsim.names import CIPHER_NAMES
from cmsim.papers import thesis
from cmsim_traces.units import SECOND, parse_exact_time, parse_rate, parse_size

Element = str | CustomElement
_HIFN = CustomElement(name="hifn", costs={"3des": GivenCost(block_bytes="8B", rate=thesis.HIFN_RATE)})


def name_of(element: Element) -> str:
    return element if isinstance(element, str) else element.name


def own_ciphers(element: Element) -> list[str]:
    return [] if isinstance(element, str) else [*kernels_of(element), *element.costs]


def _source(element: Element, cipher: str, costs: str) -> CostSource | None:
    if isinstance(element, CustomElement):
        if cipher in element.costs:
            return "calibrated" if element.calibration else "given"
        if cipher in kernels_of(element) or (cipher in CIPHERS and element.machine):
            return "iss"  # nothing is published of a user's machine
        return _source(element.base, cipher, costs) if element.base else None
    if costs == "iss" and element in MACHINES and cipher in CIPHERS:
        return "iss"
    if element == "alpha-21264-ext":
        return "estimated" if cipher in thesis.EXTENSION_SPEEDUP else None
    known = _HIFN.costs if element == "hifn-7751" else thesis.CYCLES_PER_ROUND.get(element, {})
    return "published" if cipher in known else None


def ciphers_of(element: Element, costs: str) -> dict[str, CostSource]:
    """What the element can run, and where each cost comes from."""
    names = [*CIPHER_NAMES, *own_ciphers(element)]
    return {cipher: source for cipher in names if (source := _source(element, cipher, costs))}


def resolve_cost(element: Element, cipher: str, costs: str) -> Cost | None:
    """None if the element cannot run the cipher. `costs` is the study's: iss or published."""
    source = _source(element, cipher, costs)
    if source is None:
        return None
    custom = element if isinstance(element, CustomElement) else None
    base = custom.base or "" if custom else name_of(element)
    if custom and cipher in custom.costs:
        block, encrypt, decrypt = _given(custom.costs[cipher])
    elif (cycle := cycle_time(element)) is None:
        block, encrypt, decrypt = _given(_HIFN.costs[cipher])
    elif source == "iss":
        block, encrypt, decrypt = _measured(element, cipher, cycle)
    else:
        block, encrypt, decrypt = _published(base, cipher, cycle)
    return Cost(
        element=name_of(element),
        cipher=cipher,
        source=source,
        block_bytes=block,
        encrypt=encrypt,
        decrypt=decrypt,
    )


def context_bytes(element: Element, cipher: str) -> int:
    """As its kernel has it; on an element that has none, as cm-4wc's does, or else the thesis's 1 KiB."""
    from cmsim.elements.kernels import design_of, kernel_of

    has_own = isinstance(element, CustomElement) and cipher in kernels_of(element)
    if not has_own and cipher not in CIPHERS:
        return 1024
    return kernel_of(design_of(element if has_own else "cm-4wc"), cipher).program.context_bytes


def caveats_of(element: Element, cost: Cost) -> list[str]:
    """What a reader of a measured cost must know."""
    if isinstance(element, CustomElement) and element.calibration:
        error = element.calibration.worst_errors.get(cost.cipher, 0)
        return [
            f"the cost of {cost.cipher} on {element.name} is off its measurements by up to {error:.0%}"
        ] * (error > 0.2)
    if cost.source != "iss":
        return []
    from cmsim.elements.kernels import caveats, design_of

    clock_of = element if isinstance(element, str) else None if element.clock else element.base
    estimate = f"the clock, area and power of {clock_of} are estimated, by extrapolating the thesis's Table 3"
    return [estimate] * (clock_of in ESTIMATED) + caveats(design_of(element), cost.cipher)


def _given(given: GivenCost) -> tuple[int, Timing, Timing]:
    block = parse_size(given.block_bytes)
    per_block = (
        block * SECOND / parse_rate(given.rate) if given.rate else parse_exact_time(given.time_per_block)
    )
    timing = Timing(fixed_ps=parse_exact_time(given.fixed), per_block_ps=per_block)
    return block, timing, timing


def _published(element: str, cipher: str, cycle: Fraction) -> tuple[int, Timing, Timing]:
    block, rounds = thesis.CIPHERS[cipher]
    per_round = Fraction(thesis.CYCLES_PER_ROUND[element.removesuffix("-ext")][cipher])
    if element.endswith("-ext"):
        per_round /= Fraction(thesis.EXTENSION_SPEEDUP[cipher])
    timing = Timing(per_block_ps=rounds * per_round * cycle)
    return block, timing, timing


def _measured(element: Element, cipher: str, cycle: Fraction) -> tuple[int, Timing, Timing]:
    from cmsim.elements.kernels import (
        design_of,
        kernel_of,
    )  # the ISS loads Numba, which checking a study does not

    kernels = [kernel_of(design_of(element), cipher, None, decrypt) for decrypt in (False, True)]
    encrypt, decrypt = (
        Timing(fixed_ps=it.cycles.fixed * cycle, per_block_ps=it.cycles.per_block * cycle) for it in kernels
    )
    return kernels[0].block_bytes, encrypt, decrypt
