from contextlib import closing

import pytest

from postgres import Postgres
from store.support import open_store


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    """An empty database."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'cmsim.sqlite'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def store(tmp_path, url):
    with closing(open_store(tmp_path, url)) as store:
        yield store
