"""Copies a bundled game, with its layers and scenarios, as the start of a game of one's own."""

from __future__ import annotations

import re
from pathlib import Path

from ..dsl.files import read_bytes, read_text, write_whole
from ..dsl.reading.file_set import BUNDLED
from .scenarios.runner import Runner
from .scenarios.scenario_files import find_files, read_scenarios
from .scenarios.snapshots import Snapshot
from .yaml_writer import scalar


def copy_files(source: Path, target: Path) -> None:
    for file in filter(Path.is_file, source.rglob("*")):
        write_whole(target / file.relative_to(source), read_bytes(file))


def copy_game(game: str, folder: Path, name: str, title: str) -> None:
    copy_files(BUNDLED / game, folder)
    _set_key(folder / "main.yaml", "name", scalar(name))
    _set_key(folder / "main.yaml", "title", scalar(title, in_brackets=False))
    for file in folder.rglob("*.yaml"):
        _set_key(file, "game", scalar(_reference(folder, file)))
    _renew_snapshots(folder)


def _reference(folder: Path, file: Path) -> str:
    """A path holds whatever the game is called, and if it is renamed again."""
    return "/".join([".."] * len(file.parent.relative_to(folder).parts)) or "."


def _set_key(file: Path, key: str, value: str) -> None:
    write_whole(file, re.sub(rf"(?m)^{key}:.*", lambda _: f"{key}: {value}", read_text(file), count=1))


def _renew_snapshots(folder: Path) -> None:
    """They name the game on almost every line."""
    runner = Runner()
    for scenario in (each for file in find_files([str(folder)]) for each in read_scenarios(file)):
        if "snapshot" in scenario.fields and (text := runner.run(scenario)) is not None:
            Snapshot.of(scenario, text).accept()
