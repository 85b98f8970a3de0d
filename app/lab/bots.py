"""Players that need nothing of a game but its moves."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Protocol

from ...interpreter.runtime import chance
from ...interpreter.state import State

MOST_DECISIONS = 100_000  # a game that runs longer is counted as capped


class Bot(Protocol):
    def choose(self, state: State) -> str: ...


class RandomBot:
    def __init__(self, seed: int, seat: int) -> None:
        self._stream = chance.Stream(seed, chance.BOT_STREAM, seat)

    def choose(self, state: State) -> str:
        moves = state.moves()
        return moves[chance.below(self._stream, len(moves))] if len(moves) > 1 else moves[0]


BOTS: dict[str, Callable[[int, int], Bot]] = {"random": RandomBot}


def play_out(state: State, bots: Sequence[Bot]) -> None:
    for _ in range(MOST_DECISIONS):
        if state.to_act is None:
            return
        state.apply(bots[state.to_act].choose(state))
