"""A row counts as reproduced only if a fault in the simulator would spoil it. These put faults in."""

from dataclasses import replace

import pytest

from cmsim.analysis import icbc, profiles
from cmsim.analysis.running import analyze
from cmsim.processors.ciphers import CIPHERS
from cmsim.processors.kernels import core_kernels
from cmsim.processors.timing.cores import PRESETS
from cmsim.reproduction import scorecard

pytestmark = pytest.mark.slow


def verdicts(paper):
    rows = scorecard.rows_of([paper], map(analyze, scorecard.experiments_of([paper])))
    return {row.claim: row.verdict for row in rows}


def forget_runs():
    """Runs are remembered by a cipher's name, which a fault leaves as it was."""
    for module in (core_kernels, profiles):
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()


def change_core(patch, preset, **changes):
    patch.setitem(PRESETS, preset, PRESETS[preset].changed(**changes))


def slower_loads(patch):
    change_core(patch, "single-issue", load_latency=3)


def slower_multiplies(patch):
    change_core(patch, "4w", multiply_latency=7)


def smaller_data_cache(patch):
    change_core(patch, "baseline", l1d={"size": "1KiB"})


def slower_bus(patch):
    sound = icbc._smp
    patch.setattr(icbc, "_smp", lambda processors: replace(sound(processors), bus_cycles=200))


def four_rounds_too_many(patch):
    patch.setitem(CIPHERS, "aes-128", CIPHERS["aes-256"])
    forget_runs()


@pytest.mark.parametrize(
    ("fault", "paper", "spoiled"),
    [
        (slower_loads, "ptlu", ["Table 6: base cycles of rc4"]),
        (slower_multiplies, "thesis", ["Gain of idea"]),
        (smaller_data_cache, "thesis", ["Ciphers that mem slows (by over 2%)"]),
        (slower_bus, "icbc", ["Time that the bus costs, on 16"]),
        (
            four_rounds_too_many,
            "ptlu",
            ["Table 1: lookups in a block of aes-128", "Table 6: base cycles of aes-128"],
        ),
    ],
)
def test_a_fault_spoils_reproduced_rows(fault, paper, spoiled):
    sound = verdicts(paper)
    try:
        with pytest.MonkeyPatch.context() as patch:
            fault(patch)
            faulty = verdicts(paper)
    finally:
        if fault is four_rounds_too_many:
            forget_runs()
    assert [(sound[claim], faulty[claim]) for claim in spoiled] == [("reproduced", "differs")] * len(spoiled)
