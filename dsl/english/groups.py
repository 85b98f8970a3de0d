"""The cards or players that a noun phrase speaks of, the places where cards lie, and how many are meant."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from .. import operations as ops
from .. import tree as t
from ..cardtext.constructs import Node
from ..ruleset import Card
from ..tree import Const, Expr, Var, number
from ..types import CARD, NUMBER, Type, list_of
from .terms import Area, Kind, Test


@dataclass
class Bounds:
    """How many: at least `low`, and at most `high`. With `ends_only`, it is one of those two."""

    low: Expr | None
    high: Expr | None
    node: Node
    parity: int | None = None
    ends_only: bool = False

    @property
    def exact(self) -> Expr | None:
        return self.low if self.low is self.high else None

    @property
    def is_one(self) -> bool:
        return self.exact == number(1)

    @property
    def is_article(self) -> bool:
        """Whether it is "a", which in a question means "at least one"."""
        return "n" in self.node and self.node["n"].means == "one" and self.node.means == "exactly"

    def admits(self, amount: Expr) -> Expr:
        if self.parity is not None:
            return ops.EQUAL(ops.REMAINDER(amount, number(2)), number(self.parity))
        if self.exact is not None:
            return ops.EQUAL(amount, self.exact)
        low, high = self.low, self.high
        if self.ends_only and low and high:
            return ops.any_of(ops.EQUAL(amount, low), ops.EQUAL(amount, high))
        return ops.all_of(ops.AT_LEAST(amount, low) if low else t.TRUE, ops.AT_MOST(amount, high) if high else t.TRUE)


@dataclass
class Place:
    """An area and whose it is, or else one zone that a game's phrase names, or some cards that have been shown."""

    area: Area | None
    owners: Group | None = None
    is_anyones: bool = False
    zone: Expr | None = None
    shown: Expr | None = None


@dataclass
class Group:
    """`how` says what the words do with those that fit: name them all, or leave some to be picked."""

    item: Type
    node: Node
    how: Literal["all", "some", "target", "random", "none"] = "all"
    known: Expr | None = None  # one, or a list, if the words name them outright
    tests: tuple[Test, ...] = ()
    place: Place | None = None
    bounds: Bounds | None = None
    best: tuple[Test, bool] | None = None  # what they are ranked by, and whether the highest are meant
    kinds: frozenset[Kind] = frozenset()
    names: frozenset[str] = frozenset()  # of the cards that it names
    owners: Group | None = None
    together: Test | None = None  # of several cards as a whole, such as a flush
    parts: tuple[Group, ...] = ()  # of "this and that"
    flags: frozenset[str] = frozenset()

    def but(self, **changes: Any) -> Group:
        return Group(**self.__dict__ | changes)

    def where(self, test: Test) -> Group:
        return self.but(tests=(*self.tests, test))

    @property
    def is_plain(self) -> bool:
        """Whether it is just "cards" or "players"."""
        return not (self.known or self.tests or self.place or self.best or self.parts or self.owners or self.together)

    @property
    def is_counted(self) -> bool:
        """Whether the words say how many, as "at least 8 cards" does."""
        return self.how == "some" and self.bounds is not None and not self.bounds.is_article

    @property
    def single(self) -> Expr | None:
        is_single = self.known is not None and not self.known.type.item and not self.tests
        return self.known if is_single else None

    @property
    def home(self) -> Area | None:
        homes = {kind.home for kind in self.kinds if kind.home}
        return homes.pop() if len(homes) == 1 else None

    def could_be(self, card: Card) -> bool:
        """Whether what is printed on a card leaves it possible."""
        is_named = not self.names or card.name in self.names
        return is_named and all(kind.is_printed_on(card) for kind in self.kinds if kind.is_printed_on)


def several(expr: Expr) -> Expr:
    return expr if expr.type.item else ops.ONE(expr, type=list_of(expr.type))


def item_of(things: Expr) -> Var:
    return Var("c" if things.type.item == CARD else "p", things.type.item or things.type, never_none=True)


def filtered(things: Expr, test: Test) -> Expr:
    var = item_of(things)
    return t.filtered(var, things, test(var))


def any_is(things: Expr, test: Test) -> Expr:
    var = item_of(things)
    return t.exists(var, several(things), test(var))


def all_are(things: Expr, test: Test) -> Expr:
    return ops.negated(any_is(things, lambda each: ops.negated(test(each))))


def mapped(things: Expr, change: Callable[[Expr], Expr]) -> Expr:
    var = item_of(things)
    by = change(var)
    return t.Query("flatten" if by.type.item else "list", var, (things, t.TRUE, by), list_of(by.type.item or by.type))


def joined(lists: list[Expr]) -> Expr:
    whole = several(lists[0])
    for part in lists[1:]:
        whole = ops.JOIN(whole, several(part))
    return whole


def plus(amount: Expr, more: int) -> Expr:
    if isinstance(amount, Const) and isinstance(amount.value, int):
        return number(amount.value + more)
    return ops.ADD(amount, number(more))


def times(amount: Expr, factor: Expr | None) -> Expr:
    return amount if factor is None else factor if amount == number(1) else ops.MULTIPLY(amount, factor)


def minus(amount: Expr) -> Expr:
    if isinstance(amount, Const) and isinstance(amount.value, int):
        return Const(-amount.value, NUMBER)
    return ops.SUBTRACT(number(0), amount)
