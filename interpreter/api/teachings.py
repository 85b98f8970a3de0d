"""Asks a taught bot which moves it likes best, as `c/taught.c` does for the native engine."""

from __future__ import annotations

from collections.abc import Sequence

from ...dsl.diagnostics import Diagnostic
from ...dsl.source import span_of
from ...dsl.study import Bot
from ..program.shapes import SHAPE
from ..runtime.faults import GameError
from ..runtime.namer import Namer, viewer_of
from .game import Game
from .state import State


def taught_bots(game: Game) -> dict[str, str]:
    """The names of the bots that a game's files teach, each with what it `says`."""
    definitions = game._engine.rules.merged.bots
    return {name: each.body.prose("says") for name, each in definitions.items() if not each.disabled}


class Teaching:
    """Only the copy of a game that is studied has its bots. Any other game is followed, move by move, in that copy."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._follower: State | None = None

    def favourites(self, state: State) -> list[str]:
        return [*map(state.moves().__getitem__, self._ask("bot", state))]

    def preferences(self, game: Game) -> list[str]:
        """As they are written."""
        return [*dict.fromkeys(each.words for each in self._bot(game).preferences)]

    def preferences_used(self, state: State) -> list[str]:
        """The one that decides here, and each "never" above it that fits a move."""
        preferences = self._bot(state.game).preferences
        return [preferences[at].words for at in self._ask("reasons", state) if not preferences[at].is_implied]

    def _bot(self, game: Game) -> Bot:
        return next(bot for bot in game._engine.studied.rules.bots if bot.origin.name == self._name)

    def _ask(self, routine: str, state: State) -> Sequence[int]:
        if self._name not in taught_bots(state.game):  # the files may have changed since it took its seat
            message, help = f"These rules have no bot called `{self._name}`.", "Teach it under `bots`, or seat another."
            raise GameError([Diagnostic("unknown-name", message, span_of(self._name), help)])
        state = self._in_the_studied_copy(state)
        table, moves = state._table, state._moves()
        records = [table.as_record(each) for each in moves.values()]
        sees = Namer(table, viewer_of(table.seat)).sees
        cards = (record[at] for record in records for at in table.program.forms[record[SHAPE]].cards)
        hidden = [card for card in cards if card is not None and not sees(card)]
        with state._reading():
            places: Sequence[int] = table.machine.points[routine, self._name](table, table.seat, records, hidden)
        return places

    def _in_the_studied_copy(self, state: State) -> State:
        engine, follower, deeds = state.game._engine.studied, self._follower, state._history
        if engine is state.game._engine:
            return state
        self._follower = None  # in case a deed fails
        if not (follower and follower._opening[:4] == state._opening[:4] and _leads_to(follower, state)):
            has_outside_code = state._opening.position is not None or not all(isinstance(each, str) for each in deeds)
            follower = State.open(Game(engine), state._opening, traced=has_outside_code)
        for deed in deeds[len(follower._history) :]:
            follower = follower._take(deed)
        self._follower = follower
        return follower


def _leads_to(earlier: State, later: State) -> bool:
    return later._history[: len(earlier._history)] == earlier._history
