"""Works out whether a condition could hold for any set between a least and a most, so that a search can give up early.

Each method gives an expression that errs on the safe side, or None where nothing is known.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....dsl import tree as t
from ....dsl.ruleset import Value
from ....dsl.tree import Const, Expr, Op, Query, Read, Var, number
from ....dsl.types import BOOLEAN, NUMBER, NUMBERS
from ..ir import OPPOSITES, op

if TYPE_CHECKING:
    from .lowering import Lowering

_MOST_VALUES_OPENED = 200


class Bounds:
    def __init__(self, chosen: Var, least: Var, most: Var, lowering: Lowering) -> None:
        self._chosen = chosen
        self._ends = {False: least, True: most}
        self._lowering = lowering
        self._opened = 0

    def _is_fixed(self, expr: Expr) -> bool:
        return self._chosen not in t.free_variables(expr)

    def _open(self, expr: Expr) -> Expr:
        """See through a value that no rule adjusts."""
        while isinstance(expr, Read) and isinstance(value := expr.subject, Value) and not self._is_fixed(expr):
            self._opened += 1
            if self._lowering.about("value", value) or self._opened > _MOST_VALUES_OPENED:
                break
            expr = t.substitute(value.body, dict(zip((each.var for each in value.parameters), expr.args, strict=True)))
        return expr

    def opened(self, expr: Expr) -> Expr:
        """`expr` with the values that take the set written out, where that evaluates no argument twice."""
        if isinstance(expr, Read) and all(isinstance(arg, Const | Var) for arg in expr.args):
            expr = self._open(expr)
        return t.rebuilt(expr, self.opened)

    def may(self, condition: Expr, truth: bool = True) -> Expr:
        """False only if `condition` has this truth for no set in the range."""
        condition = self._open(condition)
        if self._is_fixed(condition):
            return condition if truth else t.negated(condition)
        match condition:
            case Op("not", (inner,)):
                return self.may(inner, not truth)
            case Op("and" | "or" as name, parts):
                return (t.all_of if (name == "and") == truth else t.any_of)(*(self.may(part, truth) for part in parts))
            case Op("if", (test, then, otherwise)):
                return t.any_of(
                    t.all_of(self.may(test), self.may(then, truth)),
                    t.all_of(self.may(test, False), self.may(otherwise, truth)),
                )
            case Op("in", (item, among)) if self._is_fixed(item) and (bound := self._items(among, truth)):
                return t.test("in", item, bound) if truth else t.negated(t.test("in", item, bound))
            case Op(name, (left, right)) if name in OPPOSITES and left.type.kind == "number":
                return self._compare(name if truth else OPPOSITES[name], left, right)
            case Query("any" | "all" as kind, var, (source, where, _)):
                one_is_enough = (kind == "any") == truth
                if bound := self._items(source, one_is_enough):
                    return Query("any" if one_is_enough else "all", var, (bound, self.may(where, truth), var), BOOLEAN)
        return t.TRUE

    def _compare(self, name: str, left: Expr, right: Expr) -> Expr:
        if name == "equal":
            return t.all_of(self._compare("at_most", left, right), self._compare("at_least", left, right))
        if name == "unequal":
            return t.any_of(self._compare("less", left, right), self._compare("greater", left, right))
        upward = name in ("greater", "at_least")
        best, worst = self._number(left, upward), self._number(right, not upward)
        return t.test(name, best, worst) if best and worst else t.TRUE

    def _items(self, expr: Expr, most: bool) -> Expr | None:
        """The most, or the least, that a list could hold."""
        expr = self._open(expr)
        if self._is_fixed(expr) or expr is self._chosen:
            return self._ends[most] if expr is self._chosen else expr
        match expr:
            case Query("list" | "flatten" as kind, var, (source, where, by)) if self._is_fixed(by):
                kept = self.may(where) if most else t.negated(self.may(where, False))
                bound = self._items(source, most)
                return bound and Query(kind, var, (bound, kept, by), expr.type)
            case Op("distinct" | "join" | "without" as name, parts):
                bounds = [
                    self._items(part, most != (name == "without" and index == 1)) for index, part in enumerate(parts)
                ]
                return Op(name, tuple(filter(None, bounds)), expr.type) if all(bounds) else None
        return None

    def _number(self, expr: Expr, high: bool) -> Expr | None:
        """The highest, or the lowest, that a number could be."""
        expr = self._open(expr)
        if self._is_fixed(expr):
            return expr
        match expr:
            case Op("count", (items,)):
                bound = self._items(items, high)
                return bound and op("count", NUMBER, bound)
            case Op("sum" | "largest" | "smallest" as name, (items,)):
                least, most = self._items(items, False), self._items(items, True)
                return (
                    least and most and (_sum(least, most, high) if name == "sum" else _extreme(name, least, most, high))
                )
            case Op("add" | "subtract" | "larger" | "smaller" as name, (left, right)):
                first, second = self._number(left, high), self._number(right, high != (name == "subtract"))
                return first and second and op(name, NUMBER, first, second)
            case Op("multiply" | "divide" as name, (left, Const(int(factor)) as right)) if factor > 0:
                bound = self._number(left, high)
                return bound and op(name, NUMBER, bound, right)
            case Op("if", (test, then, otherwise)):
                first, second = self._number(then, high), self._number(otherwise, high)
                if first and second:
                    either = op("larger" if high else "smaller", NUMBER, first, second)
                    return op(
                        "if", NUMBER, self.may(test), op("if", NUMBER, self.may(test, False), either, first), second
                    )
        return None


def _sum(least: Expr, most: Expr, high: bool) -> Expr:
    """At best, a sum has all the terms that help and only those of the others that it must."""
    term = Var("term", NUMBER)
    helping, hindering = ("larger", "smaller") if high else ("smaller", "larger")
    totals = (
        op("sum", NUMBER, Query("list", term, (items, t.TRUE, op(clamp, NUMBER, term, number(0))), NUMBERS))
        for items, clamp in ((most, helping), (least, hindering))
    )
    return op("add", NUMBER, *totals)


def _extreme(name: str, least: Expr, most: Expr, high: bool) -> Expr:
    widest = op("larger" if high else "smaller", NUMBER, op("largest" if high else "smallest", NUMBER, most), number(0))
    settled = op(name, NUMBER, most if high == (name == "largest") else least)
    return op("if", NUMBER, op("not_empty", BOOLEAN, least), settled, widest)  # an empty set gives 0
