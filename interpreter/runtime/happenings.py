"""The entries of a log as typed data. A trace keeps what is public of each, and `api/happenings.py` adds the rest."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, TypeAlias

from ...dsl.ruleset import Event, Origin

Cards: TypeAlias = tuple[str | None, ...]  # by name. One that the seat does not know is None
Words: TypeAlias = tuple[str | Cards, ...]  # a line in pieces: an author's words, and each value that was put in them


@dataclass(kw_only=True)
class Happening:
    """One thing that happened, as one seat saw it. Zones and counters go by their keys in a view."""

    at: int = field(default=-1, compare=False, repr=False)  # its place in the log, if it has one
    cause: Happening | None = field(default=None, compare=False, repr=False)  # the move, event or rule that it is in
    is_direct: bool = field(default=False, repr=False)  # no other event stands between it and its cause
    is_cost: bool = field(default=False, repr=False)
    words: Words = ()  # a move's text, an author's `log` line, or the cards that it is about
    story: Words | None = None  # what the author's `story` says of it, if the seat may read that


@dataclass
class Decided(Happening):
    """A move, a choice or a judge's signal. A secret one has no `words`."""

    step: int  # indexes `Inspector.deeds`
    seat: int | None  # None is the judge
    action: Event | None = field(default=None, repr=False)
    is_pick: bool = False  # one step in choosing a set, which may be its `done`
    picked: Cards = ()  # the set that an action was given, once it is whole


@dataclass
class Moved(Happening):
    """A card that is created has no source."""

    card: str | None
    source: str
    destination: str


@dataclass
class Changed(Happening):
    """A number or a truth is given as it is, a player as a seat, and anything else in words."""

    key: str
    before: int | None  # of a number
    after: Any


@dataclass
class Shuffled(Happening):
    zone: str


@dataclass
class Shown(Happening):
    """The cards are in `words`."""

    audience: tuple[int, ...] | None  # None is everyone


@dataclass
class Rolled(Happening):
    count: int
    sides: int
    total: int


@dataclass
class Told(Happening):
    """An event that has a `log` or a `story` takes effect."""

    event: Event = field(repr=False)


@dataclass
class Began(Happening):
    """A phase begins. One that neither repeats nor has words is only ever a `cause`."""

    phase: Event = field(repr=False)
    seat: int  # whose turn it is
    count: int  # how many times it has begun within the phase around it


@dataclass
class Fired(Happening):
    """A rule does something. A card's text has the card in `words`. One of the game's own is only ever a `cause`."""

    origin: Origin | None = field(repr=False)  # None if it is a secret which rule it was


@dataclass
class Stopped(Happening):
    """A restriction keeps an event from happening. One of a card's text has the card in `words`."""

    origin: Origin = field(repr=False)
    event: Event = field(repr=False)


@dataclass
class Cancelled(Happening):
    """The first card that the event names is in `words`."""

    event: Event = field(repr=False)
    mover: int | None  # the player whose move it was, or was a part of


@dataclass
class Ranked(Happening):
    """Players are compared, to find who wins."""

    figures: dict[int, int]  # by seat
    highest_wins: bool


@dataclass
class Lost(Happening):
    seat: int
