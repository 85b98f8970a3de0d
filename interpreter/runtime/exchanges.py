"""Cards that move at the same moment, as in a swap or a pass round the table."""

from __future__ import annotations

from collections import defaultdict

from . import operation
from .faults import Fault
from .table import Table
from .zones import finish_leaving, followed_by, forget_twins, holder_of, lose_track, show_top, sight


@operation
def exchange(table: Table, cards: list[int], zones: list[int], in_place: bool) -> None:
    """All leave before any arrives, so nobody loses track of a card among those that were only passing it.

    As with `move_lingering`, their counters are left for triggers to read.
    """
    goals = dict(zip(cards, zones, strict=True))
    sources = {card: table.where[card] for card in goals}
    if table.program.layout.catalogue in (*sources.values(), *zones):
        raise Fault("run-time", "Cards never enter or leave the `catalogue`.", "Copy one with `create`.")
    followers = {card: followed_by(table, card) for card in goals}
    places = [table.zones[sources[card]].index(card) for card in reversed(goals)]
    table.steps_left -= len(goals) * len(table.where) >> 10
    finish_leaving(table, cards)
    _lift(table, goals)
    for place, card in sorted(zip(places, goals, strict=True)) if in_place else ((None, card) for card in goals):
        _lay(table, card, goals[card], place)
    for zone in (*sources.values(), *zones):
        show_top(table, zone)
    table.placed = {}
    if table.program.keeps_counters:
        table.leaving = [*table.leaving, *goals]
    if table.trace:
        for card in goals:
            table.trace.moved(table, card, sources[card], followers[card])


def _lift(table: Table, goals: dict[int, int]) -> None:
    packets: dict[tuple[int, int], list[int]] = defaultdict(list)
    for card, zone in goals.items():
        packets[table.where[card], zone].append(card)
    for (source, zone), packet in packets.items():
        seen = sight(table, table.program.layout.zones[zone])
        if table.program.has_copies:
            forget_twins(table, packet, seen)
        for card in packet:
            table.pile(source).remove(card)
            table.known[card] |= seen
        lose_track(table, source, packet, seen)


def _lay(table: Table, card: int, zone: int, place: int | None) -> None:
    program, pile, face = table.program, table.pile(zone), table.face[card]
    pile.insert(len(pile) if place is None else place, card)
    if program.active_in:
        if program.layout.zones.kinds[table.where[card]] not in program.active_in[face]:
            table.since[card] = table.clock = table.clock + 1
        table.idle = frozenset()
    table.where[card] = zone
    if (holder := holder_of(table, program.layout.zones[zone])) is not None:
        table.controller[card] = holder
