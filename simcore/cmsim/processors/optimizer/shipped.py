"""Regenerates the kernels that cmsim ships: `make kernels`, or this module with machines' names."""

import math
import sys
from concurrent.futures import ProcessPoolExecutor

from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.isa.machines import MACHINES, VARIATIONS, Machine
from cmsim.processors.kernels.listings import shipped_path, variants_of, write_listing
from cmsim.processors.optimizer.kernels import optimize
from cmsim.processors.optimizer.search import Solver
from cmsim.published import thesis

_PATIENCE_SECONDS = 15


def regenerate(machine: Machine) -> None:
    """A variation serves only to compare round loops, so it gets one kernel for each of Table 2's ciphers."""
    solver, whole = Solver(math.inf, _PATIENCE_SECONDS), machine.name in MACHINES
    for name in CIPHERS if whole else thesis.CIPHERS:
        variants = variants_of(CIPHERS[name])
        programs = optimize(CIPHERS[name], machine, variants if whole else variants[:1], solver)
        kept = programs if whole else {variants[0]: programs[variants[0]]}
        path = shipped_path(name, machine.name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(
            write_listing(CIPHERS[name], machine, kept, "the super optimizer; `make kernels` rewrites it")
        )
        print(machine.name, name, flush=True)


if __name__ == "__main__":
    machines = MACHINES | VARIATIONS
    with ProcessPoolExecutor() as pool:
        list(pool.map(regenerate, [machines[name] for name in sys.argv[1:] or machines]))
