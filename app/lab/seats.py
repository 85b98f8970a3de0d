"""The names by which bots are asked for, and the bots that they stand for."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...dsl.diagnostics import fault, suggestion
from ...dsl.source import span_of
from ...interpreter.api import BEST_ODDS, EngineChoice, Game, Inspector, Policy, State, taught_bots
from ..view_words import full_title
from .bots import ROLLOUTS, Bot, LearnedBot, RandomBot, SearchBot
from .learning.training import Progress, quietly, trained, unpacked
from .taught import TaughtBot

BOTS = ("random", "search", "learned", "easy", "medium", "hard")
SKILLED = "learned"  # the bot that a study uses where skill is the point
_SHARPNESS = {"easy": 4, "learned": 16, "medium": 16, "hard": 8}  # in quarters
_WHIM = {"easy": BEST_ODDS // 3}


class Kind(NamedTuple):
    """What a bot's name asks for."""

    rollouts: int = 0  # for each decision
    sharpness: int = 0  # of its policy, if it has one
    games: int | None = None  # of training, if that is not the usual number
    whim: int = 1  # the odds that it gives every move, however bad
    taught: str = ""  # its name under `bots`, if the game's files teach it

    def policy(self, weights: bytes, whim: int = 1) -> Policy | None:
        whim = max(whim, self.whim)
        return unpacked(weights)._replace(sharpness=self.sharpness, whim=whim) if self.sharpness else None


def is_bot(name: str) -> bool:
    """`search:400` has 400 rollouts for each decision, and `learned:400` has had 400 games of training."""
    return name in BOTS or bool(re.fullmatch(r"(search|learned|hard):[1-9][0-9]{0,6}", name))


def check_taught(game: Game, names: Sequence[str]) -> None:
    """A variant may have disabled a bot, and so may the rules of one stage of an event."""
    known = taught_bots(game)
    for name in (name for name in names if not is_bot(name) and name not in known):
        help = suggestion(
            name, [*known, *BOTS], "Teach it under `bots`, in a file that every game here is played with."
        )
        raise fault("unknown-name", f"{full_title(game)} has no bot called `{name}`.", span_of("--seats"), help)


def kind_of(name: str) -> Kind:
    if not is_bot(name):
        return Kind(taught=name)
    word, _, count = name.partition(":")
    rollouts = int(count or ROLLOUTS) if word in ("search", "hard") else 0
    games = int(count) if word == "learned" and count else None
    return Kind(rollouts, _SHARPNESS.get(word, 0), games, _WHIM.get(word, 1))


def weights_for(name: str, state: State, engine: EngineChoice, progress: Progress = quietly) -> bytes:
    """What a bot needs to have learnt for this game, from training or from the cache."""
    kind, decks = kind_of(name), Inspector(state).opening.decks
    return trained(state.game, state.players, decks, kind.games, engine, progress) if kind.sharpness else b""


def make_bot(
    name: str, seed: int, seat: int, engine: EngineChoice = "auto", weights: bytes = b"", whim: int = 1
) -> Bot:
    """One that learns, and is given no `weights`, does so when it is first asked for a move."""
    kind = kind_of(name)
    if kind.taught:
        return TaughtBot(name, seed, seat)
    if kind.sharpness and not weights:
        return Untrained(name, seed, seat, engine)
    policy = kind.policy(weights, whim)
    if kind.rollouts:
        return SearchBot(seed, seat, kind.rollouts, engine, policy)
    return LearnedBot(seed, seat, policy) if policy else RandomBot(seed, seat)


class Untrained:
    """A bot that has yet to learn its game, or to find what it learnt in the cache."""

    def __init__(self, name: str, seed: int, seat: int, engine: EngineChoice) -> None:
        self._recipe = name, seed, seat, engine
        self._bot: Bot | None = None

    def trained(self, state: State, progress: Progress = quietly) -> Bot:
        name, *_, engine = self._recipe
        self._bot = self._bot or make_bot(*self._recipe, weights_for(name, state, engine, progress))
        return self._bot

    def choose(self, state: State) -> str:
        return self.trained(state).choose(state)
