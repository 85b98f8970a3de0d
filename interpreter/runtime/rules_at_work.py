"""Finds the rules that are at work, and puts them in order. Each is a record, which is called a row here."""

from __future__ import annotations

from functools import partial
from operator import itemgetter
from typing import Any

from ..program import Group
from ..program.shapes import AGE, ITS_RULE, SHAPE, THIS, YOU, Record
from . import operation
from .outcomes import turn_position
from .table import Table

_FEW = 200  # lasting rules
_ANYONE = object()


@operation
def at_work(table: Table, group: Group, also: list[Record], asleep_too: bool = False) -> list[Record]:
    """The list that this gives may be shared, and is never changed."""
    rows = group.always
    if group.for_players:
        rows = rows + [(shape, None, player, 0) for player in table.players for shape in group.for_players]
    if group.lasting and table.lasting:
        rows = rows + [row for row in table.lasting if row[SHAPE] in group.lasting]
        if len(table.lasting) > _FEW:  # a loop that starts ever more of them must run out of steps, and not of time
            table.steps_left -= len(rows) + (len(table.lasting) >> 4)
    cards = _candidates(table, group) if group.by_text and group not in table.reading else None
    if cards:
        rows = rows + _rows_of(table, group, cards, asleep_too)
    elif group.sets_aside and group in table.reading:
        rows = rows + _rows_as_printed(table, group)
    elif not rows and _stays_idle(table, group):
        table.idle |= {group}
    if also:
        present = {(row[SHAPE], row[THIS]) for row in also}
        rows = [row for row in rows if (row[SHAPE], row[THIS]) not in present]
        rows += [row for row in also if row[SHAPE] in group.shapes]
    return sorted(rows, key=partial(_order, table, group.by_age)) if len(rows) > 1 else rows


@operation
def adjusting(table: Table, group: Group, subject: Any) -> list[Record]:
    """The adjustments at work that may bear on a value of `subject`. They are sorted out once for many readings."""
    if group.judges_itself or _is_text_changed(table):
        return at_work(table, group, [])
    if (by_subject := table.placed.get((group, _ANYONE))) is None:
        by_subject = table.placed[group, _ANYONE] = {_ANYONE: (general := list[Record]())}
        for row in at_work(table, group, [], asleep_too=True):
            if (at := group.subjects.get(row[SHAPE])) and row[at] not in by_subject:
                by_subject[row[at]] = general[:]
            for rows in [by_subject[row[at]]] if at else by_subject.values():
                rows.append(row)
    rows = by_subject.get(subject) or by_subject[_ANYONE]
    return [row for row in rows if row[THIS] is None or row[SHAPE] in group.lasting or _is_awake(table, *row[:YOU])]


def _candidates(table: Table, group: Group) -> list[int]:
    """The cards that might have a rule of this group at work."""
    granted = group.is_granted and _is_text_changed(table)
    cards: list[int] | None = table.placed.get(key := group.zones if granted else group)
    if cards is None:
        cards = table.placed[key] = _in_reach(table, group) if granted else _holders_in_reach(table, group)
    return cards


def _stays_idle(table: Table, group: Group) -> bool:
    """Whether a group that has no rule at work can gain one only when a card arrives or a rule starts."""
    return group not in table.reading and (not group.is_granted or table.program.text_changers in table.idle)


def _is_text_changed(table: Table) -> bool:
    """Whether any card's text might differ from what it prints."""
    if (changers := table.program.text_changers) is None:
        return table.program.changes_text
    return changers not in table.idle and bool(at_work(table, changers, []))


def _in_reach(table: Table, group: Group) -> list[int]:
    """Every card that lies where the group's rules can work."""
    if group.slots is None:
        return _lying_in(table, group.zones, table.cards)
    return [card for slot in group.slots for card in table.zones[slot]]


