"""Studies small enough to work by hand, or plain enough for queueing theory."""

import numpy as np

import cmsim
from cmsim.study.settings.files import set_path


def element(name="fast", per_byte="1us", **more):
    return {"name": name, "costs": {"aes-128": {"time_per_block": per_byte}}, **more}


def write_trace(folder, requests):
    """Each request is (microseconds, bytes, session)."""
    lines = [f"{time / 1e6:.12f},{size},{session}" for time, size, session in requests]
    (path := folder / "trace.csv").write_text("\n".join(["time,size,session", *lines]))
    return path


def poisson_trace(folder, erlangs, count, seed=0, mean_bytes=100):
    """Near-exponential sizes, and a session for each request."""
    rng = np.random.default_rng(seed)
    times = np.cumsum(rng.exponential(mean_bytes / erlangs, count))
    return write_trace(folder, zip(times, rng.geometric(1 / mean_bytes, count), range(count), strict=True))


def study_of(trace, system=None, **settings):
    """A byte takes 1 us, and nothing else takes any time unless `system` says so by its path."""
    nested = {}
    free = {"unit_bytes": "64KiB", "public_key.handshake": "0", "keystore.context_load": "0"}
    for path, value in (free | (system or {})).items():
        set_path(nested, path, value)
    plain = {"elements": [element()], "ciphers": ["aes-128"], "arrivals": {"spread": "none"}}
    return cmsim.Study(trace=trace, system=nested, **plain | settings)
