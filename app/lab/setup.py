"""What a designer chooses for any study, and the playing of it under one or more sets of rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...interpreter.api import EngineChoice, Game
from . import dispatcher
from .engine_choice import on_engine
from .run import Run
from .series import Series, series_of
from .tally import Tally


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

    def play(self, games: Sequence[Game], run: Run, step: str = "Playing") -> tuple[list[Series], list[Tally]]:
        """The same seeds under each set of rules. The first is the baseline of the others."""
        series = [self.series(game, run) for game in games]
        tallies = run.play(step, dispatcher.batches_of(series), len(series), range(self.games))
        with run.stopped_by_ctrl_c():
            for game, tally in zip(games, tallies, strict=True) if self.skilled else ():
                self._add_skill(game, tally, run)
        return series, tallies

    def _add_skill(self, game: Game, tally: Tally, run: Run) -> None:
        """The skilled bot takes each seat in turn, so its games count only once it has had them all."""
        players = len(self.seats)
        games, found = -(-self.games // players), Tally()
        for seat in range(players):
            if run.is_stopped:
                return
            seats = [self.skilled if each == seat else "random" for each in range(players)]
            series = replace(self, seats=seats, details=False).series(game, run)
            numbers = range(seat * games, (seat + 1) * games)
            (played,) = run.play(
                "Playing a skilled bot against random ones", dispatcher.batches_of([series]), 1, numbers
            )
            found.sums.update({("skill games",): played.counted, ("skill wins",): played.sums["wins", seat]})
            found.sums["skill winners",] += sum(played.sums["wins", each] for each in range(players))
            found.note(played.first_failure)
        if not run.is_stopped:
            tally.add(found)
