"""Write two synthetic days of a web server with one core: for each, an access log and its CPU use.

The server is made up, and a "day" lasts one minute. Its costs are known, so a fit can be checked.
Unlike nginx's, its response times are in microseconds, and include the handshake and the wait for the core.
"""

import heapq
import json
import random
from pathlib import Path

# Seconds of CPU time.
FULL_HANDSHAKE = 900e-6
RESUMED_HANDSHAKE = 450e-6
REQUEST = 40e-6
BYTE = 1e-9
IDLE_BASE = 0.02  # a second

STARTS = {"monday": 1_780_315_200, "tuesday": 1_780_401_600}  # noon UTC on 1 and 2 June 2026
SECONDS = 60
SPELL = 3  # seconds, after which the traffic changes


def visits(source):
    """Each connection's start, whether it resumes a session, and the sizes of its responses."""
    for spell in range(0, SECONDS, SPELL):
        most_requests = source.randint(1, 12)
        log_size = source.uniform(7.5, 10.5)
        resumed_share = source.uniform(0, 0.8)
        for _ in range(SPELL * source.randint(100, 500)):
            count = source.randint(1, most_requests)
            sizes = [round(source.lognormvariate(log_size, 0.8)) for _ in range(count)]
            yield source.uniform(spell, spell + SPELL), source.random() < resumed_share, sizes


def serve(source):
    """Run the day on one core, in order of readiness. Gives the log entries, and CPU time by second."""
    speeds = [source.gauss(1, 0.03) for _ in range(SECONDS + SPELL)]  # no real machine is steady
    used = [IDLE_BASE] * len(speeds)
    entries = []
    # A step is a connection's handshake (turn 0), or one of its requests.
    steps = [(start, number, 0, start, *visit) for number, (start, *visit) in enumerate(visits(source))]
    heapq.heapify(steps)
    now = 0
    while steps:
        ready, connection, turn, arrival, resumed, sizes = heapq.heappop(steps)
        now = max(now, ready)
        handshake = RESUMED_HANDSHAKE if resumed else FULL_HANDSHAKE
        work = (REQUEST + BYTE * sizes[turn - 1] if turn else handshake) * speeds[int(now)]
        used[int(now)] += work
        now += work
        if turn:
            entries.append((now, now - arrival, connection, turn, resumed, sizes[turn - 1]))
            arrival = now + source.expovariate(20)
        if turn < len(sizes):
            heapq.heappush(steps, (max(now, arrival), connection, turn + 1, arrival, resumed, sizes))
    return entries, used[:SECONDS]


def log_line(start, end, duration, connection, turn, resumed, size):
    """A JSON line with the names of nginx's variables."""
    fields = {
        "msec": f"{start + end:.6f}",
        "request_time": f"{duration:.6f}",
        "remote_addr": f"192.0.2.{connection % 250}",
        "connection": connection,
        "connection_requests": turn,
        "ssl_session_reused": "r" if resumed else ".",
        "body_bytes_sent": size,
    }
    return json.dumps(fields) + "\n"


for day, start in STARTS.items():
    entries, used = serve(random.Random(day))
    Path(f"synthetic-{day}.log").write_text("".join(log_line(start, *entry) for entry in entries))
    rows = (f"{start + second},{sum(used[:second]):.2f}\n" for second in range(SECONDS + 1))
    Path(f"synthetic-{day}-cpu.csv").write_text("time,cpu_seconds\n" + "".join(rows))
