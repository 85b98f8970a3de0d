"""Lays out a seat's view as a table: areas, rows of zones, cells and cards. It reads nothing but that view."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any

from ...dsl import operations as ops
from ...dsl.ruleset import RuleSet, Zone
from ...dsl.wording import spaced
from ...interpreter.api import Inspector, Place, Spot, State, engine_of
from ..publish.card_faces import CardFace, CardFaces
from ..view_words import counter_words, in_list_order, is_worth_showing
from .copies import Copies

_LONGEST_SPREAD = 7  # a zone with more lies in a pile, unless it is a hand
_LONGEST_PLACED_SPREAD = 24  # the same, of a face-up zone that a layout places and does not call a pile


@dataclass
class Tile:
    """A card where it lies, with the legal and refused moves that name it."""

    spot: Spot
    face: CardFace | None  # None is face down
    legal: list[str]
    refused: list[str]
    is_picked: bool
    attached: list[tuple[str, list[Tile]]]
    roles: list[str]  # the counters that hold it, such as the target of an attack


@dataclass
class Cell:
    """One zone as it is drawn: its cards, in a pile or spread out, and its counters."""

    key: str
    label: str
    tiles: list[Tile]
    is_pile: bool
    is_hand: bool = False
    chips: list[tuple[str, str]] = field(default_factory=list)


@dataclass
class ZoneGroup:
    """All of a player's zones of one name, or all the shared ones, as a grid of cells."""

    label: str
    rows: list[tuple[str, list[Cell]]]
    heads: list[Cell]

    @property
    def is_grid(self) -> bool:
        return len(self.rows) > 1 or len(self.rows[0][1]) > 1

    @property
    def is_hand(self) -> bool:
        return self.rows[0][1][0].is_hand and not self.is_grid

    @property
    def is_empty(self) -> bool:
        return not any(cell.tiles or cell.chips for _, cells in self.rows for cell in cells)

    @property
    def has_named_cells(self) -> bool:
        """One row of cells that words tell apart, and not numbers."""
        return self.is_grid and len(self.rows) == 1 and not self.heads and not self.rows[0][1][0].label.isdigit()


@dataclass
class Area:
    """One player's side of the table or, with no seat, the shared middle."""

    seat: int | None
    rows: list[list[ZoneGroup]]
    chips: list[tuple[str, str]]


