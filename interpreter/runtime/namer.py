"""Words for what is on the table, as one viewer may know it."""

from __future__ import annotations

from typing import Any

from ...dsl.types import DIE, Type
from ..program.layout import Place
from .cards import seen_by, sight
from .table import Table

JUDGE = 0  # a viewer is a set of seats who must all know a thing, a bit for each; the judge knows everything


def viewer_of(seat: int | None) -> int:
    return JUDGE if seat is None else 1 << seat


class Namer:
    def __init__(self, table: Table, viewer: int) -> None:
        self._table = table
        self._machine = table.machine
        self._viewer = viewer

    def sees(self, card: int) -> bool:
        return seen_by(self._table, card) & self._viewer == self._viewer

    def sees_place(self, place: Place[Any]) -> bool:
        return (sight(self._table, place) if place.seen is None else place.seen) & self._viewer == self._viewer

    def name(self, card: int) -> str:
        return self._machine.names[self._table.face[card]]

    def card(self, card: int) -> str:
        return self.name(card) if self.sees(card) else self.position(card)

    def position(self, card: int, within: tuple[int, ...] = ()) -> str:
        zone = self._table.where[card]
        place = self._machine.layout.zones[zone]
        return f"{self.place(place, (*within, card))} card {self._table.zones[zone].index(card) + 1}"

    def place(self, place: Place[Any], within: tuple[int, ...] = ()) -> str:
        """`deck`, `hand[0]`, `cell[1, front]` or `under[Iron Sword]`."""
        indices = [
            self._host(value, within)
            if dimension.name == "card"
            else str(value)
            if dimension.type.kind != "enum"
            else self.words(value, dimension.type)
            for dimension, value in zip(place.family.per, place.values, strict=True)
        ]
        name: str = place.family.origin.name
        return f"{name}[{', '.join(indices)}]" if indices else name

    def _host(self, card: int, within: tuple[int, ...]) -> str:
        return self.name(card) if self.sees(card) else "a card" if card in within else self.position(card, within)

    def zone(self, zone: int) -> str:
        return self.place(self._machine.layout.zones[zone])

    def words(self, value: Any, kind: Type) -> str:
        if kind.item:
            return ", ".join(self.words(item, kind.item) for item in value) or "none"
        if value is None or kind.kind == "boolean":
            return str(value).lower()
        if kind.kind == "number":
            return f"d{value}" if kind.name == DIE.name else str(value)
        return f"seat {value}" if kind.kind == "player" else str(self.data(value, kind, by_position=True))

    def data(self, value: Any, kind: Type, by_position: bool = False) -> Any:
        """A value as JSON. A card that the viewer does not know is null, or else its position."""
        machine = self._machine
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
                return machine.rules.enums[kind.name].members[value]
            case "text":
                return machine.string(value)
            case "card text":
                return machine.rules.texts[value].printed
            case "event":
                return machine.event_of[value[0]].name
            case "record":
                return machine.rule_of[value[0]].origin.says
        return value
