"""Narrows the moves on offer as a player points at cards, cells and players, until one is left."""

from __future__ import annotations

from collections.abc import Sequence

from .offers import Offer

_MOST_AT_HAND = 3


class Selection:
    def __init__(self, offers: Sequence[Offer], shortcuts: Sequence[Offer] = ()) -> None:
        self._offers = [*offers, *shortcuts]
        self.chosen: tuple[str, ...] = ()

    @property
    def offers(self) -> list[Offer]:
        """Those that fit all that has been chosen."""
        is_on_a_card = any(each.startswith("card") for each in self.chosen)
        return [offer for offer in self._naming(*self.chosen) if is_on_a_card or not offer.is_shortcut]

    @property
    def starts(self) -> set[str]:
        """What can be chosen first. A cell can only for a move that has no card, such as a bet or a draw."""
        parts = ((offer, thing) for offer in self._offers for part in offer.parts for thing in part)
        return {thing for offer, thing in parts if offer.card is None or not thing.startswith("cell")}

    @property
    def targets(self) -> set[str]:
        """What could be chosen next."""
        parts = (part for offer in self.offers for part in offer.parts) if self.chosen else ()
        return {thing for part in parts if part.isdisjoint(self.chosen) for thing in part}

    @property
    def at_hand(self) -> list[Offer]:
        """The moves to offer beside what was chosen, if they are few and none needs a target."""
        offers = self.offers if self.chosen else []
        return offers if len({offer.kind for offer in offers}) == len(offers) <= _MOST_AT_HAND else []

    def click(self, things: Sequence[str], may_be_reading: bool) -> Offer | None:
        """`things` lie one inside another, such as a card and its cell. This gives the move, if the click makes one."""
        if things and things[0] in self.chosen:
            self.chosen = self.chosen[: self.chosen.index(things[0])]
        elif target := self._target_among(things):
            self.chosen += (target,)
            return None if may_be_reading else self._only_offer()
        else:
            cards = [each for each in things if each.startswith("card")]
            self.chosen = tuple([*(each for each in things if each in self.starts), *cards][:1])
        return None

    def drop(self, card: str, things: Sequence[str]) -> Offer | None:
        """A card is dragged onto something. If that leaves several moves, they stay selected."""
        self.chosen = (card,)
        if target := self._target_among(things):
            self.chosen += (target,)
            return self._only_offer()
        offer = self._only_offer() if self.offers and things and card not in things else None
        return offer if offer and offer.goes_on else None  # which can still be cancelled

    def _naming(self, *things: str) -> list[Offer]:
        return [offer for offer in self._offers if all(map(offer.names, things))]

    def _target_among(self, things: Sequence[str]) -> str | None:
        targets = self.targets
        return next((each for each in things if each in targets), None)

    def _only_offer(self) -> Offer | None:
        only, *others = self.offers
        return None if others else only
