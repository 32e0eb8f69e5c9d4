"""PostgreSQL, a Dask scheduler, two workers and the API, each a process of its own."""

import json
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import psycopg
import pytest

from cluster.support import DASK, PATIENCE, PRELOAD, Program, Service, alive, identities, workers_of
from cmsim.client import Client
from cmsim.study.results.point import Point
from made_traces import wc98_trace
from postgres import Postgres
from servers import CMSIM, environment, free_ports, until

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
# Dask's default of 3 only makes the crash test start twice as many workers.
DASK_SETTINGS = {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "1"}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder, (api_port, port) = tmp_path_factory.mktemp("external"), free_ports(2)
    address = f"tcp://127.0.0.1:{port}"
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres())
        url = postgres.new_database()
        service = Service(folder, api_port, 2, DASK_SETTINGS, scheduler=address, database_url=url)
        env = environment(folder / "nothing-here") | service.env
        worker = [*DASK, "worker", address, *LOOPBACK, "--nthreads", 1, "--memory-limit", 0]
        service.postgres, service.database_url, service.address = postgres, url, address
        service.scheduler = Program([*DASK, "scheduler", "--port", port, *LOOPBACK], env, folder)
        service.workers = [Program([*worker, "--preload", PRELOAD], env, folder) for _ in range(2)]
        for part in (service.scheduler, *service.workers, service.api, service.client):
            stack.enter_context(part)
        yield service


@pytest.fixture
def service(running):
    running.ready()
    return running


def cmsim_study(folder, study, scheduler):
    (folder / "study.yaml").write_text(study.to_yaml())
    command = [*CMSIM, "study", folder / "study.yaml", "--json"]
    env = environment(folder, scheduler=scheduler)
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE)


def test_each_worker_receives_a_trace_once(service, tmp_path):
    file = wc98_trace(tmp_path / "other.wc98", requests=300, seed=1)
    trace = service.client.upload_trace(file)
    for study in (service.study("1-8", trace=trace.id), service.study("1-8", trace=trace.id)):
        with service.marking("hold", study, 1, 2):
            id = service.client.submit(study).id
            until(lambda study=study: service.starts(study, 1) and service.starts(study, 2))
        service.check(id, study, file)
    assert list(Counter(it["pid"] for it in service.events("trace", hash=trace.hash)).values()) == [1, 1]


def test_200_studies_from_20_clients_finish_while_reads_answer(service):
    studies = [service.study(1) for _ in range(200)]

    def submit(share):
        with Client(service.client.url) as client:
            return [(client.submit(study).id, study) for study in share]

    with ThreadPoolExecutor(20) as clients:
        batches = [clients.submit(submit, studies[first::20]) for first in range(20)]

        def drained():
            submitted = all(batch.done() for batch in batches)
            return (
                not sum(service.client.studies(status=it).total for it in ("queued", "running")) and submitted
            )

        until(drained, PATIENCE)  # a read that fails raises
    accepted = dict(pair for batch in batches for pair in batch.result())
    assert len(accepted) == 200
    for id, study in accepted.items():
        service.check(id, study)


def test_cmsim_study_runs_on_the_named_cluster(service, tmp_path):
    study = service.study("1-4", trace=service.trace)
    done = cmsim_study(tmp_path, study, service.address)
    assert done.returncode == 0, done.stderr
    assert identities(Point(**it) for it in json.loads(done.stdout)["points"]) == service.expected(study)
    assert len(service.events("start", seed=study.seed)) == 4


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{port}", "nonsense://127.0.0.1:{port}"])
def test_cmsim_study_names_a_scheduler_that_does_not_answer(service, tmp_path, address):
    address = address.format(port=free_ports(1)[0])
    done = cmsim_study(tmp_path, service.study(1, trace=service.trace), address)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    assert line.startswith(f"error: no Dask scheduler answers at {address}")
    assert "CMSIM_SCHEDULER" in line


def test_a_killed_worker(service):
    with service.in_mid_study() as pid:
        psutil.Process(pid).kill()


def test_a_killed_scheduler(service):
    with service.in_mid_study():
        service.scheduler.kill()
        until(lambda: workers_of(service.client) == 0)
        meanwhile = service.study(1)
        id = service.client.submit(meanwhile).id
        service.scheduler.start()
        for worker in service.workers:  # they exit with their scheduler, and Compose restarts them
            until(lambda worker=worker: not alive(worker.process))
            worker.process.wait()
            worker.start()
    service.check(id, meanwhile)


def test_a_killed_api(service):
    with service.in_mid_study():
        service.api.kill()
        service.api.start()


def test_points_that_end_while_postgresql_is_down_are_kept(service):
    study = service.study("1-6")
    with service.marking("hold", study, 3, 4):
        id = service.client.submit(study).id
        until(lambda: service.starts(study, 3) and service.starts(study, 4))
        service.postgres.stop()
    try:
        until(lambda: len(service.events("end", seed=study.seed)) == 4)
        assert workers_of(service.client) is None
    finally:
        service.postgres.start()
    service.check(id, study)
    assert len(service.events("start", seed=study.seed)) == 6


def test_a_result_that_the_database_refuses_fails_alone(service):
    study = service.study("1-3")
    (_, refused, _), *_ = service.expected(study)
    with psycopg.connect(service.database_url) as database:
        database.execute(f"ALTER TABLE outputs ADD CHECK (data->>'id' <> '{refused}')")
    job = service.client.wait(service.client.submit(study).id, timeout=PATIENCE)
    assert (job.status, job.points_done) == ("failed", 2)
    assert "could not be stored" in job.failures[0].error


def test_a_point_that_keeps_crashing_its_worker_fails_alone(service):
    study, bystander = service.study("1-6"), service.study("1-6")
    with service.marking("crash", study, 2):
        id, bystander_id = service.client.submit(study).id, service.client.submit(bystander).id
        job = service.client.wait(id, timeout=PATIENCE)
    assert (job.status, job.points_done, job.points_failed) == ("failed", 5, 1)
    (failure,) = job.failures
    assert failure.processors == 2
    assert "crashing its worker" in failure.error
    assert identities(service.client.points(id)) == [it for it in service.expected(study) if it[0] != 2]
    service.check(bystander_id, bystander)
