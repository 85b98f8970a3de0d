"""Pending events and phases.

An event's record is its shape, its number, its parent, whether its body has begun, and then its arguments.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...dsl.ruleset import Event
from .table import Record, Table, operation


class Unpaid(Exception):
    """A cost cannot be paid in full."""


@operation
def fall_short(table: Table) -> None:
    if table.strict:
        raise Unpaid


def pending(table: Table) -> Iterator[Record]:
    """From the innermost outward."""
    event = table.event
    while event is not None:
        yield event
        event = event[2]


@operation
def stamp(table: Table) -> int:
    table.clock += 1
    return table.clock


@operation
def current(table: Table, event: Event) -> Record | None:
    shape = table.machine.event_shapes.get(event)
    found = table.event
    while found is not None and found[0] != shape:
        found = found[2]
    return found


@operation
def is_(table: Table, event: Event, record: Record | None) -> bool:
    return record is not None and record[0] == table.machine.event_shapes.get(event)


@operation
def event_id(table: Table, record: Record | None) -> int | None:
    return None if record is None else int(record[1])


@operation
def parent(table: Table, record: Record) -> Any:
    return record[2]


@operation
def argument(table: Table, name: str, record: Record) -> Any:
    index = table.machine.argument_at[record[0]].get(name)
    return None if index is None else record[index]


@operation
def lapse(table: Table, record: Record | None) -> bool:
    """Stop an event whose body has not begun. Returns whether that did anything."""
    if (
        record is None
        or record[1] in table.cancelled
        or all(event[1] != record[1] or event[3] for event in pending(table))
    ):
        return False
    table.cancelled = [*table.cancelled, record[1]]
    return True


@operation
def cancel(table: Table, record: Record | None) -> None:
    if lapse(table, record) and table.trace and record:
        table.trace.say(f"{table.machine.event_of[record[0]].name.replace('_', ' ')} is cancelled")


@operation
def answered(table: Table) -> bool:
    """Whether the event that a window is open for has been cancelled."""
    event = table.event
    while event is not None and event[3]:
        event = event[2]
    return event is not None and event[1] in table.cancelled


@operation
def end_phase(table: Table, record: Record | None) -> None:
    if record is not None and record[1] not in table.ending:
        table.ending = [*table.ending, record[1]]


@operation
def stop_ending(table: Table) -> None:
    assert table.event
    table.ending = [number for number in table.ending if number != table.event[1]]


@operation
def may_enter(table: Table, phase: Event) -> bool:
    """On the way to where a position starts, only the phases around that one are entered."""
    return (
        table.sought is None or phase.name == table.sought[0] or any(may_enter(table, inner) for inner in phase.phases)
    )


@operation
def from_sought(table: Table, order: list[int]) -> list[int]:
    seat = table.sought[1] if table.sought else None
    return order if seat is None else order[order.index(seat) :] if seat in order else [seat]


@operation
def arrive(table: Table, phase: Event) -> None:
    if table.sought and table.sought[0] == phase.name:
        table.sought = None
