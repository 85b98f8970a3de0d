"""Compares a snapshot with its file. The files are plain UTF-8."""

from __future__ import annotations

import difflib

from ...dsl.diagnostics import fault
from ...dsl.files import read_text, write_whole
from ...dsl.reading.file_set import confine
from .scenario_files import Scenario

_DIFF_LINES_SHOWN = 60
_HOW = "`--update` (under pytest, `--goldenrule-update`)"


def compare(scenario: Scenario, text: str, update: bool) -> bool:
    """Returns whether the file was written. Raises `RuleError` if it differs and is not to be updated."""
    path, span = scenario.snapshot_path, scenario.fields["snapshot"].span
    confine(path, scenario.name, [scenario.path.parent])
    stored = read_text(path) if path.exists() else None
    if stored == text:
        return False
    if update:
        write_whole(path, text)
        return True
    if stored is None:
        help = f"Run with {_HOW}, and read what it writes."
        raise fault("failed-scenario", f"There is no snapshot at {path} yet.", span, help)
    diff = list(difflib.unified_diff(stored.splitlines(), text.splitlines(), str(path), "now", lineterm="", n=2))
    shown = diff[:_DIFF_LINES_SHOWN]
    if len(diff) > len(shown):
        shown.append(f"… and {len(diff) - len(shown)} more lines")
    help = "\n".join([f"If this is meant, run with {_HOW}.", *shown])
    raise fault("failed-scenario", "The snapshot has changed.", span, help)
