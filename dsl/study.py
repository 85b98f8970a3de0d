"""What a designer adds to a game in order to study it: measures and taught bots. Neither has any say in play."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from .source import Span
from .tree import Expr, Var
from .types import BOOLEAN, PLAYER

if TYPE_CHECKING:
    from .ruleset import Origin

ME = Var("player", PLAYER, never_none=True)  # the seat that a bot plays


@dataclass(eq=False)
class Measure:
    """A figure that is worked out when a game ends. With `player`, there is one for each seat."""

    origin: Origin
    player: Var | None
    figure: Expr

    @property
    def name(self) -> str:
        return self.origin.name

    @property
    def is_share(self) -> bool:
        return self.figure.type == BOOLEAN

    def keys(self, players: int) -> list[tuple[str | int, ...]]:
        """What its figures go by in a tally, in the order of the seats."""
        return [("measure", self.name, seat) for seat in range(players)] if self.player else [("measure", self.name)]


class Wish(NamedTuple):
    """What a preference looks for in one kind of option. Its code reads `ME`, and what the option holds."""

    about: frozenset[Hashable]  # actions, the variables of choices, the options of menus, or the words of a move
    held: tuple[Var, ...]
    test: Expr
    ranks: tuple[Expr, ...] = ()  # of the options that pass, those with the highest of each in turn are meant


@dataclass(eq=False)
class Preference:
    """One line of a bot's list."""

    span: Span
    words: str  # as it is written
    wishes: list[Wish]
    is_never: bool = False
    cards: frozenset[str] | None = None  # the names of those that it could be about, if its words show that
    is_implied: bool = False  # as the "never" of a sentence with "only" is


@dataclass(eq=False)
class Bot:
    origin: Origin
    preferences: list[Preference]

    def code(self) -> Iterator[Expr]:
        wishes = (wish for preference in self.preferences for wish in preference.wishes)
        return (expr for wish in wishes for expr in (wish.test, *wish.ranks))
