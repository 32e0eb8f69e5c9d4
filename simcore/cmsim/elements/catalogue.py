"""Finds the cost of a cipher on an element.

A *suite* is a cipher with an optional MAC, as in `3des+sha1`. `costs` and `clock` are the study's settings:
"iss" or "published", and a common clock if there is one.
"""

import hashlib
import json
from fractions import Fraction
from typing import NamedTuple

from cmsim.elements.cost import Cost, CostSource, OtherCost, Timing
from cmsim.elements.custom import CustomElement, ciphers_with_kernels, core_of
from cmsim.elements.physical import cycle_time
from cmsim.elements.stated_costs import DecryptCost, GivenCost
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.ciphers.hashing import padding_of
from cmsim.processors.ciphers.modes import XTS
from cmsim.processors.isa.machines import MACHINES
from cmsim.processors.kernels.core_designs import CORES
from cmsim.published import icbc, ptlu, thesis
from cmsim.support.names import CIPHER_NAMES
from cmsim_traces.units import SECOND, parse_exact_time, parse_frequency, parse_rate, parse_size, parse_time

Element = str | CustomElement
_HIFN = CustomElement(name="hifn", costs={"3des": GivenCost(block_bytes="8B", rate=thesis.HIFN_RATE)})
_Linear = tuple[int | Fraction, int | Fraction]  # a fixed part, and a part per block


class _Work(NamedTuple):
    """A cipher's work on an element, in cycles or in picoseconds."""

    block_bytes: int
    encrypt: _Linear
    decrypt: _Linear
    padding_bytes: int = 0  # that a hash adds to a unit, at least
    steals: bool = False  # ciphertext, as XTS does for a last block that is not whole
    short: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())  # of the shortest units, in each direction

    @classmethod
    def both_ways(cls, block_bytes: int, work: _Linear) -> "_Work":
        return cls(block_bytes, work, work)


def name_of(element: Element) -> str:
    return element if isinstance(element, str) else element.name


def own_ciphers(element: Element) -> list[str]:
    """The ciphers for which a user's element brings a kernel or a cost, with those of a device's host."""
    if isinstance(element, str):
        return []
    return [
        *ciphers_with_kernels(element),
        *element.costs,
        *(own_ciphers(element.host) if element.host else []),
    ]


def parts_of(element: Element, suite: str) -> list[str]:
    """A suite's cipher, and the hash of its MAC if it has one. A user's own suite stays whole."""
    return [suite] if suite in own_ciphers(element) else suite.rsplit("+", 1)


def _source(element: Element, cipher: str, costs: str) -> CostSource | None:
    """Where the element's cost for the cipher comes from, or None if it has none."""
    if isinstance(element, CustomElement):
        return _custom_source(element, cipher, costs)
    core = core_of(element)
    has_kernel = cipher in core.ciphers if core else (element in MACHINES and cipher in CIPHERS)
    declares_instructions = core and core.machine.declared  # no paper has measured such a core
    if has_kernel and (costs == "iss" or declares_instructions):
        return "iss"
    if element == "alpha-21264-ext":
        return "estimated" if cipher in thesis.EXTENSION_SPEEDUP else None
    if core and core.processors > 1:  # the cycles are published, but the barrier's are estimated
        return "estimated" if cipher in icbc.CIPHERS else None
    published = {"hifn-7751": _HIFN.costs} | thesis.CYCLES_PER_ROUND | ptlu.CYCLES_PER_BLOCK
    return "published" if cipher in published.get(element, {}) else None


def _custom_source(element: CustomElement, cipher: str, costs: str) -> CostSource | None:
    if cipher in element.costs:
        return "calibrated" if element.calibration else "given"
    is_own = cipher in ciphers_with_kernels(element)
    core = core_of(element)
    if core and (is_own or element.changes_core or element.instructions):
        return "iss" if cipher in core.ciphers else None
    if is_own or (cipher in CIPHERS and (element.machine or element.instructions)):
        return "iss"  # nothing is published of a user's machine
    return _source(element.base, cipher, costs) if element.base else None


def ciphers_of(element: Element, costs: str) -> dict[str, CostSource]:
    """What the element can run, and where each cost comes from."""
    names = [*CIPHER_NAMES, *own_ciphers(element)]
    return {cipher: source for cipher in names if (source := _source(element, cipher, costs))}


def cycle_at(element: Element, clock: str | None) -> Fraction | None:
    """The element's cycle in picoseconds, under any common clock, or None if its costs are times."""
    own_cycle = cycle_time(element)
    if own_cycle and clock:
        return SECOND / parse_frequency(clock)
    return own_cycle


def resolve_cost(element: Element, suite: str, costs: str, clock: str | None = None) -> Cost | None:
    """The cost of a cipher with any MAC, or None if the element cannot run one of them."""
    cycle = cycle_at(element, clock)
    cipher_name, *mac_names = parts_of(element, suite)
    cipher = _cost(element, cipher_name, costs, cycle)
    if not cipher or not mac_names:
        return cipher
    mac = _cost(element, mac_names[0], costs, cycle)
    if not mac:
        return None
    source = cipher.source if cipher.source == mac.source else "mixed"
    return cipher.model_copy(update={"cipher": suite, "source": source, "mac": mac})


