import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

SHARED = Path(__file__).parents[2] / "shared"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("cluster", "dashboard"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def shared():
    """The folder of other people's traces and vectors, which the project does not ship."""
    if not (SHARED / "traces").is_dir():
        pytest.skip("needs the real traces and vectors in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def need():
    """Finds a program, or skips the test. CI installs them all, so there it fails instead."""

    def need(*names):
        if not (found := next(filter(None, map(shutil.which, names)), None)):
            (pytest.fail if os.environ.get("CMSIM_TEST_REQUIRE_ALL") else pytest.skip)(
                f"needs {names[0]} on PATH"
            )
        return found

    return need
