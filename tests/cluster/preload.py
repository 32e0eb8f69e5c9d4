"""Loaded by the tests' workers. It records what they do, and holds or crashes the points a test names."""

import json
import os
import signal
import time
from pathlib import Path

from cmsim_services.jobs import replaying, worker
from cmsim_services.jobs.kinds import study

FOLDER = Path(os.environ["PROBE_FOLDER"])


def record(event, **details):
    with (FOLDER / "events").open("a") as events:
        events.write(json.dumps({"event": event, "pid": os.getpid(), **details}) + "\n")


def dask_setup(dask_worker):
    real_turn = worker._take_turn
    real_work_of = worker._work_of
    real_run = study.run_point
    real_receive = replaying.receive_trace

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

    def work_of(order):
        # Like compiled code, this does not look whether it was cancelled.
        while (FOLDER / f"hold-{order.kind}").exists() and dask_worker.status.name == "running":
            time.sleep(0.02)
        return real_work_of(order)

    def take_turn(order):
        steps = len(order.pause.steps) if order.pause else 0
        record("turn", kind=order.kind, id=order.id, steps=steps, has_spec=order.job_spec.text is not None)
        reply = real_turn(order)
        if isinstance(reply, dict):
            record("output", kind=order.kind, id=order.id)
        return reply

    worker._take_turn = take_turn
    worker._work_of = work_of
    worker._TURN_SECONDS = 0  # so that even short work pauses
    study.run_point = run_point
    replaying.receive_trace = receive_trace
