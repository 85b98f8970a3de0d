"""The things on the table that a move points at: its cards, the cell that it goes to, and the player it is aimed at."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

from ...interpreter.api import Changed, Happening, Moved, Spot
from ..story.causes import causes
from .copies import Copies
from .foresight import Foresight


def handle(kind: Literal["card", "swept", "cell", "seat", "kind"], *which: object) -> str:
    """The name of something that can be clicked."""
    return " ".join(map(str, (kind, *which)))


class Aims:
    """Of the moves of one decision."""

    def __init__(self, now: Foresight) -> None:
        self._now, pointers = now, now.pointers
        self._copies = Copies(now.view, pointers, now.question.options)
        self._cells = {key: place for key, place in pointers.zones.items() if set(place.indices) - {"player", "card"}}

    def of(self, move: str, happenings: Sequence[Happening]) -> tuple[frozenset[str], ...]:
        """Each thing, by all the handles that stand for it."""
        option, cards = self._now.question.options[move], self._now.pointers.moves[move]
        seats = option.seats or ([] if cards else self._harmed(happenings))
        route = self._route(cards[0], happenings) if option.action and len(cards) == 1 else []
        cells = route or self._marked(happenings) or ([] if cards else self._filled_or_drawn_from(happenings))
        parts = [
            *([handle("card", *each) for each in self._copies.of(spot)] for spot in cards),
            *([handle("seat", seat)] for seat in seats),
            [handle("cell", key) for key in cells],
        ]
        return tuple(frozenset(part) for part in parts if part)

    def _route(self, spot: Spot, happenings: Sequence[Happening]) -> list[str]:
        """Where a card goes first, and any cell of a grid that it goes on to. Another player's is only a target."""
        zones, card, key, route = self._now.pointers.zones, self._now.card_at(spot), spot[0], list[str]()
        for each in happenings if card and zones[key].player in (None, self._now.seat) else ():
            if isinstance(each, Moved) and card and (each.card, each.source) == (card["name"], key):
                route.append(key := each.destination)
        return [key for step, key in enumerate(route) if key in (self._cells if step else zones)]

    def _marked(self, happenings: Sequence[Happening]) -> list[str]:
        """The cells whose own counters change, as for a bet."""
        indices = [self._now.pointers.counters[change.key].indices for change in self._changes(happenings)]
        return [key for key, place in self._cells.items() if place.indices in indices]

    def _filled_or_drawn_from(self, happenings: Sequence[Happening]) -> list[str]:
        """The cell that the first card to move enters, or the stock that the move itself takes it from."""
        zones = self._now.pointers.zones
        moved = next((each for each in happenings if isinstance(each, Moved)), None)
        if moved and moved.destination in self._cells:
            return [moved.destination]
        is_the_moves = moved and any(cause is happenings[0] for cause in causes(moved))
        is_drawn = moved and moved.source in zones and zones[moved.source].family.visible in ("nobody", "top")
        return [moved.source] if moved and is_drawn and is_the_moves else []

    def _harmed(self, happenings: Sequence[Happening]) -> list[int]:
        """The one other player, if there is just one, whose total goes down."""
        losses = (
            each for each in self._changes(happenings) if each.before is not None and (each.after or 0) < each.before
        )
        owners = {self._now.pointers.counters[loss.key].player for loss in losses}
        seats = [seat for seat in owners if seat is not None and seat != self._now.seat]
        return seats if len(seats) == 1 else []

    def _changes(self, happenings: Sequence[Happening]) -> Iterator[Changed]:
        return (each for each in happenings if isinstance(each, Changed) and each.key in self._now.pointers.counters)
