"""The worst window, from each engine and from each way of counting."""

import random
import tracemalloc
from fractions import Fraction

import numpy as np
import pytest

from cmsim.engines.compiled import engine as compiled
from cmsim.engines.contract import COMPLETION
from cmsim.engines.reference import model
from cmsim.engines.statistics import Statistics
from cmsim.engines.windows import DelayWindows, Windowed
from engines.support import workload_of
from engines.test_limits_agree import random_system


@pytest.mark.parametrize("seed", range(40))
def test_both_engines_find_the_same_worst_windows(seed):
    source = random.Random(seed)
    workload, hardware = random_system(source)
    length = source.choice((7, 50))
    measure = source.choice(("unit_delay", "request_delay"))
    quantities = [Windowed(measure, percent, length) for percent in (None, Fraction(75), Fraction(100))]
    if seed % 2:
        quantities += [Windowed("utilization", None, length), Windowed("drops", None, length)]
    reference = Statistics(workload, hardware, 0, quantities)
    list(reference.counting(model.simulate(workload, hardware)))
    fast = Statistics(workload, hardware, 0, quantities)
    list(compiled.replay(workload, hardware, fast, logged=False))
    assert [fast.worst(it) for it in quantities] == [reference.worst(it) for it in quantities]


def test_memory_does_not_grow_with_the_requests():
    """Were each window's histogram kept, ten times the windows would take ten times the memory."""

    def peak_bytes(windows):
        count = 1000 * windows
        workload = workload_of("network", np.arange(count), 1, 0)
        rows = np.zeros(1000, COMPLETION)
        rows["last"] = True
        tracemalloc.start()
        tally = DelayWindows(Windowed("request_delay", Fraction(99), 1000), workload, 0)
        for window in range(windows):
            rows["arrival"] = 1000 * window + np.arange(1000)
            rows["finished"] = rows["arrival"] + (window + 1) * np.arange(1, 1001) ** 2
            tally.add(rows)
        assert tally.worst().value == pytest.approx(windows * 990**2, rel=0.008)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    peak_bytes(2)  # compiles
    assert peak_bytes(1000) < 1.2 * peak_bytes(100)
