"""Mutation testing: breaks each rule in turn, to see whether some scenario then fails."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Literal

from ...dsl import tree
from ...dsl.diagnostics import RuleError
from ...dsl.files import lies_in
from ...dsl.operations import negated
from ...dsl.reading.file_set import BUNDLED
from ...dsl.ruleset import Rule
from ...interpreter.api import Game, engine_of
from ..workers import processes
from .runner import Runner, check_steps
from .scenario_files import Scenario, read_scenarios


@dataclass(frozen=True, order=True)
class Site:
    """Where a rule is written. It identifies that rule under every set of layers that has it."""

    file: str
    line: int
    name: str
    says: str

    @classmethod
    def of(cls, rule: Rule) -> Site:
        origin = rule.origin
        return cls(origin.span.file, origin.span.line, str(origin.name), str(origin.says))


@dataclass(frozen=True, order=True)
class Mutant:
    """One way to break one rule: by switching it off, or by negating its condition."""

    site: Site
    change: Literal["disabled", "negated"]


@dataclass(frozen=True)
class Suite:
    """The scenarios that mutants are tried against. It holds only paths, so a worker can be sent it."""

    files: tuple[Path, ...]
    only: str

    def mutants(self) -> list[Mutant]:
        """Of the user's own rules, or if the scenarios load none, of the bundled game's."""
        found = _bench(self).mutants
        return sorted({each for each in found if not lies_in(Path(each.site.file), [BUNDLED])} or found)

    def verdicts(self, jobs: int) -> Iterator[tuple[Mutant, bool]]:
        """Each mutant, and whether a scenario catches it."""
        mutants, judge = self.mutants(), partial(_is_caught, self)
        if jobs == 1:
            yield from zip(mutants, map(judge, mutants), strict=True)
            return
        with processes(jobs) as pool:
            yield from zip(mutants, pool.map(judge, mutants), strict=True)


class _Bench:
    """Scenarios that pass, with the rules that each makes fire. Snapshots notice any change, and are left out."""

    def __init__(self, suite: Suite) -> None:
        runner = Runner()
        self.mutants: set[Mutant] = set()
        self.scenarios: dict[Game, list[tuple[Scenario, set[Site]]]] = defaultdict(list)
        for scenario in (each for file in suite.files for each in read_scenarios(file)):
            if scenario.is_called(suite.only):
                game = runner.game_of(scenario)
                self.scenarios[game].append((scenario, set(map(Site.of, check_steps(scenario, game)))))
        for rule in (rule for game in self.scenarios for rule in _breakable(game)):
            self.mutants.add(Mutant(Site.of(rule), "disabled"))
            if rule.condition != tree.TRUE:
                self.mutants.add(Mutant(Site.of(rule), "negated"))


@cache
def _bench(suite: Suite) -> _Bench:
    return _Bench(suite)


def _breakable(game: Game) -> list[Rule]:
    return [rule for rule in engine_of(game).rules.rules if rule.kind != "judge" and not rule.is_expiry]


def _is_caught(suite: Suite, mutant: Mutant) -> bool:
    bench = _bench(suite)

    def is_unlikely(tried: tuple[Scenario, set[Site]]) -> bool:
        return mutant.site not in tried[1]

    for game, scenarios in sorted(bench.scenarios.items(), key=lambda each: all(map(is_unlikely, each[1]))):
        if rules := [rule for rule in _breakable(game) if Site.of(rule) == mutant.site]:
            broken = {rule: tree.FALSE if mutant.change == "disabled" else negated(rule.condition) for rule in rules}
            mutated = Game(engine_of(game).mutated(broken))
            try:
                for scenario, _ in sorted(scenarios, key=is_unlikely):
                    check_steps(scenario, mutated)
            except RuleError:
                return True
    return False
