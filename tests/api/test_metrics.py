from api.support import metric, uploaded_study


def test_the_ledger_is_counted(guarded):
    def counts():
        queued = metric(guarded, "cmsim_jobs", kind="study", status="queued")
        return queued, metric(guarded, "cmsim_tasks_pending"), metric(guarded, "cmsim_traces")

    jobs, tasks, traces = counts()
    job = guarded.client.submit(uploaded_study(guarded, processors="1-3"))
    assert counts() == (jobs + 1, tasks + 3, traces + 1)
    guarded.client.cancel(job.id)
    assert counts() == (jobs, tasks, traces + 1)
    assert metric(guarded, "cmsim_database_up") == 1


def test_requests_are_counted_by_route_and_not_by_path(guarded):
    labels = {"method": "GET", "route": "/studies/{id}"}

    def counts():
        missing = metric(guarded, "cmsim_http_requests_total", status="404", **labels)
        return missing, metric(guarded, "cmsim_http_request_duration_seconds_count", **labels)

    missing, timed = counts()
    for path in ("/studies/absent-1", "/studies/absent-2", "/absent-3"):
        guarded.http.get(path)
    assert counts() == (missing + 2, timed + 2)
    assert "absent" not in guarded.http.get(f"{guarded.url}/metrics").text
