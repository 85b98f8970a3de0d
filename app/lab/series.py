"""Plays numbered games of a series. A worker is sent only rule text and numbers, so it needs no files."""

from __future__ import annotations

import gc
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...dsl.ruleset import Sections
from ...interpreter.api import Engine, Game, GameError, Inspector, Opening, State, chance, engine_of
from ..coverage import item_of
from .bots import make_bot, play_out
from .tally import Failure, Key, Tally

_games: dict[str, Game] = {}  # by their rule text
_MOST_GAMES_KEPT = 32


@dataclass(frozen=True)
class Series:
    """The recipe for many games: rules, bots, decks and a seed. With a game's number, it fixes that game."""

    rules: str
    seats: tuple[str, ...]
    decks: tuple[tuple[str, Sections], ...]  # each seat's deck in the first game, with its name
    seed: int
    rotates: bool  # whether the decks move one seat on with each game
    details: bool  # whether each game is replayed, to see which rules and cards took part


def series_of(
    game: Game, seats: Sequence[str], decks: Sequence[str], seed: int, rotates: bool = True, details: bool = False
) -> Series:
    engine = engine_of(game)
    opening, rules = engine.opening(len(seats), 0, decks), json.dumps(engine.as_data())
    engine.first_table(opening, traced=False)  # a fault here is the files', and not one game's
    files = [*map(Path, decks)] or (engine.rules.decks.default if engine.rules.decks else [])
    named = tuple((files[seat % len(files)].stem, deck) for seat, deck in enumerate(opening.decks))
    _keep(rules, game)
    return Series(rules, tuple(seats), named, seed, rotates, details)


def _keep(rules: str, game: Game) -> None:
    if len(_games) >= _MOST_GAMES_KEPT:
        _games.clear()
    _games[rules] = game


def _game(rules: str) -> Game:
    if rules not in _games:
        _keep(rules, Game(Engine.from_data(json.loads(rules), "the rules")))
        gc.freeze()
    return _games[rules]


def play_batch(all_series: Sequence[Series], numbers: range) -> list[Tally]:
    """Play these games of each series. The first series is the baseline of the others."""
    tallies = [Tally() for _ in all_series]
    for number in numbers:
        played = [_play(series, number) for series in all_series]
        is_whole = not any(failure for _, failure in played)  # a seed is compared only if every side finished it
        for tally, (figures, failure) in zip(tallies, played, strict=True):
            tally.games += 1
            if is_whole:
                tally.count(figures, played[0][0])
            elif failure:
                tally.sums["errors",] += 1
                tally.note(failure)
    return tallies


def _play(series: Series, number: int) -> tuple[Counter[Key], Failure | None]:
    game, players = _game(series.rules), len(series.seats)
    seed = chance.derive(series.seed, chance.SERIES_STREAM, number)
    turned = number % players if series.rotates else 0
    decks = series.decks[turned:] + series.decks[:turned]
    opening, state = Opening(players, seed, [sections for _, sections in decks]), None
    bots, figures = [make_bot(name, seed, seat) for seat, name in enumerate(series.seats)], Counter[Key]()
    try:
        state = State.open(game, opening, traced=False)
        offered = play_out(state, bots)
    except GameError as error:
        record = (state or State.unopened(game, opening)).record()
        return figures, Failure(number, str(error), record)
    figures.update({("decisions",): len(offered), ("choices",): sum(offered)})
    figures.update(_outcome(state, [name for name, _ in decks]))
    if series.details:
        figures.update(_details(state))
    return figures, None


def _outcome(state: State, decks: list[str]) -> Counter[Key]:
    result = state.result
    figures = Counter[Key](("deck games", deck) for deck in decks)
    if result is None:
        figures["capped",] = 1
        return figures
    figures.update({("ending", result.ending): 1, ("capped",): int(result.capped)})
    if not result.winners:
        figures["losses" if state.players == 1 and Inspector(state).has_everyone_lost else "draws",] = 1
    figures.update({("score", seat): score for seat, score in enumerate(result.scores)})
    figures.update(("wins", seat) for seat in result.winners)
    figures.update(("deck wins", decks[seat]) for seat in result.winners if decks)
    return figures


def _details(state: State) -> Counter[Key]:
    replayed, winners = Inspector(state).retraced(), state.result.winners if state.result else []
    items = filter(None, map(item_of, replayed.take_fired_rules()))
    figures = Counter[Key](dict.fromkeys(((f"{kind} fired", name) for kind, name, _ in items), 1))
    for seat, card in replayed.cards_used():
        figures.update({("card games", card): 1, ("card wins", card): int(seat in winners)})
    return figures
