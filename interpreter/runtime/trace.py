"""What a traced machine writes down: the log, which rules fired, and how a value was reached."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ...dsl.ruleset import Counter, Event, Origin, Rule, Value
from ...dsl.tree import Var
from ...dsl.types import CARD
from ..program import Program
from ..program.layout import Place
from ..program.shapes import ARGUMENTS, PARENT, SHAPE, THIS, Record
from .happenings import Cancelled, Changed, Decided, Happening, Moved, Shown, Shuffled
from .log_entries import LogEntry, Mention, Part, Scope, Veiled, changed, mentions, mentions_in, part_for, worded
from .namer import Namer
from .table import Table
from .watches import ALL, Sources
from .zones import seen_by, sight

_LOOP_SHOWN = 100  # entries
_NEAREST_CALLS = 3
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
    is_mute: bool = False  # it notes which rules fire and which cards are used, and writes no entries
    scope: Scope | None = None
    chosen: tuple[Event, int] | None = None  # an action that has yet to begin, and the decision that chose it
    counts: dict[Event, int] = field(default_factory=dict)  # how often each phase has begun. Replaced, never changed
    stories: list[int] = field(default_factory=list)  # as `veiled`, for the entries that have one. Replaced too
    obstacle: Record | None = None  # the restriction or permission that last had its say

    def clone(self) -> Trace:
        twin = Trace(self.entries[:], set(self.fired), set(self.used), sources={**self.sources})
        twin.decision, twin.veiled, twin.stories = self.decision, self.veiled[:], self.stories
        twin.scope, twin.chosen, twin.counts, twin.is_mute = self.scope, self.chosen, self.counts, self.is_mute
        return twin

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
        lines = [index for index in range(start, len(self.entries)) if self.entries[index].parts]
        if len(lines) > _LOOP_SHOWN:
            self.entries[lines[_LOOP_SHOWN] :] = [LogEntry(("… and so on",))]

    def entry(
        self, table: Table, about: Happening | None, *parts: Part, subject: tuple[Part, ...] = (), **more: Any
    ) -> LogEntry:
        is_direct = self.scope is not None and self.scope.event == _innermost(table)
        more.setdefault("is_cost", table.paying > 0)
        return LogEntry(parts, about=about, subject=subject, scope=self.scope, is_direct=is_direct, **more)

    def say(
        self, table: Table, about: Happening | None, *parts: Part, subject: tuple[Part, ...] = (), **more: Any
    ) -> int:
        """Write a line, and return its place. Its `subject` is the part of it that `about` leaves out."""
        if self.is_mute:
            return -1
        self.entries.append(self.entry(table, about, *parts, subject=subject, **more))
        if self.alarm and len(self.entries) == self.alarm[0]:
            self.alarm[1]()
        return len(self.entries) - 1

    def enter(self, table: Table, source: int | LogEntry | None) -> None:
        self.scope = Scope(source, _innermost(table), self.scope)

    def tell(self, table: Table, waits: bool = True, **told: Any) -> None:
        """Give its `story`, or other words, to the happening that has just been entered.

        If it `waits`, a card in them is named to whoever comes to see that card before the next decision.
        """
        if self.scope and isinstance(at := self.scope.source, int):
            entry = self.entries[at] = replace(self.entries[at], **told)
            cards = mentions_in((*entry.subject, *entry.picked, *(entry.story or ())))
            if waits and any(~card.seen & table.program.everyone for card in cards):
                self.stories = [*self.stories[-_MOST_WAITING:], at]

    def decided(self, table: Table, about: Decided, parts: Sequence[Part], secret: bool = False) -> None:
        seat = about.seat
        who, seen = ("judge", ALL) if seat is None else (f"seat {seat}", 1 << seat if secret else ALL)
        if seat is not None:
            named = (part.part if isinstance(part, Veiled) else part for part in parts)
            self.used.update((seat, card.name) for part in named if not isinstance(part, str) for card in part)
        if self.is_mute:
            return
        self.decision, self.veiled, self.stories = len(self.entries), [], []
        if about.action:
            self.chosen = about.action, self.decision
        masked = {"seen": seen, "otherwise": f"{who} chooses in secret"}
        self.entries.append(self.entry(table, about, f"{who}: ", *parts, subject=(*parts,), is_decision=True, **masked))

    def moved(self, table: Table, card: int, source: int | None, seen_before: int) -> None:
        if self.is_mute:
            return
        public, named = Namer(table, table.program.everyone), mentions(table, [card], seen_before)
        route = "" if source is None else public.zone(source), public.zone(table.where[card])
        self.say(table, Moved(None, *route), named, subject=(named,), route=route)
        self._came_to_light(table, card)

    def changed(self, table: Table, place: Place[Counter], before: Any, after: Any, is_paid: bool) -> None:
        key, kind = Namer(table, table.program.everyone).place(place), place.family.type
        seen = sight(table, place) & (ALL if place.host is None else seen_by(table, place.host))
        part, before = part_for(table, after, kind), before if kind.kind == "number" else None
        words, cards = (part, ()) if isinstance(part, str) else (None, (part,))
        about = Changed(key, before, after if after is None or kind.kind in ("number", "boolean", "player") else words)
        line = key + (" is now " if before is None else f": {before} → ")
        self.say(table, about, line, part, subject=cards, seen=seen, is_cost=is_paid or table.paying > 0)

    def shuffled(self, table: Table, zone: int) -> None:
        self.decision, self.veiled, self.stories = None, [], []
        key = Namer(table, table.program.everyone).zone(zone)
        self.say(table, Shuffled(key), f"{key} is shuffled")

    def revealed(self, table: Table, cards: list[int], audience: int) -> None:
        seats = tuple(seat for seat in range(table.program.players) if audience >> seat & 1)
        is_public, named = audience == table.program.everyone, mentions(table, cards, audience)
        who = "all" if is_public else ", ".join(f"seat {seat}" for seat in seats)
        self.say(table, Shown(None if is_public else seats), named, f" shown to {who}", subject=(named,))
        for card in cards:
            self._came_to_light(table, card, audience)

    def cancelled(self, table: Table, record: Record) -> None:
        event = table.program.event_of[record[SHAPE]]
        given = zip(event.variables, record[ARGUMENTS:], strict=False)
        cards = [card for var, card in given if var.type == CARD and card is not None]
        line = f"{event.name.replace('_', ' ')} is cancelled"
        self.say(table, Cancelled(event, _mover(table, record)), line, subject=(mentions(table, cards[:1]),))

    def _came_to_light(self, table: Table, card: int, audience: int = 0) -> None:
        named = mentions_in(() if self.decision is None else self.entries[self.decision].parts)
        if self.veiled or self.stories or any(each.card == card for each in named):
            (now,) = mentions(table, [card], audience)
            self._change_mentions(lambda old: replace(now, seen=old.seen | now.seen) if old.card == card else old)

    def _change_mentions(self, change: Callable[[Mention], Mention]) -> None:
        for index in self.veiled[-_MOST_WAITING:] + ([] if self.decision is None else [self.decision]):
            entry = self.entries[index]
            parts, subject = changed(entry.parts, change), changed(entry.subject, change)
            self.entries[index] = replace(entry, parts=parts, subject=subject)
        for index in self.stories:
            entry = self.entries[index]
            subject, picked = changed(entry.subject, change), changed(entry.picked, change)
            story = entry.story and changed(entry.story, change)
            self.entries[index] = replace(entry, subject=subject, picked=picked, story=story)

    def lines(self, viewer: int) -> list[str]:
        return worded(self.entries, viewer)


def _mover(table: Table, event: Record | None) -> int | None:
    """Of the action that calls an event, unless the event is only a remote consequence of it."""
    for _ in range(_NEAREST_CALLS):
        if event and table.program.event_of[event[SHAPE]].kind == "action":
            return int(event[ARGUMENTS])
        event = event and event[PARENT]
    return None


def _innermost(table: Table) -> int | None:
    """The shape of the event under way. A move or a payment is a part of the event that makes it."""
    event, built_in = table.event, table.program.rules.built_in
    while event and table.program.event_of[event[SHAPE]] in (built_in.move, built_in.pay):
        event = event[PARENT]
    return event[SHAPE] if event else None
