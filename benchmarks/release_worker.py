"""Replays cases for release.py on the compiled engine of the checkout that its argument names.

It reads pickled cases from standard input, and answers each with its CPU time per unit and its fingerprint.
None in place of a case repeats the last one.
"""

import os
import pickle
import sys
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple


class Layout(NamedTuple):
    """Where a commit keeps the engine."""

    engine: str  # the module with `replay`
    shared: str  # the package with `contract`, `statistics` and `workload`
    limits: str  # the class in `contract`


PRESENT = Layout("cmsim.engines.compiled.engine", "cmsim.engines", "SystemLimits")
FIRST_RELEASE = Layout("cmsim.replay.engine", "cmsim.system", "Limits")

Fields = dict[str, object]
Replay = Callable[[], tuple[float, int]]


def prepared(
    layout: Layout, *, trace: str, unit_bytes: int, protocol: Fields, tables: Fields, limits: Fields
) -> Replay:
    """A function that times one replay. Loading the trace and cutting it into units are left out."""
    engine = resolve_name(layout.engine)
    contract = resolve_name(f"{layout.shared}.contract")
    workloads = resolve_name(f"{layout.shared}.workload")
    new_statistics = resolve_name(f"{layout.shared}.statistics:Statistics")
    load_trace = resolve_name("cmsim_traces.loading:load_trace")
    shaping = resolve_name("cmsim_traces.arrivals:Shaping")()

    workload = workloads.prepare(load_trace(trace), shaping, unit_bytes, workloads.Protocol(**protocol))
    hardware = contract.Hardware(**tables, limits=getattr(contract, layout.limits)(**limits))

    def replay() -> tuple[float, int]:
        start = time.thread_time()
        statistics = new_statistics(workload, hardware, 0)
        deque(engine.replay(workload, hardware, statistics, logged=False), maxlen=0)
        return (time.thread_time() - start) / statistics.count("units"), statistics.fingerprint

    return replay


def main(checkout: Path) -> None:
    sys.path[:0] = [str(checkout / "simcore"), str(checkout / "traces")]  # before any installed cmsim
    layout = PRESENT if (checkout / "simcore/cmsim/engines").is_dir() else FIRST_RELEASE
    with os.fdopen(sys.stdin.fileno(), "rb") as orders:
        while orders.peek():
            case = pickle.load(orders)
            if case is not None:
                replay = prepared(layout, **case)
            pickle.dump(replay(), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
