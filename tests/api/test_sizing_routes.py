import io
import time

import polars as pl
import pytest

import cmsim
from api.support import finished, new_trace
from made_traces import SPEED_OUTPUT


@pytest.fixture
def studies(server):
    """The same study of a calibrated element, for here and for the server."""
    trace = new_trace()
    settings = {
        "elements": [server.client.calibrate("core", SPEED_OUTPUT).element],
        "ciphers": ["aes-128-gcm"],
        "arrivals": {"speedup": 100},
        "sweep": {"system.collection.poll": ["10us", "50us"]},
        "replications": 2,
    }
    return cmsim.Study(trace=trace, **settings), settings | {"trace": server.client.upload_trace(trace).id}


def test_a_sizing_is_the_librarys(server, studies):
    job, deadline = server.client.size(studies[1], spare=True), time.monotonic() + 120
    while job.status in ("queued", "running") and time.monotonic() < deadline:
        time.sleep(0.1)
        job = server.client.sizing(job.id)
    assert job.status == "succeeded", job.error
    assert job.sizing.answers == cmsim.size(studies[0], spare=True).answers
    assert [bool(it.processors) for it in job.sizing.answers] == [True, True]
    assert cmsim.Sizing.model_validate_json(server.client.export_sizing(job.id, "json")) == job.sizing
    assert b"with any one failed" in server.client.export_sizing(job.id, "html")


def test_a_sweep_and_its_records_are_the_librarys(server, studies):
    job, local = finished(server, studies[1]), cmsim.run(studies[0])
    assert server.client.result(job.id).points == local.points
    records = pl.read_parquet(io.BytesIO(server.client.request_records(job.id, local.points[-1].id)))
    assert records.equals(cmsim.request_records(local, local.points[-1]))


def test_what_is_wrong_is_refused(server):
    with pytest.raises(cmsim.InputError, match="a batch needs a timer"):
        server.client.size({"trace": "disk-array", "system": {"collection": {"batch": 4}}})
    assert server.http.get("/sizings/none").status_code == 404
