"""Regenerates the kernels that cmsim ships: `make kernels`, or this module with machines' names."""

import math
import sys
from concurrent.futures import ProcessPoolExecutor

from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.isa.machines import MACHINES, VARIATIONS, Machine
from cmsim.processors.kernels.listings import one_round_path, shipped_path, variants_of, write_listing
from cmsim.processors.optimizer.kernels import one_round_at_a_time, optimize
from cmsim.processors.optimizer.search import Solver
from cmsim.published import thesis
from cmsim.support.names import PAPERS_CIPHER_NAMES

_PATIENCE_SECONDS = 15


def regenerate(machine: Machine) -> None:
    """Write a machine's kernels.

    A variation serves only to compare round loops, so it gets one kernel for each of Table 2's ciphers.
    """
    solver = Solver(math.inf, _PATIENCE_SECONDS)
    is_variation = machine.name in VARIATIONS
    for name in thesis.CIPHERS if is_variation else PAPERS_CIPHER_NAMES:
        cipher = CIPHERS[name]
        variants = variants_of(cipher)
        if is_variation:
            first = variants[0]
            programs = {first: optimize(cipher, machine, [first], solver)[first]}
        else:
            programs = optimize(cipher, machine, variants, solver)
        text = write_listing(cipher, machine, programs, "the super optimizer; `make kernels` rewrites it")
        path = shipped_path(name, machine.name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        print(machine.name, name, flush=True)
    if machine.name in thesis.CYCLES_PER_ROUND:
        regenerate_one_round(machine, solver)


def regenerate_one_round(machine: Machine, solver: Solver) -> None:
    """Write the kernels that are scheduled as those of the thesis's Table 2 were. No study runs them."""
    for name in thesis.CIPHERS:
        cipher = CIPHERS[name]
        variant = variants_of(cipher)[0]
        programs = {variant: one_round_at_a_time(cipher, machine, variant, solver)}
        by = "the super optimizer, one round at a time; `make kernels` rewrites it"
        path = one_round_path(name, machine.name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(write_listing(cipher, machine, programs, by))


if __name__ == "__main__":
    machines = MACHINES | VARIATIONS
    with ProcessPoolExecutor() as pool:
        list(pool.map(regenerate, [machines[name] for name in sys.argv[1:] or machines]))
