"""Notes what a value is made from while it is worked out, so that it is shown only to those who can see all of that."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ...dsl.tree import Var
from . import operation
from .table import Table
from .zones import followed_by, sight

ALL = -1  # of the seats
MASK = "(hidden)"


@dataclass
class Sources:
    """The cards whose faces were read, and the seats that see everything else that was."""

    cards: set[int] = field(default_factory=set)
    seen: int = ALL

    def seen_by(self, table: Table, viewer: int) -> bool:
        return all(
            seats & viewer == viewer for seats in (self.seen, *(followed_by(table, card) for card in self.cards))
        )


def watched(table: Table, read: Callable[..., Any], *arguments: Any) -> tuple[Any, Sources]:
    """What a routine gives, and what that was made from."""
    table.watch = sources = Sources()
    try:
        return read(table, *arguments), sources
    finally:
        table.watch = None


@operation
def begin_watch(table: Table) -> None:
    table.watch = Sources()


def end_watch(table: Table) -> Sources:
    sources, table.watch = table.watch, None
    assert sources
    return sources


@operation
def glance(table: Table, card: int) -> int:
    assert table.watch
    table.watch.cards.add(card)
    return card


@operation
def peek(table: Table, slot: int) -> int:
    assert table.watch
    place = table.program.layout.counters[slot]
    table.watch.seen &= sight(table, place)
    return slot


@operation
def keep_sources(table: Table, var: Var) -> None:
    sources = end_watch(table)
    if table.trace:
        table.trace.sources[var] = sources


@operation
def keep_chooser(table: Table, var: Var, player: int) -> None:
    if table.trace:
        table.trace.sources[var] = Sources(seen=1 << player)


@operation
def recall_sources(table: Table, var: Var) -> None:
    assert table.watch
    if table.trace and (sources := table.trace.sources.get(var)):
        table.watch.cards |= sources.cards
        table.watch.seen &= sources.seen
