"""The bans, limits and points that are in force, as the layers leave them."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime

from .cardlists.listing import Listing
from .layers.changes import Change
from .layers.stack import Layer
from .reading.nodes import Fields
from .tree import Expr


@dataclass(frozen=True, eq=False)
class Entry(Change):
    """A layer's ban, limit or points list, with what decides which of two prevails."""

    detail: tuple[bool, datetime, int]  # whether it has a scope, when that starts, and how narrowly it picks its cards

    def refines(self, other: Entry) -> bool:
        """Within one layer, the more particular entry is an exception to the other."""
        return self.layer is other.layer and self.builds_on == other.builds_on and self.detail > other.detail

    def prevails_over(self, other: Entry) -> bool:
        return self.outranks(other) or self.refines(other)


@dataclass(frozen=True, eq=False)
class Ban(Entry):
    """One entry of `ban`, `only` or `unban`. It picks out `cards` by name, or those `where` something holds."""

    kind: str
    cards: frozenset[str]
    where: Expr | None
    body: Fields

    def is_lifted_by(self, other: Ban) -> bool:
        if other.kind != "unban" or self.kind == "unban":
            return False
        return other.prevails_over(self) or (self.kind == "only" and other.layer is self.layer)

    def spares(self, card: str) -> bool:
        """Whether it is known, with no card looked at, to leave this one alone."""
        return self.where is None and (card in self.cards) == (self.kind == "only")


@dataclass(frozen=True, eq=False)
class Limit(Entry):
    """The most copies of one card."""

    most: int
    was: int | None = None


@dataclass(frozen=True, eq=False)
class PointsList(Entry):
    """A budget, and what cards cost against it for each `copy` or each `title`."""

    name: str
    budget: int
    per: str
    prices: dict[str, int]
    priced_by: dict[str, Layer]
    was: int | None = None  # the budget beneath


@dataclass
class Listings:
    """All the bans, limits and points lists that hold for a game."""

    bans: list[Ban] = field(default_factory=list)
    limits: dict[str, Limit] = field(default_factory=dict)
    points: list[PointsList] = field(default_factory=list)
    published: list[Listing] = field(default_factory=list)  # what they took from files