class Board:
    """The whole table as one seat sees it, arranged for the template that draws it."""

    def __init__(self, state: State, seat: int | None, opened: frozenset[str] = frozenset()) -> None:
        """`opened` has the keys of the piles that are to be spread out."""
        self.view, self.pointers = state.view(seat), Inspector(state).pointers(seat)
        self._totals = Inspector(state).totals(seat)
        self.moves = state.moves() if seat is not None and seat == state.to_act else []
        self.tiles: dict[Spot, Tile] = {}
        self._seat, self._opened, self._rules = seat, opened, engine_of(state.game).rules
        self._faces, self._legal = CardFaces(self._rules), set(self.moves)
        self._counters = {
            key: place
            for key, place in self.pointers.counters.items()
            if is_worth_showing(place.family, self.view["counters"][key])
        }
        self._naming = self._moves_by_card()
        near = seat or 0
        self.far = [self._area(each % state.players) for each in range(near + 1, near + state.players)]
        self.middle, self.near = self._area(None), self._area(near)
        for area in self.far:  # they sit across the table
            area.rows.reverse()
            for block in (block for row in area.rows for block in row):
                block.rows.reverse()

    @cached_property
    def owners(self) -> dict[Spot, int]:
        """Of the cards on a shared grid, if the rules ever ask whose a card is."""
        places, controllers = self.pointers.zones, self.pointers.controllers
        on_a_grid = (
            spot
            for spot in controllers
            if places[spot[0]].indices.keys().isdisjoint({"player", "team", "card"}) and places[spot[0]].indices
        )
        owners = {spot: seat for spot in on_a_grid if (seat := controllers[spot]) is not None}
        return owners if owners and _asks_whose(self._rules) else {}

    def is_pile(self, key: str) -> bool:
        place, hints = self.pointers.zones[key], self._rules.hints
        is_placed = place.family.visible == "everyone" and any(
            place.family in row for row in (*hints.shared, *hints.player)
        )
        is_long = len(self.view["zones"][key]) > (
            _LONGEST_PLACED_SPREAD if is_placed else _LONGEST_SPREAD
        ) and not _is_hand(place)
        is_stock = place.family.visible == "nobody" and not place.family.per
        return place.family in hints.piles or place.shows_top or is_long or is_stock

    def printed(self, name: str) -> CardFace:
        return self._faces.printed(next(card for card in self._rules.cards if card.name == name))

    def _moves_by_card(self) -> dict[Spot, list[str]]:
        copies_of, naming = cache(Copies(self.view, self.pointers, self.moves).of), defaultdict[Spot, list[str]](list)
        for move, spots in self.pointers.moves.items():
            for copy in {each for spot in spots for each in copies_of(spot)}:
                naming[copy].append(move)
        return naming

    def _area(self, seat: int | None) -> Area:
        hints, places = self._rules.hints, defaultdict[Zone, dict[str, Place[Zone]]](dict)
        for key, place in self.pointers.zones.items():
            if place.host is None and place.player == seat and place.family is not self._rules.built_in.outside:
                places[place.family][key] = place
        rows = [list(row) for row in (hints.shared if seat is None else hints.player)]
        placed = {zone for row in (*rows, *hints.heads.values()) for zone in row}
        others = [
            zone
            for zone in places
            if zone not in placed and (not rows or any(self.view["zones"][key] for key in places[zone]))
        ]
        hands = [zone for zone in others if zone.visible == "owner"]
        first, *later = rows or [[]]
        rows = [[*first, *(zone for zone in others if zone not in hands)], *later]
        rows[-1:] = [[*rows[-1], *hands]] if any(zone.visible == "owner" for zone in rows[-1]) else [rows[-1], hands]
        blocks = [[self._block(zone, places[zone]) for zone in row if places[zone]] for row in rows]
        chips = [self._chip(key, indexed=True) for key, place in [*self._counters.items()] if place.player == seat]
        totals = {label: str(figure) for label, figure in ({} if seat is None else self._totals[seat]).items()}
        chips = [*totals.items(), *(chip for chip in chips if chip[0].lower() not in map(str.lower, totals))]
        return Area(seat, list(filter(None, blocks)), chips)

    def _indices(self, place: Place[Any]) -> list[str]:
        """In words, without the player whose area it is in."""
        pairs = list(zip(place.family.per, place.values, strict=True))
        own = next((index for index, (dimension, _) in enumerate(pairs) if dimension.name == "player"), None)
        return [
            dimension.enum.members[value] if dimension.enum and dimension.enum.members else str(value)
            for index, (dimension, value) in enumerate(pairs)
            if index != own
        ]

    def _chip(self, key: str, indexed: bool) -> tuple[str, str]:
        place = self._counters.pop(key)
        label = " ".join([place.family.origin.name, *(self._indices(place) if indexed else [])])
        return spaced(label), counter_words(place.family, self.view["counters"][key])

    def _block(self, zone: Zone, places: dict[str, Place[Zone]]) -> ZoneGroup:
        if zone.in_piles:
            return ZoneGroup(spaced(zone.origin.name), [("", self._piles(*places))], [])
        heads, cells = self._heads(zone), {tuple(self._indices(place) or [""]): key for key, place in places.items()}
        used = {indices[-1] for indices, key in cells.items() if self.view["zones"][key]}
        columns = [word for word in dict.fromkeys(each[-1] for each in cells) if not heads or word in {*heads, *used}]
        rows = [
            (spaced(" ".join(row)), [self._cell(cells[*row, word], spaced(word)) for word in columns])
            for row in dict.fromkeys(each[:-1] for each in cells)
        ]
        headless = Cell("", "", [], is_pile=False)
        return ZoneGroup(spaced(zone.origin.name), rows, [heads.get(word, headless) for word in columns if heads])

    def _piles(self, key: str) -> list[Cell]:
        """One for each name, in the order of the game's list of cards."""
        cards, piles = self.view["zones"][key], defaultdict[str, list[Tile]](list)
        for index in in_list_order(cards, self._rules):
            piles[cards[index]["name"]].append(self._tile((key, index)))
        cells = [Cell(key, name, tiles, is_pile=key not in self._opened) for name, tiles in piles.items()]
        return cells or [self._cell(key, "")]

    def _heads(self, zone: Zone) -> dict[str, Cell]:
        """By the word of the column that each heads. One from any but the first zone is labelled with its zone."""
        sources, heads = self._rules.hints.heads.get(zone, ()), {}
        names = [
            each.origin.name
            for each in self._rules.values
            if sources and each.is_attribute and each.type == zone.per[-1].type
        ]
        for key, place in self.pointers.zones.items():
            for index, card in enumerate(self.view["zones"][key] if place.family in sources else ()):
                label = "" if place.family is sources[0] else spaced(place.family.origin.name)
                if card and (word := next((card[name] for name in names if name in card), None)) is not None:
                    heads[str(word)] = Cell(key, label, [self._tile((key, index))], is_pile=False)
        return heads

    def _cell(self, key: str, label: str) -> Cell:
        place, cards = self.pointers.zones[key], self.view["zones"][key]
        is_hand = _is_hand(place)
        order = in_list_order(cards, self._rules) if is_hand else range(len(cards))
        tiles = [self._tile((key, index)) for index in order]
        is_needed = key in self._opened or any(tile.legal or tile.is_picked for tile in tiles[:-1])
        cell = Cell(key, label, tiles, self.is_pile(key) and not is_needed, is_hand)
        if label:  # a counter with the same indices belongs to the cell
            same = [name for name, counter in self._counters.items() if counter.indices == place.indices]
            cell.chips = [self._chip(name, indexed=False) for name in same]
        return cell

    def _tile(self, spot: Spot) -> Tile:
        key, index = spot
        cards, pointers = self.view["zones"][key], self.pointers
        named = [] if spot in pointers.picked else self._naming[spot]
        attached = [
            (spaced(pointers.zones[inner].family.origin.name), [self._tile((inner, n)) for n in range(len(held))])
            for inner, held in self.view["zones"].items()
            if pointers.hosts.get(inner) == spot
        ]
        face = cards[index] and self._faces.of(cards[index])
        legal = [move for move in named if move in self._legal]
        refused = [move for move in named if move not in self._legal]
        holders = (pointers.counters[key].family for key, spots in pointers.held.items() if spot in spots)
        roles = [spaced(counter.origin.name) for counter in holders if not counter.quiet]
        self.tiles[spot] = Tile(spot, face, legal, refused, spot in pointers.picked, attached, roles)
        return self.tiles[spot]


def _is_hand(place: Place[Zone]) -> bool:
    return place.private and place.player is not None


@lru_cache(maxsize=8)
def _asks_whose(rules: RuleSet) -> bool:
    return ops.CONTROLLER in map(ops.operation_of, rules.code())
