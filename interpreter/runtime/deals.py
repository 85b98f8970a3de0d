"""Deals the cards that a seat cannot see afresh. A deal gives, for each card, the one that takes its place."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

from . import chance
from .beliefs import Belief, Kind
from .chance import Stream
from .table import Table

Fits = Callable[[int, int], bool]  # whether a card may lie in a place


def _hidden(table: Table, seat: int) -> list[int]:
    return [card for pile in table.zones for card in pile if not table.known[card] >> seat & 1]


def _fitting(table: Table) -> Fits:
    zones, points = table.program.layout.zones, table.machine.points
    tests = [points.get(family) for family in zones.families]
    return lambda card, place: (holds := tests[zones.kinds[table.where[place]]]) is None or holds(table, card)


class Dealer:
    """Makes deals that agree with one seat's belief. The real deal has no say in them."""

    def __init__(self, table: Table, seat: int) -> None:
        belief, self._hidden = Belief(table, seat), _hidden(table, seat)
        self._count, self._fits = len(table.face), _fitting(table)
        spare: dict[Kind, list[int]] = defaultdict(list)
        for card in sorted(self._hidden):
            spare[belief.kind(card)].append(card)
        rank = {card: index for index, card in enumerate(self._hidden)}
        pools = [([place for place in self._hidden if pool.places >> place & 1], pool.kinds) for pool in belief.pools]
        pools.sort(key=lambda pool: (len(pool[0]), [rank[place] for place in pool[0]], sorted(pool[1].items())))
        self.pools = [(places, [spare[kind].pop() for kind in sorted(kinds.elements())]) for places, kinds in pools]

    def deal(self, stream: Stream) -> list[int] | None:
        """A belief can contradict itself in a game that another seat imagined. Then any card may be anywhere."""
        anywhere = [(self._hidden, [card for _, cards in self.pools for card in cards])]
        placed = self._placed(self.pools, stream) or self._placed(anywhere, stream)
        return None if placed is None else [placed.get(place, place) for place in range(self._count)]

    def _placed(self, pools: list[tuple[list[int], list[int]]], stream: Stream) -> dict[int, int] | None:
        """The card for each place. The pools with the least choice go first."""
        placed, options = dict[int, int](), dict[int, list[int]]()
        for places, listed in pools:
            free, cards = [place for place in places if place not in placed], listed[:]
            chance.shuffle_list(stream, free)
            chance.shuffle_list(stream, cards)
            for card in cards:
                options[card] = places
                while free and free[-1] in placed:
                    free.pop()
                place = next((each for each in reversed(free) if each not in placed and self._fits(card, each)), None)
                if place is not None:
                    placed[place] = card
                elif not self._make_room(card, placed, options):
                    return None
        return placed

    def _make_room(self, card: int, placed: dict[int, int], options: dict[int, list[int]]) -> bool:
        """Find a chain of cards of which each can take the next one's place, and the last a free one."""
        chains: list[list[int]] = [[]]
        tried: set[int] = set()
        for chain in chains:
            moving = placed[chain[-1]] if chain else card
            for place in (each for each in options[moving] if each not in tried and self._fits(moving, each)):
                if place not in placed:
                    placed.update(zip([*chain, place], [card, *map(placed.__getitem__, chain)], strict=True))
                    return True
                tried.add(place)
                chains.append([*chain, place])
        return False


def deal_in_format_1(table: Table, seat: int, stream: Stream) -> list[int] | None:
    """Only cards with one owner that started in one kind of zone change places."""
    groups, fits = defaultdict[tuple[int, int], list[int]](list), _fitting(table)
    for card in _hidden(table, seat):
        owner = table.owner[card]
        groups[-1 if owner is None else owner, table.home[card]].append(card)
    new_ids, zones = list(range(len(table.face))), table.program.layout.zones
    for _, places in sorted(groups.items()):
        cards = sorted(places, key=lambda card: (table.face[card], card))
        chance.shuffle_list(stream, cards)
        for old in sorted(places, key=lambda old: zones[table.where[old]].family.holds is None):
            if (new := next((card for card in cards if fits(card, old)), None)) is None:
                return None
            cards.remove(new)
            new_ids[old] = new
    return new_ids
