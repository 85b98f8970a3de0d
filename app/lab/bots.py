"""Players that need nothing of a game but its moves and samples of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Protocol

from ...interpreter.api.state import State
from ...interpreter.runtime import chance
from .search import ROLLOUTS, SearchBot

MOST_DECISIONS = 100_000  # a game that runs longer is counted as capped
BOTS = ("random", "search")


class Bot(Protocol):
    def choose(self, state: State) -> str: ...


class RandomBot:
    def __init__(self, seed: int, seat: int) -> None:
        self._stream = chance.Stream(seed, chance.BOT_STREAM, seat)

    def choose(self, state: State) -> str:
        moves = state.moves()
        return moves[chance.below(self._stream, len(moves))] if len(moves) > 1 else moves[0]


def is_bot(name: str) -> bool:
    """`search:400` is the search bot with 400 rollouts for each decision."""
    return name in BOTS or bool(re.fullmatch(r"search:[1-9][0-9]{0,6}", name))


def make_bot(name: str, seed: int, seat: int) -> Bot:
    return RandomBot(seed, seat) if name == "random" else SearchBot(seed, seat, int(name.partition(":")[2] or ROLLOUTS))


def play_out(state: State, bots: Sequence[Bot]) -> list[int]:
    """Returns how many moves each decision offered."""
    offered: list[int] = []
    while state.to_act is not None and len(offered) < MOST_DECISIONS:
        offered.append(len(state.moves()))
        state.apply(bots[state.to_act].choose(state))
    return offered
