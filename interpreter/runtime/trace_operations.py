"""The operations by which a traced program writes in its trace."""

from __future__ import annotations

from typing import Any

from ...dsl.ruleset import Origin, Value
from ...dsl.types import Type
from ..program.shapes import SHAPE, THIS, Record
from . import operation
from .happenings import Fired
from .log_entries import LogEntry, Part, mentions, part_for
from .table import Table
from .trace import Cause
from .watches import ALL, end_watch
from .zones import followed_by


@operation
def fired(table: Table, row: Record, *arguments: Any) -> bool:
    """Of a restriction or a permission."""
    if trace := table.trace or table.trial_of:
        trace.fire(table.program, row, *arguments)
    if table.trace:
        table.trace.obstacle = row
    return True


@operation
def no_target(table: Table, origin: Origin, card: int | None) -> bool:
    if trace := table.trace or table.trial_of:
        trace.note(Cause(origin, card, None))
    return False


@operation
def trace_offers(table: Table, have_begun: bool) -> None:
    if table.trace:
        table.trace.is_deaf = have_begun and not table.trace.hears_offers


@operation
def hears_causes(table: Table) -> bool:
    trace = table.trace or table.trial_of
    return trace is not None and trace.causes is not None


@operation
def causes_so_far(table: Table) -> int:
    return len(table.trace.causes or ()) if table.trace else 0


@operation
def forget_causes(table: Table, kept: int) -> None:
    if table.trace and table.trace.causes:
        del table.trace.causes[kept:]


@operation
def trace_rule(table: Table, row: Record) -> None:
    """A rule is the cause of all that happens until `trace_end`."""
    if not (trace := table.trace):
        return
    trace.fire(table.program, row)
    if trace.is_mute:
        return
    rule, secrets = table.program.rule_of[row[SHAPE]], table.program.secrets
    about, seen = Fired(rule.origin), 0 if rule in secrets.rules else ALL
    source: int | LogEntry
    if rule.origin.layer == "card" and row[THIS] is not None:
        card, seen = mentions(table, [row[THIS]]), seen & followed_by(table, row[THIS])
        source = trace.say(table, about, card, f": {rule.origin.says}", subject=(card,), seen=seen)
    elif rule.origin.rank:
        source = trace.say(table, about, f"{rule.origin.name} ({rule.origin.layer})", seen=seen)
    elif rule.story:
        source = trace.say(table, about, seen=seen)
    else:  # a game's own rules speak through what they do
        source = trace.entry(table, Fired(None) if secrets.has_secret_condition(rule) else about)
    trace.enter(table, source)


@operation
def watched_part(table: Table, kind: Type, value: Any) -> Part:
    sources = end_watch(table)
    return part_for(table, value, kind, sources) if table.trace else ""


@operation
def trace_value(table: Table, value: Value, result: Any) -> None:
    if table.trace and table.trace.steps is not None:
        table.trace.steps.append((value, result))


@operation
def trace_adjusted(table: Table, row: Record, result: Any) -> None:
    if table.trace:
        table.trace.fire(table.program, row)
        if table.trace.steps is not None:
            table.trace.steps.append((row, result))


@operation
def pay_traced(table: Table, value: int, slot: int) -> None:
    store_traced(table, value, slot, is_paid=True)


@operation
def store_traced(table: Table, value: Any, slot: int, is_paid: bool = False) -> None:
    place, before = table.program.layout.counters[slot], table.counters[slot]
    table.counters[slot] = value
    if table.trace and value != before and not place.family.quiet:
        table.trace.changed(table, place, before, value, is_paid)
