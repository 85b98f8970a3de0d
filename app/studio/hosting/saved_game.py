"""All that is stored of a hosted game, but for its rules and its deal.

These fields are the stored format. A new one needs a default, and any other change a new `FORMAT`.
"""

from __future__ import annotations

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

FORMAT = 1
HERE, LINK = "here", "link"  # the people: at the host's screen, or at a link of their own
HOST = -1  # stands in for a seat, for what the host does as the host

Deed = str | dict[str, Any]


def new_secret() -> str:
    return secrets.token_urlsafe(18)


@dataclass
class Seat:
    kind: str  # HERE, LINK, or the name of a bot
    name: str
    link: str = ""
    has_come: bool = False  # the link has been opened
    is_always_asked: bool = False  # even with only one move

    @property
    def is_person(self) -> bool:
        return self.kind in (HERE, LINK)


def seated(kinds: Sequence[str], names: Sequence[str]) -> list[Seat]:
    """Those who share a screen are always asked, since a curtain that is skipped tells that they had no answer."""
    seats = [Seat(kind, name) for kind, name in zip(kinds, names, strict=True)]
    for seat in seats:
        seat.link = new_secret() if seat.kind == LINK else ""
        seat.is_always_asked = seat.kind == HERE and kinds.count(HERE) > 1
    return seats


@dataclass
class Decision:
    """A real choice that a person made, and so a place to go back to."""

    step: int
    seat: int


@dataclass
class UndoRequest:
    asker: int
    step: int
    awaited: list[int]  # the seats that have yet to agree


@dataclass
class Note:
    """As it stands in a record."""

    step: int
    seat: int | None  # None is the host
    text: str
    is_taken_back: bool = False


@dataclass
class SavedGame:
    title: str
    seats: list[Seat]
    decks: list[str] = field(default_factory=list)  # their files, if any were chosen
    is_paced: bool = True
    files: dict[str, str] = field(default_factory=dict)  # a digest of each that the game was dealt from
    deeds: list[Deed] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    request: UndoRequest | None = None
    notes: list[Note] = field(default_factory=list)
    news: dict[int, list[str]] = field(default_factory=dict)  # what is unread, by `screen_of`
    to_act: int | None = None
    winners: list[int] | None = None  # None while the game is under way
    is_put_away: bool = False
    next_game: str = ""  # the token of the game that "play again" dealt
    guests_deals: int = 0  # how many games in a row guests have dealt, up to this one
    token: str = field(default_factory=new_secret)
    dealt_at: float = field(default_factory=time.time)
    played_at: float = field(default_factory=time.time)
    format: int = FORMAT

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def is_over(self) -> bool:
        return self.winners is not None

    def name_of(self, seat: int) -> str:
        return "The host" if seat == HOST else self.seats[seat].name

    def screen_of(self, seat: int) -> int:
        """A guest's screen goes by their seat. Everyone else is at the host's."""
        return seat if seat != HOST and self.seats[seat].kind == LINK else HOST

    def seats_at(self, screen: int) -> list[int]:
        return [seat for seat in self.people if self.screen_of(seat) == screen]
