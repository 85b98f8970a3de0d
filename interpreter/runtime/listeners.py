"""Finds the rules that are at work, and puts them in order.

A rule at work is a row: its shape, `this`, `you`, its age, and then its captures.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from ...dsl.ruleset import Rule
from ..ir import Group
from .driver import spend_step
from .outcomes import turn_position
from .table import Record, Table, operation


@dataclass(frozen=True, slots=True)
class Standing:
    """What orders a rule among others, and where it works."""

    rule: Rule
    rank: int
    step: int  # of a value's fold
    position: int  # in the files
    zones: frozenset[int] | None  # if not those of its card's type


@dataclass(frozen=True, slots=True)
class Roster:
    """A group's rules, by what holds them."""

    always: list[Record]
    for_players: list[int]
    by_text: dict[int, list[int]]
    lasting: frozenset[int]
    is_granted: bool
    zones: frozenset[int] | None  # all that any of its card rules can work in, if that is known
    slots: list[int] | None  # the same zones one by one, if none of them is on a card


@operation
def at_work(table: Table, group: Group, also: list[Record]) -> list[Record]:
    roster = table.machine.roster(group)
    rows = roster.always[:]
    if roster.for_players:
        rows += [(shape, None, player, 0) for player in table.players for shape in roster.for_players]
    if roster.lasting:
        rows += [row for row in table.lasting if row[0] in roster.lasting]
    if roster.by_text and group not in table.reading:
        rows += held_by(table, group, _holders(table, group, roster))
    if also:
        present = {(row[0], row[1]) for row in also}
        rows = [row for row in rows if (row[0], row[1]) not in present] + [row for row in also if row[0] in group.rules]
    if len(rows) > 1:
        rows.sort(key=partial(_order, table, group.by_age))
    return rows


def _holders(table: Table, group: Group, roster: Roster) -> list[int]:
    if roster.is_granted:
        return table.cards if roster.slots is None else [card for slot in roster.slots for card in table.zones[slot]]
    if group not in table.holders:
        texts = table.machine.printed_text
        table.holders[group] = [card for card in table.cards if texts[table.face[card]] in roster.by_text]
    return table.holders[group]


@operation
def held_by(table: Table, group: Group, cards: list[int]) -> list[Record]:
    machine, rows = table.machine, list[Record]()
    roster, places, where = machine.roster(group), machine.layout.zones, table.where
    if roster.zones is not None:
        cards = [card for card in cards if places[where[card]].kind in roster.zones]
    if not cards:
        return rows
    # Whether a card's change to `text` or `active` holds is judged without any card's change to the same.
    outer, table.reading = table.reading, (*table.reading, group) if group in machine.self_judging else table.reading
    try:
        for card in cards:
            kind = places[where[card]].kind
            for shape in (shape for text in machine.text(table, card) for shape in roster.by_text.get(text, ())):
                zones = machine.standings[shape].zones
                if machine.is_active(
                    table, card, kind in (machine.active_in[table.face[card]] if zones is None else zones)
                ):
                    rows.append((shape, card, table.controller[card], table.since[card]))
    finally:
        table.reading = outer
    return rows


def _order(table: Table, by_age: bool, row: Record) -> tuple[int, int, int, int]:
    standing = table.machine.standings[row[0]]
    turn = standing.step if by_age else -1 if row[2] is None else turn_position(table, row[2])
    return standing.rank, turn, row[3], standing.position


@operation
def abilities(table: Table, card: int, player: int, kind: int, texts: list[int]) -> list[Record]:
    """A card's abilities of one kind whose conditions hold. The game's own rules say from where they are used."""
    machine, rows = table.machine, []
    for rule in (
        rule for text in texts for rule in machine.rules.texts[text].rules if rule.ability == machine.string(kind)
    ):
        row = (machine.rule_shapes[rule], card, player, table.since[card])
        zones = machine.standings[row[0]].zones
        placed = zones is None or machine.layout.zones[table.where[card]].kind in zones
        if machine.is_active(table, card, placed) and machine.tests[row[0]](table, row):
            rows.append(row)
    return rows


def _is_among(row: Record, rows: list[Record]) -> bool:
    return any(
        other[0] == row[0] and other[1] == row[1] and other[3] == row[3] and (row[1] is not None or other[2] == row[2])
        for other in rows
    )


@operation
def is_replacing(table: Table, row: Record) -> bool:
    return _is_among(row, table.replacing)


@operation
def was_used(table: Table, row: Record) -> bool:
    return _is_among(row, table.used)


@operation
def use(table: Table, row: Record) -> None:
    table.used = [*table.used, row]


@operation
def refresh(table: Table, shapes: list[int]) -> None:
    table.used = [row for row in table.used if row[0] not in shapes]


@operation
def start(table: Table, row: Record) -> None:
    table.lasting = [*table.lasting, row]


@operation
def stop(table: Table, age: int) -> None:
    """All the rules of one `start` have one age."""
    table.lasting = [row for row in table.lasting if row[3] != age]


@operation
def enqueue(table: Table, queue: str, job: Record) -> None:
    """A job's first argument is its rule's row."""
    setattr(table, queue, [*getattr(table, queue), job])


def _spend(table: Table, job: Record) -> Record:
    spend_step(table, table.machine.standings[job[1][0]].rule.origin)
    return job


@operation
def take_found(table: Table) -> list[Record]:
    found, table.found = table.found, []
    return [_spend(table, job) for job in found]


@operation
def take_waiting(table: Table) -> Record:
    index = min(range(len(table.waiting)), key=lambda index: _order(table, False, table.waiting[index][1]))
    job, table.waiting = table.waiting[index], table.waiting[:index] + table.waiting[index + 1 :]
    return _spend(table, job)
