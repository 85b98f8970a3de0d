"""Lays out a position that a scenario or a ruling gives."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from ...dsl.checked_rules import CheckedRules
from ...dsl.diagnostics import fault, unknown
from ...dsl.reading.nodes import Fields, Items, Node, Text, long_form
from ...dsl.ruleset import Counter
from ...dsl.tree import Expr, Read
from ...dsl.types import CARD, PLAYER, ZONE, Type
from ..program.layout import Slots
from ..runtime.table import Table
from ..runtime.zones import add_cards, holder_of, move_all, set_controller, sight

Evaluate = Callable[[Expr, Text], Any]


class Position:
    """Puts cards and counters where a `given` says, with no rule hearing of it."""

    def __init__(self, table: Table, checker: CheckedRules, evaluate: Evaluate) -> None:
        self._table = table
        self._program = table.program
        self._checker = checker
        self._evaluate = evaluate
        self._placed: list[int] = []
        self._counters: list[tuple[int, Node]] = []

    def lay_out(self, given: Fields) -> None:
        table, checker = self._table, self._checker
        trace, table.trace = table.trace, None
        for key, _ in given.fields("zones").entries():
            self._fill(self._evaluate(checker.expression(key, ZONE), key), given.fields("zones").nodes(key))
        for key, node in given.fields("counters").entries():
            self._counters.append((self._counter(key), node))
        for slot, node in self._counters:
            table.counters[slot] = self._value(node, self._program.layout.counters[slot].family.type)
        table.trace, table.rolls = trace, [text.number() for text in given.texts("rolls")]
        if "turn_order" in given:
            table.order = [self._seat(seat) for seat in given.texts("turn_order")]
            if not table.order or len(set(table.order)) < len(table.order):
                span = given["turn_order"].span
                raise fault("bad-value", "A turn order names some seats, each once.", span, "Write it as in [1, 0].")
        active = self._seat(given.required("active")) if "active" in given else None
        table.active = table.order[0] if active is None else active
        if name := given.text("phase"):
            if checker.phase(name).disabled:
                message = f"Play never reaches `{name}` with these layers."
                raise fault("bad-value", message, name.span, "Name another phase.")
            table.sought = str(name), active

    def _seat(self, text: Text) -> int:
        seat = text.part(len("seat"), len(text)).number() if text.startswith("seat ") else text.number()
        if seat not in range(self._program.players):
            help = f"Seats run from 0 to {self._program.players - 1}."
            raise fault("bad-value", f"There is no seat {seat}.", text.span, help)
        return seat

    def _fill(self, zone: int, nodes: list[Node]) -> None:
        table, layout = self._table, self._program.layout
        displaced = [card for card in table.zones[zone] if card not in self._placed]
        move_all(table, displaced, layout.outside, False)
        for node in self._checker.card_names.rejoin(nodes):
            entry = long_form(node, "name")
            if entry.text("name") is None:
                raise fault("missing-key", "This card has no `name`.", node.span, "Write `{name: …}`.")
            place = layout.zones[zone]
            owner = self._seat(entry.required("owner")) if "owner" in entry else holder_of(table, place)
            card = self._take(entry.required("name"), owner)
            move_all(table, [card], zone, False)
            table.known[card] = self._program.everyone if place.shows_top else sight(table, place)
            self._describe(card, entry)

    def _take(self, written: Text, owner: int | None) -> int:
        """A copy that the position has not used yet, or a new one."""
        table, name = self._table, self._checker.card_names.find(written)
        face = self._program.face_named(self._program.string(name))
        spare = [card for card in table.cards if table.face[card] == face and card not in self._placed]
        card = next((card for card in spare if table.owner[card] in (None, owner) or owner is None), None)
        if face is None or (card is None and not (self._program.rules.decks or self._program.creates_cards)):
            raise fault("bad-value", f"The game has no more `{name}` to place.", written.span, "Place each card once.")
        if card is None:
            (card,) = add_cards(table, [face], self._program.layout.outside, owner)
            table.machine.points["new_card"](table, card)
        self._placed.append(card)
        table.cards = [*self._placed, *(other for other in table.cards if other not in self._placed)]  # for `card("…")`
        table.forget_rules_at_work()
        return card

    def _describe(self, card: int, entry: Fields) -> None:
        layout = self._program.layout
        zones, counters = _by_name(layout.zones, card), _by_name(layout.counters, card)
        for key, node in entry.entries():
            if key in zones:
                self._fill(zones[key], entry.nodes(key))
            elif key in counters:
                self._counters.append((counters[key], node))
            elif key == "controller":
                set_controller(self._table, card, self._value(node, PLAYER))
            elif key not in ("name", "owner"):
                raise unknown("zone or counter on a card", key, key.span, [*zones, *counters, "owner", "controller"])

    def _counter(self, key: Text) -> int:
        read = self._checker.expression(key)
        if not (isinstance(read, Read) and isinstance(read.subject, Counter)):
            raise fault("type", f"`{key}` is not a counter.", key.span, "Change a value under `settings`.")
        indices = tuple(self._evaluate(arg, key) for arg in read.args)
        places = self._program.layout.counters
        for slot in places.slots(read.subject, len(self._table.face)):
            if places[slot].values == indices:
                return slot
        raise fault("bad-value", f"There is no `{key}`.", key.span, "Check its indices.")

    def _value(self, node: Node, kind: Type) -> Any:
        if kind.item:
            items = node if isinstance(node, Items) else filter(None, [node])
            return [self._value(item, kind.item) for item in items]
        if not isinstance(node, Text):
            raise fault("bad-value", f"This is several values, where {kind} is needed.", node.span, "Give one.")
        if node == "none":
            return None
        if kind == PLAYER:
            return self._seat(node)
        if kind == CARD:
            copy = re.search(r" #(\d+)$", node) if not self._checker.card_names.get(node) else None
            name = self._checker.card_names.find(node.part(0, copy.start()) if copy else node)
            copies = [card for card in self._table.cards if self._program.names[self._table.face[card]] == name]
            if (index := int(copy[1]) - 1 if copy else 0) not in range(len(copies)):
                raise fault("bad-value", f"`{node}` is not in this game.", node.span, "Place it in a zone.")
            return copies[index]
        if kind.kind in ("zone", "event", "card text"):
            return self._evaluate(self._checker.expression(node, kind), node)
        value = self._checker.attribute(node, kind)
        return self._program.string(value) if isinstance(value, str) else value


def _by_name(slots: Slots[Any], card: int) -> dict[str, int]:
    return {slots[slot].family.origin.name: slot for slot in slots.on(card) if len(slots[slot].values) == 1}
