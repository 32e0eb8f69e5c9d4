"""A point that a server reuses equals a fresh one."""

import random

import pytest

import cmsim
from api.support import finished, new_trace
from cmsim_traces.loading import load_trace
from cmsim_traces.parquet import parquet_of

# Changes that leave the simulated system alone, or nearly, but not all that a point holds.
CHANGES = [
    {"goal": "request_delay.p99.9 <= 5ms"},
    {"goal": "request_delay.p99 <= 1ms"},
    {"goal": "request_delay.p99 <= 50ms"},
    {"goal": "unit_delay.mean <= 1ms per 2s and utilization <= 1% per 1s"},
    {"goal": "unit_delay.mean <= 1us"},
    {"system": {"sessions": {"mix": {"3des": 1}}}},
    {"system": {"sessions": {"mix": {"3des": 5}}}},
    {"system": {"sessions": {"at_start": "steady"}}},
    {"system": {"public_key": {"handshake": "3.2ms"}}},
    {"sweep": {"seed": [0]}},
    {"warmup": "auto"},
    {"engine": "compiled"},
]


def assert_as_fresh(server, settings, local_trace):
    served = server.client.result(finished(server, settings).id)
    fresh = cmsim.run(cmsim.Study(**settings | {"trace": local_trace}))
    assert served.points == fresh.points, settings
    assert served.answers == fresh.answers, settings


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_whatever_came_before(server, seed):
    trace = new_trace()
    plain = {"ciphers": ["3des"], "processors": 1, "costs": "published", "engine": "simpy"}
    plain["trace"] = server.client.upload_trace(trace).id
    for change in random.Random(seed).sample([{}, *CHANGES], len(CHANGES) + 1):
        assert_as_fresh(server, plain | change, trace)


def test_a_built_in_workload_after_an_imported_copy_of_it(server, tmp_path):
    """Only the built-in one can be drawn anew for each replication."""
    (copy := tmp_path / "copy.parquet").write_bytes(parquet_of(load_trace("disk-array")))
    settings = {"ciphers": ["3des"], "processors": 4, "costs": "published", "replications": 2}
    settings["arrivals"] = {"duration": "1s"}
    imported = finished(server, settings | {"trace": server.client.upload_trace(copy).id})
    built_in = finished(server, settings | {"trace": "disk-array"})
    methods = [server.client.result(job.id).points[0].interval_method for job in (imported, built_in)]
    assert methods == ["batch means", "replications"]


def test_two_windows_with_the_same_requests_and_another_past(server, tmp_path):
    """In one trace the window's client was seen just before it, and so needs no handshake."""
    handshakes = []
    for earlier_client in ("a", "b"):
        (path := tmp_path / f"{earlier_client}.csv").write_text(
            f"time,session,bytes\n0.5,{earlier_client},700\n10.5,a,701\n11.5,a,702\n"
        )
        stored = server.client.upload_trace(path, start="5s")
        job = finished(server, {"trace": stored.id, "profile": "tls", "ciphers": ["3des"], "processors": 1})
        handshakes.append(server.client.result(job.id).points[0].handshakes)
    assert handshakes == [0, 1]
