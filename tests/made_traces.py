"""Small traces that tests make."""

import random
import struct


def csv_trace(path, rows):
    path.write_text(
        "time,session,bytes\n" + "".join(f"{time},{session},{size}\n" for time, session, size in rows)
    )
    return path


def wc98_bytes(requests=2000, seconds=10, clients=50, seed=0):
    rng = random.Random(seed)
    times = sorted(899_240_681 + rng.randrange(seconds) for _ in range(requests))
    return b"".join(
        struct.pack(">IIIIBBBB", time, rng.randrange(clients), 1, rng.randrange(20_000), 0, 2, 1, 33)
        for time in times
    )


def wc98_trace(path, **shape):
    path.write_bytes(wc98_bytes(**shape))
    return path
