"""Words for what is on the table, as one viewer may know it."""

from __future__ import annotations

from typing import Any

from ...dsl.ruleset import Dimension
from ...dsl.types import DIE, Type
from ..program.layout import Place
from ..program.shapes import SHAPE
from .table import Table
from .zones import seen_by, sight

JUDGE = 0  # a viewer is a set of seats who must all know a thing, a bit for each; the judge knows everything


def viewer_of(seat: int | None) -> int:
    return JUDGE if seat is None else 1 << seat


class Namer:
    """Words cards, zones and values for one viewer. A card that they do not know is named by where it lies."""

    def __init__(self, table: Table, viewer: int) -> None:
        self._table = table
        self._program = table.program
        self.viewer = viewer

    def sees(self, card: int) -> bool:
        return seen_by(self._table, card) & self.viewer == self.viewer

    def sees_place(self, place: Place[Any]) -> bool:
        return (sight(self._table, place) if place.seen is None else place.seen) & self.viewer == self.viewer

    def name(self, card: int) -> str:
        return self._program.names[self._table.face[card]]

    def card(self, card: int) -> str:
        return self.name(card) if self.sees(card) else self.position(card)

    def position(self, card: int, within: tuple[int, ...] = ()) -> str:
        zone = self._table.where[card]
        place = self._program.layout.zones[zone]
        return f"{self.place(place, (*within, card))} card {self._table.zones[zone].index(card) + 1}"

    def place(self, place: Place[Any], within: tuple[int, ...] = ()) -> str:
        """`deck`, `hand[0]`, `cell[1, front]` or `under[Iron Sword]`."""
        indices = [self._index(*pair, within) for pair in zip(place.family.per, place.values, strict=True)]
        name: str = place.family.origin.name
        return f"{name}[{', '.join(indices)}]" if indices else name

    def _index(self, dimension: Dimension, value: int, within: tuple[int, ...]) -> str:
        if dimension.name != "card":
            return self.words(value, dimension.type) if dimension.type.kind == "enum" else str(value)
        return self.name(value) if self.sees(value) else "a card" if value in within else self.position(value, within)

    def zone(self, zone: int) -> str:
        return self.place(self._program.layout.zones[zone])

    def words(self, value: Any, kind: Type) -> str:
        if kind.item:
            return ", ".join(self.words(item, kind.item) for item in value or ()) or "none"
        if value is None or kind.kind == "boolean":
            return str(value).lower()
        if kind.kind == "number":
            return f"d{value}" if kind.name == DIE.name else str(value)
        return f"seat {value}" if kind.kind == "player" else str(self.data(value, kind, by_position=True))

    def data(self, value: Any, kind: Type, by_position: bool = False) -> Any:
        """A value as JSON. A card that the viewer does not know is null, or else its position."""
        program = self._program
        match kind.kind:
            case _ if value is None:
                return None
            case "list" if kind.item:
                return [self.data(item, kind.item, by_position) for item in value]
            case "card":
                return self.card(value) if by_position or self.sees(value) else None
            case "zone":
                return self.zone(value)
            case "enum":
                return program.rules.enums[kind.name].members[value]
            case "text":
                return program.strings[value]
            case "card text":
                return program.rules.texts[value].printed
            case "event":
                return program.event_of[value[SHAPE]].name
            case "record":
                return program.rule_of[value[SHAPE]].origin.says
        return value
