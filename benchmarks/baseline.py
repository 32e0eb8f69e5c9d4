"""The speed baseline: the web model as anyone would first write it in SimPy. Do not tune it."""

import random
import time
from collections.abc import Generator

import simpy

Process = Generator[simpy.Event, object, None]


def seconds_per_unit(requests: int = 60_000, processors: int = 4) -> float:
    """In CPU time, which a busy machine disturbs less than it does the wall clock."""
    rng, env, units = random.Random(1), simpy.Environment(), 0
    elements, public_key = simpy.Resource(env, processors), simpy.Resource(env, 2)
    sessions: dict[int, simpy.Resource] = {}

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
                    yield env.timeout(3.2e-3)
            for sent in range(0, size, 1500):
                with elements.request() as slot:
                    yield slot
                    yield env.timeout(min(1500, size - sent) / 8.57e6)
                units += 1

    def source() -> Process:
        for _ in range(requests):
            yield env.timeout(rng.expovariate(1973))
            env.process(request(rng.randrange(3000), 1 + int(rng.lognormvariate(7.1, 1.6))))

    env.process(source())
    start = time.thread_time()
    env.run()
    return (time.thread_time() - start) / units


if __name__ == "__main__":
    print(seconds_per_unit())