def _holders_in_reach(table: Table, group: Group) -> list[int]:
    """The cards that print a rule of this group, and lie where it can work."""
    if (holders := table.holders.get(group)) is None:
        printed, face = table.program.rules.cards, table.face
        holders = table.holders[group] = [card for card in table.cards if printed[face[card]].text in group.by_text]
    return _lying_in(table, group.zones, holders)


def _lying_in(table: Table, zones: frozenset[int] | None, cards: list[int]) -> list[int]:
    kinds, where = table.program.layout.zones.kinds, table.where
    return cards if zones is None else [card for card in cards if kinds[where[card]] in zones]


@operation
def held_by(table: Table, group: Group, cards: list[int]) -> list[Record]:
    return _rows_of(table, group, _lying_in(table, group.zones, cards)) if cards else []


def _rows_of(table: Table, group: Group, cards: list[int], asleep_too: bool = False) -> list[Record]:
    text_of, by_text, rows, outer = table.machine.text, group.by_text, [], table.reading
    if group.judges_itself:
        table.reading = (*outer, group)
    try:
        for card in cards:
            for text in text_of(table, card):
                for shape in by_text.get(text, ()):
                    if asleep_too or _is_awake(table, shape, card):
                        rows.append((shape, card, table.controller[card], table.since[card]))
    finally:
        table.reading = outer
    return rows


def _rows_as_printed(table: Table, group: Group) -> list[Record]:
    """For asking whether a card's text works, when that depends on whether its text works."""
    return [
        (shape, card, table.controller[card], table.since[card])
        for card in _holders_in_reach(table, group)
        for shape in group.by_text.get(table.program.rules.cards[table.face[card]].text or 0, ())
        if _is_in_place(table, shape, card)
    ]


def _is_in_place(table: Table, shape: int, card: int) -> bool:
    program = table.program
    zones = program.standings[shape].zones or program.active_in[table.face[card]]
    return program.layout.zones.kinds[table.where[card]] in zones


def _is_awake(table: Table, shape: int, card: int) -> Any:
    return table.machine.is_active(table, card, _is_in_place(table, shape, card))


def _order(table: Table, by_age: bool, row: Record) -> tuple[int, int, int, int]:
    standing = table.program.standings[row[SHAPE]]
    turn = standing.step if by_age else -1 if row[YOU] is None else turn_position(table, row[YOU])
    return standing.rank, turn, row[AGE], standing.position


@operation
def abilities(table: Table, any_cost: bool, card: int, player: int, kind: int, texts: list[int]) -> list[Record]:
    """A card's abilities of one kind whose conditions hold. The game's own rules say from where they are used."""
    machine, program, rows = table.machine, table.program, []
    for text in texts:
        for shape in program.abilities.get((text, kind), ()):
            row, zones = (shape, card, player, table.since[card]), program.standings[shape].zones
            placed = zones is None or program.layout.zones.kinds[table.where[card]] in zones
            if machine.is_active(table, card, placed) and machine.tests[shape](table, row, any_cost):
                rows.append(row)
    return rows


@operation
def is_among(table: Table, row: Record, rows: list[Record]) -> bool:
    """A card's rule is the same one whoever controls the card."""
    identity = itemgetter(SHAPE, AGE, THIS, YOU if row[THIS] is None else THIS)
    return bool(rows) and identity(row) in map(identity, rows)


@operation
def refresh(table: Table, shapes: list[int]) -> None:
    table.used = [row for row in table.used if row[SHAPE] not in shapes]


@operation
def start(table: Table, row: Record) -> None:
    table.lasting, table.idle, table.placed = [*table.lasting, row], frozenset(), {}


@operation
def stop(table: Table, age: int) -> None:
    """All the rules of one `start` have one age."""
    table.lasting, table.placed = [row for row in table.lasting if row[AGE] != age], {}


@operation
def take_waiting(table: Table) -> Record:
    index = min(range(len(table.waiting)), key=lambda index: _order(table, False, table.waiting[index][ITS_RULE]))
    job, table.waiting = table.waiting[index], table.waiting[:index] + table.waiting[index + 1 :]
    return job
