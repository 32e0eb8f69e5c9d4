"""Records a store that holds every kind of job, finished and waiting, and what the API says of each."""

import re
import shutil
import socket
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import psycopg

from postgres import Postgres
from release.releases import write_json, write_text
from servers import serving, until

DATABASES = ("sqlite", "postgresql")
JOB_KINDS = {"study", "detail", "experiment", "sizing", "analysis", "optimization"}
PATIENCE_SECONDS = 1800


@contextmanager
def api(home, url, **settings):
    """Starts a server on the store, and yields a function that makes one request and returns its JSON."""
    with (
        serving(home, database_url=url, workers=1, **settings) as (_, address),
        httpx.Client(base_url=f"{address}/api/v1", trust_env=False, timeout=PATIENCE_SECONDS) as http,
    ):

        def call(request, **options):
            response = http.request(*request.split(), **options)
            assert response.is_success, f"{request}: {response.text}"
            return response.json()

        yield call


@contextmanager
def api_without_workers(home, url):
    """As `api`, but the scheduler never answers, so jobs stay as they are."""
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with api(home, url, scheduler=f"tcp://127.0.0.1:{silent.getsockname()[1]}") as call:
            yield call


@contextmanager
def empty_store(database):
    """Yields its home folder, its database's URL, and a function that dumps the database as SQL."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        if database == "sqlite":
            file = home / "cmsim.sqlite"
            yield home, f"sqlite:///{file}", lambda: _sqlite_dump(file)
        else:
            with Postgres() as postgres:
                url = postgres.new_database()
                yield home, url, lambda: re.sub(r"(?m)^(--.*|\\.*|SET .*)\n", "", postgres.dump(url))


def _sqlite_dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return "\n".join(connection.iterdump())


def jobs_in(url):
    """The pairs of kind and status among the stored jobs. No route lists every kind."""
    if url.startswith("sqlite"):
        connection = sqlite3.connect(url.removeprefix("sqlite:///"))
    else:
        connection = psycopg.connect(url)
    with closing(connection):
        return set(connection.execute("SELECT kind, status FROM jobs").fetchall())


def wait_for_jobs(url):
    until(lambda: not {status for _, status in jobs_in(url)} & {"queued", "running"}, PATIENCE_SECONDS)


def _study(name, trace, seed):
    return {"name": name, "trace": trace, "ciphers": "3des", "processors": "1-2", "seed": seed}


def _submit(call, study):
    """Returns the requests that read the study."""
    id = call("POST /studies", json=study)["id"]
    return [f"GET /studies/{id}", f"GET /studies/{id}/points", f"GET /studies/{id}/export"]


def _start_jobs(call, name, number, point):
    """Starts a job of each kind, and returns the requests that read them. `number` makes their work new."""
    requests = _submit(call, _study(name, "access.log", number))
    requests += _submit(
        call, _study(f"{name}, tls", "web.csv", number) | {"profile": "tls", "warmup": "auto"}
    )
    narrow = {"name": "narrow", "clock": f"{number}GHz", "machine": {"width": 1}}
    bodies = {
        "sizings": {"study": _study(name, "access.log", number) | {"processors": "1-8"}, "spare": True},
        "analyses": {"experiment": "operations", "ciphers": ["rc4"], "bytes": f"{number}KiB"},
        "optimizations": {"cipher": "rc4", "element": narrow, "time_limit": "5min"},
    }
    for route, body in bodies.items():
        requests.append(f"GET /{route}/{call(f'POST /{route}', json=body)['id']}")
    for request in (f"POST {point}/detail?start={number}s", f"POST /reproduction?duration={number}s"):
        call(request)
        requests.append(request)
    return requests


def record_store(release, database):
    folder = release / "stores" / database
    with empty_store(database) as (home, url, dump):
        with api(home, url) as call:
            for name in ("access.log", "web.csv"):
                call("POST /traces", files={"file": (name, (release / "inputs/traces" / name).read_bytes())})
            finished = ["GET /traces", "GET /traces/web.csv/profile"]
            study = call("POST /studies", json=_study("inspected", "access.log", 0))["id"]
            wait_for_jobs(url)
            point = call(f"GET /studies/{study}/points")["points"][0]["id"]
            point_route = f"/studies/{study}/points/{point}"
            finished += _start_jobs(call, "finished", 1, point_route)
            wait_for_jobs(url)

        with api_without_workers(home, url) as call:
            waiting = _start_jobs(call, "waiting", 2, point_route)
            cancelled = call("POST /studies", json=_study("cancelled", "access.log", 3))["id"]
            call(f"POST /studies/{cancelled}/cancel")
            finished += ["GET /studies", f"GET /studies/{cancelled}"]
            responses = {"as stored": {request: call(request) for request in finished}}

        wanted = {(kind, status) for kind in JOB_KINDS for status in ("succeeded", "queued")}
        assert wanted <= jobs_in(url), wanted - jobs_in(url)
        write_text(folder / "dump.sql.gz", dump())
        shutil.copytree(home / "traces", folder / "traces")

        with api(home, url) as call:
            wait_for_jobs(url)
            responses["once finished"] = {request: call(request) for request in waiting}
        write_json(folder / "responses.json.gz", responses)
