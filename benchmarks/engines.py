"""Measure the engines against the plain SimPy baseline. Exits with 1 if a target is missed."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

import baseline
from cmsim.replay import engine as compiled
from cmsim.system import model
from cmsim.system.contract import FALL_BACK, SHORTEST, Hardware, Limits
from cmsim.system.statistics import Statistics
from cmsim.system.workload import Protocol, Workload, prepare
from cmsim_traces.arrivals import Shaping
from cmsim_traces.loading import load_trace
from cmsim_traces.trace import Trace
from cmsim_traces.units import MICROSECOND, SECOND
from measuring import Check, one_core

POINT = "study --trace wc98-peak --cipher 3des --element cm-4wc --processors 4 --json"


class System(NamedTuple):
    processors: int
    block_time: int  # picoseconds for 8 bytes of 3DES, at the published cost
    limits: Limits = Limits()


LIGHT = System(4, 933_333)  # CryptoManiacs, as in the baseline
OVERLOADED = System(1, 1_884_800)  # an Alpha, offered twice what it can do
# Every option at once. Polling excludes batches, and one scheduling rule the others.
ALL_ON = System(
    4,
    LIGHT.block_time,
    Limits(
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
        system.limits != Limits(),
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


def best_times(trace: Trace, whole: Workload, rounds: int) -> dict[str, float]:
    """The contestants take turns, so that a slow spell of the machine falls on them all."""
    window = prepare(trace, Shaping(duration=35 * SECOND), 1500)  # about as many requests as the baseline
    seconds_per_unit(window, LIGHT)  # compile before timing
    with_options = prepare(trace, Shaping(), 1500, ALL_PROTOCOL)
    contestants: dict[str, Callable[[], float]] = {
        "baseline": baseline.seconds_per_unit,
        "compiled": lambda: seconds_per_unit(whole, LIGHT),
        "overloaded": lambda: seconds_per_unit(whole, OVERLOADED),
        "all options": lambda: seconds_per_unit(with_options, ALL_ON),
        "simpy": lambda: seconds_per_unit(window, LIGHT, "simpy"),
    }
    with one_core():
        times = [{name: measure() for name, measure in contestants.items()} for _ in range(rounds)]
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


def first_run(*arguments: str) -> tuple[float, float]:
    """Wall seconds and peak MB of a cmsim command that starts with nothing cached, and so has to compile."""
    command = [sys.executable, "-m", "cmsim_services", *arguments]
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        child = subprocess.Popen(
            command, env=os.environ | {"XDG_CACHE_HOME": home}, stdout=output, stderr=output
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            output.seek(0)
            sys.exit(f"cmsim {' '.join(arguments)} failed:\n{output.read()}")
        return time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="timings of which the best counts (default: 5)")
    parser.add_argument("--no-demo", action="store_true", help="leave out the demo, which takes the longest")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")

    # First, because a child's peak memory starts from its parent's.
    point_seconds, point_megabytes = first_run(*POINT.split())
    trace = load_trace("wc98-peak")
    whole = prepare(trace, Shaping(), 1500)
    units = int(whole.requests["units"].sum())
    best = best_times(trace, whole, options.rounds)
    short, long = simpy_peak_bytes(trace, 5), simpy_peak_bytes(trace, 20)
    for name, seconds in best.items():
        print(f"{name:<12}{seconds * 1e9:>10,.1f} ns per unit")
    print(f"SimPy engine's heap: {short / 1e6:.2f} MB on 5 s of traffic, {long / 1e6:.2f} MB on 20 s")
    print(f"A wc98-peak (synthetic) point has {units:,} units; its first run took {point_seconds:.1f} s")
    checks = [
        Check("compiled engine, times the baseline's speed", best["baseline"] / best["compiled"], ">=", 200),
        Check("the same with every option on", best["baseline"] / best["all options"], ">=", 80),
        Check("SimPy engine, times the baseline's speed", best["baseline"] / best["simpy"], ">=", 1),
        Check("overloaded point, times a light one's cost", best["overloaded"] / best["compiled"], "<=", 2),
        Check("peak memory of a whole point, MB", point_megabytes, "<", 600),
        Check("SimPy engine's heap, growth on 4 times the units", long / short, "<=", 1.2),
    ]
    if not options.no_demo:
        with tempfile.TemporaryDirectory() as folder:
            demo, _ = first_run("demo", "--out", folder)
        plain = best["baseline"] * units
        print(
            f"The demo took {demo:.0f} s; the baseline would need {plain:.0f} s for one web point", flush=True
        )
        checks.append(Check("whole demo, over one web point of the baseline", demo / plain, "<", 1))
    print("", *checks, sep="\n")
    return 0 if all(check.met for check in checks) else 1


if __name__ == "__main__":
    sys.exit(main())
