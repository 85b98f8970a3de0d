"""A table as JSON data. Events share their parents, so each record is written once, and named by its number."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..program.shapes import Record
from .table import Table

if TYPE_CHECKING:
    from .machine import Machine

_NOT_SAVED = {"machine", "holders", "placed", "idle", "prompt", "options", "seat", "result", "trace", "trial_of"}
_NOT_SAVED |= {"looping", "reading", "steps_left", "program", "watch"}
# The stack is first: it meets events from the outermost inward, so that no long chain is followed at once.
SAVED = ["stack", *(slot for slot in Table.__slots__ if slot not in (*_NOT_SAVED, "stack"))]


def snapshot_of(table: Table) -> dict[str, Any]:
    records: list[list[Any]] = []
    numbers: dict[int, int] = {}  # by `id`

    def written(value: Any) -> Any:
        if not isinstance(value, tuple):
            return list(map(written, value)) if isinstance(value, list) else value
        if id(value) not in numbers:
            records.append(list(map(written, value)))
            numbers[id(value)] = len(records) - 1
        return {"record": numbers[id(value)]}

    return {"records": records, **{slot: written(getattr(table, slot)) for slot in SAVED}}


def table_from(snapshot: dict[str, Any], machine: Machine) -> Table:
    """Its decision has yet to be asked again."""
    records: list[Record] = []

    def read(value: Any) -> Any:
        if isinstance(value, dict):
            return records[value["record"]]
        return list(map(read, value)) if isinstance(value, list) else value

    for fields in snapshot["records"]:
        records.append(tuple(map(read, fields)))
    table = Table(machine)
    for slot in SAVED:
        setattr(table, slot, read(snapshot[slot]))
    table.program.layout.zones.make_room(len(table.face))
    return table
