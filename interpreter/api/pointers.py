"""Ties a view's keys to the zones, counters and moves that they stand for, so that it can be drawn and clicked.

Everything here is said by position in the view, so it tells a seat nothing that its view does not.
"""

from __future__ import annotations

from dataclasses import dataclass

from ...dsl.ruleset import Counter, Zone
from ...dsl.types import CARD, CARDS
from ..program.layout import Place
from ..program.shapes import PICKED, SHAPE
from ..runtime.happenings import Decided
from ..runtime.namer import Namer, viewer_of
from ..runtime.table import Table
from .reasons import conceivable
from .views import shown_zones

Spot = tuple[str, int]  # a zone's key in a view, and an index into its cards


@dataclass
class Pointers:
    """What each key of one view stands for."""

    zones: dict[str, Place[Zone]]
    counters: dict[str, Place[Counter]]
    hosts: dict[str, Spot]  # the card that a zone is on
    moves: dict[str, list[Spot]]  # the cards that each of the seat's moves names, refused moves included
    picked: list[Spot]
    held: dict[str, list[Spot]]  # the cards that each counter holds, where the seat sees which they are
    controllers: dict[Spot, int | None]  # of the cards in face-up zones
    named: list[Spot]  # by the latest move that was no pass, if another player made it


def pointers(table: Table, seat: int | None, menu: dict[str, object]) -> Pointers:
    layout, namer = table.program.layout, Namer(table, viewer_of(seat))
    zones, forms = shown_zones(table, namer), table.program.forms
    spots = {card: (key, index) for key, zone in zones.items() for index, card in enumerate(table.zones[zone])}
    found = Pointers(
        {key: layout.zones[zone] for key, zone in zones.items()},
        {namer.place(place): place for place in map(layout.counters.__getitem__, range(layout.counters.shared))},
        {key: spots[host] for key, zone in zones.items() if (host := layout.zones[zone].host) is not None},
        {},
        [],
        {},
        {
            spot: table.controller[card]
            for card, spot in spots.items()
            if layout.zones[table.where[card]].family.visible == "everyone"
        },
        [spots[card] for card in _latest_named(table, seat) if card in spots and namer.sees(card)],
    )
    for slot, (key, place) in enumerate(found.counters.items()):
        if place.family.type in (CARD, CARDS) and namer.sees_place(place):
            cards = table.counters[slot] if place.family.type == CARDS else [table.counters[slot]]
            found.held[key] = [spots[card] for card in cards or () if card in spots and namer.sees(card)]
    if seat is not None and seat == table.seat:
        legal = {text: table.as_record(option) for text, option in menu.items()}
        for text, record in (conceivable(table) | legal).items():
            found.moves[text] = [spots[record[index]] for index in forms[record[SHAPE]].cards if record[index] in spots]
        if table.picking and table.prompt.picking and table.prompt.forms[0].cards:
            found.picked = [spots[card] for card in table.picking[PICKED] if card in spots]
    return found


def _latest_named(table: Table, seat: int | None) -> list[int]:
    viewer = viewer_of(seat)
    for entry in reversed(table.trace.entries if table.trace else ()):
        if isinstance(entry.about, Decided):
            if entry.about.seat == seat or entry.seen & viewer != viewer:
                break
            if entry.subject != ("pass",):
                cards = (card for part in entry.subject if isinstance(part, tuple) for card in part)
                return [mention.card for mention in cards if mention.seen & viewer == viewer]
    return []
