"""What tools may see of a game in play, beyond what its players may."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ...dsl.reading.nodes import Text
from ...dsl.ruleset import Rule
from ...dsl.types import BOOLEAN
from ..program.shapes import SHAPE
from ..runtime import rollouts
from ..runtime.faults import GameError, blame
from ..runtime.happenings import Happening
from ..runtime.log_entries import LogEntry
from ..runtime.meddling import Meddler
from ..runtime.named_cards import cards_named_by, lies_with
from ..runtime.namer import viewer_of
from ..runtime.onlooker import Onlooker
from ..runtime.outcomes import Result
from ..runtime.policy import Choice, Policy
from . import menus, pointers, reasons, views
from .happenings import happenings
from .recordings import Deed
from .state import State


class Inspector:
    """Looks inside one `State`."""

    def __init__(self, state: State) -> None:
        self._state, self._table = state, state._table
        self.opening = state._opening
        self.deeds = state._history

    def take(self, deed: Deed) -> State:
        """Make a move, give a signal or run statements. Returns the state after it, which only a sample makes new."""
        return self._state._take(deed)

    def annotated(self, names: Sequence[str], notes: Sequence[Mapping[str, Any]]) -> State:
        """A clone, whose record has these players' names and these notes on its moves."""
        twin = self._state.clone()
        twin._opening = self.opening._replace(names=names, notes=notes)
        return twin

    def holds(self, condition: Text) -> bool:
        state = self._state
        return bool(state._answer(state.game._engine.expression(condition, BOOLEAN, bool(state.result)), condition))

    @property
    def has_everyone_lost(self) -> bool:
        return not self._table.players

    def retraced(self, onlooker: Onlooker) -> Inspector:
        """The same game, played again for its `cards_used` and its fired rules. It has no log, which would be slow."""
        state = State._laid_out(self._state.game, self.opening, traced=True)
        assert state._table.trace
        state._table.trace.is_mute = True
        state._run((state._table.program.entries["play"],))
        for move in self._state.history:
            onlooker.look_at_decision(state._table, state._moves()[move])
            state.apply(move)
        return Inspector(state)

    def roll_out(
        self, move: str, draw: Callable[[], float], horizon: int, policy: Policy | None = None
    ) -> Result | None:
        """How a random game goes after a move. One that fails was only imagined, and counts as unfinished."""
        option = self._state._moves()[move]
        try:
            return rollouts.roll_out(self._table, option, draw, horizon, policy)
        except Exception as error:
            blame(error, self._table.program)  # which raises it again if the engine is at fault
            return None

    def weighed(self, policy: Policy) -> Choice:
        """The odds that a policy gives each of the moves."""
        with self._state._reading():
            return Choice(self._table, [*self._state._moves().values()], policy)

    @property
    def log_length(self) -> int:
        """Where the happenings that are still to come will start."""
        return len(self._entries())

    def happenings(self, seat: int | None, start: int = 0) -> list[Happening]:
        """The entries of the log from `start` on, as data, with no more in them than the seat may know."""
        return happenings(self._entries(), viewer_of(seat), start)

    def _entries(self) -> list[LogEntry]:
        trace = self._state._traced()._table.trace
        assert trace
        return trace.entries

    def totals(self, seat: int | None) -> list[dict[str, int]]:
        """The running totals of `layout: {totals: …}`: for each player in seat order, each label with its figure.

        A label is ready to show, as in `{"Points": 13}`. A figure that `seat` cannot work out is left out.
        """
        return views.totals(self._state._traced()._table, seat)

    def meddle(self, meddler: Meddler) -> None:
        meddler.meddle(self._table)
        self._state._menu = None

    def held_on_offer(self) -> set[int]:
        """The cards that lie with the seat that is to act, and that its moves name."""
        table = self._table
        named = {card for option in table.options for card in cards_named_by(table, option)}
        return {card for card in named if lies_with(table, card) == table.seat}

    def cards_held(self) -> list[Counter[str]]:
        """For each seat, the cards that it controls."""
        table, held = self._table, [Counter[str]() for _ in range(self._state.players)]
        for card in table.cards:
            if (seat := table.controller[card]) is not None:
                held[seat][table.program.names[table.face[card]]] += 1
        return held

    def cards_used(self) -> list[tuple[int, str]]:
        """Each seat with each card that its moves have named. The state must keep a log."""
        assert self._table.trace
        return sorted(self._table.trace.used)

    def take_fired_rules(self) -> list[Rule]:
        """The rules that have fired since this was last asked. The state must keep a log."""
        assert self._table.trace
        return self._table.trace.take_fired(self._table.program)

    @property
    def whose_turn(self) -> int:
        return self._table.active

    def listen(self) -> None:
        """From now on, note each rule that has a say in what happens. The state must keep a log."""
        assert self._table.trace
        self._table.trace.causes = []

    def causes(self) -> list[reasons.Reason]:
        """Those rules, lowest first, and then the choices that found no target."""
        assert self._table.trace
        heard = self._table.trace.causes or ()
        in_order = sorted(heard, key=lambda cause: cause.row[SHAPE] if cause.row else math.inf)
        return list(dict.fromkeys(reasons.for_cause(cause, self._table.program.rules) for cause in in_order))

    def conceivable_moves(self) -> list[str]:
        """The legal moves, and then those that a rule refuses."""
        with self._state._reading():
            return list(dict.fromkeys([*self._state._moves(), *reasons.conceivable(self._table)]))

    def pointers(self, seat: int | None) -> pointers.Pointers:
        with self._state._reading():
            return pointers.pointers(self._table, seat, self._state._moves())

    def permissions_for(self, move: str) -> list[reasons.Reason]:
        with self._state._reading():
            return reasons.permissions(self._table, self._state._moves()[move])

    def places_of_copies(self) -> dict[str, str]:
        return menus.places_of_copies(self._table, self._state._moves())

    def under_way(self) -> list[int]:
        """How much there is that no view shows: lasting rules, uses of limited ones, waiting triggers and frames."""
        return [len(each) for each in (self._table.lasting, self._table.used, self._table.waiting, self._table.stack)]


def happenings_of(failure: GameError, seat: int | None, start: int = 0) -> list[Happening]:
    """Those up to a failure, if the game kept a log."""
    return happenings(failure._trace.entries, viewer_of(seat), start) if failure._trace else []


def log_of(failure: GameError, seat: int | None) -> list[str]:
    """The log up to a failure, if the game kept one."""
    return failure._trace.lines(viewer_of(seat)) if failure._trace else []
