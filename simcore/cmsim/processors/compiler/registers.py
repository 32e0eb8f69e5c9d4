"""Register allocation for scheduled code, by colouring. Nothing is spilled."""

from collections import defaultdict
from collections.abc import Sequence

from cmsim.processors.compiler.blocks import rename
from cmsim.processors.isa.machines import Machine
from cmsim.processors.isa.operations import OpClass
from cmsim.processors.isa.program import LENGTH_REGISTER, Bundle, Reg, successors


def _live_after(bundles: Sequence[Bundle]) -> list[set[Reg]]:
    before: list[set[Reg]] = [set() for _ in range(len(bundles) + 1)]
    after = before[1:]
    changed = True
    while changed:
        changed = False
        for number in reversed(range(len(bundles))):
            slots = [slot for slot in bundles[number] if slot]
            targets = (before[slot.immediate] for slot in slots if slot.kind is OpClass.BRANCH)
            after[number] = before[number + 1].union(*targets)
            live = (after[number] - {slot.dest for slot in slots}).union(*(slot.reads for slot in slots))
            changed |= live != before[number]
            before[number] = live
    return after


def _pending(bundles: Sequence[Bundle], machine: Machine) -> dict[int, set[Reg]]:
    """A slow result holds its register until it arrives, even if nothing reads it."""
    pending = defaultdict(set)
    for number, bundle in enumerate(bundles):
        for slot in bundle:
            if slot and slot.dest:
                reached = {number}
                for _ in range(machine.latency(slot) - 1):
                    reached = {following for at in reached for following in successors(bundles, at)}
                    for at in reached:
                        pending[at].add(slot.dest)
    return pending


def allocate(bundles: Sequence[Bundle], machine: Machine) -> tuple[tuple[Bundle, ...], int]:
    """The code on real registers, and how many it needs."""
    length = Reg(LENGTH_REGISTER)
    clashes: dict[Reg, set[Reg]] = defaultdict(set)
    names = {length: length}
    order = []
    pending = _pending(bundles, machine)
    for number, (bundle, live) in enumerate(zip(bundles, _live_after(bundles), strict=True)):
        written = [slot.dest for slot in bundle if slot and slot.dest]
        order += written
        for register in written:
            for other in live.union(written, pending[number]) - {register}:
                clashes[register].add(other)
                clashes[other].add(register)
    for register in order:
        if register not in names:
            taken = {names[other].number for other in clashes[register] if other in names}
            names[register] = Reg(min(set(range(len(taken) + 1)) - taken))
    renamed = tuple(tuple(slot and rename(slot, names) for slot in bundle) for bundle in bundles)
    return renamed, 1 + max(register.number for register in names.values())