def other_cost(element: Element) -> OtherCost | None:
    """The element's work that is not cryptography, or None if it does not say."""
    if isinstance(element, str) or element.other_work is None:
        return None
    work = element.other_work
    return OtherCost(
        connection_ps=parse_time(work.connection),
        request_ps=parse_time(work.request),
        byte_ps=parse_exact_time(work.byte),
    )


def _cost(element: Element, cipher: str, costs: str, cycle: Fraction | None) -> Cost | None:
    source = _source(element, cipher, costs)
    if not source:
        return None
    picoseconds_each = Fraction(1)  # of what `work` counts
    if isinstance(element, CustomElement) and cipher in element.costs:
        engines = element.engines.symmetric if element.engines else 1
        work = _given_time(element.costs[cipher], engines)
    elif cycle is None:  # the HiFn is the only built-in element without a clock
        work = _given_time(_HIFN.costs[cipher])
    else:
        picoseconds_each = cycle
        built_in = element if isinstance(element, str) else element.base or ""
        work = _measured_cycles(element, cipher) if source == "iss" else _published_cycles(built_in, cipher)

    def timing(decrypt: bool) -> Timing:
        fixed, per_block = work.decrypt if decrypt else work.encrypt
        # Stealing takes one more run of the kernel to encrypt, and two and a spare block to decrypt.
        stealing = 2 * fixed + per_block if decrypt else fixed
        return Timing(
            fixed_ps=fixed * picoseconds_each,
            per_block_ps=per_block * picoseconds_each,
            stealing_ps=stealing * picoseconds_each if work.steals else Fraction(0),
            short_ps=tuple(each * picoseconds_each for each in work.short[decrypt]),
        )

    return Cost(
        element=name_of(element),
        cipher=cipher,
        source=source,
        block_bytes=work.block_bytes,
        encrypt=timing(decrypt=False),
        decrypt=timing(decrypt=True),
        padding_bytes=work.padding_bytes,
        instructions=_instructions_hash(element) if source == "iss" else "",
    )


def _instructions_hash(element: Element) -> str:
    """A hash of all that an element's own instructions declare, or nothing if it has none."""
    if isinstance(element, str) or not element.instructions:
        return ""
    declared = {name: instruction.model_dump() for name, instruction in element.instructions.items()}
    return hashlib.sha256(json.dumps(declared, sort_keys=True).encode()).hexdigest()[:16]


def _given_time(given: GivenCost, engines: int = 1) -> _Work:
    """One engine's time. A rate is the whole device's, so its engines share it."""
    block_bytes = parse_size(given.block_bytes)

    def time(cost: GivenCost | DecryptCost) -> _Linear:
        if cost.rate:
            return parse_exact_time(cost.fixed), engines * block_bytes * SECOND / parse_rate(cost.rate)
        return parse_exact_time(cost.fixed), parse_exact_time(cost.time_per_block)

    return _Work(block_bytes, encrypt=time(given), decrypt=time(given.decrypt or given))


def _published_cycles(element: str, cipher: str) -> _Work:
    if element in ptlu.CYCLES_PER_BLOCK:
        return _Work.both_ways(CIPHERS[cipher].block_bytes, (0, ptlu.CYCLES_PER_BLOCK[element][cipher]))
    if element in CORES and (processors := CORES[element].processors) > 1:
        from cmsim.processors.kernels.smp import unit_cycles

        line_cycles = Fraction(icbc.CIPHERS[cipher].line_cycles)
        return _Work.both_ways(processors * icbc.LINE_BYTES, unit_cycles(processors, line_cycles))
    block_bytes, rounds = thesis.CIPHERS[cipher]
    per_round = Fraction(thesis.CYCLES_PER_ROUND[element.removesuffix("-ext")][cipher])
    if element.endswith("-ext"):
        per_round /= Fraction(thesis.EXTENSION_SPEEDUP[cipher])
    return _Work.both_ways(block_bytes, (0, rounds * per_round))


def _measured_cycles(element: Element, cipher: str) -> _Work:
    # The ISS loads Numba, which checking a study does not.
    from cmsim.elements.designs import design_of
    from cmsim.processors.kernels import choosing, core_costs, core_kernels

    core = core_of(element)
    if not core:
        encrypting = choosing.kernel_of(design_of(element), cipher, decrypt=False)
        decrypting = choosing.kernel_of(design_of(element), cipher, decrypt=True)
        padding = padding_of(encrypting.traits, encrypting.block_bytes)
        return _Work(
            encrypting.block_bytes,
            encrypting.cycles,
            decrypting.cycles,
            padding,
            steals=encrypting.variant.mode == XTS.name,
        )

    graph = core.graph_for(cipher)
    block_bytes, encrypt = core_costs.cost_on(core, graph, decrypt=False)
    _, decrypt = core_costs.cost_on(core, graph, decrypt=True)
    work = _Work(block_bytes, encrypt, decrypt, padding_of(graph.traits, block_bytes), graph.mode is XTS)
    if not graph.mode.takes_any_length:  # the papers' ciphers are costed by the line alone
        return work
    encrypting_short = core_kernels.short_cycles(graph, core.machine, core.core, decrypt=False)
    decrypting_short = core_kernels.short_cycles(graph, core.machine, core.core, decrypt=True)
    return work._replace(short=(encrypting_short, decrypting_short))
