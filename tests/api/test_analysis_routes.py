import pytest

import cmsim
from cmsim.reproduction import scorecard
from servers import until


def test_an_analysis_is_the_same_on_a_worker(server):
    client, options = server.client, {"ciphers": ["AES"], "bytes": "1KiB", "core": "8w+"}
    job = client.analyze("throughput", **options)
    assert client.analyze("throughput", **options).id == job.id
    assert until(lambda: client.analysis(job.id).result) == cmsim.analyze("throughput", **options)
    assert "throughput" in client.catalogue().experiments


def test_each_code_style_is_a_job_of_its_own(server):
    options = {"ciphers": ["md5"], "bytes": "1KiB"}
    default, rolled, unrolled = (
        server.client.analyze("basic-blocks", code_style=it, **options).id
        for it in (None, "rolled", "unrolled")
    )
    assert default == rolled != unrolled
    result = until(lambda: server.client.analysis(unrolled).result)
    assert result == cmsim.analyze("basic-blocks", code_style="unrolled", **options)


def test_bad_requests(server):
    with pytest.raises(cmsim.InputError, match="it runs des, 3des"):
        server.client.analyze("arc", ciphers=["rc4"])
    with pytest.raises(cmsim.InputError, match="there is no analysis"):
        server.client.analysis("0")
    with pytest.raises(cmsim.InputError, match="arc cannot run rc4"):
        server.client.kernel("rc4", "arc")


@pytest.mark.parametrize(("format", "start"), [("svg", b"<?xml"), ("png", b"\x89PNG"), ("pdf", b"%PDF")])
def test_a_study_as_an_image(server, format, start):
    job = server.client.submit(
        {"trace": "disk-array", "arrivals": {"duration": "1s"}, "replications": 2, "processors": "1-2"}
    )
    for _ in range(2):  # before it has points, and after
        assert server.client.export(job.id, format).startswith(start)
        server.client.wait(job.id, timeout=300)


def test_a_server_reproduces_one_paper(server):
    client = server.client
    assert not client.reproduction(paper="arc").started
    job = client.wait_job(client.reproduction(run=True, paper="arc").id)
    reproduction = client.reproduction(paper="arc")
    assert reproduction.rows == scorecard.rows_of(["arc"], [cmsim.analyze("arc")])
    assert list(reproduction.totals) == ["arc"]
    assert job.tasks_total == 1
    assert not client.reproduction().started
    assert server.http.get("/reproduction?paper=theses").status_code in (400, 422)
