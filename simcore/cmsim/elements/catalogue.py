"""Finds the cost of a cipher on an element."""

from fractions import Fraction

from cmsim.elements.cost import Cost, CostSource, Timing
from cmsim.elements.custom import CustomElement, GivenCost, core_of, kernels_of
from cmsim.elements.physical import cycle_time
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.ciphers.hashing import PADDING_BYTES
from cmsim.processors.isa.machines import MACHINES
from cmsim.processors.kernels.core_designs import CORES
from cmsim.published import icbc, ptlu, thesis
from cmsim.support.names import CIPHER_NAMES, HASH_NAMES
from cmsim_traces.units import SECOND, parse_exact_time, parse_frequency, parse_rate, parse_size

Element = str | CustomElement
_HIFN = CustomElement(name="hifn", costs={"3des": GivenCost(block_bytes="8B", rate=thesis.HIFN_RATE)})
_Line = tuple[int | Fraction, int | Fraction]  # fixed, and per block


def name_of(element: Element) -> str:
    return element if isinstance(element, str) else element.name


def own_ciphers(element: Element) -> list[str]:
    return [] if isinstance(element, str) else [*kernels_of(element), *element.costs]


def parts_of(element: Element, suite: str) -> list[str]:
    """The cipher, and the hash of its MAC if it has one."""
    return [suite] if suite in own_ciphers(element) else suite.rsplit("+", 1)


def _source(element: Element, cipher: str, costs: str) -> CostSource | None:
    core = core_of(element)
    if isinstance(element, CustomElement):
        if cipher in element.costs:
            return "calibrated" if element.calibration else "given"
        if cipher in kernels_of(element) or (cipher in CIPHERS and element.machine):
            return "iss"  # nothing is published of a user's machine
        if core and (element.core or element.instruction_set):
            return "iss" if cipher in core.ciphers else None
        return _source(element.base, cipher, costs) if element.base else None
    if costs == "iss" and cipher in (core.ciphers if core else CIPHERS if element in MACHINES else ()):
        return "iss"
    if element == "alpha-21264-ext":
        return "estimated" if cipher in thesis.EXTENSION_SPEEDUP else None
    if core and core.processors > 1:
        return "estimated" if cipher in icbc.CIPHERS else None  # the barrier is
    known = ({"hifn-7751": _HIFN.costs} | thesis.CYCLES_PER_ROUND | ptlu.CYCLES_PER_BLOCK).get(element, {})
    return "published" if cipher in known else None


def ciphers_of(element: Element, costs: str) -> dict[str, CostSource]:
    """What the element can run, and where each cost comes from."""
    names = [*CIPHER_NAMES, *own_ciphers(element)]
    return {cipher: source for cipher in names if (source := _source(element, cipher, costs))}


def cycle_at(element: Element, clock: str | None) -> Fraction | None:
    """A common clock replaces an element's own, if it has one."""
    own = cycle_time(element)
    return SECOND / parse_frequency(clock) if own and clock else own


def resolve_cost(element: Element, suite: str, costs: str, clock: str | None = None) -> Cost | None:
    """None if the element cannot run it. `costs` and `clock` are the study's."""
    cipher, *macs = (_cost(element, it, costs, cycle_at(element, clock)) for it in parts_of(element, suite))
    if not cipher or not macs:
        return cipher
    if not (mac := macs[0]):
        return None
    source = cipher.source if cipher.source == mac.source else "mixed"
    return cipher.model_copy(update={"cipher": suite, "source": source, "mac": mac})


def _cost(element: Element, cipher: str, costs: str, cycle: Fraction | None) -> Cost | None:
    if not (source := _source(element, cipher, costs)):
        return None
    custom = element if isinstance(element, CustomElement) else None
    if custom and cipher in custom.costs:
        block, lines, cycle = *_given(custom.costs[cipher]), Fraction(1)
    elif cycle is None:
        block, lines, cycle = *_given(_HIFN.costs[cipher]), Fraction(1)
    elif source == "iss":
        block, lines = _measured(element, cipher)
    else:
        block, lines = _published(custom.base or "" if custom else name_of(element), cipher)
    encrypt, decrypt = (Timing(fixed_ps=fixed * cycle, per_block_ps=each * cycle) for fixed, each in lines)
    return Cost(
        element=name_of(element),
        cipher=cipher,
        source=source,
        block_bytes=block,
        encrypt=encrypt,
        decrypt=decrypt,
        padding_bytes=PADDING_BYTES * (cipher in HASH_NAMES and source == "iss"),
    )


def _given(given: GivenCost) -> tuple[int, list[_Line]]:
    """In picoseconds, where the others are in cycles."""
    block = parse_size(given.block_bytes)
    per_block = (
        block * SECOND / parse_rate(given.rate) if given.rate else parse_exact_time(given.time_per_block)
    )
    return block, [(parse_exact_time(given.fixed), per_block)] * 2


def _published(element: str, cipher: str) -> tuple[int, list[_Line]]:
    if element in ptlu.CYCLES_PER_BLOCK:
        return CIPHERS[cipher].block_bytes, [(0, ptlu.CYCLES_PER_BLOCK[element][cipher])] * 2
    if element in CORES and (count := CORES[element].processors) > 1:
        from cmsim.processors.kernels.smp import unit_cycles

        return count * icbc.LINE_BYTES, [unit_cycles(count, Fraction(icbc.CIPHERS[cipher].line_cycles))] * 2
    block, rounds = thesis.CIPHERS[cipher]
    per_round = Fraction(thesis.CYCLES_PER_ROUND[element.removesuffix("-ext")][cipher])
    if element.endswith("-ext"):
        per_round /= Fraction(thesis.EXTENSION_SPEEDUP[cipher])
    return block, [(0, rounds * per_round)] * 2


def _measured(element: Element, cipher: str) -> tuple[int, list[_Line]]:
    # The ISS loads Numba, which checking a study does not.
    from cmsim.elements.designs import design_of
    from cmsim.processors.kernels import choosing, core_kernels, smp

    both = (False, True)
    if not (design := core_of(element)):
        found = [choosing.kernel_of(design_of(element), cipher, None, decrypt) for decrypt in both]
        return found[0].block_bytes, [it.cycles for it in found]
    if (count := design.processors) > 1:
        return count * icbc.LINE_BYTES, [
            smp.unit_cycles(count, smp.line_cycles(cipher, design, it)) for it in both
        ]
    return CIPHERS[cipher].block_bytes, [
        core_kernels.cycles_on(cipher, design.machine, design.core, None, it) for it in both
    ]
