"""Every release's stores open through the REST API, and their waiting jobs finish as they would have."""

import shutil

import pytest

from release.releases import differences, every_release, read_json, read_text, without
from release.stores import DATABASES, JOB_KINDS, api, api_without_workers, empty_store, jobs_in, wait_for_jobs
from store.dumps import execute

pytestmark = [pytest.mark.slow, every_release, pytest.mark.parametrize("database", DATABASES)]

# An answer's reason is worded anew from its points.
WORDING = {"reason"}
# These tell when and by which release a job was run.
PROVENANCE = {"finished_at", "cmsim_version"}


@pytest.fixture
def store(release, database):
    """A copy of the pinned store: its home folder, its database's URL, and the release's responses."""
    folder = release / "stores" / database
    with empty_store(database) as (home, url, _):
        execute(url, read_text(folder / "dump.sql.gz"))
        shutil.copytree(folder / "traces", home / "traces")
        yield home, url, read_json(folder / "responses.json.gz")


def assert_same_responses(call, responses, ignored):
    for request, pinned in responses.items():
        if "/reproduction" in request:
            continue  # it shows only the running release's experiments, and is checked on its own
        assert differences(without(ignored, pinned), call(request), request) == []


def test_finished_jobs_and_traces_read_as_they_were_stored(store):
    home, url, responses = store
    with api_without_workers(home, url) as call:
        assert_same_responses(call, responses["as stored"], WORDING)


def test_every_stored_job_joins_the_one_life_cycle(store):
    home, url, _ = store
    with api_without_workers(home, url) as call:
        jobs = call("GET /jobs?limit=1000")["jobs"]
        assert {(job["kind"], job["status"]) for job in jobs} == jobs_in(url)
        assert all(job["name"] for job in jobs)
        (sizing,) = call("GET /jobs?kind=sizing&status=queued")["jobs"]
        request = call(f"GET /jobs/{sizing['id']}/request")
        assert (sizing["trace"], request["typed"], request["resolved"]["spare"]) == ("access.log", None, True)
        for job in call("GET /jobs?status=queued&limit=1000")["jobs"]:
            assert call(f"POST /jobs/{job['id']}/cancel")["status"] == "cancelled"


def test_a_stored_reproduction_opens_without_running_again(store):
    home, url, responses = store
    ((request, pinned),) = [it for it in responses["as stored"].items() if "/reproduction" in it[0]]
    with api_without_workers(home, url) as call:
        table = call(request.replace("POST", "GET"))
    assert table["outdated"]
    assert table["points_done"] == table["points_total"] == pinned["points_total"]
    # Verdicts and some claims' names have been corrected since, but the studies' results are the stored ones.
    assert [row["measured"] for row in table["rows"][:7]] == [row["measured"] for row in pinned["rows"][:7]]
    assert sum(sum(counts.values()) for counts in table["totals"].values()) >= len(pinned["rows"])


def test_waiting_jobs_finish_with_the_same_results(store):
    home, url, responses = store
    assert {(kind, "queued") for kind in JOB_KINDS} <= jobs_in(url)
    expected = responses["once finished"]
    for request, pinned in expected.items():
        if "/optimizations/" in request:  # the solver may find any of the best schedules
            pinned["result"] = {"row": {"cycles_per_round": pinned["result"]["row"]["cycles_per_round"]}}
        if "/sizings/" in request:  # release 1 bisected, and so simulated other points on the way
            for answer in pinned["sizing"]["answers"]:
                del answer["points"]

    with api(home, url) as call:
        wait_for_jobs(url)
        assert jobs_in(url) == {(kind, "succeeded") for kind in JOB_KINDS} | {("study", "cancelled")}
        assert_same_responses(call, expected, WORDING | PROVENANCE)

        # Asked for again, the stored experiments give the table of claims.
        for request, pinned in (responses["as stored"] | expected).items():
            if "/reproduction" in request:
                call(request)
                wait_for_jobs(url)
                table = call(request)
                assert table["points_done"] == table["points_total"] >= pinned["points_total"]
                assert len(table["rows"]) >= len(pinned["rows"]) > 0

        (cancelled,) = call("GET /studies?status=cancelled")["studies"]
        resumed = call(f"POST /studies/{cancelled['id']}/rerun")["id"]
        wait_for_jobs(url)
        assert call(f"GET /studies/{resumed}")["points_done"] == cancelled["points_total"]
