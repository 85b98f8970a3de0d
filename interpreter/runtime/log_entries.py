"""The lines of a log, and their wording for one viewer."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from ...dsl.node_classes import value_node
from ...dsl.types import CARD, CARDS, Type
from .happenings import Happening
from .namer import JUDGE, Namer
from .table import Table
from .watches import ALL, MASK, Sources
from .zones import followed_by

_MOST_NAMED = 40  # in one line: more than any hand, and fewer than a whole deck


@value_node
class Mention:
    """A card in the log, with the seats that may read its name there."""

    card: int
    name: str
    seen: int


@value_node
class Veiled:
    """A part of a line that only some may read: those in `seen` who also know the cards that it was made from."""

    part: str | tuple[Mention, ...]
    seen: int
    cards: tuple[Mention, ...] = ()


Part = str | tuple[Mention, ...] | Veiled


class Scope(NamedTuple):
    """A move, an event or a rule that is under way, and so is the cause of what is written down."""

    source: int | LogEntry | None  # its place in the log, or else the entry that it would have
    event: int | None  # the shape of the event that its own statements run in
    outer: Scope | None


@value_node
class LogEntry:
    """One line of the log, before it is worded for a viewer. One with no `parts` is only for a story."""

    parts: tuple[Part, ...]
    seen: int = ALL
    otherwise: str = ""  # what the other seats read
    is_decision: bool = False
    route: tuple[str, str] | None = None  # of a card that moved. Its neighbours on the same route share its line
    about: Happening | None = None  # all that is public of it, as data
    subject: tuple[Part, ...] = ()  # the rest
    story: tuple[Part, ...] | None = None
    picked: tuple[Part, ...] = ()
    scope: Scope | None = None
    is_direct: bool = False
    is_cost: bool = False


def worded(entries: Sequence[LogEntry], viewer: int) -> list[str]:
    lines, written = [], (entry for entry in entries if entry.parts)
    for _, run in groupby(enumerate(written), key=lambda pair: (pair[1].route or pair[0], pair[1].seen)):
        entry, *more = (each for _, each in run)
        if entry.route:
            moved = (each.parts[0] for each in (entry, *more))
            named = (card for part in moved if isinstance(part, tuple) for card in part)
            cards = _words(tuple(named), viewer)
            lines.append(f"  {cards}: {_route_words(*entry.route)}")
        elif entry.seen & viewer == viewer:
            lines.append("  " * (not entry.is_decision) + "".join(_words(part, viewer) for part in entry.parts))
        elif entry.otherwise:
            lines.append(entry.otherwise)
    return lines


def changed(parts: tuple[Part, ...], change: Callable[[Mention], Mention]) -> tuple[Part, ...]:
    return tuple(_changed(part, change) for part in parts)


def _changed(part: Part, change: Callable[[Mention], Mention]) -> Part:
    if isinstance(part, Veiled):
        return replace(part, cards=tuple(map(change, part.cards)))
    return part if isinstance(part, str) else tuple(map(change, part))


def mentions_in(parts: Sequence[Part]) -> Iterator[Mention]:
    for part in parts:
        if isinstance(part, Veiled):
            yield from (*part.cards, *mentions_in([part.part]))
        elif not isinstance(part, str):
            yield from part


def can_read(part: Part, viewer: int) -> bool:
    if not isinstance(part, Veiled):
        return True
    return all(seats & viewer == viewer for seats in (part.seen, *(card.seen for card in part.cards)))


def _route_words(source: str, destination: str) -> str:
    if not source:
        return f"created in {destination}"
    return f"moved within {source}" if source == destination else f"{source} → {destination}"


def _words(part: Part, viewer: int) -> str:
    if isinstance(part, str):
        return part
    if isinstance(part, Veiled):
        return _words(part.part, viewer) if can_read(part, viewer) else MASK
    names = [mention.name for mention in part if mention.seen & viewer == viewer]
    hidden = len(part) - len(names)
    if len(names) > _MOST_NAMED:
        return f"{len(part)} cards"
    return ", ".join([*names, *(["a card" if hidden == 1 else f"{hidden} cards"] if hidden else [])]) or "no cards"


def mentions(table: Table, cards: Sequence[int], also_seen: int = 0) -> tuple[Mention, ...]:
    judge = Namer(table, JUDGE)
    return tuple(Mention(card, judge.name(card), followed_by(table, card) | also_seen) for card in cards)


def part_for(table: Table, value: Any, kind: Type, sources: Sources | None = None) -> Part:
    is_cards = value is not None and kind in (CARD, CARDS)
    cards = [card for card in ([value] if kind == CARD else value) if card is not None] if is_cards else []
    part = mentions(table, cards) if is_cards else Namer(table, table.program.everyone).words(value, kind)
    if sources is None or sources == Sources():
        return part
    return Veiled(part, sources.seen, mentions(table, sorted(sources.cards.difference(cards))))
