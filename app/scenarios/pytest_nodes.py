"""A scenario file and a scenario, as pytest collects and runs them."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from ...dsl.diagnostics import RuleError
from . import snapshots
from .runner import Runner
from .scenario_files import Scenario, read_scenarios

_RUNNER: pytest.StashKey[Runner] = pytest.StashKey()


class ScenarioFile(pytest.File):
    """A YAML file that pytest collects, with a test for each scenario in it."""

    def collect(self) -> Iterator[pytest.Item]:
        try:
            scenarios = read_scenarios(self.path)
        except RuleError as error:
            raise self.CollectError(str(error)) from None
        for scenario in scenarios:
            yield ScenarioItem.from_parent(self, name=str(scenario.name), scenario=scenario)


class ScenarioItem(pytest.Item):
    """One scenario as a pytest test. A failure is shown as a diagnostic, with no traceback."""

    def __init__(self, *, scenario: Scenario, **others: Any) -> None:
        super().__init__(**others)
        self.scenario = scenario

    def runtest(self) -> None:
        text = self.config.stash.setdefault(_RUNNER, Runner()).run(self.scenario)
        if text is not None:  # syrupy's own flag, `--snapshot-update`, does as well as ours
            update = self.config.getoption("goldenrule_update") or self.config.getoption("update_snapshots", False)
            snapshots.compare(self.scenario, text, update)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return str(excinfo.value) if isinstance(excinfo.value, RuleError) else super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.scenario.name.span.line - 1, self.name
