"""Plays numbered games of a series. A worker is sent only rule text and numbers, so it needs no files."""

from __future__ import annotations

import gc
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ...dsl.ruleset import Sections
from ...interpreter.api import (
    Engine,
    EngineChoice,
    Game,
    GameError,
    Games,
    Inspector,
    Meddler,
    Meddling,
    Opening,
    State,
    chance,
    engine_of,
    native_games,
)
from .bots import MOST_DECISIONS, Bot, play_out
from .lineups import lineups, named_decks
from .seats import check_taught, kind_of, make_bot
from .tally import Failure, Tally

_games: dict[str, Game] = {}  # by their rule text
_MOST_GAMES_KEPT = 32


@dataclass(frozen=True)
class Series:
    """The recipe for many games: rules, bots, decks and a seed. With a game's number, it fixes that game."""

    rules: str
    seats: tuple[str, ...]
    decks: tuple[tuple[str, Sections], ...]  # with their names: one for each seat, or more that all meet
    seed: int
    rotates: bool  # whether the decks move one seat on with each game
    details: bool  # whether it is counted which rules and cards took part
    engine: EngineChoice = "python"  # which changes no number
    weights: Mapping[str, bytes] = field(default_factory=dict)  # what each bot that learns has learnt, by its name
    whim: int = 1  # the least odds that such a bot gives any move
    meddling: Meddling | None = None  # in an experiment on a card

    @property
    def game(self) -> Game:
        if self.rules not in _games:
            _keep(self.rules, Game(Engine.from_data(json.loads(self.rules), "the rules").studied))
            gc.freeze()
        return _games[self.rules]

    @property
    def searches(self) -> bool:
        """Then Python plays each game, and the native engine only its rollouts."""
        return any(kind_of(name).rollouts for name in self.seats)

    @property
    def seatings(self) -> int:
        """After so many games, the decks are back in their seats."""
        return len(self._lineups)

    @property
    def _lineups(self) -> list[tuple[int, ...]]:
        return lineups(len(self.decks), len(self.seats), self.rotates)

    def decks_in(self, number: int) -> tuple[tuple[str, Sections], ...]:
        return tuple(self.decks[at] for at in self._lineups[number % self.seatings])

    def bots(self, seed: int) -> list[Bot]:
        return [
            make_bot(name, seed, seat, self.engine, self.weights.get(name, b""), self.whim)
            for seat, name in enumerate(self.seats)
        ]

    def opening(self, number: int, seed: int) -> Opening:
        decks = [sections for _, sections in self.decks_in(number)]
        return Opening(len(self.seats), seed, decks, meddling=self.meddling)


def series_of(
    game: Game, seats: Sequence[str], decks: Sequence[str], seed: int, rotates: bool = True, details: bool = False
) -> Series:
    engine = engine_of(game)
    check_taught(game, seats)
    named, rules = named_decks(engine, len(seats), decks, rotates), json.dumps(engine.as_data())
    opening = Opening(len(seats), 0, [sections for _, sections in named[: len(seats)]])
    engine.studied.first_table(opening, traced=False)  # a fault here is the files', and not one game's
    _keep(rules, Game(engine.studied))
    return Series(rules, tuple(seats), named, seed, rotates, details)


def _keep(rules: str, game: Game) -> None:
    if len(_games) >= _MOST_GAMES_KEPT:
        _games.clear()
    _games[rules] = game


def play_batch(all_series: Sequence[Series], numbers: range) -> list[Tally]:
    """Play these games of each series. The first series is the baseline of the others."""
    tallies, seatings = [Tally(len(numbers)) for _ in all_series], max(series.seatings for series in all_series)
    for alike in (numbers[first::seatings] for first in range(min(seatings, len(numbers)))):
        played = [play_alike(series, alike, tally) for series, tally in zip(all_series, tallies, strict=True)]
        failed = {at for games in played for at in games.unplayed}  # a seed is compared only if every side finished it
        for series, tally, games in zip(all_series, tallies, played, strict=True):
            games.leave_out(failed)
            tally.count(games, played[0], [name for name, _ in series.decks_in(alike.start)])
    return tallies


def play_alike(series: Series, numbers: range, tally: Tally) -> Games:
    """Games that have the same decks in the same seats. Those that fail are noted in the tally, and left unplayed."""
    if series.engine == "native" and not series.searches:
        opening = series.opening(numbers.start, series.seed)
        policies = [
            kind_of(name).taught or kind_of(name).policy(series.weights.get(name, b""), series.whim)
            for name in series.seats
        ]
        games = native_games(series.game, opening, numbers, MOST_DECISIONS, series.details, policies)
    else:
        games = Games.blank(len(numbers), len(series.seats))
    waiting, games.unplayed = games.unplayed, []
    for at in waiting:
        if failure := _play_in_python(series, numbers[at], games, at):
            games.unplayed.append(at)
            tally.sums["errors",] += 1
            tally.note(failure)
    return games


def _play_in_python(series: Series, number: int, games: Games, at: int) -> Failure | None:
    seed = chance.derive(series.seed, chance.SERIES_STREAM, number)
    opening, state = series.opening(number, seed), None
    bots = series.bots(seed)
    try:
        state = State.open(series.game, opening, traced=False)
        offered = play_out(state, bots) if series.meddling is None else _play_meddled(state, bots, games, at)
    except GameError as error:
        return Failure(number, str(error), (state or State.unopened(series.game, opening)).record())
    games.fill(at, state, offered, series.details)
    return None


def _play_meddled(state: State, bots: Sequence[Bot], games: Games, at: int) -> list[int]:
    inspector, offered = Inspector(state), list[int]()
    assert inspector.opening.meddling
    inspector.meddle(meddler := Meddler(inspector.opening.meddling))
    while state.to_act is not None and len(offered) < MOST_DECISIONS:
        offered.append(len(state.moves()))
        state.apply(bots[state.to_act].choose(state))
        inspector.meddle(meddler)
    games.arrivals[at] = meddler.arrival
    return offered
