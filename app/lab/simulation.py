"""Plays many games and adds up how they went."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...interpreter.game import Deck, Game
from ...interpreter.machine import GameError
from ...interpreter.runtime import chance
from ...interpreter.runtime.outcomes import Result
from ...interpreter.state import State
from .bots import BOTS, play_out


@dataclass(frozen=True)
class Played:
    seed: int
    decisions: int
    result: Result | None  # None if the game failed, or was stopped for its length
    error: GameError | None


def play_games(game: Game, count: int, seed: int, seats: Sequence[str], decks: Sequence[Deck]) -> Iterator[Played]:
    """Each game has its own seed, which `play --seed` takes with the same seats to show that game again."""
    for number in range(count):
        own = chance.derive(seed, chance.SERIES_STREAM, number)
        state: State | None = None
        try:
            state = game.start(len(seats), own, decks)
            play_out(state, [BOTS[name](own, seat) for seat, name in enumerate(seats)])
        except GameError as error:
            yield Played(own, len(state.history) if state else 0, None, error)
        else:
            yield Played(own, len(state.history), state.result, None)


@dataclass
class Summary:
    players: int
    games: int = 0
    draws: int = 0
    capped: int = 0
    errors: int = 0
    decisions: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    first_failure: Played | None = None

    def add(self, played: Played) -> None:
        self.games += 1
        self.decisions += played.decisions
        if played.error:
            self.errors += 1
            self.first_failure = self.first_failure or played
        elif played.result is None:
            self.capped += 1
        else:
            self.wins.update(played.result.winners)
            self.scores.update(dict(enumerate(played.result.scores)))
            self.endings[played.result.ending] += 1
            self.draws += not played.result.winners
            self.capped += played.result.capped

    def mean_score(self, seat: int) -> float:
        return self.scores[seat] / max(self.endings.total(), 1)

    def as_json(self) -> dict[str, object]:
        seats = range(self.players)
        return {
            "games": self.games,
            "wins": [self.wins[seat] for seat in seats],
            "draws": self.draws,
            "capped": self.capped,
            "errors": self.errors,
            "mean_decisions": self.decisions / max(self.games, 1),
            "mean_scores": [self.mean_score(seat) for seat in seats],
            "endings": dict(self.endings.most_common()),
        }
