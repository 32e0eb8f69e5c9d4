"""Programs written against any release keep working: today's interface offers all that it did."""

import pytest

from release import interface
from release.interface import broken_promises
from release.releases import every_release, read_json

pytestmark = every_release


@pytest.fixture
def pinned(release):
    return read_json(release / "interface.json.gz")


@pytest.fixture(scope="module")
def server():
    with interface.new_server() as url:
        yield url


def test_commands_and_their_flags(pinned):
    assert broken_promises(pinned["commands"], interface.commands()) == []


def test_python_names_and_their_signatures(pinned):
    assert broken_promises(pinned["python names"], interface.python_names()) == []


def test_saved_files_and_their_columns(pinned, release):
    assert broken_promises(pinned["saved files"], interface.saved_files(release)) == []


@pytest.mark.slow
def test_routes_and_their_fields(pinned, server):
    assert broken_promises(pinned["routes"], interface.routes(server)) == []


@pytest.mark.slow
def test_the_fields_that_commands_print(pinned, release, server):
    outputs = pinned["json outputs"]
    assert broken_promises(outputs, interface.json_outputs(release, outputs, server)) == []
