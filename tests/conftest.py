from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

SHARED = Path(__file__).parents[2] / "shared"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of other people's traces and vectors, which the project does not ship."""
    if not (SHARED / "traces").is_dir():
        pytest.skip("needs the real traces and vectors in ../shared")
    return SHARED
