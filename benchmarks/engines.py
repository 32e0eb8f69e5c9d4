"""Measure the engines against plain SimPy and Ciw. Exits with 1 if a target is missed."""

import sys
import time
import tracemalloc
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

import baseline
import ciw_queue
from cmsim.engines.compiled import engine as compiled
from cmsim.engines.contract import FALL_BACK, SHORTEST, Hardware, SystemLimits
from cmsim.engines.reference import model
from cmsim.engines.statistics import Statistics
from cmsim.engines.workload import Protocol, Workload, prepare
from cmsim.support.jit import jit
from cmsim_traces.arrivals import Shaping
from cmsim_traces.loading import load_trace
from cmsim_traces.trace import Trace
from cmsim_traces.units import MICROSECOND, SECOND
from measuring import Check, conclude, one_core

ROUNDS = 4


class System(NamedTuple):
    processors: int
    block_time: int  # picoseconds for 8 bytes of 3DES, at the published cost
    limits: SystemLimits = SystemLimits()


LIGHT = System(4, 933_333)  # CryptoManiacs, as in the baseline
WIDE = System(64, LIGHT.block_time)
OVERLOADED = System(1, 1_884_800)  # an Alpha, offered twice what it can do
# Every option at once. Polling excludes batches, and one scheduling rule the others.
ALL_ON = System(
    4,
    LIGHT.block_time,
    SystemLimits(
        hosts=2, submit=2 * MICROSECOND, in_flight=32, has_cutoff=True, has_bus=True, bus_latency=MICROSECOND,
        inq=16, when_full=FALL_BACK, outq=16, batch=4, batch_timer=50 * MICROSECOND, shared_channel=True,
        keystore=4096, key_setup=10 * MICROSECOND, interleave=2, policy=SHORTEST,
    ),
)  # fmt: skip
ALL_PROTOCOL = Protocol(overhead=100, idle_timeout=75 * SECOND, resumed=0.5, mix=(3, 1))


def seconds_per_unit(workload: Workload, system: System, engine: str = "compiled") -> float:
    """CPU time, statistics included."""
    service = np.repeat([-(-size // 8) * system.block_time for size in workload.unit_sizes], 2)
    sizes, ciphers, on = (
        np.repeat(workload.unit_sizes, 2),
        int(workload.cipher.max()) + 1,
        system.limits != SystemLimits(),
    )
    hardware = Hardware(
        designs=np.arange(system.processors) % (1 + on),
        service=np.tile(service, (1 + on, ciphers, 1)),
        context_load=np.full(ciphers, 720_000),
        public_key_processors=0 if on else max(2, system.processors // 2),
        handshake=np.tile([3200 * MICROSECOND, (320 if on else 3200) * MICROSECOND], (1 + on, 1)),
        software=np.tile(2 * service, (ciphers, 1)),
        stays=sizes < 64,
        transfer=sizes * 1000,
        limits=system.limits,
    )
    start = time.thread_time()
    statistics = Statistics(workload, hardware, warmup=0)
    if engine == "simpy":
        deque(statistics.counting(model.simulate(workload, hardware)), maxlen=0)
    else:
        deque(compiled.replay(workload, hardware, statistics, logged=False), maxlen=0)
    return (time.thread_time() - start) / statistics.count("units")


@jit
def _read(requests: Any, service: Any) -> int:
    total = 0
    for request in requests:
        total += (
            request.arrival + request.session + request.successor + request.units + service[request.last_type]
        )
    return total


def floor_seconds_per_unit(workload: Workload) -> float:
    """A bare loop over the arrays that the engine reads."""
    service, start = np.arange(2 * len(workload.unit_sizes)), time.thread_time()
    _read(workload.requests, service)
    return (time.thread_time() - start) / int(workload.requests["units"].sum())


def best_times(trace: Trace, rounds: int) -> dict[str, float]:
    """The contestants take turns, so that a slow spell of the machine falls on them all."""
    whole, faster = (prepare(trace, Shaping(speedup=Fraction(it)), 1500) for it in (1, WIDE.processors // 4))
    window = prepare(trace, Shaping(duration=35 * SECOND), 1500)  # about as many requests as the baseline
    with_options, queue = prepare(trace, Shaping(), 1500, ALL_PROTOCOL), ciw_queue.workload()
    contestants: dict[str, Callable[[], float]] = {
        "baseline": baseline.seconds_per_unit,
        "compiled": lambda: seconds_per_unit(whole, LIGHT),
        "64 elements": lambda: seconds_per_unit(faster, WIDE),
        "overloaded": lambda: seconds_per_unit(whole, OVERLOADED),
        "all options": lambda: seconds_per_unit(with_options, ALL_ON),
        "floor": lambda: floor_seconds_per_unit(whole),
        "simpy": lambda: seconds_per_unit(window, LIGHT, "simpy"),
        "M/M/4": lambda: seconds_per_unit(queue, System(ciw_queue.SERVERS, ciw_queue.BLOCK_TIME)),
        "M/M/4, Ciw": lambda: ciw_queue.seconds_per_unit(queue),
    }
    with one_core():  # the first round may compile, so it does not count
        times = [{name: measure() for name, measure in contestants.items()} for _ in range(1 + rounds)][1:]
    return {name: min(each[name] for each in times) for name in contestants}


def simpy_peak_bytes(trace: Trace, seconds: int) -> int:
    """The clients are folded onto 500, so that a longer window adds only requests and units."""
    steady = replace(trace, session=trace.session % np.uint32(500))
    workload = prepare(steady, Shaping(duration=seconds * SECOND), 1500)
    tracemalloc.start()
    seconds_per_unit(workload, LIGHT, "simpy")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def main() -> int:
    trace = load_trace("wc98-peak")
    best, short, long = best_times(trace, ROUNDS), simpy_peak_bytes(trace, 5), simpy_peak_bytes(trace, 20)
    for name, seconds in best.items():
        print(f"{name:<12}{seconds * 1e9:>10,.1f} ns per unit")
    print(f"The compiled engine is {best['compiled'] / best['floor']:.0f} times the floor")
    print(f"SimPy engine's heap: {short / 1e6:.2f} MB on 5 s of traffic, {long / 1e6:.2f} MB on 20 s")
    return conclude(
        Check("compiled engine, times the baseline's speed", best["baseline"] / best["compiled"], ">=", 300),
        Check("the same with every option on", best["baseline"] / best["all options"], ">=", 80),
        Check("compiled engine, times Ciw's speed", best["M/M/4, Ciw"] / best["M/M/4"], ">=", 800),
        Check("64 elements, times the cost of 4", best["64 elements"] / best["compiled"], "<=", 1.5),
        Check("overloaded point, times a light one's cost", best["overloaded"] / best["compiled"], "<=", 2),
        Check("SimPy engine, times the baseline's speed", best["baseline"] / best["simpy"], ">=", 1),
        Check("SimPy engine's heap, growth on 4 times the units", long / short, "<=", 1.2),
    )


if __name__ == "__main__":
    sys.exit(main())
