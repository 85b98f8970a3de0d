"""What a traced machine writes down: the log, which rules fired, and how a value was reached."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ...dsl.ruleset import Origin, Rule, Template, Value
from ...dsl.tree import Var
from ...dsl.types import Type
from ..program import Program
from ..program.shapes import SHAPE, THIS, Record
from . import operation
from .log_entries import LogEntry, Mention, Part, Veiled, changed, mentions, part_for, worded
from .namer import Namer
from .table import Table
from .watches import ALL, Sources, end_watch
from .zones import followed_by, seen_by, sight

_LOOP_SHOWN = 100  # entries
_MOST_WAITING = 40  # lines that a card may yet make readable


class Cause(NamedTuple):
    """A rule that had a say in something, or with no `row` a choice that found no target."""

    origin: Origin
    card: int | None  # whose text it is
    row: Record | None
    arguments: tuple[Any, ...] = ()  # of the event that a restriction or a permission decided


@dataclass
class Trace:
    """What has been written down of one game."""

    entries: list[LogEntry] = field(default_factory=list)
    fired: set[int] = field(default_factory=set)  # the shapes of rules
    used: set[tuple[int, str]] = field(default_factory=set)  # each seat with the cards that its moves named
    steps: list[tuple[Value | Record, Any]] | None = None  # while a value is being explained
    sources: dict[Var, Sources] = field(default_factory=dict)  # of the latest value of each secret variable
    causes: list[Cause] | None = None  # while a ruling is being explained
    is_deaf: bool = False  # to causes, while the next moves are worked out. Those are no part of this one
    hears_offers: bool = False  # it is those very moves that are being explained
    decision: int | None = None  # the latest, whose cards are named to whoever comes to see them
    veiled: list[int] = field(default_factory=list)  # the lines since then that wait for cards to be seen, as it does
    alarm: tuple[int, Callable[[], None]] | None = None  # what to call when the log has so many entries

    def clone(self) -> Trace:
        kept = self.entries[:], set(self.fired), set(self.used)
        return Trace(*kept, sources={**self.sources}, decision=self.decision, veiled=self.veiled[:])

    def note(self, cause: Cause) -> None:
        if self.causes is not None and not self.is_deaf:
            self.causes.append(cause)

    def fire(self, program: Program, row: Record, *arguments: Any) -> None:
        self.fired.add(row[SHAPE])
        if self.causes is not None:
            self.note(Cause(program.rule_of[row[SHAPE]].origin, row[THIS], row, arguments))

    def renumber(self, new_ids: Sequence[int]) -> None:
        """Follow a redeal, so that the latest decision names the card that is now in its place."""
        self._change_mentions(lambda mention: replace(mention, card=new_ids[mention.card]))

    def take_fired(self, program: Program) -> list[Rule]:
        shapes, self.fired = sorted(self.fired), set()
        return [program.rule_of[shape] for shape in shapes]

    def cut_short(self) -> None:
        """Of a loop that never ended, the first turns show all that there is to see."""
        start = max((index for index, entry in enumerate(self.entries) if entry.is_decision), default=0)
        if (more := len(self.entries) - start - _LOOP_SHOWN) > 0:
            self.entries[-more:] = [LogEntry(("… and so on",))]

    def say(self, *parts: Part, seen: int = ALL, route: tuple[str, str] | None = None) -> None:
        self.entries.append(LogEntry(parts, seen, route=route))
        if self.alarm and len(self.entries) == self.alarm[0]:
            self.alarm[1]()

    def decided(self, seat: int | None, parts: Sequence[Part], secret: bool) -> None:
        self.decision, self.veiled = len(self.entries), []
        who, seen = ("judge", ALL) if seat is None else (f"seat {seat}", 1 << seat if secret else ALL)
        if seat is not None:
            named = (part.part if isinstance(part, Veiled) else part for part in parts)
            self.used.update((seat, card.name) for part in named if not isinstance(part, str) for card in part)
        self.entries.append(LogEntry((f"{who}: ", *parts), seen, f"{who} chooses in secret", is_decision=True))

    def moved(self, table: Table, card: int, source: int | None, seen_before: int) -> None:
        public = Namer(table, table.program.everyone)
        route = "" if source is None else public.zone(source), public.zone(table.where[card])
        self.say(mentions(table, [card], seen_before), route=route)
        self._came_to_light(table, card)

    def shuffled(self, table: Table, zone: int) -> None:
        self.decision, self.veiled = None, []
        self.say(f"{Namer(table, table.program.everyone).zone(zone)} is shuffled")

    def revealed(self, table: Table, cards: list[int], audience: int) -> None:
        seats = [f"seat {seat}" for seat in range(table.program.players) if audience >> seat & 1]
        who = "all" if audience == table.program.everyone else ", ".join(seats)
        self.say(mentions(table, cards, audience), f" shown to {who}")
        for card in cards:
            self._came_to_light(table, card, audience)

    def _came_to_light(self, table: Table, card: int, audience: int = 0) -> None:
        if self.decision is not None or self.veiled:
            (now,) = mentions(table, [card], audience)
            self._change_mentions(lambda old: replace(now, seen=old.seen | now.seen) if old.card == card else old)

    def _change_mentions(self, change: Callable[[Mention], Mention]) -> None:
        for index in self.veiled[-_MOST_WAITING:] + ([] if self.decision is None else [self.decision]):
            entry = self.entries[index]
            self.entries[index] = replace(entry, parts=tuple(changed(part, change) for part in entry.parts))

    def lines(self, viewer: int) -> list[str]:
        return worded(self.entries, viewer)


@operation
def fired(table: Table, row: Record, *arguments: Any) -> bool:
    """Of a restriction or a permission."""
    if trace := table.trace or table.trial_of:
        trace.fire(table.program, row, *arguments)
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
    if not table.trace:
        return
    table.trace.fire(table.program, row)
    rule = table.program.rule_of[row[SHAPE]]
    seen = 0 if rule in table.program.secrets.rules else ALL
    if rule.origin.layer == "card" and row[THIS] is not None:
        seen &= followed_by(table, row[THIS])
        table.trace.say(mentions(table, [row[THIS]]), f": {rule.origin.says}", seen=seen)
    elif rule.origin.rank:  # a game's own rules speak through what they do
        table.trace.say(f"{rule.origin.name} ({rule.origin.layer})", seen=seen)


@operation
def watched_part(table: Table, kind: Type, value: Any) -> Part:
    sources = end_watch(table)
    return part_for(table, value, kind, sources) if table.trace else ""


@operation
def trace_line(table: Table, template: Template, *parts: Part) -> None:
    if table.trace:
        given = iter(parts)
        if any(isinstance(part, Veiled) and part.cards for part in parts):
            table.trace.veiled.append(len(table.trace.entries))
        table.trace.say(*(part if isinstance(part, str) else next(given) for part in template))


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
def store_traced(table: Table, value: Any, slot: int) -> None:
    place, before = table.program.layout.counters[slot], table.counters[slot]
    table.counters[slot] = value
    kind = place.family.type
    if table.trace and value != before and not place.family.quiet:
        public = Namer(table, table.program.everyone)
        seen = sight(table, place) & (ALL if place.host is None else seen_by(table, place.host))
        change = f": {before} → " if kind.kind == "number" and before is not None else " is now "
        table.trace.say(public.place(place) + change, part_for(table, value, kind), seen=seen)
