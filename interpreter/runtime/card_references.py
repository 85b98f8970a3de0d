"""Finds and rewrites every reference to a card, by the types of a table's slots."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ...dsl.types import CARD, Type, list_of
from ..program.primitives import REGISTERS
from ..program.shapes import FRAME, OPTION, RULE, SHAPE, Record
from .namer import Namer
from .table import Table

# The stack is first: it meets events from the outermost inward, so that no long chain is followed at once.
_REGISTERS = {"stack": list_of(FRAME)} | {register.name: register.type for register in REGISTERS}


class _Rewriter:
    """Events share their parents, so each record is rewritten once, however many others hold it."""

    def __init__(self, table: Table, card: Callable[[int], int], zone: Callable[[int], int]) -> None:
        self._shapes = table.program.shapes
        self._card = card
        self._zone = zone
        self._done: dict[int, tuple[Record, Record]] = {}  # by `id`. Holding the old record keeps its `id` its own

    def __call__(self, value: Any, kind: Type) -> Any:
        if value is None:
            return None
        if kind.item and kind.item.kind != "number":
            return [self(item, kind.item) for item in value]
        if kind.kind in ("record", "event"):
            if id(value) not in self._done:
                self._done[id(value)] = value, (value[SHAPE], *map(self, value[1:], self._shapes[value[SHAPE]]))
            return self._done[id(value)][1]
        return self._card(value) if kind.kind == "card" else self._zone(value) if kind.kind == "zone" else value


def cards_referred_to(table: Table, namer: Namer) -> set[int]:
    """The cards that something in plain sight points at: a counter, a lasting rule or a waiting trigger."""
    found: set[int] = set()

    def note(card: int) -> int:
        found.add(card)
        return card

    visit = _Rewriter(table, note, int)
    places, counters = table.program.layout.counters, table.counters
    for counter in (each for each in places.families if CARD in (each.type, each.type.item)):
        for slot in places.slots(counter, len(table.face)):
            if counters[slot] is not None and counters[slot] != [] and namer.sees_place(places[slot]):
                visit(counters[slot], counter.type)
    for row in table.lasting + table.used + table.waiting:
        visit(row, RULE)
    return found


def renumber(table: Table, new_ids: Sequence[int]) -> None:
    """Put card `new_ids[c]` wherever card `c` is, in every respect but what is printed on it."""
    layout, old_ids = table.program.layout, sorted(range(len(new_ids)), key=new_ids.__getitem__)
    rewritten = _Rewriter(table, new_ids.__getitem__, lambda zone: layout.zones.moved(zone, new_ids))
    table.zones = [
        [new_ids[card] for card in table.zones[layout.zones.moved(zone, old_ids)]] for zone in range(len(table.zones))
    ]
    table.where = [layout.zones.moved(table.where[old], new_ids) for old in old_ids]
    brought = table.program.rules.decks  # then a card's owner is as much a part of it as its face
    for name in ("known", "controller", "since", *([] if brought else ["owner"])):
        setattr(table, name, [getattr(table, name)[old] for old in old_ids])
    table.forget_rules_at_work()
    before = table.counters[:]
    for counter in table.program.rules.counters:
        printed = counter.is_printed
        for slot in layout.counters.slots(counter, len(new_ids)):
            table.counters[slot] = rewritten(
                before[slot if printed else layout.counters.moved(slot, old_ids)], counter.type
            )
    for name, kind in _REGISTERS.items():
        setattr(table, name, rewritten(getattr(table, name), kind))
    table.secret = table.secret and (rewritten(table.secret[0], _REGISTERS["stack"]), table.secret[1])
    option = table.program.shapes[table.prompt.forms[0].shape][0] if table.prompt.bare else OPTION
    table.options = rewritten(table.options, list_of(option))
