"""Runs whole files of scenarios, and compares their snapshots."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ...dsl.diagnostics import Diagnostic, RuleError
from . import snapshots
from .runner import Runner
from .scenario_files import Scenario, read_scenarios


@dataclass
class Outcome:
    passed: list[Scenario] = field(default_factory=list)
    failures: list[tuple[str, list[Diagnostic]]] = field(default_factory=list)
    written: list[Path] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{len(self.passed)} passed, {len(self.failures)} failed"

    def distinct_failures(self) -> Iterator[tuple[str, list[Diagnostic]]]:
        """A fault in a rule file fails every scenario that loads it, and is worth showing once."""
        shown: set[Diagnostic] = set()
        for name, diagnostics in self.failures:
            if fresh := [diagnostic for diagnostic in diagnostics if diagnostic not in shown]:
                yield name, fresh
                shown.update(fresh)


def run_files(files: Iterable[Path], runner: Runner, only: str = "", update: bool = False) -> Outcome:
    outcome = Outcome()
    for file in files:
        try:
            scenarios = read_scenarios(file, runner.drafts)
        except RuleError as error:
            outcome.failures.append((str(file), error.diagnostics))
            continue
        for scenario in (each for each in scenarios if each.is_called(only)):
            try:
                text = runner.run(scenario)
                if text is not None and snapshots.compare(scenario, text, update):
                    outcome.written.append(scenario.snapshot_path)
                outcome.passed.append(scenario)
            except RuleError as error:
                outcome.failures.append((f"{file}: {scenario.name}", error.diagnostics))
    return outcome
