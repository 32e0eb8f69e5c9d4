"""Programs written against any release keep working: today's interface offers all that it did."""

import re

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
    broken = broken_promises(outputs, interface.json_outputs(release, outputs, server))
    # The keys of a point's `settings` are data. Release 1 listed the loads that --highest-load tried among a
    # sizing's points, and made them in a way that flattened peaks.
    tried_loads = re.compile(r"size .* has lost \.points\[\]\.settings\.arrivals\.(copies|rate)")
    assert [it for it in broken if not tried_loads.fullmatch(it)] == []
