"""Mutation testing: switches each mutant on in turn, to see whether some scenario then fails."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from ...dsl.diagnostics import RuleError
from ...dsl.files import lies_in
from ...dsl.reading.file_set import BUNDLED
from ...interpreter.api import Game, engine_of
from ..clauses import clauses_of
from ..workers import processes
from .mutants import Mutant, Switchboard
from .runner import Runner, check_steps
from .scenario_files import Scenario, read_scenarios

_AT_ONCE = 16  # mutants that are sent to a worker


@dataclass(frozen=True)
class Claim:
    """A scenario says that it covers a clause, which these definitions carry out."""

    scenario: str
    file: str
    line: int
    clause: str
    rules: tuple[str, ...]


@dataclass(frozen=True)
class Suite:
    """The scenarios that mutants are tried against. It holds only paths, so a worker can be sent it."""

    files: tuple[Path, ...]
    only: str

    def mutants(self) -> list[Mutant]:
        """Of the user's own rules, or if the scenarios load none, of the bundled game's."""
        _bench.cache_clear()  # the files may have changed since an earlier run in this process
        found = _bench(self).board.mutants
        return sorted({each for each in found if not lies_in(Path(each.site.file), [BUNDLED])} or found)

    def verdicts(self, mutants: list[Mutant], jobs: int) -> Iterator[tuple[Mutant, bool]]:
        """Each mutant, and whether a scenario catches it."""
        judge = partial(_is_caught, self)
        if jobs == 1:
            yield from zip(mutants, map(judge, mutants), strict=True)
            return
        with processes(jobs) as pool:
            yield from zip(mutants, pool.map(judge, mutants, chunksize=_AT_ONCE), strict=True)

    def idle_claims(self) -> Iterator[Claim]:
        """Those of scenarios that still pass, however the clause's rules are broken."""
        bench = _bench(self)
        for trial in bench.trials:
            clauses = clauses_of(trial.game)
            for covered in trial.scenario.fields.texts("covers"):
                rules = clauses[covered].rules if covered in clauses else ()
                breaking = sorted(mutant for mutant in trial.reached if mutant.site.name in rules)
                if rules and not any(bench.fails(trial, mutant) for mutant in breaking):
                    yield Claim(str(trial.scenario.name), covered.span.file, covered.span.line, str(covered), rules)


@dataclass(frozen=True)
class _Trial:
    scenario: Scenario
    game: Game
    reached: set[Mutant]  # no other can make it fail


class _Bench:
    """Scenarios that pass, on games that are wired to break. Snapshots notice any change, and are left out."""

    def __init__(self, suite: Suite) -> None:
        runner, wired = Runner(), dict[Game, Game]()
        self.board = Switchboard()
        self.trials: list[_Trial] = []
        for scenario in (each for file in suite.files for each in read_scenarios(file) if each.is_called(suite.only)):
            if (game := runner.game_of(scenario)) not in wired:
                wired[game] = Game(engine_of(game).rewritten(self.board.wire))
            self.board.reached = set()
            check_steps(scenario, wired[game])
            self.trials.append(_Trial(scenario, wired[game], self.board.reached))
        self.board.reached = set()

    def fails(self, trial: _Trial, mutant: Mutant) -> bool:
        self.board.on = mutant
        try:
            check_steps(trial.scenario, trial.game)
        except RuleError:
            return True
        return False


@cache
def _bench(suite: Suite) -> _Bench:
    return _Bench(suite)


def _is_caught(suite: Suite, mutant: Mutant) -> bool:
    bench = _bench(suite)
    return any(bench.fails(trial, mutant) for trial in bench.trials if mutant in trial.reached)
