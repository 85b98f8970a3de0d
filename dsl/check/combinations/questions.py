"""What code can ask of a family of combinations, such as `Hand.kind(cards)`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce

from ... import operations as ops
from ...ruleset import Enum, Value
from ...tree import TRUE, Const, Expr, Query, Var, number
from ...types import NUMBER, NUMBERS, Type, list_of
from .kinds import Kind, Reader, Signature
from .patterns import ZERO, mapped, numbers


class Questions:
    """Writes a value for each question. The kinds are given from the weakest up."""

    def __init__(self, enum: Enum, kinds: list[Kind], signature: Signature) -> None:
        self._enum, self._kinds, self._signature, self._cards = enum, kinds, signature, signature.cards
        self._group = Var("group", NUMBER, never_none=True)
        self._members = ops.MEMBERS(self._cards, self._group)
        self._nth = Var("n", NUMBER)
        self.values: dict[str, Value] = {}
        self._of_one_set()
        self._of_a_hand()

    def _define(self, name: str, body: Expr, *own: Var) -> Reader:
        origin = replace(self._enum.origin, name=f"{self._enum.origin.name}.{name}", says="", history=())
        self.values[name] = self._signature.value(origin, body, *own)
        return self._signature.reader(self.values[name])

    def _of_one_set(self) -> None:
        cards, kind = self._cards, self._enum.type
        self._define("kind", self._of_the_kind_made(lambda each: each.word, Const(None, kind)))
        self._define("worth", self._of_the_kind_made(lambda each: each.worth(cards), ZERO))
        self._define("strength", self._of_the_kind_made(lambda each: each.strength(cards), ZERO))
        words = (ops.IF(each.is_possible(cards), each.word, Const(None, kind)) for each in self._kinds)
        self._define("possible", _joined((ops.ONE(word, type=list_of(kind)) for word in words), kind))

    def _of_the_kind_made(self, answer: Callable[[Kind], Expr], otherwise: Expr) -> Expr:
        for kind in self._kinds:
            otherwise = ops.IF(kind.is_made(self._cards), answer(kind), otherwise)
        return otherwise

    def _of_a_hand(self) -> None:
        cards = self._cards
        groups = _joined((kind.instances(cards) for kind in self._kinds), NUMBER)
        self._define("best", ops.MEMBERS(cards, self._strongest()))
        self._define("instances", self._for_each_instance(lambda kind: kind.word, self._enum.type))
        self._define("instance", self._members_of_nth(groups), self._nth)
        self._define("total", ops.SUM(self._for_each_instance(lambda kind: kind.worth(self._members), NUMBER)))
        priced = self._for_each_instance(lambda kind: numbers(self._group, kind.worth(self._members)), NUMBER)
        split = ops.BEST_SPLIT(priced)
        self._define("meld", self._members_of_nth(split), self._nth)
        self._define("left_over", ops.MEMBERS(cards, ops.SUBTRACT(number(-1), ops.SUM(split))))

    def _for_each_instance(self, by: Callable[[Kind], Expr], item: Type) -> Expr:
        return _joined((mapped(self._group, kind.instances(self._cards), by(kind)) for kind in self._kinds), item)

    def _members_of_nth(self, groups: Expr) -> Expr:
        return ops.MEMBERS(self._cards, _or_no_cards(ops.NTH(groups, self._nth)))

    def _strongest(self) -> Expr:
        """The best instance of the strongest kind that has one."""
        found, origin = Var("found", NUMBER), self.values["kind"].origin
        rest: Expr = ZERO
        for kind in self._kinds:
            ranked = (kind.instances(self._cards), TRUE, kind.strength(self._members))
            strongest = _or_no_cards(Query("highest", self._group, ranked, NUMBER))
            or_weaker = self._signature.define(origin, ops.IF(ops.EQUAL(found, ZERO), rest, found), found)
            rest = or_weaker(self._cards, ops.IF(kind.is_among(self._cards), strongest, ZERO))
        return rest


def _or_no_cards(group: Expr) -> Expr:
    return ops.SUM(ops.ONE(group, type=NUMBERS))


def _joined(lists: Iterable[Expr], item: Type) -> Expr:
    empty: Expr = Const((), list_of(item))
    return reduce(ops.JOIN, lists, empty)
