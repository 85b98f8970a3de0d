"""The events and phases that are under way: finding them, cancelling them and ending them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...dsl.ruleset import Event
from ..program.shapes import BEGUN, PARENT, SERIAL, SHAPE, Record
from . import operation
from .faults import Unpaid
from .table import Table


@operation
def fall_short(table: Table) -> None:
    if table.strict:
        raise Unpaid


def pending(table: Table) -> Iterator[Record]:
    """From the innermost outward."""
    event = table.event
    while event is not None:
        yield event
        event = event[PARENT]


@operation
def current(table: Table, event: Event) -> Record | None:
    shape = table.program.event_shapes.get(event)
    found = table.event
    while found is not None and found[SHAPE] != shape:
        found = found[PARENT]
    return found


@operation
def is_(table: Table, event: Event, record: Record | None) -> bool:
    return record is not None and record[SHAPE] == table.program.event_shapes.get(event)


@operation
def serial(table: Table, record: Record | None) -> Any:
    return record and record[SERIAL]


@operation
def argument(table: Table, name: str, record: Record, lacking: Any) -> Any:
    index = table.program.argument_at[record[SHAPE]].get(name)
    return lacking if index is None else record[index]


@operation
def lapse(table: Table, record: Record | None) -> bool:
    """Stop an event whose body has not begun. Returns whether that did anything."""
    unbegun = (event[SERIAL] for event in pending(table) if not event[BEGUN])
    if record is None or record[SERIAL] in table.cancelled or record[SERIAL] not in unbegun:
        return False
    table.cancelled = [*table.cancelled, record[SERIAL]]
    return True


@operation
def cancel(table: Table, record: Record | None) -> None:
    if lapse(table, record) and table.trace and record:
        table.trace.cancelled(table, record)


@operation
def answered(table: Table) -> bool:
    """Whether the event that a window is open for has been cancelled."""
    event = next((event for event in pending(table) if not event[BEGUN]), None)
    return event is not None and event[SERIAL] in table.cancelled


@operation
def end_phase(table: Table, record: Record | None) -> None:
    if record is not None and record[SERIAL] not in table.ending:
        table.ending = [*table.ending, record[SERIAL]]


@operation
def stop_ending(table: Table) -> None:
    assert table.event
    table.ending = [number for number in table.ending if number != table.event[SERIAL]]


@operation
def may_enter(table: Table, phase: Event) -> bool:
    """On the way to where a position starts, only the phases around that one are entered."""
    sought = table.sought
    return sought is None or phase.name == sought[0] or any(may_enter(table, inner) for inner in phase.phases)


@operation
def from_sought(table: Table, order: list[int]) -> list[int]:
    seat = table.sought[1] if table.sought else None
    return order if seat is None else order[order.index(seat) :] if seat in order else [seat]


@operation
def arrive(table: Table, phase: Event) -> None:
    if table.sought and table.sought[0] == phase.name:
        table.sought = None
