"""Runs the bundled games' scenarios, against the same snapshot files that `goldenrule test` uses."""

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension

from goldenrule.app.scenarios.runner import Runner
from goldenrule.app.scenarios.scenario_files import find_files, read_scenarios
from goldenrule.dsl.reading.file_set import BUNDLED, bundled_games

SCENARIOS = {
    game: [each for file in find_files([str(BUNDLED / game)]) for each in read_scenarios(file)]
    for game in bundled_games()
}


def stored_at(path):
    class BesideTheScenario(SingleFileSnapshotExtension):
        @classmethod
        def get_location(cls, *, test_location, index):
            return str(path)

        @classmethod
        def get_snapshot_name(cls, *, test_location, index=0):
            return path.stem

        def discover_snapshots(self, *arguments, **options):
            # The other files in this folder belong to other scenarios, and must never be swept as unused.
            return type(super().discover_snapshots(*arguments, **options))()

    return BesideTheScenario


@pytest.mark.parametrize("game", SCENARIOS)
def test_the_scenarios_pass_and_reach_every_rule_card_and_clause(game, snapshot):
    runner = Runner()
    for scenario in SCENARIOS[game]:
        if (text := runner.run(scenario)) is not None:
            assert text.encode() == snapshot(extension_class=stored_at(scenario.snapshot_path)), scenario.name
    coverage = runner.coverage.as_json()[game]
    for gap in "never_fired", "layers_not_tried", "not_covered", "unknown_clauses", "unknown_rules":
        assert not coverage[gap], gap
    assert coverage["clauses"][1] > 0
