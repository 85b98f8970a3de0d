"""Finds and rewrites every reference to a card, by the types of a table's slots."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ..dsl.tree import free_variables
from ..dsl.types import CARD, RECORD, Type, list_of
from .runtime.naming import Namer
from .runtime.table import Table

_RECORDS = list_of(RECORD)
_REGISTERS = {"event": RECORD, "handoff": RECORD, "picking": RECORD, "leaving": list_of(CARD)}
_REGISTERS |= dict.fromkeys(["stack", "replacing", "lasting", "used", "waiting", "found"], _RECORDS)


def _rewritten(table: Table, value: Any, kind: Type, card: Callable[[int], int], zone: Callable[[int], int]) -> Any:
    if value is None:
        return None
    if kind.item:
        return [_rewritten(table, item, kind.item, card, zone) for item in value]
    if kind.kind in ("record", "event"):
        fields = zip(value[1:], table.machine.shapes[value[0]], strict=True)
        return value[0], *(_rewritten(table, field, field_kind, card, zone) for field, field_kind in fields)
    return card(value) if kind.kind == "card" else zone(value) if kind.kind == "zone" else value


def cards_referred_to(table: Table, namer: Namer) -> set[int]:
    """The cards that something in plain sight points at: a counter, a lasting rule or a waiting trigger."""
    found: set[int] = set()

    def note(card: int) -> int:
        found.add(card)
        return card

    places, counters = table.machine.layout.counters, table.counters
    for counter in table.machine.card_counters:
        for slot in places.slots(counter, len(table.face)):
            if counters[slot] is not None and counters[slot] != [] and namer.sees_place(places[slot]):
                _rewritten(table, counters[slot], counter.type, note, int)
    for row in table.lasting + table.used + table.waiting:
        _rewritten(table, row, RECORD, note, int)
    return found


def renumber(table: Table, new_ids: Sequence[int]) -> None:
    """Put card `new_ids[c]` wherever card `c` is, in every respect but what is printed on it."""
    layout, old_ids = table.machine.layout, sorted(range(len(new_ids)), key=new_ids.__getitem__)

    def rewritten(value: Any, kind: Type) -> Any:
        return _rewritten(table, value, kind, new_ids.__getitem__, lambda zone: layout.zones.moved(zone, new_ids))

    table.zones = [
        [new_ids[card] for card in table.zones[layout.zones.moved(zone, old_ids)]] for zone in range(len(table.zones))
    ]
    table.where = [layout.zones.moved(table.where[old], new_ids) for old in old_ids]
    for name in ("known", "controller", "since"):
        setattr(table, name, [getattr(table, name)[old] for old in old_ids])
    table.forget_rules_at_work()
    before = table.counters[:]
    for counter in table.machine.rules.counters:
        printed = any(var.type == CARD for var in free_variables(counter.starts))  # such a counter stays with its card
        for slot in layout.counters.slots(counter, len(new_ids)):
            table.counters[slot] = rewritten(
                before[slot if printed else layout.counters.moved(slot, old_ids)], counter.type
            )
    for name, kind in _REGISTERS.items():
        setattr(table, name, rewritten(getattr(table, name), kind))
