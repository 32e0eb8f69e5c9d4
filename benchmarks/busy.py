"""Measure a server's answers during an upload, an export and an analysis. Exits with 1 on a missed target."""

import argparse
import gzip
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cmsim.client import Client
from cmsim.client.resources import ACTIVE
from measuring import Check, conclude
from service import finish, seconds_on, serving, study_of

Probes = Mapping[str, Callable[[], object]]
Timings = dict[str, list[float]]


def write_upload(file: Path, rows: int) -> None:
    """A gzipped CSV, which is the slowest format to read."""
    with gzip.open(file, "wt", compresslevel=1) as text:
        text.write("time,session,bytes\n")
        text.writelines(f"{row / 1000},{row * 7919 % 50_000},{row * 613 % 9000 + 1}\n" for row in range(rows))


def time_in_turns(probes: Probes, seconds: float) -> Timings:
    timings: Timings = {name: [] for name in probes}
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        for name, probe in probes.items():
            time.sleep(0.05)
            start = time.perf_counter()
            probe()
            timings[name].append(time.perf_counter() - start)
    return timings


def repeat(url: str, work: Callable[[Client], object], stop: threading.Event) -> None:
    """Be another user, who asks for the same heavy work again as soon as it is done."""
    with Client(url) as client:
        while not stop.is_set():
            work(client)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=5_000_000, help="of the upload (default: 5 million)")
    parser.add_argument("--seconds", type=float, default=30, help="of timing under load (default: 30)")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, serving(1) as (client, tiny):
        upload = Path(folder, "large.csv.gz")
        write_upload(upload, arguments.rows)
        exported = client.submit(study_of(trace="wc98-peak", processors=4)).id
        finish(client, exported)
        (point,) = client.points(exported)

        estimated = study_of(trace="disk-array")
        probes = {"/health": client.health, "an estimate": lambda: client.estimate(estimated)}
        client.estimate(estimated)  # the first one generates the workload
        at_rest = time_in_turns(probes, arguments.seconds / 6)

        analysis = client.analyze("dcache", bytes="1MiB").id
        heavy_work: list[Callable[[Client], object]] = [
            lambda other: other.upload_trace(upload),
            lambda other: other.request_records(exported, point.id),
        ]
        stop = threading.Event()
        with ThreadPoolExecutor(len(heavy_work)) as threads:
            users = [threads.submit(repeat, client.url, work, stop) for work in heavy_work]
            try:
                under_load = time_in_turns(probes, arguments.seconds)
                study_seconds = [seconds_on(client, study_of(trace=tiny, processors=1)) for _ in range(3)]
                if client.analysis(analysis).status not in ACTIVE:
                    sys.exit("the analysis ended before the timing did")
                client.cancel_job(analysis)
            finally:
                stop.set()
        for user in users:
            user.result()

    checks = []
    for name, timings in under_load.items():
        usual = statistics.median(at_rest[name])
        print(
            f"{name} took {usual * 1e3:.1f} ms at rest; under load the median of {len(timings)} was "
            f"{statistics.median(timings) * 1e3:.1f} ms, and the slowest {max(timings) * 1e3:.1f} ms"
        )
        checks.append(Check(f"{name} at its slowest, times that at rest", max(timings) / usual, "<=", 20))
    return conclude(*checks, Check("seconds for a one-point study, at worst", max(study_seconds), "<", 10))


if __name__ == "__main__":
    sys.exit(main())
