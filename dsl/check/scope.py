"""What a piece of code can see, and what it may do."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .. import operations as ops
from ..cardtext.patterns import Filler, Match
from ..layers.stack import Rank
from ..ruleset import Event, Origin, Rule
from ..tree import Assign, Const, Expr, Op, Query, Read, Statement, Var
from ..types import NONE

if TYPE_CHECKING:
    from ..english.discourse import Memory
    from .checker import Checker

Binding = Expr | Filler
CHECKED = (Const, Var, Op, Read, Query)
FAULTY = Var("faulty", NONE)  # stands for a variable whose definition was refused


@dataclass
class Scope:
    """Where a piece of code stands: the names that it can see, and what it is allowed to do there."""

    checker: Checker
    origin: Origin
    rank: Rank = Rank.MAIN
    names: dict[str, Binding] = field(default_factory=dict)
    outer: Scope | None = None
    rule_scope: Scope | None = None  # what phrases see: the names of the rule that they are part of
    event: Event | None = None  # the one that is pending, which `cancel` stops
    has_chance: bool = False
    in_cost: bool = False
    cost: list[Statement] | None = None  # where a phrase's own cost goes, if the rule can have one
    assignable: set[Var] = field(default_factory=set)
    zones_named: dict[Var, bool] = field(default_factory=dict)  # by `let`; and whether a move has come since
    settled: dict[int, Expr] = field(default_factory=dict)  # holes that have been evaluated once and for all
    pronouns: list[Assign] = field(default_factory=list)  # what `it` and `them` have stood for
    passing: list[Var] | None = None  # in a loop over players, where its `pass` statements are noted
    rule: Rule | None = None
    memory: Memory | None = None  # of the rule's sentences in English
    kept: list[Var] = field(default_factory=list)  # the variables that those have made

    def inner(self, **names: Binding) -> Scope:
        return self._but(names=names, outer=self)

    def _but(self, **changes: object) -> Scope:
        """As `replace`, which is too slow for something that every rule does several times."""
        other = object.__new__(Scope)
        other.__dict__ = self.__dict__ | changes
        return other

    def binding(self, *variables: Var) -> Scope:
        return self.inner(**{var.name: var for var in variables})

    def without_chance(self) -> Scope:
        return self._but(has_chance=False)

    def with_chance(self) -> Scope:
        return self._but(has_chance=True)

    def for_phrase(self, match: Match | None) -> Scope:
        """A phrase sees its own holes and its rule's names, and nothing of the phrase around it."""
        if match:
            self.checker.count_phrase(match.span)
        return self._but(names=dict(match.holes) if match else {}, outer=self.rule_scope)

    def lookup(self, name: str) -> Binding | None:
        return self.names[name] if name in self.names else self.outer.lookup(name) if self.outer else None

    def variables(self) -> Iterator[str]:
        yield from self.names
        if self.outer:
            yield from self.outer.variables()

    @property
    def actor(self) -> Expr:
        """Who acts when a call does not say."""
        found = (self.lookup(name) for name in ("you", "player"))
        return next((each for each in found if isinstance(each, CHECKED) and each.type.kind == "player"), ops.ACTIVE())
