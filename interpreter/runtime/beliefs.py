"""Where one seat may believe each card to be that it cannot see.

The table notes each time that seats lose track of cards: a shuffle, or cards leaving a hand unseen. From those notes
this finds pools. A pool is some kinds of card, and the places that they could be in. A place goes by the number of the
card that really lies there, but nothing here depends on which card that is until the seat has seen it.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from .table import CREATED, REDEALT, Table

Kind = tuple[int, int]  # cards that a seat cannot tell apart: a face, and an owner where players bring their cards


@dataclass
class Pool:
    """Cards that could each be in any of some places."""

    places: int  # a bit for each
    kinds: Counter[Kind]


def _bits(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


class Belief:
    """What one seat can work out about the places of cards from all that it has seen."""

    def __init__(self, table: Table, seat: int) -> None:
        self._table = table
        mixes = table.mixes or []
        self._unseen = {cards[0] for cards, known, how in mixes if how == CREATED and not known[0] >> seat & 1}
        created = {cards[0] for cards, _, how in mixes if how == CREATED}
        starts: dict[object, list[int]] = defaultdict(list)
        for card in range(len(table.face)):
            starts[card if card in created else (self._owner(card), table.home[card])].append(card)
        self.pools = [Pool(_bits(cards), Counter(map(self.kind, cards))) for cards in starts.values()]
        for cards, known, how in mixes:
            if how == REDEALT:
                self._renumber(cards)
            elif how != CREATED and not how >> seat & 1:  # `how` is the seats that watched it all
                self._mix(cards, [card for card, seats in zip(cards, known, strict=True) if seats >> seat & 1])
        self._see([card for card, seats in enumerate(table.known) if seats >> seat & 1])

    def kind(self, card: int) -> Kind:
        """A card that was created out of sight is a kind of its own, since its face is imagined apart."""
        return (-1, card) if card in self._unseen else (self._table.face[card], self._owner(card))

    def _owner(self, card: int) -> int:
        owner = self._table.owner[card]
        return -1 if owner is None or not self._table.program.rules.decks else owner

    def _see(self, cards: list[int]) -> None:
        """Of several pools that a card could have come from, it is taken from the one with the fewest places."""
        self.pools.sort(key=lambda pool: pool.places.bit_count())
        for card in cards:
            kind = self.kind(card)
            holding = [pool for pool in self.pools if pool.kinds[kind]]
            next((pool for pool in holding if pool.places >> card & 1), holding[0]).kinds[kind] -= 1
        self._unseen -= set(cards)
        others = ~_bits(cards)
        self.pools = [Pool(pool.places & others, left) for pool in self.pools if (left := +pool.kinds)]

    def _mix(self, cards: list[int], seen: list[int]) -> None:
        mixed, merged = _bits(cards), defaultdict[int, Counter[Kind]](Counter)
        if seen:
            self._see(seen)
            merged[mixed].update(map(self.kind, seen))
        for pool in self.pools:
            merged[pool.places | mixed if pool.places & mixed else pool.places].update(pool.kinds)
        self.pools = [Pool(*each) for each in merged.items()]

    def _renumber(self, new_ids: list[int]) -> None:
        later = -1 << len(new_ids)
        for pool in self.pools:
            pool.places = pool.places & later | _bits(new for old, new in enumerate(new_ids) if pool.places >> old & 1)
