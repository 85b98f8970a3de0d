"""What every test is given."""

import gc

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GOLDENRULE_DEBUG", "1")


def pytest_runtest_teardown():
    """Tests share compiled games, and the collector would look through all of them again and again."""
    gc.freeze()
