"""A bot that a designer has taught, under `bots` in a rule file."""

from __future__ import annotations

from ...interpreter.api import State, Teaching, chance


class TaughtBot:
    """Picks at random, from a seeded stream of its own, among the moves that its preferences leave."""

    def __init__(self, name: str, seed: int, seat: int) -> None:
        self._teaching = Teaching(name)
        self._stream = chance.Stream(seed, chance.BOT_STREAM, seat)

    def choose(self, state: State) -> str:
        moves = state.moves()
        moves = self._teaching.favourites(state) if len(moves) > 1 else moves
        return moves[chance.below(self._stream, len(moves))] if len(moves) > 1 else moves[0]
