"""The two experiments that can be made on a card without changing the rules."""

from __future__ import annotations

from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

from .named_cards import cards_named_by, lies_with
from .table import Table


class Bar(NamedTuple):
    """Some seats may not choose a move that names a card, unless they have no other."""

    seats: int  # a bit for each
    face: int
    when_held: bool  # whether it is their own copies that they may not use, or else those that lie with nobody

    def narrow(self, table: Table) -> None:
        if table.seat is not None and self.seats >> table.seat & 1:
            table.options = [option for option in table.options if not self._bars(table, option)] or table.options

    def _bars(self, table: Table, option: Any) -> bool:
        copies = (card for card in cards_named_by(table, option) if table.face[card] == self.face)
        return any(lies_with(table, card) == (table.seat if self.when_held else None) for card in copies)


class Swap(NamedTuple):
    """Two cards of one pile change places before the game begins, so that each is dealt where the other would be."""

    card: int
    stand_in: int

    def made_on(self, table: Table) -> Table:
        twin, others = table.clone(), {self.card: self.stand_in, self.stand_in: self.card}
        pile = twin.pile(twin.where[self.card])
        pile[:] = [others.get(card, card) for card in pile]
        twin.cards = [others.get(card, card) for card in twin.cards]
        return twin


Meddling: TypeAlias = Bar | Swap


class Route(IntEnum):
    """How far a swap's card has come from its pile."""

    UNSEEN, TURNED_UP, DEALT, WON = range(4)


class Arrival(NamedTuple):
    """Who got the card. While it is only turned up, that is whoever made the move before."""

    route: int = Route.UNSEEN
    seat: int | None = None


class Meddler:
    """Serves one game."""

    def __init__(self, meddling: Meddling) -> None:
        self._meddling = meddling
        self._mover: int | None = None
        self.arrival = Arrival()

    def meddle(self, table: Table) -> None:
        """Before each choice, and once more at the end."""
        if isinstance(self._meddling, Bar):
            self._meddling.narrow(table)
        elif self.arrival.route < Route.DEALT:
            self._follow(self._meddling.card, table)

    def _follow(self, card: int, table: Table) -> None:
        is_unseen = self.arrival.route == Route.UNSEEN
        if table.controller[card] is not None:
            self.arrival = Arrival(Route.DEALT if is_unseen else Route.WON, table.controller[card])
        elif is_unseen and table.known[card]:
            self.arrival = Arrival(Route.TURNED_UP, self._mover)
        self._mover = table.seat
