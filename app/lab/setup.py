"""What a designer chooses for any study, and the playing of it under one or more sets of rules."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...interpreter.api import EngineChoice, Game
from . import dispatcher
from .engine_choice import on_engine
from .run import Run
from .series import Series, series_of
from .tally import Tally

_OF_SKILL = "Playing a skilled bot against random ones"


class Played(NamedTuple):
    series: Series
    tally: Tally


@dataclass(frozen=True)
class Setup:
    """Who plays, with what, and how often."""

    seats: Sequence[str]  # a bot for each
    decks: Sequence[str] = ()  # files: none, one for each seat, or more that all meet
    seed: int = 0
    games: int = 1000
    rotates: bool = True  # whether the decks take turns in the seats
    details: bool = True  # whether each decision is watched
    skilled: str = ""  # a bot to set against random play, to see how much skill matters
    engine: EngineChoice = "auto"

    def series(self, game: Game, run: Run) -> Series:
        """This compiles the game and trains its bots, if there is need."""
        run.tell("Getting ready")
        series = series_of(game, self.seats, self.decks, self.seed, self.rotates, self.details)

        def tell_of_training(done: int, total: int) -> None:
            run.take_notices(series.game.notices)  # that there is no compiler is worth knowing before the wait
            run.tell_of_training(done, total)

        with run.stopped_by_ctrl_c():
            if not run.is_stopped:
                series = on_engine(series, self.engine, self.games, run.jobs, tell_of_training)
        run.take_notices(game.notices)
        run.take_notices(series.game.notices)
        return series

    def play(self, game: Game, run: Run, step: str = "Playing") -> Played:
        series = self.series(game, run)
        (tally,) = run.play(step, dispatcher.batches_of([series]), 1, range(self.games))
        tally.add(self._skill(game, run))
        return Played(series, tally)

    def play_pairs(self, baseline: Game, variants: Sequence[Game], run: Run) -> list[tuple[Played, Played]]:
        """The same seeds under each set of rules. Each variant comes second, with the baseline's games before it."""
        first, *others = series = [self.series(game, run) for game in (baseline, *variants)]
        tallies = run.play("Playing", dispatcher.pairs_of(series), 2 * len(variants), range(self.games))
        skill, pairs = self._skill(baseline, run), []
        for game, own, before, after in zip(variants, others, tallies[::2], tallies[1::2], strict=True):
            before.add(skill)
            after.add(self._skill(game, run))
            pairs.append((Played(first, before), Played(own, after)))
        return pairs

    def _skill(self, game: Game, run: Run) -> Tally:
        """The skilled bot takes each seat in turn, so its games count only once it has had them all."""
        players = len(self.seats)
        games, found = math.ceil(self.games / players), Tally()
        for seat in range(players):
            if not self.skilled or run.is_stopped:
                break
            seats = [self.skilled if each == seat else "random" for each in range(players)]
            with run.stopped_by_ctrl_c():
                batches = dispatcher.batches_of([replace(self, seats=seats, details=False).series(game, run)])
                (played,) = run.play(_OF_SKILL, batches, 1, range(seat * games, (seat + 1) * games))
                found.sums.update({("skill games",): played.counted, ("skill wins",): played.sums["wins", seat]})
                found.sums["skill winners",] += sum(played.sums["wins", each] for each in range(players))
                found.note(played.first_failure)
        return Tally() if run.is_stopped else found
