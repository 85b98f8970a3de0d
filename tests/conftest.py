import gc

import pytest


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GOLDENRULE_DEBUG", "1")


def pytest_runtest_teardown():
    """Tests share compiled games, and the collector would look through all of them again and again."""
    gc.freeze()
