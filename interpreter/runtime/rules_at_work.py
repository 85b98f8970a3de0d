"""Finds the rules that are at work, and puts them in order.

A rule at work is a row: its shape, `this`, `you`, its age, and then its captures.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ..compile.ir import Group
from .driver import spend
from .outcomes import turn_position
from .table import Record, Table, operation

if TYPE_CHECKING:
    from ..compile.lower.rosters import Roster

_FEW = 200  # lasting rules


@operation
def at_work(table: Table, group: Group, also: list[Record]) -> list[Record]:
    """The list that this gives may be shared, and is never changed."""
    roster = group.roster
    rows = roster.always
    if roster.for_players:
        rows = rows + [(shape, None, player, 0) for player in table.players for shape in roster.for_players]
    if roster.lasting and table.lasting:
        rows = rows + [row for row in table.lasting if row[0] in roster.lasting]
        if len(table.lasting) > _FEW:  # a loop that starts ever more of them must run out of steps, and not of time
            table.steps_left -= len(rows) + (len(table.lasting) >> 4)
    cards = _candidates(table, group) if roster.by_text and group not in table.reading else None
    if cards:
        rows = rows + _rows_of(table, group, cards)
    elif not rows and _stays_idle(table, group):
        table.idle |= {group}
    if also:
        present = {(row[0], row[1]) for row in also}
        rows = [row for row in rows if (row[0], row[1]) not in present] + [row for row in also if row[0] in group.rules]
    return sorted(rows, key=partial(_order, table, group.by_age)) if len(rows) > 1 else rows


def _candidates(table: Table, group: Group) -> list[int]:
    """The cards that might have a rule of this group at work."""
    roster = group.roster
    granted = roster.is_granted and _is_text_changed(table)
    cards = table.placed.get(roster.zones if granted else group)
    if cards is None:
        cards = _in_reach(table, roster) if granted else _holders_in_reach(table, group)
    return cards


def _stays_idle(table: Table, group: Group) -> bool:
    """Whether a group that has no rule at work can gain one only when a card arrives or a rule starts."""
    return group not in table.reading and (not group.roster.is_granted or table.machine.text_changers in table.idle)


def _is_text_changed(table: Table) -> bool:
    """Whether any card's text might differ from what it prints."""
    changers = table.machine.text_changers
    return changers is None or (changers not in table.idle and bool(at_work(table, changers, [])))


def _in_reach(table: Table, roster: Roster) -> list[int]:
    """Every card that lies where the roster's rules can work."""
    if roster.slots is None:
        cards = _lying_in(table, roster.zones, table.cards)
    else:
        cards = [card for slot in roster.slots for card in table.zones[slot]]
    table.placed[roster.zones] = cards
    return cards


def _holders_in_reach(table: Table, group: Group) -> list[int]:
    """The cards that print a rule of this group, and lie where it can work."""
    roster, holders = group.roster, table.holders.get(group)
    if holders is None:
        texts = table.machine.printed_text
        holders = table.holders[group] = [card for card in table.cards if texts[table.face[card]] in roster.by_text]
    cards = table.placed[group] = _lying_in(table, roster.zones, holders)
    return cards


def _lying_in(table: Table, zones: frozenset[int] | None, cards: list[int]) -> list[int]:
    kinds, where = table.machine.layout.zones.kinds, table.where
    return cards if zones is None else [card for card in cards if kinds[where[card]] in zones]


@operation
def held_by(table: Table, group: Group, cards: list[int]) -> list[Record]:
    return _rows_of(table, group, _lying_in(table, group.roster.zones, cards)) if cards else []


def _rows_of(table: Table, group: Group, cards: list[int]) -> list[Record]:
    machine, by_text, rows, outer = table.machine, group.roster.by_text, [], table.reading
    if group.roster.judges_itself:
        table.reading = (*outer, group)
    try:
        for card in cards:
            for text in machine.text(table, card):
                for shape, zones in by_text.get(text, ()):
                    kind = machine.layout.zones.kinds[table.where[card]]
                    if machine.is_active(table, card, kind in (zones or machine.active_in[table.face[card]])):
                        rows.append((shape, card, table.controller[card], table.since[card]))
    finally:
        table.reading = outer
    return rows


def _order(table: Table, by_age: bool, row: Record) -> tuple[int, int, int, int]:
    standing = table.machine.standings[row[0]]
    turn = standing.step if by_age else -1 if row[2] is None else turn_position(table, row[2])
    return standing.rank, turn, row[3], standing.position


@operation
def abilities(table: Table, any_cost: bool, card: int, player: int, kind: int, texts: list[int]) -> list[Record]:
    """A card's abilities of one kind whose conditions hold. The game's own rules say from where they are used."""
    machine, rows = table.machine, []
    for text in texts:
        for shape, zones in machine.abilities.get((text, kind), ()):
            row = (shape, card, player, table.since[card])
            placed = zones is None or machine.layout.zones.kinds[table.where[card]] in zones
            if machine.is_active(table, card, placed) and machine.tests[shape](table, row, any_cost):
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
    spend(table, table.machine.standings[row[0]].rule.origin, len(table.lasting) >> 4)
    table.lasting, table.idle = [*table.lasting, row], frozenset()


@operation
def stop(table: Table, age: int) -> None:
    """All the rules of one `start` have one age."""
    table.lasting = [row for row in table.lasting if row[3] != age]


@operation
def enqueue(table: Table, queue: str, job: Record) -> None:
    """A job's first argument is its rule's row."""
    spend(table, table.machine.standings[job[1][0]].rule.origin, 1 + len(getattr(table, queue)))
    setattr(table, queue, [*getattr(table, queue), job])


@operation
def take_found(table: Table) -> list[Record]:
    found, table.found = table.found, []
    return found


@operation
def take_waiting(table: Table) -> Record:
    index = min(range(len(table.waiting)), key=lambda index: _order(table, False, table.waiting[index][1]))
    job, table.waiting = table.waiting[index], table.waiting[:index] + table.waiting[index + 1 :]
    return job
