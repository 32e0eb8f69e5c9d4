"""Synthetic servers whose costs are known: their logs, and the CPU time that those costs add up to."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

START = 1_780_315_200  # 2026-06-01 12:00:00 UTC
HEADERS = 300  # bytes, which a server sends with every response and its log leaves out
LOG_FORMAT = (
    "$remote_addr $msec $request_time $connection $connection_requests $ssl_session_reused $body_bytes_sent"
)
COSTS_US = {"handshake": 750, "resumed_handshake": 300, "request": 34, "byte": 0.001, "idle": 20_000}


class Phase(NamedTuple):
    connections: float  # a second
    requests: int  # a connection
    size: int
    resumed: float = 0


def varied(rng, count=30):
    return [
        Phase(rng.uniform(10, 60), rng.integers(1, 12), rng.integers(500, 90_000), rng.uniform(0, 0.8))
        for _ in range(count)
    ]


@dataclass
class Server:
    time: np.ndarray  # seconds from START
    connection: np.ndarray
    turn: np.ndarray  # from 1, within its connection
    resumed: np.ndarray
    size: np.ndarray

    @classmethod
    def of(cls, phases, rng, seconds=10):
        rows = []
        connections = 0
        for number, phase in enumerate(phases):
            count = rng.poisson(phase.connections * seconds)
            turn = np.tile(np.arange(phase.requests), count)
            opened = np.repeat(rng.uniform(0, seconds, count), phase.requests) + number * seconds
            resumed = np.repeat(rng.random(count) < phase.resumed, phase.requests)
            connection = np.repeat(np.arange(count), phase.requests) + connections
            rows.append(
                [opened + 0.002 * turn, connection, turn + 1, resumed, np.full(len(turn), phase.size)]
            )
            connections += count
        time, *others = np.concatenate(rows, axis=1)
        order = np.argsort(time, kind="stable")
        return cls(time[order].round(3), *(column[order].astype(np.int64) for column in others))

    def work_us(self, costs=COSTS_US):
        handshake = np.where(self.resumed, costs["resumed_handshake"], costs["handshake"])
        return (self.turn == 1) * handshake + costs["request"] + (self.size + HEADERS) * costs["byte"]

    def cpu_seconds(self, times, costs=COSTS_US):
        """The CPU time between each two of the times."""
        so_far = np.append(0, np.cumsum(self.work_us(costs)))[np.searchsorted(self.time, times)]
        return np.diff(so_far + costs["idle"] * times) / 1e6

    def every(self, step):
        return np.arange(0, self.time[-1], step) + 0.0005  # between two of the log's milliseconds

    def write_log(self, path, response_seconds=0):
        responses = np.broadcast_to(response_seconds, self.time.shape)
        rows = zip(self.time, responses, self.connection, self.turn, self.resumed, self.size, strict=True)
        lines = (
            f"10.0.0.1 {START + time + response:.6f} {response:.6f} "
            f"{connection} {turn} {'.r'[resumed]} {size}\n"
            for time, response, connection, turn, resumed, size in rows
        )
        path.write_text("".join(lines))
        return path

    def write_plain_log(self, path):
        """As a CSV, which says nothing of openings, resumption or response times."""
        rows = zip(self.time, self.connection, self.size, strict=True)
        lines = (f"{START + time:.3f},{connection},{size}\n" for time, connection, size in rows)
        path.write_text("time,session,bytes\n" + "".join(lines))
        return path


def cpu_csv(times, used):
    totals = 1234.5 + np.append(0, np.cumsum(used))
    rows = (f"{START + time:.4f},{total:.6f}\n" for time, total in zip(times, totals, strict=True))
    return "time,cpu_seconds\n" + "".join(rows)


def drifting(rng, count, *, spread=0.05, memory=20):
    """Factors about 1 for a machine's speed, which takes about `memory` samples to forget its past."""
    kept = np.exp(-1 / memory)
    drift = [rng.normal(0, spread)]
    for step in rng.normal(0, spread * np.sqrt(1 - kept**2), count - 1):
        drift.append(kept * drift[-1] + step)
    return 1 + np.array(drift) + rng.normal(0, spread / 2, count)
