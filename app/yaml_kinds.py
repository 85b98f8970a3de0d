"""Tells scenario files from other YAML. The pytest plugin asks of every file, so this imports none of the engine."""

from __future__ import annotations

import re
from pathlib import Path

from ..dsl.diagnostics import RuleError
from ..dsl.files import read_text

SNAPSHOTS = "__snapshots__"


def is_scenario_file(file: Path) -> bool:
    """It has `game` and `scenarios`. In a folder called `scenarios`, `game` is enough for anything but a layer."""
    try:
        keys = set(re.findall(r"(?m)^(\w+) *:", read_text(file)))
    except RuleError:  # some other tool's large file
        return False
    in_folder = file.parent.name == "scenarios" and "layer" not in keys
    return {"game", "scenarios"} <= keys or (in_folder and "game" in keys)


def is_our_snapshot(file: Path) -> bool:
    """Those of `rules.yaml` lie in `__snapshots__/rules/`."""
    if file.suffix != ".txt" or file.parent.parent.name != SNAPSHOTS:
        return False
    return any(is_scenario_file(file.parents[2] / f"{file.parent.name}{ending}") for ending in (".yaml", ".yml"))
