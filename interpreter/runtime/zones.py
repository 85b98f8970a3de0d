"""Cards: where they are, who knows them, and their moving."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ...dsl import limits
from ...dsl.ruleset import Zone
from ..program.layout import Place
from . import operation
from .chance import shuffle_list
from .faults import Fault
from .pending_events import fall_short
from .table import CREATED, Table


def sight(table: Table, place: Place[Any]) -> int:
    """The seats that see a zone or a counter, a bit for each."""
    if place.seen is not None:
        return place.seen
    if place.host is not None:
        controller = table.controller[place.host]
        return 0 if controller is None else 1 << controller
    seats, team = range(table.program.players), table.machine.team
    return sum(1 << seat for seat in seats if team(table, seat) == place.indices["team"])


def holder_of(table: Table, place: Place[Any]) -> int | None:
    """The player who controls what is put in a zone."""
    return place.player if place.host is None else table.controller[place.host]


def seen_by(table: Table, card: int) -> int:
    """The seats that may look at a card now. A covered card is remembered, but cannot be looked at."""
    zone = table.where[card]
    place = table.program.layout.zones[zone]
    if place.shows_top:
        return table.program.everyone if table.zones[zone][-1] == card else 0
    return table.known[card] | (sight(table, place) if place.seen is None else place.seen)


def followed_by(table: Table, card: int) -> int:
    """The seats that can tell when this card is the one that is meant. Knowing that it is in a hand is not enough."""
    place = table.program.layout.zones[table.where[card]]
    return sight(table, place) if place.private else seen_by(table, card)


def add_cards(table: Table, faces: list[int], zone: int, owner: int | None) -> list[int]:
    layout, count = table.program.layout, len(faces)
    made, place = list(range(len(table.face), len(table.face) + count)), layout.zones[zone]
    if len(table.face) + count > limits.CARDS:
        raise Fault("limit", f"A game has at most {limits.CARDS:,} cards.", "Create fewer.")
    if (len(table.face) + count) * (layout.zones.per_card + layout.counters.per_card) > limits.PLACES_ON_CARDS:
        message = f"The cards of a game carry at most {limits.PLACES_ON_CARDS:,} zones and counters in all."
        raise Fault("limit", message, "Put fewer on each card.")
    table.steps_left -= len(table.face) >> 5
    table.face = table.face + faces
    table.owner = table.owner + [owner] * count
    table.home = table.home + [place.kind] * count
    table.cards = table.cards if zone == layout.catalogue else table.cards + made
    table.forget_rules_at_work()
    layout.zones.make_room(len(table.face))
    table.zones += [[] for _ in range(layout.zones.per_card * count)]
    table.counters += [None] * (layout.counters.per_card * count)
    table.pile(zone).extend(made)
    table.where += [zone] * count
    table.known += [table.program.everyone if zone == layout.outside else sight(table, place)] * count
    table.controller += [owner] * count
    table.since += [table.clock] * count
    return made


@operation
def create(table: Table, model: int | None, zone: int) -> int | None:
    return fall_short(table) if model is None else _create(table, table.face[model], zone)


@operation
def create_named(table: Table, name: int | None, zone: int) -> int | None:
    face = table.program.face_named(name)
    return fall_short(table) if face is None else _create(table, face, zone)


def _create(table: Table, face: int, zone: int) -> int:
    place = table.program.layout.zones[zone]
    table.clock += 1
    (card,) = add_cards(table, [face], zone, holder_of(table, place))
    table.machine.points["new_card"](table, card)
    show_top(table, zone)
    table.note_mix([card], [table.known[card]], CREATED)
    if table.trace:
        table.trace.moved(table, card, None, 0)
    return card


@operation
def start_in(table: Table, cards: list[int], zone: int) -> None:
    move_all(table, cards, zone, False)
    place, homes = table.program.layout.zones[zone], table.home[:]
    for card in cards:
        table.known[card], homes[card] = sight(table, place), place.kind
    table.home = homes
    show_top(table, zone)


@operation
def move_card(table: Table, card: int, zone: int, to_bottom: bool) -> None:
    move_all(table, [card], zone, to_bottom)


@operation
def move_all(table: Table, cards: list[int], zone: int, to_bottom: bool) -> None:
    _place(table, cards, zone, to_bottom)
    if table.program.keeps_counters:
        for card in cards:
            table.machine.points["leave"](table, card)


@operation
def move_lingering(table: Table, card: int, zone: int, to_bottom: bool) -> None:
    """Move a card, but leave its counters for its triggers to read."""
    finish_leaving(table, [card])
    _place(table, [card], zone, to_bottom)
    if table.program.keeps_counters:
        table.leaving = [*table.leaving, card]


@operation
def finish_leaving(table: Table, cards: list[int]) -> None:
    for card in cards:
        if card in table.leaving:
            table.leaving = [other for other in table.leaving if other != card]
            table.machine.points["leave"](table, card)


def _place(table: Table, cards: list[int], zone: int, to_bottom: bool) -> None:
    program, where, zones = table.program, table.where, table.zones
    places, catalogue, active_in = program.layout.zones, program.layout.catalogue, program.active_in
    place, sources = places[zone], []
    holder = holder_of(table, place)
    before = [(where[card], followed_by(table, card)) for card in cards] if table.trace else ()
    seen = sight(table, place) if place.seen is None else place.seen
    table.placed = {}
    if program.has_copies and table.format > 1:
        forget_twins(table, cards, program.everyone if place.shows_top and len(cards) == 1 else seen)
    table.steps_left -= len(cards) * len(where) >> 10  # a card is searched for in its zone
    for card in cards:
        source = where[card]
        if source not in sources:
            sources.append(source)
        if source == catalogue or zone == catalogue:
            raise Fault("run-time", "Cards never enter or leave the `catalogue`.", "Copy one with `create`.")
        pile = zones[source] if source < places.shared else table.pile(source)
        del pile[-1 if pile[-1] == card else pile.index(card)]
        (zones[zone] if zone < places.shared else table.pile(zone)).insert(0 if to_bottom else limits.CARDS, card)
        if active_in:
            face = table.face[card]
            if places.kinds[source] not in active_in[face]:
                table.since[card] = table.clock = table.clock + 1
            if place.kind in program.wakes_in[face]:
                table.idle = frozenset()
        where[card] = zone
        table.known[card] |= seen
        if holder is not None:
            table.controller[card] = holder
    if place.shows_top and cards == table.zones[zone][-1:]:
        seen = program.everyone
    for source in sources:
        if places[source].shows_top:
            show_top(table, source)
        elif seen != program.everyone:
            lose_track(table, source, cards, seen)
    if place.shows_top:
        show_top(table, zone)
    if table.trace:
        for card, (source, seen_before) in zip(cards, before, strict=True):
            table.trace.moved(table, card, source, seen_before)


def lose_track(table: Table, source: int, moved: Iterable[int], seen: int) -> None:
    """When some cards leave a hand unseen, onlookers no longer know which stayed and which went."""
    place = table.program.layout.zones[source]
    if place.private and table.zones[source] and seen != table.program.everyone:
        known, still_seen = table.known, seen | sight(table, place)
        mixed = [*dict.fromkeys([*table.zones[source], *moved])]  # a card may be moved twice, or within its zone
        table.note_mix(mixed, [known[card] for card in mixed], still_seen)
        for card in mixed:
            known[card] &= still_seen


def forget_twins(table: Table, leaving: list[int], seen: int) -> None:
    """A seat that knows of a card in a hand, and sees such a card leave it, cannot tell whether it was that one."""
    known, face = table.known, table.face
    for card in leaving:
        if (surprised := seen & ~known[card]) and table.program.layout.zones[zone := table.where[card]].private:
            for twin in (each for each in table.zones[zone] if face[each] == face[card] and each not in leaving):
                if unsure := surprised & known[twin]:
                    table.note_mix([card, twin], [known[card], known[twin]], table.program.everyone & ~unsure)
                    known[twin], surprised = known[twin] & ~unsure, surprised & ~unsure


def show_top(table: Table, zone: int) -> None:
    if table.program.layout.zones[zone].shows_top and table.zones[zone]:
        table.known[table.zones[zone][-1]] = table.program.everyone


@operation
def move_zone(table: Table, source: int, zone: int) -> None:
    """`move_all` for a whole zone, in a game whose moves are plain."""
    if cards := table.zones[source]:
        table.zones[source] = []
        _arrive(table, cards, zone)


@operation
def deal(table: Table, source: int, count: int, zone: int) -> None:
    """`move_all` for the top cards of a zone, in a game whose moves are plain."""
    pile = table.zones[source]
    if count > len(pile):
        fall_short(table)
    if count > 0:
        cards = pile[: -count - 1 : -1]
        if table.program.has_copies and table.format > 1:
            forget_twins(table, cards, sight(table, table.program.layout.zones[zone]))
        del pile[-count:]
        lose_track(table, source, cards, _arrive(table, cards, zone))


def _arrive(table: Table, cards: list[int], zone: int) -> int:
    place = table.program.layout.zones[zone]
    seen = sight(table, place) if place.seen is None else place.seen
    holder = place.player
    where, known, controller = table.where, table.known, table.controller
    table.zones[zone] += cards
    for card in cards:
        where[card] = zone
        known[card] |= seen
        if holder is not None:
            controller[card] = holder
    return seen


@operation
def shuffle(table: Table, zone: int) -> None:
    seen, known = sight(table, table.program.layout.zones[zone]), table.known
    if table.mixes is not None and seen != table.program.everyone:
        table.note_mix(table.zones[zone][:], [known[card] for card in table.zones[zone]], seen)
    shuffle_list(table, table.pile(zone))
    table.placed = {}
    for card in table.zones[zone]:
        known[card] = seen
    show_top(table, zone)
    if table.trace:
        table.trace.shuffled(table, zone)


@operation
def reveal(table: Table, cards: list[int], players: list[int]) -> None:
    audience = sum(1 << player for player in set(players))
    for card in cards:
        table.known[card] |= audience
    if table.trace and cards:
        table.trace.revealed(table, cards, audience)


@operation
def set_controller(table: Table, card: int, player: int | None) -> None:
    table.controller[card], table.placed = player, {}


@operation
def set_owner(table: Table, card: int, player: int | None) -> None:
    table.owner = [*table.owner[:card], player, *table.owner[card + 1 :]]


@operation
def all_cards(table: Table) -> list[int]:
    return list(range(len(table.face)))


@operation
def card_named(table: Table, name: int | None) -> int | None:
    face = table.program.face_named(name)
    return next((card for card in table.cards if table.face[card] == face), None)


@operation
def cards_in(table: Table, first_zone: int, count: int) -> list[int]:
    cards: list[int] = []
    for pile in table.zones[first_zone : first_zone + count]:
        cards += pile
    return cards


@operation
def cards_on_cards(table: Table, family: Zone) -> list[int]:
    return [card for zone in table.program.layout.zones.slots(family, len(table.face)) for card in table.zones[zone]]


@operation
def zone_is(table: Table, zone: int | None, kind: int, *indices: int) -> bool:
    if zone is None:
        return False
    place = table.program.layout.zones[zone]
    return place.kind == kind and place.values[: len(indices)] == indices


@operation
def in_its_zone(table: Table, card: int) -> bool:
    return table.program.layout.zones.kinds[table.where[card]] in table.program.active_in[table.face[card]]


@operation
def has(table: Table, texts: list[int | None], keyword: int) -> bool:
    program = table.program
    for text in texts:  # noqa: SIM110, as `any` costs twice as much
        if text is not None and program.strings[keyword] in program.rules.texts[text].keywords:
            return True
    return False
