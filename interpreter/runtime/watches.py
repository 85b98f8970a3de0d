"""Notes what a value is made from while it is worked out, so that it is shown only to those who can see all of that."""

from __future__ import annotations

from collections.abc import Callable, Iterable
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
    outer: Sources | None = field(default=None, compare=False)  # the watch that this one interrupts

    def note(self, cards: Iterable[int], seen: int = ALL) -> None:
        self.cards.update(cards)
        self.seen &= seen

    def seen_by(self, table: Table, viewer: int) -> bool:
        return all(
            seats & viewer == viewer for seats in (self.seen, *(followed_by(table, card) for card in self.cards))
        )


def watched(table: Table, read: Callable[..., Any], *arguments: Any) -> tuple[Any, Sources]:
    """What a routine gives, and what that was made from."""
    table.watch = sources = Sources(outer=table.watch)
    try:
        return read(table, *arguments), sources
    finally:
        table.watch = sources.outer


@operation
def begin_watch(table: Table) -> None:
    table.watch = Sources(outer=table.watch)


def end_watch(table: Table) -> Sources:
    sources = table.watch
    assert sources
    table.watch, sources.outer = sources.outer, None
    if table.watch:
        table.watch.note(sources.cards, sources.seen)
    return sources


@operation
def glance(table: Table, card: int) -> int:
    assert table.watch
    table.watch.note([card])
    return card


@operation
def peek(table: Table, slot: int) -> int:
    assert table.watch
    place = table.program.layout.counters[slot]
    table.watch.note((), sight(table, place))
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
        table.watch.note(sources.cards, sources.seen)
