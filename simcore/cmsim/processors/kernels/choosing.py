"""Finds the kernel that an element runs for a cipher: the user's, a shipped one, or one compiled for it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple

from cmsim.processors.ciphers import CIPHERS, seal
from cmsim.processors.ciphers.cipher import HASH, STREAM
from cmsim.processors.isa.assembler import Assembled, assemble
from cmsim.processors.isa.listing import Listing, Variant, read_listing
from cmsim.processors.isa.machines import MACHINES, VARIATIONS, Machine
from cmsim.processors.isa.program import Program
from cmsim.processors.isa.rules import INSTRUCTION_BYTES, ProgramError, code_bytes, with_room_for
from cmsim.processors.isa.simulator import Processor
from cmsim.processors.kernels.listings import list_scheduled_programs, shipped_path, tables_of
from cmsim.processors.kernels.verification import (
    Cycles,
    check_against_graph,
    check_linear,
    check_vectors,
    measure,
    packet_blocks,
)
from cmsim_traces.errors import InputError

_SHIPPED = MACHINES | VARIATIONS
Origin = Literal["optimizer", "list scheduler", "another machine", "user"]


class Design(NamedTuple):
    machine: Machine
    assembly: tuple[tuple[str, str], ...] = ()  # the user's, by cipher

    @property
    def ciphers(self) -> list[str]:
        return list(dict.fromkeys([*CIPHERS, *dict(self.assembly)]))


@dataclass(frozen=True)
class Kernel:
    cipher: str
    variant: Variant
    block_bytes: int
    program: Program
    machine: Machine
    origin: Origin
    checked: bool = True  # against its cipher's graph or its vectors

    @property
    def code_bytes(self) -> int:
        return code_bytes(self.program, self.machine)

    @property
    def fits(self) -> bool:
        return self.code_bytes <= self.machine.instruction_memory

    @cached_property
    def _loaded(self) -> Processor:
        return Processor(self.program, with_room_for(self.program, self.machine))

    def processor(self) -> Processor:
        """A new one, with a blank context. If the kernel does not fit, it has the memory that it needs."""
        return self._loaded.copy()

    @cached_property
    def cycles(self) -> Cycles:
        period = seal.SEGMENT_BYTES // self.block_bytes if self.cipher == "seal" else 1
        return measure(self.processor(), self.block_bytes, period)


def modes_of(design: Design, cipher: str) -> list[str]:
    """The first is the one that studies use."""
    own = dict(design.assembly)
    return read_listing(own[cipher]).modes if cipher in own else list(CIPHERS[cipher].modes)


def _variant(design: Design, cipher: str, mode: str | None, decrypt: bool) -> Variant:
    mode, own = mode or modes_of(design, cipher)[0], dict(design.assembly)
    separate = cipher in own and Variant(mode, True) in read_listing(own[cipher]).sections
    return Variant(mode, decrypt and (mode not in (STREAM, HASH) or separate))


@lru_cache(maxsize=512)
def kernel_of(design: Design, cipher: str, mode: str | None = None, decrypt: bool = False) -> Kernel:
    """The fastest that fits instruction memory or, if none does, the smallest."""
    variant = _variant(design, cipher, mode, decrypt)
    unrolled = form_of(design, cipher, variant._replace(unrolled=True), only_if_it_fits=True)
    looped = form_of(design, cipher, variant)
    if not looped and not unrolled:
        raise ProgramError(f"{cipher} on {design.machine.name} has no '.kernel {variant}'")
    return _best(it for it in (looped, unrolled) if it)


def _best(kernels: Iterator[Kernel]) -> Kernel:
    def rank(it: Kernel) -> tuple[int, int | Fraction]:
        return max(it.code_bytes, it.machine.instruction_memory), it.cycles.of(packet_blocks(it.block_bytes))

    return min(kernels, key=rank)


def form_of(design: Design, cipher: str, variant: Variant, *, only_if_it_fits: bool = False) -> Kernel | None:
    """The looped or the unrolled kernel, as the variant says."""
    machine, text = design.machine, dict(design.assembly).get(cipher)
    twin = next((it for it in _SHIPPED.values() if replace(machine, name=it.name) == it), None)
    if not text and not (twin and variant._replace(unrolled=False) in _shipped(cipher, twin.name).sections):
        found = _adapted(machine, cipher, variant)
        return found if found and (found.fits or not only_if_it_fits) else None
    listing = read_listing(text) if text else _shipped(cipher, twin.name if twin else "")
    bundles = sum(line.text[0] != "." and line.text[-1] != ":" for line in listing.sections.get(variant, ()))
    too_large = bundles * machine.width * INSTRUCTION_BYTES > machine.instruction_memory
    if variant not in listing.sections or (only_if_it_fits and too_large):
        return None
    return (
        _users(text, machine, cipher, variant)
        if text
        else _own(machine, twin.name if twin else "", cipher, variant)
    )


@cache
def _shipped(cipher: str, machine: str) -> Listing:
    path = shipped_path(cipher, machine)
    return read_listing(path.read_text()) if path.exists() else Listing()


def _assembled(listing: Listing, cipher: str, variant: Variant, machine: Machine) -> Assembled:
    return assemble(
        listing.sections[variant], machine, lambda name: tables_of(cipher, variant.decrypt).get(name)
    )


@lru_cache(maxsize=512)
def _own(machine: Machine, folder: str, cipher: str, variant: Variant) -> Kernel:
    listing = _shipped(cipher, folder)
    program = _assembled(listing, cipher, variant, machine).program
    return Kernel(cipher, variant, listing.block_bytes, program, machine, "optimizer")


def _without_bounds(program: Program) -> Program:
    """A bound holds only for the machine and the graph that the solver saw."""
    return replace(program, round_loops=tuple(loop._replace(bound=None) for loop in program.round_loops))


@lru_cache(maxsize=256)
def _adapted(machine: Machine, cipher: str, variant: Variant) -> Kernel | None:
    """The best of the list scheduler's kernels and the shipped ones that keep this machine's rules."""
    found, problem = [], None
    for folder in (name for name in _SHIPPED if variant in _shipped(cipher, name).sections):
        with suppress(ProgramError):
            kernel = _own(machine, folder, cipher, variant)
            kernel = replace(kernel, program=_without_bounds(kernel.program), origin="another machine")
            kernel.processor()  # checks the rules
            found.append(kernel)
    try:
        for program in () if variant.unrolled else list_scheduled_programs(CIPHERS[cipher], machine, variant):
            found.append(
                Kernel(cipher, variant, CIPHERS[cipher].block_bytes, program, machine, "list scheduler")
            )
    except ProgramError as error:
        problem = error
    if problem and not found:
        raise ProgramError(f"{cipher}: {problem}")
    return _best(iter(found)) if found else None


@lru_cache(maxsize=256)
def _users(text: str, machine: Machine, cipher: str, variant: Variant) -> Kernel:
    listing, known = read_listing(text), CIPHERS.get(cipher)
    try:
        program, vectors = _assembled(listing, cipher, variant, machine)
        kernel = Kernel(
            cipher,
            variant,
            listing.block_bytes,
            _without_bounds(program),
            machine,
            "user",
            bool(known or vectors),
        )
        processor = kernel.processor() if variant.unrolled else Processor(program, machine)
        if known and (listing.block_bytes != known.block_bytes or variant.mode not in known.modes):
            raise ProgramError(
                f"it must have .block {known.block_bytes} and the mode {' or '.join(known.modes)}"
            )
        if known:
            check_against_graph(known, variant, program, processor.machine)
        check_vectors(vectors, processor, known, variant.decrypt)
        if cipher != "seal":  # its cost has a step at every segment
            check_linear(processor, listing.block_bytes, kernel.cycles)
    except InputError as error:
        raise ProgramError(f"{cipher}, kernel {variant}: {error}") from None
    return kernel


def caveats(design: Design, cipher: str) -> list[str]:
    kernels, name = (
        [kernel_of(design, cipher, None, decrypt) for decrypt in (False, True)],
        design.machine.name,
    )
    notes = []
    if not all(kernel.fits for kernel in kernels):
        notes.append(
            f"no {cipher} kernel fits the {design.machine.instruction_memory} bytes of instruction memory of "
            f"{name}; its cost assumes the {max(kernel.code_bytes for kernel in kernels)} that it needs"
        )
    if any(kernel.origin in ("list scheduler", "another machine") for kernel in kernels):
        notes.append(
            f"{name} runs kernels not optimized for it; `cmsim kernel optimize` may find faster ones"
        )
    if not all(kernel.checked for kernel in kernels):
        notes.append(f"the {cipher} kernel of {name} has no .vector line, so its output is not checked")
    return notes
