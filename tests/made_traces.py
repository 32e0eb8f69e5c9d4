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


# Made up, in the layout of `openssl speed`: 400 ns and 0.25 ns a byte.
SPEED_OUTPUT = f"""version: 3.0.11
type             16 bytes     64 bytes    256 bytes   1024 bytes   8192 bytes  16384 bytes
AES-128-GCM {"".join(f"{1e6 * n / (400 + n / 4):12.2f}k" for n in (16, 64, 256, 1024, 8192, 16384))}
                  sign    verify    sign/s verify/s
rsa 2048 bits 0.000500s 0.000020s   2000.0  50000.0
                              sign    verify    sign/s verify/s
 256 bits ecdsa (nistp256)   0.0000s   0.0001s  40000.0  12000.0
                              op      op/s
 253 bits ecdh (X25519)   0.0001s  20000.0
"""
