"""What one seat may know of a table, as JSON data."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from ...dsl.ruleset import Value
from ..program.layout import Place
from ..runtime.namer import Namer, viewer_of
from ..runtime.outcomes import turn_order
from ..runtime.table import Table


def phase_of(table: Table) -> str | None:
    phases = table.machine.phases
    return next((phases[frame[0]] for frame in reversed(table.stack) if phases.get(frame[0])), None)


def view(table: Table, seat: int | None) -> dict[str, Any]:
    layout, namer = table.machine.layout, Namer(table, viewer_of(seat))
    zones = {
        key: [_card(table, card, namer) if namer.sees(card) else None for card in table.zones[zone]]
        for key, zone in shown_zones(table, namer).items()
    }
    counters = {
        namer.place(place): _counter(table, slot, place, namer)
        for slot in range(layout.counters.shared)
        if (place := layout.counters[slot])
    }
    return {
        "seat": seat,
        "to_act": table.seat,
        "phase": phase_of(table),
        "active": table.active,
        "turn_order": turn_order(table),
        "zones": zones,
        "counters": counters,
        "asked_by": _question(table) if seat in (None, table.seat) and table.result is None else "",
        "picked": _picked(table, namer) if seat in (None, table.seat) else [],
        "result": table.result and asdict(table.result),
    }


def shown_zones(table: Table, namer: Namer) -> dict[str, int]:
    """The zones of a view, by their keys. Those on a card come after the zone that it lies in."""
    layout, keyed = table.machine.layout, dict[str, int]()
    shown = [
        zone
        for zone in range(layout.zones.shared)
        if zone != layout.catalogue and (zone != layout.outside or table.zones[zone])
    ]
    for zone in shown:
        keyed[_unique(namer.zone(zone), keyed)] = zone
        shown += [slot for card in table.zones[zone] for slot in layout.zones.on(card) if table.zones[slot]]
    return keyed


def _unique(key: str, taken: dict[str, Any]) -> str:
    return next(
        text for copy in range(1, len(taken) + 2) if (text := key if copy == 1 else f"{key} #{copy}") not in taken
    )


def _counter(table: Table, slot: int, place: Place[Any], namer: Namer) -> Any:
    return namer.data(table.counters[slot], place.family.type) if namer.sees_place(place) else None


def _question(table: Table) -> str:
    """The rule, card or event that asks for the decision, unless it is simply the phase."""
    origin = table.prompt.origin
    if origin.name == phase_of(table):
        return origin.says
    return ": ".join(filter(None, [origin.name.replace("_", " "), origin.says]))


def _picked(table: Table, namer: Namer) -> list[Any]:
    if table.picking is None or not table.prompt.picking:
        return []
    picked: list[Any] = namer.data(table.picking[3], table.machine.shapes[table.picking[0]][2], by_position=True)
    return picked


def _card(table: Table, card: int, namer: Namer) -> dict[str, Any]:
    machine = table.machine
    printed = machine.rules.cards[table.face[card]]
    shown: dict[str, Any] = {"name": printed.name}
    for attribute in machine.attributes:
        if (value := _attribute(table, card, attribute)) is not None:
            shown[attribute.origin.name] = namer.data(value, attribute.type)
    if texts := machine.text(table, card):
        shown["text"] = " ".join(machine.rules.texts[text].printed for text in texts)
    for slot in machine.layout.counters.on(card):
        place = machine.layout.counters[slot]
        indices = [
            namer.words(value, each.type).removeprefix("seat ")
            for each, value in zip(place.family.per[1:], place.values[1:], strict=True)
        ]
        shown[place.family.origin.name + (f"[{', '.join(indices)}]" if indices else "")] = _counter(
            table, slot, place, namer
        )
    return shown


def _attribute(table: Table, card: int, attribute: Value) -> Any:
    machine = table.machine
    printed = machine.column(attribute)[table.face[card]]
    if printed is None or attribute not in machine.points:
        return printed
    try:
        return machine.points[attribute](table, card)
    except TypeError:  # an adjustment may read what only a card in play has
        return printed
