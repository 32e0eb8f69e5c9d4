"""Measure the service's scaling, overhead, cancelling and reads. Exits with 1 if a target is missed."""

import argparse
import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from cmsim.client import Client
from cmsim.client.resources import ACTIVE
from cmsim.study.run.threads import cores
from cmsim.study.settings.spec import Study
from measuring import Check, conclude

CMSIM = [sys.executable, "-m", "cmsim_services"]
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("CMSIM_")}
PATIENCE_SECONDS = 600
_seeds = itertools.count(1)


def study_of(**settings: object) -> Study:
    """Each has a seed of its own, so that no stored point is reused."""
    return Study(ciphers="3des", costs="published", seed=next(_seeds), **settings)


def long_points() -> Study:
    """Small units make a point long without making its trace slow to generate."""
    return study_of(trace="disk-array", processors="5-8", system={"unit_bytes": "8B"})


@contextmanager
def serving(workers: int) -> Iterator[tuple[Client, str]]:
    """A server whose workers have compiled the engine, and the id of a tiny trace that it stores."""
    with tempfile.TemporaryDirectory() as home:
        env = ENVIRONMENT | {"CMSIM_HOME": home, "CMSIM_WORKERS": str(workers)}
        with subprocess.Popen([*CMSIM, "serve", "--port", "0"], env=env, stdout=subprocess.PIPE) as server:
            try:
                if not server.stdout or not (banner := server.stdout.readline()):
                    sys.exit("cmsim serve did not start")
                with Client(banner.split()[-1].decode()) as client:
                    file = Path(home, "tiny.csv")
                    file.write_text("time,session,bytes\n" + "".join(f"{n},{n % 7},900\n" for n in range(99)))
                    tiny = client.upload_trace(file).id
                    for study in (study_of(trace=tiny), long_points()):  # each kind of trace has its own loop
                        seconds_on(client, study)
                    yield client, tiny
            finally:
                server.terminate()


def finish(client: Client, id: str) -> None:
    """Polls faster than `Client.wait` only while that could matter to a timing."""
    started = time.perf_counter()
    while (job := client.study(id)).status in ACTIVE and time.perf_counter() - started < 1:
        time.sleep(0.02)
    if job.status != "succeeded" and (job := client.wait(id, timeout=PATIENCE_SECONDS)).status != "succeeded":
        sys.exit(f"a study {job.status}: {job.failures}")


def seconds_on(client: Client, study: Study) -> float:
    start = time.perf_counter()
    finish(client, client.submit(study).id)
    return time.perf_counter() - start


def seconds_of_command(study: Study) -> float:
    with tempfile.TemporaryDirectory() as home:
        (file := Path(home, "study.yaml")).write_text(study.to_yaml())
        command = [*CMSIM, "study", str(file), "--jobs", "2", "--json"]
        start = time.perf_counter()
        subprocess.run(command, env=ENVIRONMENT | {"CMSIM_HOME": home}, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start


def cancel_seconds(client: Client, tiny: str) -> float:
    """From cancelling a point of minutes on the only worker until a study that waits behind it has ended."""
    huge = client.submit(study_of(trace="wc98-peak", processors=4, engine="simpy")).id
    time.sleep(5)  # the API does not show when the worker has generated the trace and begun to simulate
    waiting = client.submit(study_of(trace=tiny, processors=1)).id
    start = time.perf_counter()
    client.cancel(huge)
    finish(client, waiting)
    return time.perf_counter() - start


def read_seconds(client: Client) -> float:
    time.sleep(0.02)
    start = time.perf_counter()
    client.studies(limit=20)
    return time.perf_counter() - start


def reads_under_load(client: Client, tiny: str) -> tuple[list[float], list[float], float]:
    """The times of reads during 200 studies from 20 clients and after them, and the time of the studies."""

    def work(studies: list[Study]) -> None:
        with Client(client.url) as own:
            for id in [own.submit(study).id for study in studies]:
                if own.wait(id, timeout=PATIENCE_SECONDS).status != "succeeded":
                    sys.exit(f"study {id} did not succeed")

    shares = [[study_of(trace=tiny, processors=1) for _ in range(10)] for _ in range(20)]
    busy, start = [], time.perf_counter()
    with ThreadPoolExecutor(len(shares)) as clients:
        batches = [clients.submit(work, share) for share in shares]
        while not all(batch.done() for batch in batches):
            busy.append(read_seconds(client))
    seconds = time.perf_counter() - start
    for batch in batches:
        batch.result()
    return busy, [read_seconds(client) for _ in range(50)], seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4, help="timings of which the best counts (default: 4)")
    rounds = range(parser.parse_args().rounds)
    if not rounds:
        parser.error("--rounds must be at least 1")
    if cores() < 2:
        parser.error("comparing 2 workers with 1 needs 2 cores")

    with serving(1) as (single, tiny), serving(2) as (client, other_tiny):
        # The three take turns, because a shared machine's speed drifts.
        timings = [
            (
                seconds_on(single, long_points()),
                seconds_on(client, long_points()),
                seconds_of_command(long_points()),
            )
            for _ in rounds
        ]
        one, two, command = map(min, zip(*timings, strict=True))
        cancel = cancel_seconds(single, tiny)
        busy, idle, many = reads_under_load(client, other_tiny)

    usual, at_rest = statistics.median(busy), statistics.median(idle)
    print(
        f"Long points: {one:.1f} s on 1 worker, {two:.1f} s on 2, {command:.1f} s with cmsim study --jobs 2"
    )
    print(f"200 studies from 20 clients took {many:.1f} s")
    print(
        f"A read took {at_rest * 1e3:.0f} ms at rest; during them the median of {len(busy)} was "
        f"{usual * 1e3:.0f} ms, {usual / at_rest:.1f} times as long, and the slowest {max(busy) * 1e3:.0f} ms"
    )
    checks = [
        Check("2 workers, times the speed of 1", one / two, ">=", 1.7),
        Check("2 workers, times the cost of cmsim study", two / command, "<=", 1.2),
        Check("seconds from a cancel to the next study's end", cancel, "<", 3),
        Check("median read under load, times one at rest", usual / at_rest, "<=", 20),
    ]
    return conclude(*checks)


if __name__ == "__main__":
    sys.exit(main())
