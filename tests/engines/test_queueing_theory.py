"""Mean waits against closed forms. The compiled engine affords long runs, and the SimPy one equals it."""

from math import factorial

import numpy as np
import pytest

from cmsim.engines.compiled.engine import simulate
from engines.support import hardware_for, run, workload_of

COUNT, BATCHES = 400_000, 40
SERVICE = 10**9


def poisson_times(rng, erlangs):
    return np.cumsum(rng.exponential(SERVICE / erlangs, COUNT)).astype(np.int64)


def assert_mean(waits, expected):
    """Neighbouring waits are correlated, so the error comes from the means of long batches."""
    means = waits.reshape(BATCHES, -1).mean(axis=1)
    error = means.std(ddof=1) / BATCHES**0.5
    assert error < 0.03 * expected, "too noisy to show anything"
    assert abs(means.mean() - expected) < 4 * error


def md1_wait(load):
    return load * SERVICE / (2 * (1 - load))


@pytest.mark.parametrize("load", [0.3, 0.8])
def test_one_element_is_md1(load):
    workload = workload_of("disk", poisson_times(np.random.default_rng(1), load), 512, 0)
    rows, _ = run(simulate, workload, hardware_for(workload, lambda *_: SERVICE))
    assert_mean(rows["started"] - rows["entered"], md1_wait(load))


def test_one_public_key_processor_is_md1():
    workload = workload_of("network", poisson_times(np.random.default_rng(2), 0.6), 1, np.arange(COUNT))
    rows, _ = run(simulate, workload, hardware_for(workload, lambda *_: 1, handshake=SERVICE))
    assert_mean(rows["entered"] - rows["arrival"] - SERVICE, md1_wait(0.6))


@pytest.mark.parametrize(
    ("kind", "processors", "load"), [("disk", 1, 0.5), ("disk", 3, 0.7), ("network", 5, 0.6)]
)
def test_elements_are_mmc(kind, processors, load):
    rng, erlangs, mean_bytes = np.random.default_rng(3), processors * load, 2000
    sizes = rng.geometric(1 / mean_bytes, COUNT)
    workload = workload_of(kind, poisson_times(rng, erlangs), sizes, np.arange(COUNT), unit_bytes=2**20)
    hardware = hardware_for(workload, lambda size, _: size * SERVICE // mean_bytes, processors)
    rows, _ = run(simulate, workload, hardware)
    all_busy = erlangs**processors / factorial(processors) / (1 - load)
    erlang_c = all_busy / (all_busy + sum(erlangs**k / factorial(k) for k in range(processors)))
    assert_mean(rows["started"] - rows["entered"], erlang_c * SERVICE / (processors - erlangs))
