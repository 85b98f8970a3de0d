"""What one seat may know of a table, as JSON data."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import asdict
from itertools import count, product
from typing import Any

from ...dsl import limits
from ...dsl.ruleset import Value
from ..program.layout import Place
from ..program.shapes import PICKED, SHAPE
from ..runtime.driver import without_log
from ..runtime.faults import GameError, NoneUsed, blaming
from ..runtime.namer import Namer, viewer_of
from ..runtime.outcomes import turn_order
from ..runtime.table import Table
from ..runtime.watches import watched
from ..runtime.zones import followed_by


def phase_of(table: Table) -> str | None:
    phases = table.program.phases
    return next((phases[frame[SHAPE]] for frame in reversed(table.stack) if phases.get(frame[SHAPE])), None)


def view(table: Table, seat: int | None) -> dict[str, Any]:
    layout, namer = table.program.layout, Namer(table, viewer_of(seat))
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
        "asked_by": _question(table, seat) if seat in (None, table.seat) and table.result is None else "",
        "picked": _picked(table, namer) if seat in (None, table.seat) else [],
        "result": table.result and asdict(table.result),
    }


def totals(table: Table, seat: int | None) -> list[dict[str, int]]:
    found: list[dict[str, int]] = [{} for _ in range(table.program.players)]
    for (player, figures), label in product(enumerate(found), table.program.rules.hints.totals):
        twin = without_log(table)  # a hint has no effect on play, even if it fails
        twin.steps_left = limits.STEPS
        with suppress(GameError), blaming(table.program):
            figure, sources = watched(twin, table.machine.points["total", label], player)
            if figure is not None and sources.seen_by(table, viewer_of(seat)):
                figures[label] = figure
    return found


def shown_zones(table: Table, namer: Namer) -> dict[str, int]:
    """The zones of a view, by their keys. Those on a card come after the zone that it lies in."""
    layout, keyed = table.program.layout, dict[str, int]()
    left_out = {layout.catalogue, None if table.zones[layout.outside] else layout.outside}
    shown = [zone for zone in range(layout.zones.shared) if zone not in left_out]
    for zone in shown:
        keyed[_unique(namer.zone(zone), keyed)] = zone
        shown += [slot for card in table.zones[zone] for slot in layout.zones.on(card) if table.zones[slot]]
    return keyed


def _unique(key: str, taken: dict[str, Any]) -> str:
    return next(text for copy in count(1) if (text := key if copy == 1 else f"{key} #{copy}") not in taken)


def _counter(table: Table, slot: int, place: Place[Any], namer: Namer) -> Any:
    return namer.data(table.counters[slot], place.family.type) if namer.sees_place(place) else None


def sees_asker(table: Table, seat: int | None) -> bool:
    """False if the decision comes from the text of a card that the seat cannot see."""
    card = table.asker if table.prompt.origin.layer == "card" else None
    return card is None or followed_by(table, card) & viewer_of(seat) == viewer_of(seat)


def _question(table: Table, seat: int | None) -> str:
    """The rule, card or event that asks for the decision, unless it is simply the phase."""
    origin = table.prompt.origin
    if not sees_asker(table, seat):
        return "a hidden card"
    if origin.name == phase_of(table):
        return origin.says
    return ": ".join(filter(None, [origin.name.replace("_", " "), origin.says]))


def _picked(table: Table, namer: Namer) -> list[Any]:
    if table.picking is None or not table.prompt.picking:
        return []
    kind = table.program.shapes[table.picking[SHAPE]][PICKED - 1]
    picked: list[Any] = namer.data(table.picking[PICKED], kind, by_position=True)
    return picked


def _card(table: Table, card: int, namer: Namer) -> dict[str, Any]:
    machine, program = table.machine, table.program
    shown: dict[str, Any] = {"name": namer.name(card)}
    for attribute in machine.attributes:
        if (value := _attribute(table, card, attribute, namer)) is not None:
            shown[attribute.origin.name] = namer.data(value, attribute.type)
    if texts := _attribute(table, card, program.rules.built_in.text, namer):
        shown["text"] = " ".join(program.rules.texts[text].printed for text in texts if text is not None)
    for slot in program.layout.counters.on(card):
        place = program.layout.counters[slot]
        pairs = zip(place.family.per[1:], place.values[1:], strict=True)
        indices = ", ".join(namer.words(value, each.type).removeprefix("seat ") for each, value in pairs)
        shown[place.family.origin.name + (indices and f"[{indices}]")] = _counter(table, slot, place, namer)
    return shown


def _attribute(table: Table, card: int, attribute: Value, namer: Namer) -> Any:
    """As it is printed, if the viewer cannot see all that changes it."""
    printed, read = table.program.columns[attribute][table.face[card]], table.machine.points.get(attribute)
    if printed is None or read is None:
        return printed
    try:
        if attribute not in table.program.watched:
            return read(table, card)
        value, sources = watched(table, read, card)
        sources.cards.discard(card)
        return value if sources.seen_by(table, namer.viewer) else printed
    except NoneUsed:  # an adjustment may read what only a card in play has
        return printed
