"""Time the measuring of Table 2's 32 cells against one compiled point. Exits with 1 if it takes longer."""

import sys
import time

from cmsim.elements.designs import design_of
from cmsim.engines.workload import prepare
from cmsim.processors.isa.listing import read_listing
from cmsim.processors.kernels import choosing, listings
from cmsim.published import thesis
from cmsim.workbench.table import cycles_per_byte
from cmsim_traces.arrivals import Shaping
from cmsim_traces.loading import load_trace
from engines import LIGHT, seconds_per_unit
from measuring import Check, conclude, one_core

ROUNDS = 5


def seconds_for_the_cells() -> float:
    """From the assembly files on: reading, assembling, checking the rules, and executing 4 KiB."""
    for function in (*vars(choosing).values(), listings.tables_of, read_listing):
        getattr(function, "cache_clear", lambda: None)()
    started = time.process_time()
    for element in ("cm-4wc", "cm-3wc", "cm-2wc", "cm-4wnc"):
        for cipher in thesis.CIPHERS:
            cycles_per_byte(choosing.kernel_of(design_of(element), cipher))
    return time.process_time() - started


def main() -> int:
    workload = prepare(load_trace("wc98-peak"), Shaping(), 1500)
    units = int(workload.requests["units"].sum())
    with one_core():
        turns = [(seconds_for_the_cells(), seconds_per_unit(workload, LIGHT) * units) for _ in range(ROUNDS)]
    cells, point = map(min, zip(*turns, strict=True))
    print(f"32 cells on 4 KiB: {cells:.3f} s. One compiled point on wc98-peak: {point:.3f} s")
    return conclude(Check("the cells, over the point", cells / point, "<", 1))


if __name__ == "__main__":
    sys.exit(main())
