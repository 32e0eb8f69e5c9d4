"""The speed baseline: the web model as anyone would first write it in SimPy. Do not tune it."""

import random
import time
from collections.abc import Generator

import simpy

Process = Generator[simpy.Event, object, None]

HANDSHAKE_SECONDS = 3.2e-3
PACKET_BYTES = 1500
BYTES_PER_SECOND = 8.57e6  # 3DES on a CryptoManiac
REQUESTS_PER_SECOND = 1973
CLIENTS = 3000


def seconds_per_unit(requests: int = 60_000, processors: int = 4) -> float:
    """The baseline's CPU time for each unit, which a busy machine disturbs less than the wall clock."""
    rng = random.Random(1)
    env = simpy.Environment()
    elements = simpy.Resource(env, processors)
    public_key = simpy.Resource(env, 2)
    sessions: dict[int, simpy.Resource] = {}
    units = 0

    def request(session: int, size: int) -> Process:
        nonlocal units
        new = session not in sessions
        if new:
            sessions[session] = simpy.Resource(env, 1)
        with sessions[session].request() as turn:
            yield turn
            if new:
                with public_key.request() as slot:
                    yield slot
                    yield env.timeout(HANDSHAKE_SECONDS)
            for sent in range(0, size, PACKET_BYTES):
                with elements.request() as slot:
                    yield slot
                    yield env.timeout(min(PACKET_BYTES, size - sent) / BYTES_PER_SECOND)
                units += 1

    def source() -> Process:
        for _ in range(requests):
            yield env.timeout(rng.expovariate(REQUESTS_PER_SECOND))
            session = rng.randrange(CLIENTS)
            size = 1 + int(rng.lognormvariate(7.1, 1.6))
            env.process(request(session, size))

    env.process(source())
    start = time.thread_time()
    env.run()
    return (time.thread_time() - start) / units


if __name__ == "__main__":
    print(seconds_per_unit())
