"""Loaded by the tests' workers. It records what they do, and holds or crashes the points a test names."""

import json
import os
import signal
import time
from pathlib import Path

from cmsim_services.jobs import worker

FOLDER = Path(os.environ["PROBE_FOLDER"])


def record(event, **details):
    with (FOLDER / "events").open("a") as events:
        events.write(json.dumps({"event": event, "pid": os.getpid(), **details}) + "\n")


def dask_setup(dask_worker):
    real_run, real_receive = worker.run_point, worker.receive_trace

    def run_point(workloads, task, *rest, **options):
        seed = task.system.traffic.shaping.seed
        record("start", seed=seed, processors=task.processors)
        point = f"{seed}-{task.processors}"
        if (FOLDER / f"crash-{point}").exists():
            os.kill(os.getpid(), signal.SIGKILL)
        while (FOLDER / f"hold-{point}").exists() and dask_worker.status.name == "running":
            time.sleep(0.02)
        try:
            return real_run(workloads, task, *rest, **options)
        finally:
            record("end", seed=seed, processors=task.processors)

    def receive_trace(hash, parquet):
        record("trace", hash=hash)
        real_receive(hash, parquet)

    worker.run_point, worker.receive_trace = run_point, receive_trace
