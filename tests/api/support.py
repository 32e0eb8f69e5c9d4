"""Traces and studies that no other test has used, so that a stored point cannot pass a test."""

import itertools
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from made_traces import wc98_trace

_seeds = itertools.count(1)


def new_trace(name=None):
    """In the current folder."""
    seed = next(_seeds)
    return wc98_trace(Path(name or f"web{seed}"), requests=200, seed=seed)


def new_study(trace, **settings):
    defaults = {"ciphers": ["aes"], "processors": "1-2", "costs": "published", "engine": "simpy"}
    return {"trace": str(trace), "seed": next(_seeds)} | defaults | settings


def uploaded_study(server, **settings):
    return new_study(server.client.upload_trace(new_trace()).id, **settings)


def finished(server, study):
    job = server.client.wait(server.client.submit(study).id, timeout=120)
    assert job.status == "succeeded", job.failures
    return job


def metric(server, name, **labels):
    """The sum of the samples in /metrics that have this name and these labels."""
    families = text_string_to_metric_families(server.http.get(f"{server.url}/metrics").text)
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())
