"""The two experiments that can be made on a card without changing the rules."""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

from .named_cards import cards_named_by, lies_with
from .table import Table


class Bar(NamedTuple):
    """One seat may not choose a move that names a card, unless it has no other."""

    seat: int
    face: int
    when_held: bool  # whether it is the seat's own copies that it may not use, or else those that lie with nobody

    def narrow(self, table: Table) -> None:
        if table.seat == self.seat:
            table.options = [option for option in table.options if not self._bars(table, option)] or table.options

    def _bars(self, table: Table, option: Any) -> bool:
        copies = (card for card in cards_named_by(table, option) if table.face[card] == self.face)
        return any(lies_with(table, card) == (self.seat if self.when_held else None) for card in copies)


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


class Meddler:
    """Serves one game. `receiver` is the seat that is dealt a swap's stand-in, unless it is turned up first."""

    def __init__(self, meddling: Meddling) -> None:
        self._meddling = meddling
        self._followed = meddling.stand_in if isinstance(meddling, Swap) else None
        self.receiver: int | None = None

    def meddle(self, table: Table) -> None:
        """Before each choice, and once more at the end."""
        if isinstance(self._meddling, Bar):
            self._meddling.narrow(table)
        if self._followed is not None:
            self.receiver = table.controller[self._followed]
            if self.receiver is not None or table.known[self._followed]:
                self._followed = None
