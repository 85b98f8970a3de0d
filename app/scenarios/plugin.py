"""The pytest plugin. Every run of pytest loads it, so it imports the engine only once it meets a scenario file."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--goldenrule-update", action="store_true", help="Write the goldenrule snapshots that are new or have changed."
    )


def pytest_configure(config: pytest.Config) -> None:
    """syrupy takes every file under `__snapshots__` for its own, and has no hook by which to say otherwise."""
    syrupy = sys.modules.get("syrupy.extensions.base")
    if walk := getattr(syrupy, "walk_snapshot_dir", None):

        def walk_past_ours(*arguments: Any, **options: Any) -> Iterator[str]:
            from ..yaml_kinds import is_our_snapshot

            return (file for file in walk(*arguments, **options) if not is_our_snapshot(Path(file)))

        patch = pytest.MonkeyPatch()
        patch.setattr(syrupy, "walk_snapshot_dir", walk_past_ours)
        config.add_cleanup(patch.undo)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix not in (".yaml", ".yml"):
        return None
    from ..yaml_kinds import is_scenario_file

    if not is_scenario_file(file_path):
        return None
    from .pytest_nodes import ScenarioFile

    return ScenarioFile.from_parent(parent, path=file_path)
