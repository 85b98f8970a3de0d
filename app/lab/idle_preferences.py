"""The preferences of taught bots that never had a say in a move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

from ...dsl.wording import counted, spaced
from ...interpreter.api import GameError, State, Teaching, chance
from . import words
from .bots import Bot, play_out
from .findings import DEAD_PARTS, Headline
from .run import Run
from .seats import kind_of
from .series import Series
from .setup import Played

# Only Python can watch a bot think, so only the first games are watched.
_MOST_GAMES = 200
_MOST_DECISIONS = 20_000


class _Watched:
    """A taught bot, which crosses each of its preferences off a list when it uses it."""

    def __init__(self, bot: Bot, name: str, unused: list[str]) -> None:
        self._bot, self._teaching, self._unused = bot, Teaching(name), unused

    def choose(self, state: State) -> str:
        used = self._teaching.preferences_used(state)
        self._unused[:] = [each for each in self._unused if each not in used]
        return self._bot.choose(state)


def idle_preferences(played: Sequence[Played], run: Run) -> Iterator[Headline]:
    """Those that were used under none of these sets of rules. Where games failed, that is to be mended first."""
    first, tally = played[0]
    taught = (name for name in first.seats if kind_of(name).taught and first.details)
    unused = {name: Teaching(name).preferences(first.game) for name in taught}
    sound = [each.series for each in played if not each.tally.sums["errors",]]
    watched = decisions = 0
    with run.stopped_by_ctrl_c():
        for number, series in product(range(min(tally.games, _MOST_GAMES)), sound):
            if not any(unused.values()) or decisions >= _MOST_DECISIONS or run.is_stopped:
                break
            run.tell("Watching the taught bots")
            with suppress(GameError):  # which a stand-in may meet
                decisions += _watch(series, number, unused)
                watched += 1
    for name, idle in unused.items():
        if idle and watched and not run.is_stopped:
            yield Headline(DEAD_PARTS, _told(name, idle, watched))


def _watch(series: Series, number: int, unused: dict[str, list[str]]) -> int:
    """Returns how many decisions the game had. A bot that searches is too slow, so a random one stands in."""
    seed = chance.derive(series.seed, chance.SERIES_STREAM, number)
    seats = tuple("random" if kind_of(name).rollouts else name for name in series.seats)
    seated = zip(seats, replace(series, seats=seats).bots(seed), strict=True)
    bots = [_Watched(bot, name, unused[name]) if name in unused else bot for name, bot in seated]
    state = State.open(series.game, series.opening(number, seed), traced=False)
    return len(play_out(state, bots, _MOST_DECISIONS))


def _told(bot: str, idle: list[str], games: int) -> str:
    it = "it" if len(idle) == 1 else "them"
    found = f"The bot “{spaced(bot)}” never used {words.quoted(idle)} in the {counted(games, 'game')} watched."
    return f"{found} No move fitted {it}, or a preference above always decided first."
