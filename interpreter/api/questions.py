"""The decision that is waiting, as its player may know it: who asks, and what each move is made of."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from ...dsl.ruleset import Event, Origin, Value
from ...dsl.types import CARDS, PLAYER
from ..program.shapes import PICKED, SHAPE
from ..runtime.faults import GameError
from ..runtime.namer import Namer, viewer_of
from ..runtime.watches import watched
from .state import State
from .views import phase_of, sees_asker


@dataclass(frozen=True)
class Option:
    """One legal move."""

    action: Event | None  # None for a choice, or the pass of a response window
    words: str  # what all the moves of its kind begin with
    item: str  # the rest of its text
    seats: tuple[int, ...]  # the players that it names
    is_pick: bool  # of one more item for a set


class Question:
    """Of a game that is not over."""

    def __init__(self, state: State) -> None:
        table, events = state._table, state._table.program.rules.events
        assert table.seat is not None
        self._state, self._table, self.seat = state, table, table.seat
        self.asker: Origin | None = table.prompt.origin if sees_asker(table, table.seat) else None
        self.phase = next((each for each in events if each.kind == "phase" and each.name == phase_of(table)), None)
        self.actions = [form.action for form in table.prompt.forms if form.action]
        self.is_the_phases = bool(self.phase and self.actions and self.phase.name == table.prompt.origin.name)
        self.options = {move: self._option(move, option) for move, option in state._moves().items()}
        self.picks: int | None = None  # how many have been made, if a set is being picked
        self.completes: Event | None = None  # the action whose set that is
        if table.picking and table.prompt.picking:
            _, part_of, _, picked = table.picking
            self.picks, self.completes = len(picked), part_of and table.program.forms[part_of[SHAPE]].action

    @property
    def interrupts(self) -> bool:
        """Whether it comes of a move or a card, and not of the course of the phases."""
        return not (self.is_the_phases and self.phase and not self.phase.schedule.only_when_called)

    @property
    def is_a_response(self) -> bool:
        return self.interrupts and "pass" in self.options

    def _option(self, move: str, option: Any) -> Option:
        table, record = self._table, self._table.as_record(option)
        form, kinds = table.program.forms[record[SHAPE]], table.program.shapes[record[SHAPE]]
        chosen = (record[at] for at, kind in enumerate(kinds, 1) if kind == PLAYER and at not in form.shown)
        words = "".join(map(str, takewhile(lambda part: isinstance(part, str), form.label))).strip()
        is_pick = table.prompt.picking and form is table.prompt.forms[0]
        seats = tuple(seat for seat in chosen if seat is not None)
        return Option(form.action, words, move.removeprefix(words).strip(), seats, is_pick)

    def of_the_set(self, value: Value, last_pick: str | None = None) -> Any:
        """A value of the cards picked so far. Each of its parameters takes them, or else the player."""
        table = self._table
        if not (table.picking and table.prompt.picking and table.prompt.forms[0].cards):
            return None
        picked = [*table.picking[PICKED], *([self._state._moves()[last_pick][1]] if last_pick else [])]
        return self.read(value, [picked if each.var.type == CARDS else self.seat for each in value.parameters])

    def read(self, value: Value, arguments: Sequence[Any]) -> Any:
        """As JSON data. None if it is made from anything hidden, or has no meaning for these arguments."""
        table, viewer = self._table, viewer_of(self.seat)
        try:
            with self._state._reading():
                found, sources = watched(table, self._state.game._engine.reader(value, table.machine), *arguments)
        except GameError:
            return None
        return Namer(table, viewer).data(found, value.type) if sources.seen_by(table, viewer) else None
