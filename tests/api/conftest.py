import socket
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
import pytest

import cmsim
from postgres import Postgres
from servers import serving

TOKEN = "open-sesame"


@contextmanager
def _server(home, **settings):
    token = settings.get("token")
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with (
        serving(home, **settings) as (process, url),
        cmsim.Client(url, token) as client,
        httpx.Client(base_url=f"{url}/api/v1", headers=headers, trust_env=False, timeout=60) as http,
    ):
        yield SimpleNamespace(url=url, home=home, token=token, client=client, http=http, pid=process.pid)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """As a user starts it: SQLite, no token, and its own worker."""
    with _server(tmp_path_factory.mktemp("server"), workers=1) as server:
        yield server


@pytest.fixture(scope="session")
def guarded(tmp_path_factory):
    """PostgreSQL, a token and low limits. Its scheduler never answers, so its studies stay queued."""
    limits = {"max_upload": "100KiB", "max_unpacked": "1MiB", "max_points": 20, "max_units": 100_000}
    with Postgres() as postgres, socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with _server(
            tmp_path_factory.mktemp("guarded"),
            token=TOKEN,
            database_url=postgres.new_database(),
            scheduler=f"tcp://127.0.0.1:{silent.getsockname()[1]}",
            **limits,
        ) as server:
            yield server


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    for name in ("TOKEN", "SERVER", "SCHEDULER", "DATABASE_URL"):
        monkeypatch.delenv(f"CMSIM_{name}", raising=False)
    monkeypatch.setenv("CMSIM_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
