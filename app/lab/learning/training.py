"""Trains a policy by self-play, and keeps it in the cache. The engine and the machine change no weight."""

from __future__ import annotations

import math
import time
import zlib
from array import array
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache as once
from functools import lru_cache
from pathlib import Path

from ....dsl import cache
from ....dsl.ruleset import Sections
from ....interpreter.api import (
    EngineChoice,
    Game,
    GameError,
    Games,
    Lessons,
    Opening,
    Policy,
    State,
    chance,
    engine_of,
    native_lessons,
    runtime_stamp,
)
from ...publish.rulebook import fingerprint
from ..bots import LearnedBot, RandomBot, play_out
from ..lineups import lineups

Progress = Callable[[int, int], None]  # the games so far, and in all
_SEED = 0x5EED  # the lab's games have others, so a bot is not judged on the deals that it has learnt from
_BATCH = 64  # games for each step
_DECISIONS = 4_000_000  # in a training of the usual length
_FEWEST, _MOST = 2_000, 32_000  # games in one
_LONGEST = 5_000  # decisions of a game in training
_SAMPLED = 8  # random games, by which the length of a game is judged
_MOST_KEPT = 200


def quietly(done: int, total: int) -> None:
    """The `Progress` of a training that nobody watches."""


def trained(
    game: Game,
    players: int,
    decks: Sequence[Sections],
    games: int | None = None,
    engine: EngineChoice = "auto",
    progress: Progress = quietly,
) -> bytes:
    """The weights, packed. The decks take turns in the seats. Without `games`, a longer game is played less often."""
    rules = engine_of(game).rules
    counters = [each for each in rules.counters if not each.is_for_study]
    order = [[each.origin.name for each in part] for part in (rules.zones, counters, rules.attributes)]
    made_from = repr((fingerprint(game), [card.name for card in rules.cards], order, players, decks, games, _method()))
    name = f"learned/{cache.digest(made_from).hex()[:32]}"
    if (packed := cache.recall(name, made_from)) is None:
        packed = zlib.compress(_Training(game, players, decks, engine).run(games, progress).weights.tobytes())
        cache.keep(name, made_from, packed)
        cache.trim("learned", _MOST_KEPT)
    return packed


@lru_cache(16)
def unpacked(packed: bytes) -> Policy:
    return Policy(array("h", zlib.decompress(packed)))


@once
def _method() -> bytes:
    """Weights mean something only to the release that made them."""
    return cache.digest(runtime_stamp(), *(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py"))))


class _Training:
    def __init__(self, game: Game, players: int, decks: Sequence[Sections], engine: EngineChoice) -> None:
        self._game, self._players, self._decks = game, players, [*decks]
        self._engine = engine

    def run(self, games: int | None, progress: Progress) -> Policy:
        from .learner import Learner  # numpy takes a while to import

        start, length = time.process_time(), self._usual_length()
        games = games or max(_FEWEST, min(_DECISIONS // length, _MOST)) // _BATCH * _BATCH
        is_native = self._is_native((time.process_time() - start) / _SAMPLED * games * 3)
        learner, most = Learner(), min(4 * length + 100, _LONGEST)
        for first in range(0, games, _BATCH):
            progress(first, games)
            numbers = range(first, min(first + _BATCH, games))
            learner.learn(*self._play(numbers, learner.policy, most, is_native))
            if 2 * numbers.stop > games:
                learner.note_weights()
        progress(games, games)
        return learner.settled()

    def _is_native(self, seconds: float) -> bool:
        engine, seconds = engine_of(self._game), {"python": 0, "native": math.inf}.get(self._engine, seconds)
        return bool(seconds and engine.back_end(engine.machine(self._players, traced=False)).library(seconds))

    def _opening(self, number: int, seed: int) -> Opening:
        seatings = lineups(len(self._decks), self._players, rotates=True)
        return Opening(self._players, seed, [self._decks[at] for at in seatings[number // _BATCH % len(seatings)]])

    def _usual_length(self) -> int:
        decisions = 0
        for seed in range(_SAMPLED):
            with suppress(GameError):  # the lab reports it
                state = State.open(self._game, self._opening(0, seed), traced=False)
                decisions += len(play_out(state, [RandomBot(seed, seat) for seat in range(self._players)], _LONGEST))
        return decisions // _SAMPLED + 1

    def _play(self, numbers: range, policy: Policy, most: int, is_native: bool) -> tuple[Games, list[Lessons]]:
        games, lessons = Games.blank(len(numbers), self._players), [Lessons() for _ in numbers]
        if is_native:
            opening = self._opening(numbers.start, _SEED)
            games, lessons = native_lessons(self._game, opening, numbers, most, [policy] * self._players)
        for at in games.unplayed:
            seed, lessons[at] = chance.derive(_SEED, chance.SERIES_STREAM, numbers[at]), Lessons()
            bots = [LearnedBot(seed, seat, policy, lessons[at]) for seat in range(self._players)]
            try:
                state = State.open(self._game, self._opening(numbers[at], seed), traced=False)
                games.fill(at, state, play_out(state, bots, most), counted=False)
            except GameError:
                lessons[at] = Lessons()  # or the bot would learn to steer clear of the fault, and hide it
        return games, lessons
