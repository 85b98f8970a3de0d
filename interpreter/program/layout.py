"""Where each zone and counter lies in a table's flat lists.

The shared ones come first. Those on cards follow, one row for each card, so the lists grow when a card is created.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Generic, TypeVar

from ...dsl import limits
from ...dsl.diagnostics import fault
from ...dsl.ruleset import Counter, Dimension, RuleSet, Zone

Family = TypeVar("Family", bound=Zone | Counter)
Extent = Callable[[Dimension], range]


@dataclass(frozen=True, slots=True)
class Place(Generic[Family]):
    """One zone or counter of a family."""

    family: Family
    indices: dict[str, int]  # by the name of the dimension
    values: tuple[int, ...]
    kind: int  # the family's number
    player: int | None
    host: int | None  # the card that it is on
    seen: int | None  # a bit for each seat that sees it, unless that can change in play
    private: bool
    shows_top: bool


class Slots(dict[int, Place[Family]]):
    """Maps a slot's number to its place."""

    def __init__(self, families: Sequence[Family], extent: Extent, players: int) -> None:
        super().__init__()
        self.families: Sequence[Family] = families
        self.extents: dict[Family, list[range]] = {
            family: [extent(each) for each in family.per if each.name != "card"] for family in families
        }
        self.offsets: dict[Family, int] = {}
        self._everyone = (1 << players) - 1
        self._rows: tuple[list[tuple[Family, tuple[int, ...]]], ...] = ([], [])
        for family in families:
            row, most = self._rows[on_card(family)], limits.PLACES // (100 if on_card(family) else 1)
            if len(row) + prod(map(len, self.extents[family])) > most:
                what = f"{type(family).__name__.lower()}s{' on a card' * on_card(family)}"
                message = f"`{family.origin.name}` makes more than {most:,} {what}."
                raise fault("limit", message, family.origin.span, "Shorten `per`.")
            self.offsets[family] = len(row)
            row += [(family, indices) for indices in product(*self.extents[family])]
        self.shared: int = len(self._rows[False])
        self.per_card: int = len(self._rows[True])
        self._kind_of = {family: kind for kind, family in enumerate(families)}
        self.kinds: list[int] = [self._kind_of[family] for family, _ in self._rows[False]]  # by slot

    def make_room(self, cards: int) -> None:
        """Extend `kinds` to the slots on this many cards."""
        row = [self._kind_of[family] for family, _ in self._rows[True]]
        if row and len(self.kinds) < self.shared + cards * self.per_card:
            self.kinds[self.shared :] = row * cards

    def _row_and_offset(self, slot: int) -> tuple[int | None, int]:
        return divmod(slot - self.shared, self.per_card) if slot >= self.shared else (None, slot)

    def __missing__(self, slot: int) -> Place[Family]:
        host, offset = self._row_and_offset(slot)
        family, values = self._rows[host is not None][offset]
        values = values if host is None else (host, *values)
        indices = {dimension.name: value for dimension, value in reversed([*zip(family.per, values, strict=True)])}
        player, private = indices.get("player"), family.visible == "owner"
        seen: int | None = self._everyone if family.visible == "everyone" else 0
        if private:
            seen = 1 << player if player is not None else None
        place = self[slot] = Place(
            family, indices, values, self._kind_of[family], player, host, seen, private, family.visible == "top"
        )
        return place

    def slots(self, family: Family, cards: int) -> Sequence[int]:
        size = prod(map(len, self.extents[family]))
        first = self.offsets[family]
        if not on_card(family):
            return range(first, first + size)
        rows = range(self.shared + first, self.shared + cards * self.per_card, self.per_card or 1)
        return rows if size == 1 else [row + index for row in rows for index in range(size)]

    def on(self, card: int) -> range:
        return range(self.shared + card * self.per_card, self.shared + (card + 1) * self.per_card)

    def moved(self, slot: int, new_ids: Sequence[int]) -> int:
        """The slot that this one becomes when the cards are renumbered."""
        host = self[slot].host
        return slot if host is None else slot + (new_ids[host] - host) * self.per_card


def on_card(family: Zone | Counter) -> bool:
    return bool(family.per) and family.per[0].name == "card"


class Layout:
    """The slots of all of a game's zones and counters."""

    def __init__(self, rules: RuleSet, players: int, extent: Extent) -> None:
        self.zones: Slots[Zone] = Slots(rules.zones, extent, players)
        self.counters: Slots[Counter] = Slots(rules.counters, extent, players)
        self.outside = self.zones.offsets[rules.built_in.outside]
        self.catalogue = self.zones.offsets[rules.built_in.catalogue]

    def kinds(self, zones: Sequence[Zone]) -> frozenset[int]:
        return frozenset(self.zones.families.index(zone) for zone in zones)

    def shared_zones(self, kinds: frozenset[int]) -> list[int] | None:
        """Every zone of these kinds, unless some are on cards."""
        if any(on_card(self.zones.families[kind]) for kind in kinds):
            return None
        return [zone for zone in range(self.zones.shared) if self.zones[zone].kind in kinds]
